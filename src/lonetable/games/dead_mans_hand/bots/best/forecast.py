"""What each model stands to lose, and what it could do to each enemy in one activation."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from lonetable.games.dead_mans_hand.bots.best.tuning import Tuning
from lonetable.games.dead_mans_hand.chances.brawl import BRAWL_THROWS, margin_ways
from lonetable.games.dead_mans_hand.chances.shot import faces_from, nerve_failure
from lonetable.games.dead_mans_hand.rules.brawls import brawl_lead
from lonetable.games.dead_mans_hand.rules.modifiers import (
    BOTH_BARRELS,
    IN_COVER,
    PER_AIM,
    PER_EARLIER_SHOT,
    PER_TARGET_MOVE,
    boss_modifier,
    range_modifier,
    riding_modifier,
    running_modifier,
    slippery_modifier,
    target_riding_modifier,
)
from lonetable.games.dead_mans_hand.rules.nerve import D10_FACES
from lonetable.games.dead_mans_hand.rules.pieces import Model
from lonetable.games.dead_mans_hand.rules.scenes.endings import half_strength, losses, losses_to_lose
from lonetable.games.dead_mans_hand.rules.shooting import D20_FACES, MARKER_FROM, NERVE_FROM, OUT_FROM
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.moves import useful_moves
from lonetable.games.dead_mans_hand.rules.town.sight import COVER, NO_SIGHT, sight
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from lonetable.games.dead_mans_hand.rules.town.town import Town
from lonetable.games.dead_mans_hand.rules.weapons import POINT_BLANK, SHOTGUN

OUT_OF_REACH: Final = 99_999
UNSEEN: Final = -3  # stands for a line of sight that two moves may or may not find
FLANKS_APART: Final = 45
KEY_WORTH: Final = 15.0  # of a model that an ending hangs on
CACHE_SIZE: Final = 500


class FlankCache:
    """Caches the spots that one move reaches. It changes only the speed, never a choice."""

    def __init__(self) -> None:
        self.town: Town | None = None
        self.known: dict[int, list[Spot]] = {}

    def of(self, town: Town, model: Model) -> list[Spot]:
        if town is not self.town or len(self.known) > CACHE_SIZE:
            self.town, self.known = town, {}
        start = model.spot
        key = int(((start.x << 12 | start.y) << 1 | start.level) << 8 | model.stride())
        spots = self.known.get(key)
        if spots is None:
            spots = [start]
            for path in useful_moves(town, start, model.stride(), [], model.is_mounted):
                if not any(path.end.is_nearer(spot, FLANKS_APART) for spot in spots):
                    spots.append(path.end)
            spots = self.known[key] = spots[1:]
        return spots


def losses_left(state: Showdown, seat: i64) -> int:
    """Count the further losses that would lose the scene, or bring on Big Nerve."""
    limit = losses_to_lose(state, seat)
    if state.scene.ending("big-nerve", seat) is not None:
        limit = min(limit, half_strength(state, seat))
    return limit - losses(state, seat)


class Fighter:
    """A model's worth and combat figures, worked out once for a decision."""

    def __init__(self, state: Showdown, model: Model, tuning: Tuning, loss_stake: float) -> None:
        rank = model.recruit.rank
        whole = tuning.base_worth + float(model.recruit.rep) + loss_stake + (KEY_WORTH if model.is_key else 0.0)
        self.model = model
        self.marker = tuning.marker_share * whole / float(rank.hits)
        self.left = rank.hits - model.markers
        self.worth = whole - self.marker * float(model.markers)
        self.fail_chance = nerve_failure(state, model, model.markers + 1)
        self.marker_loss = self.loss(1)
        self.tested_loss = self.marker_loss + self.fail_chance * (self.loss(2) - self.marker_loss)
        self.is_brawling = state.is_brawling(model)
        self.skill = rank.shoot + model.marker_modifier(model.markers) + riding_modifier(model)  # to its shots
        self.as_target = slippery_modifier(model) + target_riding_modifier(model)  # to shots at it
        self.actions = state.sides[model.seat].actions() - model.reloads_needed()
        self.stride = model.stride()
        self.flanks: list[Spot] | None = None
        self.threat: Threat | None = None

    def loss(self, markers: i64) -> float:
        """Return the worth that it loses by taking so many markers."""
        return self.worth if markers >= self.left else self.marker * float(markers)

    def shot(self, modifier: i64) -> float:
        """Return the worth that it can expect to lose to one shot."""
        out, tested = faces_from(OUT_FROM, modifier), faces_from(NERVE_FROM, modifier)
        marked = faces_from(MARKER_FROM, modifier)
        total = (
            self.worth * float(out) + self.tested_loss * float(tested - out) + self.marker_loss * float(marked - tested)
        )
        return total / D20_FACES


