"""Abilities that the player chooses to use."""

from __future__ import annotations

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.games.dungeon.rules.cards import Card, Location
from lonetable.games.dungeon.rules.effects import (
    can_fire,
    fire,
)
from lonetable.games.dungeon.rules.pieces import NO_ONE, Hero
from lonetable.games.dungeon.rules.scores import applies, cards_in_force
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import AT_EASE, NO_THROW, ON_USE, Throw


def offer_uses(state: Delve, hero: Hero, legal: list[Action]) -> None:
    cards = cards_in_force(state, hero)
    for place, card in enumerate(cards):
        if not card.triggers >> ON_USE & 1 or cards.index(card) < place:
            continue
        if isinstance(card, Location) and (hero.foe != NO_ONE or state.sitting_at(hero.place) is not None):
            continue
        for number, ability in enumerate(card.abilities):
            if ability.trigger == ON_USE and can_use(state, hero, card, number):
                legal.append(Use(card, number))


def can_use(state: Delve, hero: Hero, card: Card, number: i64, stance: i64 = AT_EASE, throw: Throw = NO_THROW) -> bool:
    return applies(state, hero, card.abilities[number], stance, throw) and can_fire(state, hero, card, number)


class Use(Action):
    def __init__(self, card: Card, number: i64) -> None:
        self.card = card
        self.number = number
        self.ability = card.abilities[number]

    def words(self) -> list[str]:
        """A card's second usable ability is `use CARD 2`."""
        earlier = [ability for ability in self.card.abilities[: self.number] if ability.trigger == self.ability.trigger]
        return ["use", self.card.id, str(len(earlier) + 1)] if earlier else ["use", self.card.id]

    def do(self, state: Delve) -> None:
        hero, card = state.hero(), self.card
        if state.heard:
            state.tell_of(hero, "used", card=card.id, of=card.kind)
        fire(state, hero, card, self.number)
