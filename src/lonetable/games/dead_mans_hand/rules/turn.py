"""A turn: initiative, the models from the highest card down, and the turn's end."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.events import NOBODY
from lonetable.core.steps import Decision, Procedure
from lonetable.games.dead_mans_hand.rules.activation import activate
from lonetable.games.dead_mans_hand.rules.arrivals import call_reserves, open_turn
from lonetable.games.dead_mans_hand.rules.decks import DrawToHand
from lonetable.games.dead_mans_hand.rules.gangs import RELIEF
from lonetable.games.dead_mans_hand.rules.initiative import deal_initiative
from lonetable.games.dead_mans_hand.rules.nerve import RollNerve, remove_markers
from lonetable.games.dead_mans_hand.rules.pieces import Model
from lonetable.games.dead_mans_hand.rules.scenes.endings import (
    after_flight,
    at_turns_end,
    is_finished,
    tests_nerve,
    verdict,
)
from lonetable.games.dead_mans_hand.rules.scenes.objectives import count_turn_held
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import NO_CARD


class StartTurn(Procedure):
    def run(self, state: Showdown) -> None:
        state.round += 1
        if state.heard:
            state.tell("turn", NOBODY, round=state.round)
        state.push(NEXT_MODEL)
        state.push(DealInitiative())
        open_turn(state)


class DealInitiative(Procedure):
    def run(self, state: Showdown) -> None:
        deal_initiative(state)


def precedence(state: Showdown, model: Model) -> i64:
    """Rank a model in the order of play: by card, then sober before drunk, then round the table from the initiative.

    A surprised model is last of all.
    """
    if model.is_surprised:
        return 0
    is_sober = not state.sides[model.seat].is_drunk
    behind = (model.seat + state.seats - state.initiative) % state.seats
    return 8 * (state.game.haste(model.initiative) + 1) + (4 if is_sober else 0) + 3 - behind


def next_models(state: Showdown) -> list[Model]:
    """List the models that could act next. They are always of one side, which picks."""
    ready = [model for model in state.models if model.is_ready and model.is_active()]
    highest = max([int(precedence(state, model)) for model in ready] + [0])
    return [model for model in ready if precedence(state, model) == highest]


class NextModel(Procedure):
    def run(self, state: Showdown) -> None:
        if state.ends_by(verdict(state)):
            return
        models = next_models(state)
        if not models:
            end_turn(state)
            return
        state.push(self)
        if len(models) == 1:
            activate(state, models[0])
        else:
            state.push(ChooseModel(models[0].seat))


class ChooseModel(Decision):
    def legal(self, state: Showdown) -> list[Action]:
        return [Activate(model.number) for model in next_models(state)]


class Activate(Action):
    def __init__(self, model: i64) -> None:
        self.model = model

    def words(self) -> list[str]:
        return ["activate", str(self.model)]

    def do(self, state: Showdown) -> None:
        activate(state, state.model(self.model))


def end_turn(state: Showdown) -> None:
    state.fought = []
    for model in state.models:
        if model.card != NO_CARD:
            state.sides[model.seat].discards.append(model.card)
        model.forget_turn()
    state.push(CLOSE_TURN)
    state.push(TestGangs(0, []))
    state.push(DRAW_CARDS)
    call_reserves(state)
    for seat in range(state.seats - 1, -1, -1):
        if state.has_rule(seat, RELIEF) and marked(state, seat):
            state.push(ChooseRelief(seat))


def marked(state: Showdown, seat: i64) -> list[Model]:
    return [model for model in state.active(seat) if model.markers > 0]


class ChooseRelief(Decision):
    """A faction with RELIEF removes one marker."""

    def legal(self, state: Showdown) -> list[Action]:
        return [Relieve(model.number) for model in marked(state, self.seat)]


class Relieve(Action):
    def __init__(self, model: i64) -> None:
        self.model = model

    def words(self) -> list[str]:
        return ["relieve", str(self.model)]

    def do(self, state: Showdown) -> None:
        remove_markers(state, state.model(self.model), 1)


class DrawCards(Procedure):
    def run(self, state: Showdown) -> None:
        for side in state.sides[::-1]:
            if side.has_played and not is_finished(state, side.seat):
                state.push(DrawToHand(side.seat))


def best_model(state: Showdown, seat: i64) -> Model | None:
    """Find a side's highest rank on the table; among equals, the one with fewest markers."""
    models = [model for model in state.models if model.seat == seat and model.is_in()]
    return min(models, key=lambda model: int(model.markers - 10 * model.recruit.rank.rep)) if models else None


class TestGangs(Procedure):
    """Big Nerve. All sides test before any runs, since several may fail. `failed` lists those that have so far."""

    def __init__(self, seat: i64, failed: list[int]) -> None:
        super().__init__()
        self.seat = seat
        self.failed = tuple(failed)

    def saved(self) -> list[Any]:
        return [self.seat, list(self.failed)]

    def run(self, state: Showdown) -> None:
        model = best_model(state, self.seat)
        if model is not None and tests_nerve(state, self.seat):
            if state.heard:
                state.tell_of(model, "big-nerve")
            state.push(RollBigNerve(self.seat, model.number, list(self.failed)))
        else:
            after_test(state, self.seat, list(self.failed))


def after_test(state: Showdown, seat: i64, failed: list[int]) -> None:
    if seat + 1 < state.seats:
        state.push(TestGangs(seat + 1, failed))
    elif failed:
        state.ends_by(after_flight(state, failed))


class RollBigNerve(RollNerve):
    def __init__(self, seat: i64, model: i64, failed: list[int]) -> None:
        super().__init__(seat, model)
        self.failed = tuple(failed)

    def saved(self) -> list[Any]:
        return [self.seat, self.model, list(self.failed)]

    def costs_marker(self) -> bool:
        return False

    def tested(self, state: Showdown, model: Model, passes: bool) -> None:
        after_test(state, self.seat, list(self.failed) + ([] if passes else [int(self.seat)]))


class CloseTurn(Procedure):
    def run(self, state: Showdown) -> None:
        for side in state.sides:
            side.forget_turn()
            if state.game.reshuffles and state.scene.deck_ending(side.seat) is None:
                side.shuffle_discards_in()
        count_turn_held(state)
        if not state.ends_by(at_turns_end(state)):
            state.push(START_TURN)


START_TURN: Final = StartTurn()
NEXT_MODEL: Final = NextModel()
DRAW_CARDS: Final = DrawCards()
CLOSE_TURN: Final = CloseTurn()
