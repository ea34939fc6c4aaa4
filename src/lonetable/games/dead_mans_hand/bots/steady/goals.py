"""Where each model is heading: what the scene's endings ask of its side, or else the nearest enemy."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.arrivals import reserve_of
from lonetable.games.dead_mans_hand.rules.ground import from_end, off_end, opposite
from lonetable.games.dead_mans_hand.rules.pieces import Model
from lonetable.games.dead_mans_hand.rules.scenes.objectives import (
    AT_THE_END,
    building_named,
    carrier_of,
    exit_for,
    has_reached,
    nearest_task,
    progress,
)
from lonetable.games.dead_mans_hand.rules.script import Clause
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.buildings import Building
from lonetable.games.dead_mans_hand.rules.town.network import FAR
from lonetable.games.dead_mans_hand.rules.town.paths import walk
from lonetable.games.dead_mans_hand.rules.town.spots import STRIDE, Spot

MOST_GUARDS: Final = 4  # with more on their feet, an objective must wait
FEW_GUARDS: Final = 2  # with no more, whoever an ending hangs on makes a run for it
TURNS_RUN: Final = 250  # millimetres that a model can count on covering in a turn
HOLDERS: Final = 3  # the models that go into a building to hold it


class Objective:
    """Where a model must go, whatever it could shoot at on the way."""

    def __init__(self, kind: str, spot: Spot) -> None:
        self.kind = kind  # "cell", "loot", "road", "place", or "hiding" for one who waits for a better moment
        self.spot = spot


def objective_of(state: Showdown, model: Model) -> Objective | None:
    scene = state.scene
    if not scene.objectives and not scene.has_tasks:
        return None
    for ending in scene.objectives:
        objective = part_in(state, model, ending) if ending.side == model.seat else None
        if objective is not None:
            return objective
    task = nearest_task(state, model)
    if task is None or not is_among_nearest(state, model, task.spot, 1):
        return None
    way = walk(state.town, model.spot, task.spot) + (
        0 if state.road < 0 else from_end(state.town, task.spot, state.road)
    )
    enemies = len(state.enemies(model.seat))
    is_time = (enemies <= MOST_GUARDS and enemies < len(state.active(model.seat))) or is_late(state, model.seat, way, 3)
    return Objective("cell" if task.model else "loot", task.spot) if is_time else None


def part_in(state: Showdown, model: Model, ending: Clause) -> Objective | None:
    """Find what one of its side's objectives asks of this model."""
    word, town = ending.word, state.town
    if word in ("escape", "carry"):
        is_runner = model.is_a(ending.role) if word == "escape" else model is carrier_of(state)
        return run_or_hide(state, model) if is_runner and exit_for(state, model) >= 0 else None
    wanted = HOLDERS if word == "hold" else int(ending.count)
    if word == "get-away":
        is_sent = is_among_nearest(state, model, off_end(town, state.road, 0), wanted + 1 - progress(state, ending))
        return Objective("road", way_out(state, model)) if is_sent and exit_for(state, model) >= 0 else None
    place = off_end(town, opposite(state.ends[model.seat]), AT_THE_END // 2)
    place = place if word == "reach-end" else building_named(town, ending).centre
    is_sent = is_among_nearest(state, model, place, wanted if word == "hold" else wanted + 1)
    return Objective("place", place) if is_sent and not has_reached(state, ending, model.spot) else None


def run_or_hide(state: Showdown, model: Model) -> Objective:
    """One whose fall would cost the scene stays indoors while the enemy is strong and there is time."""
    road = way_out(state, model)
    is_safe = state.town.building_at(model.spot) is not None and len(state.enemies(model.seat)) > FEW_GUARDS
    if is_safe and not is_late(state, model.seat, walk(state.town, model.spot, road), 1):
        return Objective("hiding", model.spot)
    return Objective("road", road)


def is_late(state: Showdown, seat: i64, way: i64, spare_turns: i64) -> bool:
    """Say whether a side must set out now, to cover this way before time is up or more enemies come."""
    last = state.game.turn_limit
    for ending in state.scene.endings:
        if ending.word == "last" and ending.side != seat:
            last = min(last, ending.number)
    are_more_coming = any(each.seat != seat and not each.is_in() and not each.is_gone() for each in state.models)
    return are_more_coming or state.round + way // TURNS_RUN + spare_turns >= last


def is_among_nearest(state: Showdown, model: Model, spot: Spot, count: int) -> bool:
    way = walk(state.town, model.spot, spot)
    friends = [each for each in state.active(model.seat) if each is not model]
    ways = [(int(walk(state.town, each.spot, spot)), int(each.number)) for each in friends]
    return len([each for each in ways if each < (int(way), int(model.number))]) < count


def way_out(state: Showdown, model: Model) -> Spot:
    """Find the nearest spot at the street's end. The rest of that table edge is no exit."""
    town, edge = state.town, exit_for(state, model)
    across = range(town.street.left + 20, town.street.right, 45)
    spots = [Spot(x, edge) for x in across if not town.fault_at(Spot(x, edge), False)]
    return min(spots or [Spot(town.street.middle().x, edge)], key=lambda spot: int(walk(town, model.spot, spot)))


def post_of(state: Showdown, model: Model) -> Building | None:
    """Find the building that a model is in and should not leave, since an ending counts it there."""
    for ending in state.scene.objectives:
        is_counted = ending.word == "hold" or (ending.word == "reach-building" and ending.side == model.seat)
        if is_counted and has_reached(state, ending, model.spot):
            return building_named(state.town, ending)
    return None


def is_holding_out(state: Showdown, model: Model) -> bool:
    """Say whether to fire and fall back: the side is outnumbered, and help is on the way."""
    is_outnumbered = 2 * len(state.active(model.seat)) <= len(state.enemies(model.seat))
    return is_outnumbered and len(reserve_of(state, model.seat)) > 0


def goal_of(state: Showdown, model: Model) -> Spot:
    objective = objective_of(state, model)
    if objective is not None:
        return objective.spot
    enemies = state.enemies(model.seat)
    for ending in state.scene.objectives:
        if ending.side != model.seat and ending.word in ("hold", "reach-building"):
            return building_named(state.town, ending).centre
    for enemy in enemies:
        if enemy.is_key:
            return guarding_spot(state, model, enemy)
    if not enemies:
        return state.town.centre
    return nearest_by_walk(state, model.spot, enemies).spot


def nearest_by_walk(state: Showdown, spot: Spot, models: list[Model]) -> Model:
    """Find the model with the shortest walk to it. No walk is shorter than a straight line, which rules most out."""
    nearest, least = models[0], FAR + 1
    for _, place in sorted([(int(spot.squared(each.spot)), place) for place, each in enumerate(models)]):
        model = models[place]
        if spot.distance(model.spot) <= least:
            way = walk(state.town, spot, model.spot)
            if way < least or (way == least and model.number < nearest.number):
                nearest, least = model, way
    return nearest


def guarding_spot(state: Showdown, model: Model, runner: Model) -> Spot:
    """Pick where a guard goes. One who is ahead of the runner holds the road, and the others give chase."""
    town, road = state.town, state.road
    is_ahead = road >= 0 and from_end(town, model.spot, road) + 3 * STRIDE < from_end(town, runner.spot, road)
    return Spot(town.street.middle().x, model.spot.y) if is_ahead else runner.spot
