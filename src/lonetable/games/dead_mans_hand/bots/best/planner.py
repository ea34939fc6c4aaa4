"""The worth of a whole activation: its plan, with the best places and targets for it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.bots.best.forecast import Fighter
from lonetable.games.dead_mans_hand.bots.best.posts import Post, Survey
from lonetable.games.dead_mans_hand.chances.shot import nerve_failure
from lonetable.games.dead_mans_hand.rules.modifiers import (
    BOTH_BARRELS,
    PER_AIM,
    PER_TARGET_MOVE,
    range_modifier,
    repeat_modifier,
    running_modifier,
)
from lonetable.games.dead_mans_hand.rules.moving import MOVES_BEFORE_CHARGE
from lonetable.games.dead_mans_hand.rules.pieces import (
    AIM,
    EMPTY,
    FREE,
    LOADED,
    MOVE,
    PER_MARKER,
    RECOVER,
    RELOAD,
    SHOOT,
)
from lonetable.games.dead_mans_hand.rules.scenes.jailbreak import Rescue
from lonetable.games.dead_mans_hand.rules.town.spots import BASE
from lonetable.games.dead_mans_hand.rules.weapons import SHOTGUN

HOPELESS: Final = -99.0
WASTE: Final = 0.02  # for an action that does nothing, so that a plain plan wins a tie
LEAST_GAIN: Final = 10  # of ground, by each move of a run
FREEDOM: Final = 6.0
STEPS_A_BRANCH: Final = 150


class Kit:
    """What a model's own actions change, besides its place."""

    def __init__(self, aims: i64, shots: i64, gun: i64, healed: i64) -> None:
        self.aims = aims
        self.shots = shots
        self.gun = gun
        self.healed = healed


