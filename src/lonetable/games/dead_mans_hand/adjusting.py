"""What a player may correct by hand: a model's markers, gun and position, and whether it is in action."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from lonetable.common.errors import IllegalAction
from lonetable.core.adjusting import Dial, Figure, Pick, Point, Sketch
from lonetable.games.dead_mans_hand.rules.activation import ASK_PLAN, ChoosePlan, ChooseTarget
from lonetable.games.dead_mans_hand.rules.brawls import grapple
from lonetable.games.dead_mans_hand.rules.moving import ChooseMove
from lonetable.games.dead_mans_hand.rules.nerve import put_out
from lonetable.games.dead_mans_hand.rules.notation import point_word
from lonetable.games.dead_mans_hand.rules.pieces import GUN_STATES, IN_PLAY, MOVE, OUT, SHOOT, STATUSES, Model
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from lonetable.games.dead_mans_hand.rules.turn import ChooseModel


def showdown_dials(state: Showdown) -> list[Dial]:
    """List the corrections. They are refused while a move, a shot or a card is under way."""
    is_between_actions = isinstance(state.step, ChooseModel | ChoosePlan | ChooseMove | ChooseTarget)
    models = [model for model in state.models if model.status in (IN_PLAY, OUT) and not model.is_apart]
    return [
        dial.only_if(is_between_actions, "adjust-no-lull") for model in models for dial in model_dials(state, model)
    ]


def model_dials(state: Showdown, model: Model) -> list[Dial]:
    whose, facts = str(model.number), state.facts_of(model)

    def turn(change: Callable[[Showdown, Model, Any], None]) -> Callable[[Any], None]:
        return partial(apply_change, state, model, change)

    dials: list[Dial] = []
    if model.is_in():
        dials.append(Figure("markers", whose, facts, turn(set_markers), model.markers, 0, model.recruit.rank.hits - 1))
        dials.append(Pick("gun", whose, facts, turn(set_gun), GUN_STATES, GUN_STATES[model.gun]))
    position = Point("position", whose, facts, turn(put), model.spot.data(), partial(sketch_town, state, model), "roof")
    status = Pick("status", whose, facts, turn(set_status), ["in", "out"], STATUSES[model.status])
    return [
        *dials,
        position.checked(lambda point: check_spot(state, model, Spot(*point))),
        status.checked(lambda _: None if model.is_in() else check_spot(state, model, model.spot)),
    ]


def apply_change(state: Showdown, model: Model, change: Callable[[Showdown, Model, Any], None], value: Any) -> None:
    """Withdraw the pending question and make the change. The rules ask again if the question still arises."""
    step = state.pop()
    if isinstance(step, ChoosePlan):
        state.push(ASK_PLAN)
    elif not isinstance(step, ChooseModel):
        state.act.plan.insert(0, MOVE if isinstance(step, ChooseMove) else SHOOT)
    state.listed_for = None
    change(state, model, value)


def set_markers(state: Showdown, model: Model, markers: int) -> None:
    model.markers = markers


def set_gun(state: Showdown, model: Model, gun: str) -> None:
    model.gun = GUN_STATES.index(gun)


def check_spot(state: Showdown, model: Model, spot: Spot) -> None:
    if fault := state.town.fault_at(spot, model.is_mounted):
        raise IllegalAction(f"spot-{fault}", point=point_word(spot))
    for other in state.models:
        if other is not model and other.is_in() and other.spot.level == spot.level and other.spot.is_nearer(spot, 0):
            raise IllegalAction("spot-taken", model=other.number)


def put(state: Showdown, model: Model, point: list[int]) -> None:
    """Move a model. It is then in a brawl with the enemies that it touches, and no others."""
    model.spot = Spot(*point)
    state.leave_brawls(model)
    grapple(state, model)


def set_status(state: Showdown, model: Model, status: str) -> None:
    """Put a model out, or bring it back where it fell, to act from the next turn."""
    if status == "out":
        put_out(state, model)
        return
    model.status = IN_PLAY
    model.markers = min(model.markers, model.recruit.rank.hits - 1)
    grapple(state, model)


def sketch_town(state: Showdown, moved: Model) -> Sketch:
    town = state.town
    sketch = Sketch(town.width, town.length, is_grid=False)
    for boxes, tone in (([building.box for building in town.buildings], "pale"), (town.obstacles, "dark")):
        sketch.boxes += [(box.left, box.top, box.right - box.left, box.bottom - box.top, tone) for box in boxes]
    sketch.dots = [
        (model.spot.x, model.spot.y, str(model.number), "cool" if model.seat == moved.seat else "warm")
        for model in state.models
        if model.is_in() and model is not moved
    ]
    return sketch
