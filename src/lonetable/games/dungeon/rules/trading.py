"""Co-op heroes in one location trade treasures at the printed price, if both agree."""

from __future__ import annotations

from typing import Any, Final, cast

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.steps import Decision
from lonetable.games.dungeon.rules.bookkeeping import has_room, part_with
from lonetable.games.dungeon.rules.cards import Gear, HeroCard
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.games.dungeon.rules.state import Delve


def offer_trades(state: Delve, hero: Hero, legal: list[Action]) -> None:
    for other in state.others_with(hero):
        for card in hero.treasures():
            offer_trade(state, Trade(card, hero.seat, other.seat, other.card), legal)
        for card in other.treasures():
            offer_trade(state, Trade(card, other.seat, hero.seat, other.card, is_request=True), legal)


def offer_trade(state: Delve, trade: Trade, legal: list[Action]) -> None:
    receiver = state.heroes[trade.receiver]
    is_possible = receiver.glory >= trade.price and has_room(state, receiver, trade.card)
    if is_possible and trade.key() not in state.notes.declined:
        legal.append(trade)


class Trade(Action):
    def __init__(self, card: Gear, giver: i64, receiver: i64, other: HeroCard, is_request: bool = False) -> None:
        self.card = card
        self.price = card.cost  # no discount applies
        self.giver = giver
        self.receiver = receiver
        self.other = other
        self.is_request = is_request

    def words(self) -> list[str]:
        return ["ask" if self.is_request else "offer", self.card.id, self.other.id]

    def key(self) -> int:
        return 16 * self.card.index + 4 * self.giver + self.receiver

    def do(self, state: Delve) -> None:
        answerer = self.giver if self.is_request else self.receiver
        if state.heard:
            kind = "asked" if self.is_request else "offered"
            state.tell_of(state.hero(), kind, card=self.card.id, other=self.other.id, price=self.price)
        state.push(AnswerTrade(answerer, self.card.index, self.giver, self.receiver))


class AnswerTrade(Decision):
    def __init__(self, seat: i64, card: i64, giver: i64, receiver: i64) -> None:
        super().__init__(seat)
        self.card = card
        self.giver = giver
        self.receiver = receiver

    def saved(self) -> list[Any]:
        return [self.seat, self.card, self.giver, self.receiver]

    def trade(self, state: Delve) -> Trade:
        return Trade(cast(Gear, state.card(self.card)), self.giver, self.receiver, state.heroes[self.seat].card)

    def legal(self, state: Delve) -> list[Action]:
        return ANSWERS

    def do(self, state: Delve, action: Action) -> None:
        trade = self.trade(state)
        card, giver, receiver = trade.card, state.heroes[self.giver], state.heroes[self.receiver]
        if action is not ACCEPT:
            state.notes.declined.append(trade.key())  # no pestering for the rest of the turn
            if state.heard:
                state.tell_of(state.heroes[self.seat], "declined")
            return
        used = part_with(giver, card)
        receiver.gear.append(card)
        if used > 0:
            receiver.spent = receiver.spent + [int(card.index)] * int(min(used, receiver.charges_left(card) - 1))
        giver.glory += trade.price
        receiver.glory -= trade.price
        if state.heard:
            state.tell_of(giver, "traded", card=card.id, other=receiver.card.id, price=trade.price)


class Answer(Action):
    def __init__(self, word: str) -> None:
        self.word = word

    def words(self) -> list[str]:
        return [self.word]


ACCEPT: Final = Answer("accept")
DECLINE: Final = Answer("decline")
ANSWERS: Final[list[Action]] = [ACCEPT, DECLINE]
