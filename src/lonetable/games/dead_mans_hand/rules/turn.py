"""A turn: initiative, the models from ace to joker, and the turn's end."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.events import NOBODY
from lonetable.core.steps import Decision, Procedure
from lonetable.games.dead_mans_hand.rules.activation import activate
from lonetable.games.dead_mans_hand.rules.decks import DrawToHand
from lonetable.games.dead_mans_hand.rules.gangs import BAD, GOOD, LAWMEN
from lonetable.games.dead_mans_hand.rules.initiative import deal_initiative
from lonetable.games.dead_mans_hand.rules.nerve import RollNerve, remove_markers
from lonetable.games.dead_mans_hand.rules.pieces import Model
from lonetable.games.dead_mans_hand.rules.scenes.scene import by_reputation
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import NO_CARD


class StartTurn(Procedure):
    def run(self, state: Showdown) -> None:
        state.round += 1
        if state.heard:
            state.tell("turn", NOBODY, round=state.round)
        state.push(NEXT_MODEL)
        state.push(DealInitiative())
        state.scene.start_turn(state)


class DealInitiative(Procedure):
    def run(self, state: Showdown) -> None:
        deal_initiative(state)


def precedence(state: Showdown, model: Model) -> i64:
    """Rank a model in the order of play: by card, then sober before drunk, then by initiative.

    A surprised model is last of all.
    """
    if model.is_surprised:
        return 0
    is_sober = not state.sides[model.seat].is_drunk
    return 4 * (model.initiative + 1) + (2 if is_sober else 0) + (1 if model.seat == state.initiative else 0)


def next_models(state: Showdown) -> list[Model]:
    """List the models that could act next. They are always of one side, which picks."""
    ready = [model for model in state.models if model.is_ready and model.is_active()]
    highest = max([int(precedence(state, model)) for model in ready] + [0])
    return [model for model in ready if precedence(state, model) == highest]


class NextModel(Procedure):
    def run(self, state: Showdown) -> None:
        if state.ends_by(state.scene.verdict(state)):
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
    state.push(TestGangs(GOOD, False))
    state.push(DRAW_CARDS)
    state.scene.end_turn(state)
    for seat in (BAD, GOOD):
        if state.has_rule(seat, LAWMEN) and marked(state, seat):
            state.push(ChooseRelief(seat))


def marked(state: Showdown, seat: i64) -> list[Model]:
    return [model for model in state.active(seat) if model.markers > 0]


class ChooseRelief(Decision):
    """The Lawmen remove one marker."""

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
            if side.has_played:
                state.push(DrawToHand(side.seat))


def best_model(state: Showdown, seat: i64) -> Model | None:
    """Find a side's highest rank on the table; among equals, the one with fewest markers."""
    models = [model for model in state.models if model.seat == seat and model.is_in()]
    return min(models, key=lambda model: int(model.markers - 10 * model.recruit.rank.rep)) if models else None


class TestGangs(Procedure):
    """Big Nerve. Both sides test before either runs, since both may fail."""

    def __init__(self, seat: i64, good_failed: bool) -> None:
        super().__init__()
        self.seat = seat
        self.good_failed = good_failed

    def saved(self) -> list[Any]:
        return [self.seat, self.good_failed]

    def run(self, state: Showdown) -> None:
        model = best_model(state, self.seat)
        if model is not None and state.scene.tests_nerve(state, self.seat):
            if state.heard:
                state.tell_of(model, "big-nerve")
            state.push(RollBigNerve(self.seat, model.number, self.good_failed))
        else:
            after_test(state, self.seat, self.good_failed, failed=False)


def after_test(state: Showdown, seat: i64, good_failed: bool, failed: bool) -> None:
    if seat == GOOD:
        state.push(TestGangs(BAD, failed))
    else:
        state.ends_by(state.scene.after_flight(state, good_failed, failed))


class RollBigNerve(RollNerve):
    def __init__(self, seat: i64, model: i64, good_failed: bool) -> None:
        super().__init__(seat, model)
        self.good_failed = good_failed

    def saved(self) -> list[Any]:
        return [self.seat, self.model, self.good_failed]

    def costs_marker(self) -> bool:
        return False

    def tested(self, state: Showdown, model: Model, passes: bool) -> None:
        after_test(state, self.seat, self.good_failed, failed=not passes)


class CloseTurn(Procedure):
    def run(self, state: Showdown) -> None:
        for side in state.sides:
            side.forget_turn()
        if state.round >= state.game.turn_limit:
            state.ends_by(by_reputation(state, "turn-limit"))
        else:
            state.push(START_TURN)


START_TURN: Final = StartTurn()
NEXT_MODEL: Final = NextModel()
DRAW_CARDS: Final = DrawCards()
CLOSE_TURN: Final = CloseTurn()
