"""Models and cards that join a scene after it has begun."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.actions import PASS, Action
from lonetable.core.steps import Decision, Procedure
from lonetable.games.dead_mans_hand.rules.decks import DrawToHand
from lonetable.games.dead_mans_hand.rules.pieces import HIDDEN, RESERVE, UNPLACED, Model
from lonetable.games.dead_mans_hand.rules.placing import DEPLOY
from lonetable.games.dead_mans_hand.rules.scenes.endings import losses
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import CARD_NAMES, JACK
from lonetable.games.dead_mans_hand.rules.tricks import put_down

LOWEST_CALL: Final = JACK  # the lowest card that calls the reserve


def due(state: Showdown, seat: i64, word: str) -> list[Model]:
    """List a side's hidden models that enter in this way, and whose turn has come."""
    hidden = [model for model in state.gang_of(seat) if model.status == HIDDEN]
    return [each for each in hidden if each.group.enters.word == word and each.group.enters.number <= state.round]


def reserve_of(state: Showdown, seat: i64) -> list[Model]:
    return [model for model in state.models if model.seat == seat and model.status == RESERVE]


def bring_in(state: Showdown, models: list[Model]) -> None:
    for model in models:
        model.status = UNPLACED
    state.push(DEPLOY)


def open_turn(state: Showdown) -> None:
    """Bring in what is due before initiative is dealt."""
    for model in state.models:
        if model.is_apart:
            stir(state, model)
    for seat in range(state.seats - 1, -1, -1):
        for rule in state.scene.rules:
            is_due = rule.word == "late-cards" and rule.is_for(seat) and rule.number == state.round
            for _ in range(rule.count if is_due else 0):
                state.push(DrawToHand(seat))
        if due(state, seat, "hidden"):
            state.push(MayAppear(seat))
    arriving = [model for seat in range(state.seats) for model in due(state, seat, "arrives")]
    if arriving:
        bring_in(state, arriving)


def stir(state: Showdown, model: Model) -> None:
    enters = model.group.enters
    if enters.word == "waits-for-turn" and state.round >= enters.number:
        model.is_apart = False
    elif enters.word == "waits-for-loss" and losses(state, model.seat) > 0:
        model.is_apart = False
        if state.heard:
            state.tell_of(model, "stirred")


def call_reserves(state: Showdown) -> None:
    """At a turn's end, bring each reserve in if its time has come, or else let its side call it."""
    for seat in range(state.seats - 1, -1, -1):
        reserve = reserve_of(state, seat)
        if reserve and state.round >= reserve[0].group.enters.number:
            state.push(Reinforce(seat))
        elif reserve and state.sides[seat].hand:
            state.push(MayCall(seat))


class MayAppear(Decision):
    """Those in hiding may step out, and must if no friend is on the table. Until then they have no place."""

    def legal(self, state: Showdown) -> list[Action]:
        return [Appear(self.seat), PASS] if state.active(self.seat) else [Appear(self.seat)]


class Appear(Action):
    def __init__(self, seat: i64) -> None:
        self.seat = seat

    def words(self) -> list[str]:
        return ["appear"]

    def do(self, state: Showdown) -> None:
        bring_in(state, due(state, self.seat, "hidden"))


class MayCall(Decision):
    def legal(self, state: Showdown) -> list[Action]:
        legal: list[Action] = [PASS]
        return legal + [CallHelp(self.seat, card) for card in state.sides[self.seat].hand if card >= LOWEST_CALL]


class CallHelp(Action):
    def __init__(self, seat: i64, card: i64) -> None:
        self.seat = seat
        self.card = card

    def words(self) -> list[str]:
        return ["call", CARD_NAMES[self.card]]

    def do(self, state: Showdown) -> None:
        if state.heard:
            state.reveal("called", self.seat, gang=state.sides[self.seat].gang.id, card=CARD_NAMES[self.card])
        state.push(Reinforce(self.seat))
        put_down(state, self.seat, self.card)


class Reinforce(Procedure):
    def __init__(self, seat: i64) -> None:
        super().__init__()
        self.seat = seat

    def saved(self) -> list[Any]:
        return [self.seat]

    def run(self, state: Showdown) -> None:
        if state.heard:
            state.tell("reinforced", self.seat, gang=state.sides[self.seat].gang.id)
        bring_in(state, reserve_of(state, self.seat))
