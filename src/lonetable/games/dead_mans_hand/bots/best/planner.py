"""The worth of a whole activation: its plan, with the best places and targets for it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from lonetable.games.dead_mans_hand.bots.best.forecast import Fighter
from lonetable.games.dead_mans_hand.bots.best.positions import Position, PositionScorer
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
    LOADED,
    MOVE,
    PER_MARKER,
    RECOVER,
    RELOAD,
    SHOOT,
    TASKS,
)
from lonetable.games.dead_mans_hand.rules.scenes.objectives import nearest_task
from lonetable.games.dead_mans_hand.rules.town.spots import BASE
from lonetable.games.dead_mans_hand.rules.weapons import SHOTGUN

HOPELESS: Final = -99.0
WASTE: Final = 0.02  # for an action that does nothing, so that a plain plan wins a tie
LEAST_GAIN: Final = 10  # millimetres towards the goal, for each move of a run
TASK_WORTH: Final = 6.0
STEPS_A_BRANCH: Final = 150


@mypyc_attr(acyclic=True)
class Counters:
    """What a model's own actions change, besides its position."""

    def __init__(self, aims: i64, shots: i64, gun: i64, healed: i64) -> None:
        self.aims = aims
        self.shots = shots
        self.gun = gun
        self.healed = healed