class Planner:
    def __init__(self, survey: Survey) -> None:
        model = survey.model
        self.survey = survey
        self.temper = survey.temper
        self.weapon = model.recruit.weapon
        self.kit = Kit(model.aims, model.shots, model.reloads_needed(), 0)
        self.breadth = 1 + survey.effort.steps // STEPS_A_BRANCH
        self.bonus = survey.state.act.bonus
        self.brawl_bonus: i64 = 0

    def worth(self, post: Post, plan: list[int], at: i64, kit: Kit, may_branch: bool = True) -> float:
        """Of the plan from this action on. Without `may_branch`, moves to new ground are given up."""
        survey, total, weapon = self.survey, 0.0, self.weapon
        aims, shots, gun, healed = kit.aims, kit.shots, kit.gun, kit.healed
        for place in range(at, len(plan)):
            kind: i64 = plan[place]
            if kind == MOVE:
                return total + self.best_run(post, plan, place, Kit(aims, shots, gun, healed), may_branch)
            if kind == AIM:
                aims += 1
            elif kind == SHOOT and gun == LOADED:
                modifier = self.bonus + PER_AIM * aims - PER_MARKER * healed + repeat_modifier(survey.model, shots)
                modifier += running_modifier(post.moves + count_of(plan, place, MOVE))
                both = weapon is SHOTGUN and shots == 0 and count_of(plan, place, SHOOT) == 1
                gain = self.best_shot(post, modifier, BOTH_BARRELS - weapon.point_blank if both else 0)
                total += gain * self.temper.follow_up ** float(shots) if gain > 0.0 else -3 * WASTE
                if gain > 0.0:
                    aims, shots = 0, shots + (weapon.shots if both and self.is_point_blank(post) else 1)
                    gun = EMPTY if weapon.is_emptied_by(shots) else gun
            elif kind == RELOAD:
                total -= WASTE if gun == LOADED else 0.0
                gun = max(LOADED, gun - 1)
            elif kind == RECOVER:
                total += self.temper.healing * survey.fighter.marker
                healed += 1
            elif kind == FREE:
                scene = survey.state.scene
                is_there = isinstance(scene, Rescue) and scene.is_at_cell(survey.state, post.spot)
                total += FREEDOM if is_there and survey.is_errand else -1.0
        return total + survey.rest(post) - self.temper.reload * float(gun)

    def best_shot(self, post: Post, modifier: i64, at_point_blank: i64) -> float:
        best = 0.0
        for mark in self.survey.marks(post):
            total = modifier + mark.modifier + (at_point_blank if mark.is_point_blank else 0)
            best = max(best, mark.target.shot(total) * self.survey.heat(mark.target))
        return best

    def is_point_blank(self, post: Post) -> bool:
        return any(mark.is_point_blank for mark in self.survey.marks(post))

    def best_run(self, post: Post, plan: list[int], at: i64, kit: Kit, may_branch: bool) -> float:
        """A run is the moves that follow one another in the plan. Some of them may be given up."""
        length, survey = run_length(plan, at), self.survey
        after = at + length
        best = self.worth(post, plan, after, kit, may_branch) - WASTE * float(length)
        best = max(best, self.best_charge(post, kit))
        if not may_branch:
            return best
        for moves in range(1, length + 1):
            if moves > 1 and survey.effort.share_used() >= 1:
                break
            posts = self.ends(post, moves, length, kit)
            worths = self.worths_at(posts, plan, after, kit)
            for place in range(len(posts)):
                best = max(best, worths[place] - WASTE * float(length - moves))
                if moves < length:
                    best = max(best, self.best_charge(posts[place], kit))
        return best

    def ends(self, post: Post, moves: i64, length: i64, kit: Kit) -> list[Post]:
        """Each move of a longer run must gain ground, or it might be undone by the next."""
        posts = self.survey.onward(post, moves)
        if is_free_move(post, length, kit):
            return posts
        return [each for each in posts if each.distance + LEAST_GAIN * moves * moves <= post.distance]

    def worths_at(self, posts: list[Post], plan: list[int], at: i64, kit: Kit) -> list[float]:
        """Where a move is still to come, it is looked into only from the posts with the best shots."""
        survey = self.survey
        worths = [self.worth(post, plan, at, kit, False) for post in posts]
        if count_of(plan, at, MOVE) > 0:
            order = sorted([(-worths[place] - posts[place].danger / 2, place) for place in range(len(posts))])
            for _, place in order[: self.breadth]:
                post = posts[place]
                if survey.effort.share_used() < 1 and survey.marks(post):
                    onward = self.worth(post, plan, at, kit) - self.temper.crossing * post.danger
                    worths[place] = max(worths[place], onward)
        return worths

    def best_charge(self, post: Post, kit: Kit) -> float:
        survey, best = self.survey, HOPELESS
        if (
            post.moves > MOVES_BEFORE_CHARGE
            or survey.is_errand
            or (post is survey.start and survey.fighter.is_brawling)
        ):
            return best
        spot, floor = post.spot, survey.state.town.on_foot
        for foe in survey.foes:
            aim = foe.model.spot
            is_near = aim.level == spot.level and spot.is_within(aim, survey.fighter.stride - BASE // 4)
            if is_near and floor.solid_between(spot.x, spot.y, aim.x, aim.y) is None:
                best = max(best, self.charge(post, foe, kit))
        return best

    def charge(self, post: Post, foe: Fighter, kit: Kit) -> float:
        """The target loses its activation, but may first take a quick shot."""
        survey, model = self.survey, foe.model
        worth = self.brawl(post, foe) - self.temper.reload * float(kit.gun)
        if model.is_ready and not foe.is_brawling:
            worth += (survey.heat(foe) - 1.0) * foe.worth
            if model.gun == LOADED and not model.is_surprised:
                worth -= survey.fighter.shot(foe.skill + range_modifier(model, 0) + PER_TARGET_MOVE * (post.moves + 1))
        return worth

    def brawl(self, post: Post, foe: Fighter) -> float:
        survey, temper = self.survey, self.temper
        blow = survey.forecast.brawl(survey.fighter, foe, self.brawl_bonus)
        survey.rest(post)
        held = temper.dread * survey.forecast.threat(foe).later
        return temper.brawl * blow + held + survey.progress(post) - temper.shelter * post.danger

    def stay(self) -> float:
        """In its brawl."""
        survey = self.survey
        others = survey.state.brawling_with(survey.model)
        return sum([self.brawl(survey.start, survey.forecast.fighter(other.number)) for other in others])

    def leaving(self, worth: float) -> float:
        """One who is in a brawl must first break off."""
        survey = self.survey
        if not survey.fighter.is_brawling:
            return worth
        fails = nerve_failure(survey.state, survey.model, survey.model.markers)
        return (1 - fails) * worth + fails * (self.stay() - survey.fighter.hit)

    def declared(self, plan: list[int]) -> float:
        return self.leaving(self.worth(self.survey.start, plan, 0, self.kit)) if plan else self.stay()

    def is_sensible(self, plan: list[int]) -> bool:
        """Moves are parted only by shots, so that no move undoes another, and only a shotgun reloads after firing."""
        moves = [place for place in range(len(plan)) if plan[place] == MOVE]
        if len(moves) == 2 and (plan[1] not in (MOVE, SHOOT, FREE) or plan[0] == SHOOT):
            return False
        return RELOAD not in plan or self.kit.gun != LOADED or self.weapon is SHOTGUN


def is_free_move(post: Post, length: i64, kit: Kit) -> bool:
    return length == 1 and (post.moves == 0 or kit.shots > 0)


def count_of(plan: list[int], at: i64, kind: i64) -> i64:
    count: i64 = 0
    for place in range(at, len(plan)):
        count += 1 if plan[place] == kind else 0
    return count


def run_length(plan: list[int], at: i64) -> i64:
    end = at
    while end < len(plan) and plan[end] == MOVE:
        end += 1
    return end - at
