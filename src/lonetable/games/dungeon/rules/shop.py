"""The shop on the Entrance, and treasures dropped or picked up."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.decks import Deck
from lonetable.core.events import NOBODY
from lonetable.core.steps import CardDraw
from lonetable.games.dungeon.rules.bookkeeping import give_up, has_room
from lonetable.games.dungeon.rules.cards import ENTRANCE, Gear
from lonetable.games.dungeon.rules.effects import receive
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.games.dungeon.rules.scores import at_least, at_most, bonus
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import PRICE


def needs_stock(state: Delve) -> bool:
    return len(state.shop) < state.game.shop_size and state.glory_pile.can_deal()


class DrawStock(CardDraw):
    def deck(self, state: Delve) -> Deck:
        return state.glory_pile.deck

    def drawn(self, state: Delve, card: i64) -> None:
        gear = cast(Gear, state.card(card))
        state.shop.append(gear)
        if state.heard:
            state.tell("stocked", NOBODY, card=gear.id)


def price_for(state: Delve, hero: Hero, card: Gear) -> i64:
    """Return the card's price for this hero. No discount makes a card free."""
    return at_least(at_most(1, card.cost), card.cost + bonus(state, hero, PRICE))


def can_afford(state: Delve, hero: Hero, card: Gear) -> bool:
    return price_for(state, hero, card) <= hero.glory


def on_sale(state: Delve, hero: Hero) -> list[Gear]:
    """One of each card in the shop that the hero has room for."""
    return [
        card for slot, card in enumerate(state.shop) if state.shop.index(card) == slot and has_room(state, hero, card)
    ]


def offer_gear(state: Delve, hero: Hero, legal: list[Action]) -> None:
    if hero.place == ENTRANCE:  # the finale is a fight, so it keeps the shop shut by itself
        for card in on_sale(state, hero):
            if can_afford(state, hero, card):
                legal.append(Buy(card))
    for number, (place, index) in enumerate(state.spoils):
        card = cast(Gear, state.card(index))
        if place == hero.place and state.spoils.index((place, index)) == number and has_room(state, hero, card):
            legal.append(Take(card))
    for card in hero.treasures():
        legal.append(Drop(card))


class GearAction(Action):
    def __init__(self, card: Gear) -> None:
        self.card = card


class Buy(GearAction):
    def words(self) -> list[str]:
        return ["buy", self.card.id]

    def do(self, state: Delve) -> None:
        hero = state.hero()
        price = price_for(state, hero, self.card)
        hero.glory -= price
        state.shop.remove(self.card)
        if state.heard:
            state.tell_of(hero, "bought", card=self.card.id, price=price)
        receive(state, hero, self.card)


class Drop(GearAction):
    def words(self) -> list[str]:
        return ["drop", self.card.id]

    def do(self, state: Delve) -> None:
        give_up(state, state.hero(), self.card)
        if state.heard:
            state.tell_of(state.hero(), "dropped", card=self.card.id)


class Take(GearAction):
    """A treasure that a dead hero left here."""

    def words(self) -> list[str]:
        return ["take", self.card.id]

    def do(self, state: Delve) -> None:
        hero = state.hero()
        state.spoils.remove((int(hero.place), int(self.card.index)))
        hero.gear.append(self.card)
        if state.heard:
            state.tell_of(hero, "taken", card=self.card.id)
