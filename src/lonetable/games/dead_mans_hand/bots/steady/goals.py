"""Where each model is heading: the scene's goal, or else the nearest enemy."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.gangs import BAD, GOOD
from lonetable.games.dead_mans_hand.rules.ground import from_end
from lonetable.games.dead_mans_hand.rules.pieces import RESERVE, Model
from lonetable.games.dead_mans_hand.rules.scenes.jailbreak import PRISONER, Rescue, prisoner_of
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.paths import walk
from lonetable.games.dead_mans_hand.rules.town.spots import STRIDE, Spot
from lonetable.games.dead_mans_hand.rules.town.town import CENTRE, STREET

MOST_GUARDS: Final = 4  # with more on their feet, a freed prisoner would not get far


def objective_of(state: Showdown, model: Model) -> Spot | None:
    """Return the spot that a model must reach, whatever it could shoot at on the way: the cell or the road."""
    scene = state.scene
    if not isinstance(scene, Rescue) or model.seat != BAD:
        return None
    if model.role == PRISONER:
        is_time = len(state.active(GOOD)) <= 2 or state.town.building_at(model.spot) is not state.town.jail
        return way_out(state, model, scene.exit_for(state, model)) if is_time else state.town.cell
    if not scene.is_jailed(state):
        return None
    nearest = min(state.active(BAD), key=lambda each: int(walk(state.town, each.spot, state.town.cell)))
    is_time = len(state.active(GOOD)) <= MOST_GUARDS and len(state.active(GOOD)) < len(state.active(BAD))
    return state.town.cell if nearest is model and is_time else None


def way_out(state: Showdown, model: Model, edge: i64) -> Spot:
    """Find the nearest spot at the street's end. The rest of that table edge is no exit."""
    across = range(STREET.left + 20, STREET.right, 45)
    spots = [Spot(x, edge) for x in across if not state.town.fault_at(Spot(x, edge), False)]
    return min(spots or [Spot(CENTRE.x, edge)], key=lambda spot: int(walk(state.town, model.spot, spot)))


def is_holding_out(state: Showdown, model: Model) -> bool:
    """Say whether to fire and fall back: the side is outnumbered, and help is on the way."""
    is_outnumbered = 2 * len(state.active(model.seat)) <= len(state.active(1 - model.seat))
    return is_outnumbered and any(each.seat == model.seat and each.status == RESERVE for each in state.models)


def goal_of(state: Showdown, model: Model) -> Spot:
    objective, scene = objective_of(state, model), state.scene
    if objective is not None:
        return objective
    enemies = state.active(1 - model.seat)
    if isinstance(scene, Rescue) and model.seat == GOOD and not scene.is_jailed(state):
        return guarding_spot(state, scene, model)
    if not enemies:
        return CENTRE
    return min(enemies, key=lambda enemy: int(walk(state.town, model.spot, enemy.spot))).spot


def guarding_spot(state: Showdown, scene: Rescue, model: Model) -> Spot:
    """Pick where a guard goes. One who is ahead of the prisoner holds the road, and the others give chase."""
    prisoner = prisoner_of(state)
    is_ahead = from_end(model.spot, state.road) + 3 * STRIDE < from_end(prisoner.spot, state.road)
    return Spot(CENTRE.x, model.spot.y) if is_ahead else prisoner.spot
