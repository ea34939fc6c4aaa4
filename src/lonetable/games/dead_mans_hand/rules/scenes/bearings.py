"""Finds what a placing rule measures from: an end, some models, the occupied buildings or a duellist's mark."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.footing import ENEMY_GAP
from lonetable.games.dead_mans_hand.rules.ground import NORTH, opposite
from lonetable.games.dead_mans_hand.rules.pieces import Model
from lonetable.games.dead_mans_hand.rules.script import Clause
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.buildings import Building
from lonetable.games.dead_mans_hand.rules.town.sight import CLEAR, sight
from lonetable.games.dead_mans_hand.rules.town.spots import BASE, Spot

NUDGES: Final = 200  # places near the middle of the street that are tried for a duel


def spots_of(models: list[Model]) -> list[Spot]:
    return [model.spot for model in models if model.is_in()]


def end_named(state: Showdown, model: Model, place: str) -> i64:
    end = state.ends[model.seat] if place in ("own-end", "other-end") else state.road
    return end if place in ("own-end", "road") else opposite(end)


def models_named(state: Showdown, model: Model, place: str, role: str) -> list[Model]:
    """List the models that a rule measures from. A prisoner is no enemy to keep away from."""
    if place == "role":
        return [each for each in state.models if each.is_a(role)]
    if place in ("enemy", "every-enemy"):
        return [each for each in state.models if each.seat != model.seat and not each.is_held()]
    group = [each for each in state.gang_of(model.seat) if each.group is model.group]
    return [each for each in group if (each.band == model.band) != (place == "other-groups")]


def occupied_buildings(state: Showdown, model: Model) -> list[Building]:
    """List the buildings that hold an enemy."""
    homes = [state.town.building_at(spot) for spot in spots_of(models_named(state, model, "enemy", ""))]
    return [building for building in state.town.buildings if building in homes]


def duel_spot(state: Showdown, model: Model, clause: Clause) -> Spot:
    """Find a duellist's mark. The two are in the open, in sight of each other, and near the middle of the street."""
    town, span = state.town, clause.least + BASE
    others = spots_of([each for each in state.models if each.group is not model.group])

    def is_free(spot: Spot) -> bool:
        is_crowded = any(other.is_nearer(spot, ENEMY_GAP) for other in others if town.building_at(other) is None)
        return not is_crowded and not town.fault_at(spot, False) and town.is_in_open(spot)

    middle = town.street.middle()
    for nudge in range(NUDGES):
        across, along = (nudge % 9 + 1) // 2 * (20 if nudge % 9 % 2 else -20), (nudge // 9 + 1) // 2 * 20
        north = Spot(middle.x + across, middle.y - span // 2 + (along if nudge // 9 % 2 else -along))
        south = Spot(north.x, north.y + span)
        if is_free(north) and is_free(south) and sight(town, north, south) == CLEAR:
            break
    return north if state.ends[model.seat] == NORTH else south
