"""Where a model may go: round walls and other models, and 2 cm clear of enemies unless it charges."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.common.errors import IllegalAction
from lonetable.games.dead_mans_hand.rules.notation import centimetres, point_word
from lonetable.games.dead_mans_hand.rules.pieces import Model
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.moves import useful_moves
from lonetable.games.dead_mans_hand.rules.town.paths import find_path, path_fault
from lonetable.games.dead_mans_hand.rules.town.sight import NO_SIGHT, sight
from lonetable.games.dead_mans_hand.rules.town.spots import ANY_DISTANCE, Blocker, Path, Spot

ENEMY_GAP: Final = 20
CONTACT: Final = 2  # whole millimetres can't make two bases touch exactly
AT_HAND: Final = 20  # from a horse, or the end of the stairs
# Twelve directions, as offsets that leave a base in contact.
AROUND: Final = [
    (26, 0), (22, 13), (13, 22), (0, 26), (-13, 22), (-22, 13),
    (-26, 0), (-22, -13), (-13, -22), (0, -26), (13, -22), (22, -13),
]  # fmt: skip


def blockers_for(state: Showdown, model: Model, charged: Model | None = None) -> list[Blocker]:
    """List the models that a move must avoid. An enemy that is already too near does not bar the way out."""
    blockers: list[Blocker] = []
    for other in state.models:
        if other is not model and other.is_in() and other.spot.level == model.spot.level:
            is_shunned = other.seat != model.seat and other is not charged
            gap = ENEMY_GAP if is_shunned and not other.spot.is_nearer(model.spot, ENEMY_GAP) else 0
            blockers.append(Blocker(other.spot, gap))
    return blockers


def crowding(state: Showdown, model: Model, spot: Spot, charged: Model | None = None) -> Model | None:
    """Find a model that leaves no room to stop on this spot."""
    for other in state.models:
        if other is not model and other.is_in() and other.spot.level == spot.level:
            gap = ENEMY_GAP if other.seat != model.seat and other is not charged else 0
            if other.spot.is_nearer(spot, gap):
                return other
    return None


def open_paths(state: Showdown, model: Model, reach: i64) -> list[Path]:
    paths = useful_moves(state.town, model.spot, reach, blockers_for(state, model), model.is_mounted)
    return [path for path in paths if crowding(state, model, path.end) is None]


def is_in_contact(state: Showdown, spot: Spot, other: Model) -> bool:
    """Say whether a base here touches the other model, with no wall between."""
    is_touching = spot.level == other.spot.level and spot.is_within(other.spot, CONTACT)
    return is_touching and sight(state.town, spot, other.spot) != NO_SIGHT


def charge_path(state: Showdown, model: Model, target: Model) -> Path | None:
    if target.spot.level != model.spot.level or not model.spot.is_within(target.spot, model.stride()):
        return None
    blockers, aim = blockers_for(state, model, target), target.spot
    spots = [Spot(aim.x + x, aim.y + y, aim.level) for x, y in AROUND]
    for spot in sorted(spots, key=lambda each: int(each.squared(model.spot))):
        is_free = not state.town.fault_at(spot, model.is_mounted) and crowding(state, model, spot, target) is None
        if is_free and is_in_contact(state, spot, target):
            path = find_path(state.town, model.spot, spot, blockers, model.is_mounted, model.stride())
            if path is not None:
                return path
    return None


def checked_path(state: Showdown, model: Model, waypoints: list[Spot], reach: i64, charged: Model | None) -> Path:
    """Check a player's path, or find one if only the end is given. IllegalAction says what is wrong."""
    town, end, blockers = state.town, waypoints[-1], blockers_for(state, model, charged)
    fault = town.fault_at(end, model.is_mounted)
    if fault:
        raise IllegalAction(f"spot-{fault}", point=point_word(end))
    other = crowding(state, model, end, charged)
    if other is not None:
        cause = "spot-taken" if other.spot.is_nearer(end, 0) else "spot-near-enemy"
        gap = min(other.spot.gap(end), ENEMY_GAP - 1)  # rounded up, it might read as far enough
        raise IllegalAction(cause, point=point_word(end), model=other.number, cm=centimetres(gap))
    if end.is_at(model.spot) and charged is None:
        raise IllegalAction("spot-same", point=point_word(end))
    path = Path([model.spot] + waypoints)
    fault = path_fault(town, path, blockers, model.is_mounted)
    if fault and len(waypoints) > 1:
        raise IllegalAction(f"path-{fault}")
    if fault:
        found = find_path(town, model.spot, end, blockers, model.is_mounted, reach)
        found = found or find_path(town, model.spot, end, blockers, model.is_mounted, ANY_DISTANCE)
        if found is None:
            raise IllegalAction("path-none", point=point_word(end))
        path = found
    if path.length > reach:
        over = centimetres(path.length - reach)
        raise IllegalAction("path-too-far", cm=centimetres(path.length), reach=centimetres(reach), over=over)
    return path
