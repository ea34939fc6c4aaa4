"""What a scene may ask besides shooting: to free a friend, carry off the loot, leave, reach a place or hold it."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.ground import NORTH, SOUTH, from_end, off_end, opposite
from lonetable.games.dead_mans_hand.rules.pieces import ACTIONS, ESCAPED, FREE, NO_MODEL, OUT, TAKE, Model
from lonetable.games.dead_mans_hand.rules.script import Clause
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.boxes import MARGIN
from lonetable.games.dead_mans_hand.rules.town.buildings import Building
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from lonetable.games.dead_mans_hand.rules.town.town import Town

AT_HAND: Final = 50  # from a prisoner or the loot
AT_THE_END: Final = 100  # of the table, for a model that must reach it


def building_named(town: Town, clause: Clause) -> Building:
    """Find the building that a clause names. A scene is only ever played in a town that has it."""
    return cast(Building, town.building_of(clause.building))


class Task:
    """Something that a model does with one action, from within AT_HAND of a spot."""

    def __init__(self, kind: i64, spot: Spot, model: i64) -> None:
        self.kind = kind  # FREE or TAKE
        self.spot = spot
        self.model = model  # the prisoner, if it is to free one

    def is_at_hand(self, town: Town, spot: Spot) -> bool:
        """Say whether it can be done from this spot. No wall of a building may stand between."""
        is_near = spot.level == self.spot.level and spot.is_within(self.spot, AT_HAND)
        return is_near and town.building_at(spot) is town.building_at(self.spot)


def loot_spot(state: Showdown) -> Spot | None:
    """Find where the loot is, carried or not. Most scenes have none."""
    loot = state.scene.rule("loot")
    if loot is None or not state.has_map():
        return None
    return (
        building_named(state.town, loot).back_room() if state.carrier == NO_MODEL else state.model(state.carrier).spot
    )


def carrier_of(state: Showdown) -> Model | None:
    """Find the model that has the loot now."""
    is_carried = state.carrier != NO_MODEL and state.model(state.carrier).status != OUT
    return state.model(state.carrier) if is_carried else None


def tasks_of(state: Showdown, seat: i64) -> list[Task]:
    if not state.scene.has_tasks:
        return []
    tasks = [Task(FREE, model.spot, model.number) for model in state.gang_of(seat) if model.is_in() and model.is_held()]
    loot = loot_spot(state)
    if loot is not None and state.scene.rule("loot", seat) is not None and carrier_of(state) is None:
        tasks.append(Task(TAKE, loot, NO_MODEL))
    return tasks


def nearest_task(state: Showdown, model: Model) -> Task | None:
    tasks = tasks_of(state, model.seat)
    return min(tasks, key=lambda task: int(task.spot.squared(model.spot))) if tasks else None


def task_in_reach(state: Showdown, model: Model) -> Task | None:
    """Find the task that a model may declare: the nearest, if its other actions could bring it there."""
    task = nearest_task(state, model)
    is_near = task is not None and model.spot.is_within(task.spot, AT_HAND + (ACTIONS - 1) * model.stride())
    return task if is_near else None


def do_task(state: Showdown, model: Model, kind: i64) -> bool:
    """Free a friend or take the loot. Return False if the model is not there."""
    for task in tasks_of(state, model.seat):
        if task.kind == kind and task.is_at_hand(state.town, model.spot):
            if kind == FREE:
                state.model(task.model).is_apart = False
            else:
                state.carrier, model.is_key = model.number, True
            if state.heard:
                state.tell_of(
                    model, "freed" if kind == FREE else "took", state.model(task.model) if task.model else None
                )
            return True
    return False


def road_ends(town: Town, clause: Clause) -> list[int]:
    """List the ends of the street that are far enough from the clause's building."""
    box = building_named(town, clause).box
    distances = [int(box.top), int(town.length - box.bottom)]
    return [end for end in (NORTH, SOUTH) if distances[end] >= clause.least]


def may_leave(state: Showdown, model: Model) -> bool:
    for rule in state.scene.rules:
        if (rule.word == "leave" and rule.is_for(model.seat)) or (rule.word == "role-leaves" and model.is_a(rule.role)):
            return True
    return False


def exit_for(state: Showdown, model: Model) -> i64:
    """Return the y at which a model touches the end of the street that it may leave by, or -1."""
    return off_end(state.town, state.road, MARGIN).y if state.road >= 0 and may_leave(state, model) else -1


def has_reached(state: Showdown, ending: Clause, spot: Spot) -> bool:
    """Say whether a spot is in the place that an ending asks its side to reach or to hold."""
    if ending.word == "reach-end":
        return from_end(state.town, spot, opposite(state.ends[ending.side])) < AT_THE_END
    return state.town.building_at(spot) is building_named(state.town, ending)


def progress(state: Showdown, ending: Clause) -> int:
    """Count what a side has towards an objective: models away or in place, or turns held."""
    word, gang = ending.word, state.gang_of(ending.side)
    if word == "hold":
        return int(state.sides[ending.side].turns_held)
    if word in ("reach-building", "reach-end"):
        is_settled = state.has_map() and state.round > 0 and state.act.path is None  # a reply may yet stop a move
        return len([each for each in gang if is_settled and each.is_active() and has_reached(state, ending, each.spot)])
    away = [model for model in gang if model.status == ESCAPED]
    if word == "carry":
        return len([model for model in away if model.number == state.carrier])
    return len([model for model in away if word == "get-away" or model.is_a(ending.role)])


def is_achieved(state: Showdown, ending: Clause) -> bool:
    return progress(state, ending) >= ending.count


def count_turn_held(state: Showdown) -> None:
    """At a turn's end, a side holds a building if it has a model inside and no enemy has."""
    for ending in state.scene.objectives if state.has_map() else []:
        if ending.word == "hold":
            inside = [each for each in state.models if each.is_active() and has_reached(state, ending, each.spot)]
            side, is_held = state.sides[ending.side], {int(each.seat) for each in inside} == {int(ending.side)}
            if state.heard and (is_held or side.turns_held > 0):
                turns = side.turns_held + 1 if is_held else 0
                facts = {"gang": side.gang.id, "building": ending.building, "turns": turns, "needed": ending.count}
                state.tell("holding", side.seat, **facts)
            side.turns_held = side.turns_held + 1 if is_held else 0
