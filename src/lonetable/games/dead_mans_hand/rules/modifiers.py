"""Whether a shot can be taken, and what is added to its d20."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from lonetable.games.dead_mans_hand.rules.gangs import RECKLESS
from lonetable.games.dead_mans_hand.rules.pieces import LOADED, MOVE, Model
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.sight import CLEAR, NO_SIGHT, is_in_the_way, sight
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from lonetable.games.dead_mans_hand.rules.weapons import POINT_BLANK, SHOTGUN

# What is added to the d20. The weapons have their point-blank bonuses, and the pieces PER_MARKER.
BOTH_BARRELS: Final = 6
LONG_RANGE: Final = -1
PER_AIM: Final = 1
PER_EARLIER_SHOT: Final = -1
QUICK_DRAW: Final = 2
RUNNING: Final = -1
RIDING: Final = -1
PER_TARGET_MOVE: Final = -1
IN_COVER: Final = -1
IN_THE_WAY: Final = -1
AT_A_BOSS: Final = -1
AT_A_RIDER: Final = 1
SLIPPERY: Final = -2

RUNNING_MOVES: Final = 2  # so many in a turn count as running


def range_modifier(shooter: Model, gap: i64) -> i64:
    weapon = shooter.recruit.weapon
    if gap <= POINT_BLANK:
        return weapon.point_blank
    return LONG_RANGE if gap > weapon.close and not shooter.has("marksman") else 0


def repeat_modifier(shooter: Model, earlier_shots: i64) -> i64:
    return 0 if shooter.has("fanning") else PER_EARLIER_SHOT * earlier_shots


def running_modifier(moves: i64) -> i64:
    return RUNNING if moves >= RUNNING_MOVES else 0


def riding_modifier(shooter: Model) -> i64:
    return RIDING if shooter.is_mounted else 0


def boss_modifier(shooter: Model, target: Model) -> i64:
    return AT_A_BOSS if target.recruit.is_boss and not shooter.recruit.is_boss else 0


def target_riding_modifier(target: Model) -> i64:
    return AT_A_RIDER if target.is_mounted else 0


def slippery_modifier(target: Model) -> i64:
    return SLIPPERY if target.has("slippery") else 0


@mypyc_attr(acyclic=True, free_list_len=1)
class Modifiers:
    """A sum that can also list its parts by name. Bots need only the sum."""

    def __init__(self, listed: bool) -> None:
        self.total: i64 = 0
        self.parts: list[list[Any]] | None = [] if listed else None

    def add(self, name: str, amount: i64) -> None:
        self.total += amount
        if amount != 0 and self.parts is not None:
            self.parts.append([name, amount])


@mypyc_attr(acyclic=True, free_list_len=1)
class Shot:
    """A shot as it would be taken from one spot at another. Its fields start as the two models stand now."""

    def __init__(self, shooter: Model, origin: Spot, target: Model, at: Spot) -> None:
        self.shooter = shooter
        self.origin = origin
        self.target = target
        self.at = at
        self.gap = origin.gap(at)
        self.moves = shooter.moves  # the shooter's in this turn, with those still to come
        self.both_barrels = False
        self.is_quick = False
        self.ignores_cover = False

    def is_in_range(self) -> bool:
        return self.gap <= self.shooter.recruit.weapon.long

    def is_long(self) -> bool:
        return self.gap > self.shooter.recruit.weapon.close

    def allows_both_barrels(self) -> bool:
        shooter = self.shooter
        return (
            shooter.recruit.weapon is SHOTGUN and shooter.shots == 0 and self.gap <= POINT_BLANK and not self.is_quick
        )

    def view(self, state: Showdown) -> i64:
        """Return the shooter's sight of the target. Out of range it is NO_SIGHT."""
        return sight(state.town, self.origin, self.at) if self.is_in_range() else NO_SIGHT

    def modifiers(self, state: Showdown, view: i64, listed: bool = False) -> Modifiers:
        return self.modifiers_for(view != CLEAR, self.is_obstructed(state), listed)

    def modifiers_for(self, has_cover: bool, is_obstructed: bool, listed: bool) -> Modifiers:
        """Add up the modifiers, given what the map or the players at a real table say of the line of fire."""
        shooter, target = self.shooter, self.target
        sum = Modifiers(listed)
        sum.add("skill", shooter.recruit.rank.shoot)
        if self.both_barrels:
            sum.add("both-barrels", BOTH_BARRELS)
        else:
            sum.add("point-blank" if self.gap <= POINT_BLANK else "long-range", range_modifier(shooter, self.gap))
        sum.add("aim", PER_AIM * shooter.aims)
        sum.add("repeat", repeat_modifier(shooter, shooter.shots))
        if self.is_quick and shooter.has("quick-draw"):
            sum.add("quick-draw", QUICK_DRAW)
        sum.add("running", running_modifier(self.moves))
        sum.add("riding", riding_modifier(shooter))
        sum.add("markers", shooter.marker_modifier(shooter.markers))
        sum.add("target-moved", PER_TARGET_MOVE * target.moves)
        sum.add("cover", IN_COVER if has_cover and not self.ignores_cover else 0)
        sum.add("in-the-way", IN_THE_WAY if is_obstructed else 0)
        sum.add("boss", boss_modifier(shooter, target))
        sum.add("target-riding", target_riding_modifier(target))
        sum.add("slippery", slippery_modifier(target))
        return sum

    def is_obstructed(self, state: Showdown) -> bool:
        for other in state.models:
            is_third = other is not self.shooter and other is not self.target
            if is_third and other.is_in() and is_in_the_way(self.origin, self.at, other.spot):
                return True
        return False


def can_fire(state: Showdown, shooter: Model) -> bool:
    return shooter.gun == LOADED and shooter.shots < shooter.recruit.weapon.shots and not state.is_brawling(shooter)


def may_target(state: Showdown, shooter: Model, target: Model) -> bool:
    """Say whether this is an enemy that may be shot at. Only the RECKLESS fire into a brawl."""
    is_enemy = target.seat != shooter.seat and target.is_active()
    return is_enemy and (not state.is_brawling(target) or state.has_rule(shooter.seat, RECKLESS))


def own_shot(state: Showdown, target: Model, both_barrels: bool = False) -> Shot:
    """Build the active model's shot from where it stands."""
    shooter = state.actor()
    shot = Shot(shooter, shooter.spot, target, target.spot)
    shot.moves += state.act.plan.count(MOVE)
    shot.both_barrels, shot.ignores_cover = both_barrels, state.act.ignores_cover
    return shot


def own_modifiers(state: Showdown, shot: Shot, listed: bool) -> Modifiers:
    """Add up the active model's modifiers, with cards. A target that ducked out of sight is in cover."""
    modifiers = shot.modifiers(state, sight(state.town, shot.origin, shot.at), listed)
    modifiers.add("card", state.act.bonus)
    modifiers.add("spoiled", -state.act.spoiled)
    return modifiers
