"""What each model stands to lose, and what it could do to each enemy in one activation."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.bots.best.temper import Temper
from lonetable.games.dead_mans_hand.bots.steady.judging import faces_from
from lonetable.games.dead_mans_hand.rules.brawls import brawl_modifier
from lonetable.games.dead_mans_hand.rules.nerve import nerve_needs
from lonetable.games.dead_mans_hand.rules.pieces import LOADED, Model
from lonetable.games.dead_mans_hand.rules.scenes.jailbreak import PRISONER
from lonetable.games.dead_mans_hand.rules.scenes.scene import losses, strength
from lonetable.games.dead_mans_hand.rules.shooting import MARKER_FROM, NERVE_FROM, OUT_FROM
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.moves import useful_moves
from lonetable.games.dead_mans_hand.rules.town.sight import COVER, NO_SIGHT, sight
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from lonetable.games.dead_mans_hand.rules.town.town import Town
from lonetable.games.dead_mans_hand.rules.weapons import BOTH_BARRELS, POINT_BLANK, SHOTGUN

OUT_OF_REACH: Final = 99_999
UNSEEN: Final = 3  # the penalty that stands for a line of sight that two moves may or may not find
FLANKS_APART: Final = 45
RANSOM: Final = 15.0  # the prisoner's fall ends the game
REMEMBERED: Final = 500


class Flanks:
    """Where one move from a spot leads. What is remembered changes speed only."""

    def __init__(self) -> None:
        self.town: Town | None = None
        self.known: dict[int, list[Spot]] = {}

    def of(self, town: Town, model: Model) -> list[Spot]:
        if town is not self.town or len(self.known) > REMEMBERED:
            self.town, self.known = town, {}
        start = model.spot
        key = int(((start.x << 11 | start.y) << 1 | start.level) << 8 | model.stride())
        spots = self.known.get(key)
        if spots is None:
            spots = [start]
            for path in useful_moves(town, start, model.stride(), [], model.is_mounted):
                if not any(path.end.is_nearer(spot, FLANKS_APART) for spot in spots):
                    spots.append(path.end)
            spots = self.known[key] = spots[1:]
        return spots


def bearable(state: Showdown, seat: i64) -> int:
    """The losses that would lose the scene, or bring on Big Nerve."""
    limit = (strength(state, seat) + 1) // 2 if state.scene.big_nerve else state.scene.losses_to_lose(state, seat)
    return limit - losses(state, seat)


class Fighter:
    def __init__(self, state: Showdown, model: Model, temper: Temper, crux: float) -> None:
        rank = model.recruit.rank
        whole = temper.body + float(model.recruit.rep) + crux + (RANSOM if model.role == PRISONER else 0.0)
        self.model = model
        self.marker = temper.wound * whole / float(rank.hits)
        self.left = rank.hits - model.markers
        self.worth = whole - self.marker * float(model.markers)
        self.fails = float(min(10, nerve_needs(state, model, model.markers + 1, True) - 1)) / 10
        self.hit = self.loss(1)
        self.shaken = self.hit + self.fails * (self.loss(2) - self.hit)
        self.is_brawling = state.is_brawling(model)
        self.skill = rank.shoot - (0 if model.has("tough") else model.markers) - (1 if model.is_mounted else 0)
        self.guard: i64 = (2 if model.has("slippery") else 0) - (1 if model.is_mounted else 0)
        self.actions: i64 = (2 if state.sides[model.seat].is_drunk else 3) - (
            min(model.gun, 1) if model.spare == LOADED else model.gun
        )
        self.stride = model.stride()
        self.flanks: list[Spot] | None = None
        self.threat: Threat | None = None

    def loss(self, markers: i64) -> float:
        return self.worth if markers >= self.left else self.marker * float(markers)

    def shot(self, modifier: i64) -> float:
        """What it stands to lose to one shot."""
        out, tested = faces_from(OUT_FROM, modifier), faces_from(NERVE_FROM, modifier)
        marked = faces_from(MARKER_FROM, modifier)
        return (self.worth * float(out) + self.shaken * float(tested - out) + self.hit * float(marked - tested)) / 20


class Line:
    """The range at which a shooter could fire at a spot: at once, after one move and after two."""

    def __init__(self) -> None:
        self.standing: i64 = OUT_OF_REACH
        self.stepping: i64 = OUT_OF_REACH
        self.running: i64 = OUT_OF_REACH
        self.cover: i64 = 0


class Threat:
    """The most harm that a model could do to one enemy, this turn and in the next, and to any but the one spared."""

    def __init__(self) -> None:
        self.now = 0.0
        self.later = 0.0


class Forecast:
    """It reads only what is on the table. One model may be spared: threats leave it out, as it is about to move."""

    def __init__(self, state: Showdown, temper: Temper, flanks: Flanks, spared: Model | None = None) -> None:
        self.state = state
        self.temper = temper
        self.flanks = flanks
        self.spared = spared
        self.sides: list[list[Fighter]] = []
        for seat in range(2):
            left = bearable(state, seat)
            crux = temper.crux / (left if left > 0 else 2)
            self.sides.append([Fighter(state, model, temper, crux) for model in state.active(seat)])

    def fighter(self, number: i64) -> Fighter:
        return next(each for each in self.sides[self.state.model(number).seat] if each.model.number == number)

    def line(self, shooter: Fighter, spot: Spot, reach: i64) -> Line:
        line, start, town, stride = Line(), shooter.model.spot, self.state.town, shooter.stride
        gap = start.gap(spot)
        if gap > reach + 2 * stride:
            return line
        view = sight(town, start, spot)
        if view != NO_SIGHT:
            stride = stride if start.level == spot.level else 0
            line.standing, line.stepping, line.running = gap, gap - stride, gap - 2 * stride
            line.cover = 1 if view == COVER else 0
            return line
        flanks = shooter.flanks
        if flanks is None:
            flanks = shooter.flanks = self.flanks.of(town, shooter.model)
        line.running, line.cover = max(gap - stride, POINT_BLANK + 1), UNSEEN
        for flank in flanks:
            gap = flank.gap(spot)
            if gap < line.stepping:
                view = sight(town, flank, spot)
                if view != NO_SIGHT:
                    line.stepping, line.running, line.cover = gap, gap - stride, 1 if view == COVER else 0
        return line

    def harm(self, shooter: Fighter, target: Fighter, line: Line, penalty: i64) -> float:
        if line.running > shooter.model.recruit.weapon.long:
            return 0.0
        is_awed = target.model.recruit.is_boss and not shooter.model.recruit.is_boss
        modifier = shooter.skill - target.guard - penalty - (1 if is_awed else 0)
        standing = self.volley(shooter, target, line.standing, modifier, shooter.actions)
        stepping = self.volley(shooter, target, line.stepping, modifier, shooter.actions - 1)
        running = self.volley(shooter, target, line.running, modifier - 1, shooter.actions - 2)
        return max(standing, max(stepping, running))

    def volley(self, shooter: Fighter, target: Fighter, gap: i64, modifier: i64, actions: i64) -> float:
        weapon, again = shooter.model.recruit.weapon, self.temper.follow_up
        if actions <= 0 or gap > weapon.long:
            return 0.0
        if weapon is SHOTGUN and actions == 1 and gap <= POINT_BLANK:
            return target.shot(modifier + BOTH_BARRELS)
        modifier += weapon.point_blank if gap <= POINT_BLANK else -1 if gap > weapon.close else 0
        if actions == 1 or weapon.shots == 1:
            return target.shot(modifier + min(actions - 1, weapon.aims))
        second = again * target.shot(modifier - 1)
        aimed = target.shot(modifier + min(actions - 2, weapon.aims)) + second
        if actions < 3 or weapon.shots < 3:
            return aimed
        return max(aimed, target.shot(modifier) + second + again * again * target.shot(modifier - 2))

    def threat(self, shooter: Fighter) -> Threat:
        threat, model = shooter.threat, shooter.model
        if threat is None:
            threat = shooter.threat = Threat()
            for target in self.sides[1 - model.seat]:
                if target.model is not self.spared and not target.is_brawling and not shooter.is_brawling:
                    line = self.line(shooter, target.model.spot, model.recruit.weapon.long)
                    threat.now = max(threat.now, self.harm(shooter, target, line, line.cover + target.model.moves))
                    threat.later = max(threat.later, self.harm(shooter, target, line, line.cover))
        return threat

    def brawl(self, fighter: Fighter, other: Fighter, bonus: i64 = 0) -> float:
        """What one round stands to win, less what it stands to lose."""
        lead, total = brawl_modifier(fighter.model) + bonus - brawl_modifier(other.model), 0.0
        for step in range(19):
            ways, margin = float(min(step + 1, 19 - step)), lead + step - 9
            total += ways * (other.loss(margin) if margin > 0 else -fighter.loss(-margin))
        return total / 100