class Planner:
    def __init__(self, scorer: PositionScorer) -> None:
        model = scorer.model
        self.scorer = scorer
        self.tuning = scorer.tuning
        self.weapon = model.recruit.weapon
        self.counters = Counters(model.aims, model.shots, model.reloads_needed(), 0)
        self.breadth = 1 + scorer.budget.steps // STEPS_A_BRANCH
        self.bonus = scorer.state.act.bonus
        self.brawl_bonus: i64 = 0

    def worth(self, position: Position, plan: list[int], at: i64, counters: Counters, may_branch: bool = True) -> float:
        """Return the worth of the plan from action `at` on. Without `may_branch`, its moves are skipped."""
        scorer, total, weapon = self.scorer, 0.0, self.weapon
        aims, shots, gun, healed = counters.aims, counters.shots, counters.gun, counters.healed
        for place in range(at, len(plan)):
            kind: i64 = plan[place]
            if kind == MOVE:
                return total + self.best_run(position, plan, place, Counters(aims, shots, gun, healed), may_branch)
            if kind == AIM:
                aims += 1
            elif kind == SHOOT and gun == LOADED:
                modifier = self.bonus + PER_AIM * aims - PER_MARKER * healed + repeat_modifier(scorer.model, shots)
                modifier += running_modifier(position.moves + count_of(plan, place, MOVE))
                both = weapon is SHOTGUN and shots == 0 and count_of(plan, place, SHOOT) == 1
                gain = self.best_shot(position, modifier, BOTH_BARRELS - weapon.point_blank if both else 0)
                total += gain * self.tuning.follow_up ** float(shots) if gain > 0.0 else -3 * WASTE
                if gain > 0.0:
                    aims, shots = 0, shots + (weapon.shots if both and self.is_point_blank(position) else 1)
                    gun = EMPTY if weapon.is_emptied_by(shots) else gun
            elif kind == RELOAD:
                total -= WASTE if gun == LOADED else 0.0
                gun = max(LOADED, gun - 1)
            elif kind == RECOVER:
                total += self.tuning.healing * scorer.fighter.marker
                healed += 1
            elif kind in TASKS:
                task = nearest_task(scorer.state, scorer.model)
                is_there = task is not None and task.is_at_hand(scorer.state.town, position.spot)
                total += TASK_WORTH if is_there and scorer.has_objective else -1.0
        return total + scorer.end_worth(position) - self.tuning.reload * float(gun)

    def best_shot(self, position: Position, modifier: i64, at_point_blank: i64) -> float:
        best = 0.0
        for option in self.scorer.shot_options(position):
            total = modifier + option.modifier + (at_point_blank if option.is_point_blank else 0)
            best = max(best, option.target.shot(total) * self.scorer.priority(option.target))
        return best

    def is_point_blank(self, position: Position) -> bool:
        return any(option.is_point_blank for option in self.scorer.shot_options(position))

    def best_run(self, position: Position, plan: list[int], at: i64, counters: Counters, may_branch: bool) -> float:
        """Return the best worth of a run of consecutive moves and what follows. Some moves may be skipped."""
        length, scorer = run_length(plan, at), self.scorer
        after = at + length
        best = self.worth(position, plan, after, counters, may_branch) - WASTE * float(length)
        best = max(best, self.best_charge(position, counters))
        if not may_branch:
            return best
        for moves in range(1, length + 1):
            if moves > 1 and scorer.budget.share_used() >= 1:
                break
            positions = self.ends(position, moves, length, counters)
            worths = self.worths_at(positions, plan, after, counters)
            for place in range(len(positions)):
                best = max(best, worths[place] - WASTE * float(length - moves))
                if moves < length:
                    best = max(best, self.best_charge(positions[place], counters))
        return best

    def ends(self, position: Position, moves: i64, length: i64, counters: Counters) -> list[Position]:
        """List where a run may end. Each move of a longer run must gain ground, or the next might undo it."""
        positions = self.scorer.onward(position, moves)
        if is_free_move(position, length, counters):
            return positions
        return [each for each in positions if each.distance + LEAST_GAIN * moves * moves <= position.distance]

    def worths_at(self, positions: list[Position], plan: list[int], at: i64, counters: Counters) -> list[float]:
        """Score each position. A later move is searched only from the most promising ones."""
        scorer = self.scorer
        worths = [self.worth(position, plan, at, counters, False) for position in positions]
        if count_of(plan, at, MOVE) > 0:
            order = sorted([(-worths[place] - positions[place].danger / 2, place) for place in range(len(positions))])
            for _, place in order[: self.breadth]:
                position = positions[place]
                if scorer.budget.share_used() < 1 and scorer.shot_options(position):
                    onward = self.worth(position, plan, at, counters) - self.tuning.crossing * position.danger
                    worths[place] = max(worths[place], onward)
        return worths

    def best_charge(self, position: Position, counters: Counters) -> float:
        scorer, best = self.scorer, HOPELESS
        if (
            position.moves > MOVES_BEFORE_CHARGE
            or scorer.has_objective
            or (position is scorer.start and scorer.fighter.is_brawling)
        ):
            return best
        spot, floor = position.spot, scorer.state.town.on_foot
        for enemy in scorer.enemies:
            aim = enemy.model.spot
            is_near = aim.level == spot.level and spot.is_within(aim, scorer.fighter.stride - BASE // 4)
            if is_near and floor.solid_between(spot.x, spot.y, aim.x, aim.y) is None:
                best = max(best, self.charge(position, enemy, counters))
        return best

    def charge(self, position: Position, enemy: Fighter, counters: Counters) -> float:
        """Return the worth of a charge. The target loses its activation, but may first take a quick shot."""
        scorer, model = self.scorer, enemy.model
        worth = self.brawl(position, enemy) - self.tuning.reload * float(counters.gun)
        if model.is_ready and not enemy.is_brawling:
            worth += (scorer.priority(enemy) - 1.0) * enemy.worth
            if model.gun == LOADED and not model.is_surprised:
                worth -= scorer.fighter.shot(
                    enemy.skill + range_modifier(model, 0) + PER_TARGET_MOVE * (position.moves + 1)
                )
        return worth

    def brawl(self, position: Position, enemy: Fighter) -> float:
        scorer, tuning = self.scorer, self.tuning
        blow = scorer.forecast.brawl(scorer.fighter, enemy, self.brawl_bonus)
        scorer.end_worth(position)
        held = tuning.danger_next * scorer.forecast.threat(enemy).later
        return tuning.brawl * blow + held + scorer.progress(position) - tuning.shelter * position.danger

    def stay(self) -> float:
        """Return the worth of staying in the brawl."""
        scorer = self.scorer
        others = scorer.state.brawling_with(scorer.model)
        return sum([self.brawl(scorer.start, scorer.forecast.fighter(other.number)) for other in others])

    def with_break_off(self, worth: float) -> float:
        """Discount a worth by the chance that a brawling model fails to break off."""
        scorer = self.scorer
        if not scorer.fighter.is_brawling:
            return worth
        fail_chance = nerve_failure(scorer.state, scorer.model, scorer.model.markers)
        return (1 - fail_chance) * worth + fail_chance * (self.stay() - scorer.fighter.marker_loss)

    def declared(self, plan: list[int]) -> float:
        return self.with_break_off(self.worth(self.scorer.start, plan, 0, self.counters)) if plan else self.stay()

    def is_sensible(self, plan: list[int]) -> bool:
        """Say whether a plan is worth scoring: only a shot may part two moves, and a reload must be needed."""
        moves = [place for place in range(len(plan)) if plan[place] == MOVE]
        if len(moves) == 2 and (plan[1] in (AIM, RELOAD, RECOVER) or plan[0] == SHOOT):
            return False
        return RELOAD not in plan or self.counters.gun != LOADED or self.weapon is SHOTGUN


def is_free_move(position: Position, length: i64, counters: Counters) -> bool:
    return length == 1 and (position.moves == 0 or counters.shots > 0)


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
