"""Finds the legal spot that is nearest to a touch. A real model's place can be shown on the map only roughly."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from lonetable.common.errors import IllegalAction
from lonetable.games.dead_mans_hand.rules.footing import crowding
from lonetable.games.dead_mans_hand.rules.moving import ChooseMove
from lonetable.games.dead_mans_hand.rules.placing import ChoosePlace, is_legal_ground, rules_in_force
from lonetable.games.dead_mans_hand.rules.replies import DUCK_REACH, ChooseDuck
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.floors import scaled
from lonetable.games.dead_mans_hand.rules.town.search import COMPASS
from lonetable.games.dead_mans_hand.rules.town.spots import GROUND, ROOF, Spot

RINGS = (2, 4, 7, 10, 14, 18, 22, 26, 31, 36, 42, 50)
MOST_TRIES = 24  # each may search for a path


def around(x: int, y: int, level: int) -> Iterator[Spot]:
    for far in RINGS:
        yield from (Spot(x + scaled(far, way.x), y + scaled(far, way.y), level) for way in COMPASS[::3])


def first_legal(state: Showdown, actions: Iterable[str]) -> list[str]:
    for action in islice(actions, MOST_TRIES):
        with suppress(IllegalAction):
            return [state.read(action).text()]
    return []


def nearest_actions(state: Showdown, x: int, y: int) -> list[str]:
    """List the nearest move, or the nearest placing of each sort: on foot, on a roof and mounted."""
    step, town = state.step, state.town
    if isinstance(step, ChoosePlace):
        placement = step.placement(state)
        rules, found = rules_in_force(state, placement), []
        for how in ("", " roof", " mounted")[: 3 if placement.may_ride else 2]:
            spots = (
                spot
                for spot in around(x, y, ROOF if how == " roof" else GROUND)
                if is_legal_ground(state, rules, spot) and not town.fault_at(spot, how == " mounted")
            )
            found += first_legal(state, (f"place {placement.model.number} at {at.x},{at.y}{how}" for at in spots))
        return found
    if not isinstance(step, ChooseMove | ChooseDuck):
        return []
    model = state.actor() if isinstance(step, ChooseMove) else state.model(state.act.target)
    reach = model.stride() if isinstance(step, ChooseMove) else DUCK_REACH
    spots = (
        spot
        for spot in around(x, y, model.spot.level)
        if model.spot.distance(spot) <= reach
        and not town.fault_at(spot, model.is_mounted)
        and crowding(state, model, spot) is None
    )
    return first_legal(state, (f"move {model.number} to {at.x},{at.y}" for at in spots))