@mypyc_attr(acyclic=True)
class LineOfFire:
    """The range at which a shooter could fire at a spot: at once, after one move and after two."""

    def __init__(self) -> None:
        self.standing: i64 = OUT_OF_REACH
        self.stepping: i64 = OUT_OF_REACH
        self.running: i64 = OUT_OF_REACH
        self.cover: i64 = 0  # its modifier

    def modifier(self, target_moves: i64) -> i64:
        return self.cover + PER_TARGET_MOVE * target_moves


@mypyc_attr(acyclic=True)
class Threat:
    """The most harm that a model could do to one enemy, in this turn and in the next."""

    def __init__(self) -> None:
        self.now = 0.0
        self.later = 0.0


class Forecast:
    """Estimates harm from public facts alone. Threats leave out the `spared` model, which is about to move."""

    def __init__(self, state: Showdown, tuning: Tuning, flanks: FlankCache, spared: Model | None = None) -> None:
        self.state = state
        self.tuning = tuning
        self.flanks = flanks
        self.spared = spared
        self.sides: list[list[Fighter]] = []
        for seat in range(state.seats):
            left = losses_left(state, seat)
            loss_stake = tuning.loss_stake / (left if left > 0 else 2)
            self.sides.append([Fighter(state, model, tuning, loss_stake) for model in state.active(seat)])

    def enemies(self, seat: i64) -> list[Fighter]:
        return [fighter for other, side in enumerate(self.sides) if other != seat for fighter in side]

    def fighter(self, number: i64) -> Fighter:
        return next(each for each in self.sides[self.state.model(number).seat] if each.model.number == number)

    def line(self, shooter: Fighter, spot: Spot, reach: i64) -> LineOfFire:
        line, start, town, stride = LineOfFire(), shooter.model.spot, self.state.town, shooter.stride
        gap = start.gap(spot)
        if gap > reach + 2 * stride:
            return line
        view = sight(town, start, spot)
        if view != NO_SIGHT:
            stride = stride if start.level == spot.level else 0
            line.standing, line.stepping, line.running = gap, gap - stride, gap - 2 * stride
            line.cover = IN_COVER if view == COVER else 0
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
                    line.stepping, line.running, line.cover = gap, gap - stride, IN_COVER if view == COVER else 0
        return line

    def harm(self, shooter: Fighter, target: Fighter, line: LineOfFire, extra: i64) -> float:
        """Estimate the harm of a whole activation: the best of firing at once, after one move and after two."""
        if line.running > shooter.model.recruit.weapon.long:
            return 0.0
        modifier = shooter.skill + target.as_target + boss_modifier(shooter.model, target.model) + extra
        standing = self.volley(shooter, target, line.standing, modifier, shooter.actions)
        stepping = self.volley(shooter, target, line.stepping, modifier, shooter.actions - 1)
        running = self.volley(shooter, target, line.running, modifier + running_modifier(2), shooter.actions - 2)
        return max(standing, max(stepping, running))

    def volley(self, shooter: Fighter, target: Fighter, gap: i64, modifier: i64, actions: i64) -> float:
        """Estimate the harm of the best mix of aims and shots. It counts the repeat penalty even with fanning."""
        weapon, again = shooter.model.recruit.weapon, self.tuning.follow_up
        if actions <= 0 or gap > weapon.long:
            return 0.0
        if weapon is SHOTGUN and actions == 1 and gap <= POINT_BLANK:
            return target.shot(modifier + BOTH_BARRELS)
        modifier += range_modifier(shooter.model, gap)
        if actions == 1 or weapon.shots == 1:
            return target.shot(modifier + PER_AIM * min(actions - 1, weapon.aims))
        second = again * target.shot(modifier + PER_EARLIER_SHOT)
        aimed = target.shot(modifier + PER_AIM * min(actions - 2, weapon.aims)) + second
        if actions < 3 or weapon.shots < 3:
            return aimed
        return max(aimed, target.shot(modifier) + second + again * again * target.shot(modifier + 2 * PER_EARLIER_SHOT))

    def threat(self, shooter: Fighter) -> Threat:
        threat, model = shooter.threat, shooter.model
        if threat is None:
            threat = shooter.threat = Threat()
            for target in self.enemies(model.seat):
                if target.model is not self.spared and not target.is_brawling and not shooter.is_brawling:
                    line = self.line(shooter, target.model.spot, model.recruit.weapon.long)
                    threat.now = max(threat.now, self.harm(shooter, target, line, line.modifier(target.model.moves)))
                    threat.later = max(threat.later, self.harm(shooter, target, line, line.cover))
        return threat

    def brawl(self, fighter: Fighter, other: Fighter, bonus: i64 = 0) -> float:
        """Return the expected gain of one round of a brawl, less the expected loss."""
        lead, total = brawl_lead(fighter.model, other.model) + bonus, 0.0
        for difference in range(1 - D10_FACES, D10_FACES):
            ways, margin = float(margin_ways(difference)), lead + difference
            total += ways * (other.loss(margin) if margin > 0 else -fighter.loss(-margin))
        return total / BRAWL_THROWS
