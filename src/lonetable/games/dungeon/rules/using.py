"""Abilities that the player chooses to use."""

from __future__ import annotations

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.games.dungeon.rules.bookkeeping import can_pay, pay
from lonetable.games.dungeon.rules.cards import Card, Location
from lonetable.games.dungeon.rules.effects import ability_key, carry_out, has_any_effect, is_used_up, spend
from lonetable.games.dungeon.rules.pieces import NO_ONE, Hero
from lonetable.games.dungeon.rules.scores import applies, cards_in_force
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import AT_EASE, ON_USE, Ability


def offer_uses(state: Delve, hero: Hero, legal: list[Action]) -> None:
    cards = cards_in_force(state, hero)
    for place, card in enumerate(cards):
        if not card.triggers >> ON_USE & 1 or cards.index(card) < place:
            continue
        if isinstance(card, Location) and (hero.foe != NO_ONE or state.sitting_at(hero.place) is not None):
            continue
        for number, ability in enumerate(card.abilities):
            if ability.trigger == ON_USE and can_use(state, hero, ability, ability_key(card, number)):
                legal.append(Use(card, number))


def can_use(state: Delve, hero: Hero, ability: Ability, key: int) -> bool:
    cost = ability.cost
    return (
        (cost is None or can_pay(hero, cost))
        and applies(state, hero, ability, AT_EASE)
        and has_any_effect(state, hero, ability)
        and not is_used_up(state, ability, key)
    )


class Use(Action):
    def __init__(self, card: Card, number: i64) -> None:
        self.card = card
        self.number = number
        self.ability = card.abilities[number]

    def words(self) -> list[str]:
        """A card's second usable ability is `use CARD 2`."""
        earlier = [ability for ability in self.card.abilities[: self.number] if ability.trigger == ON_USE]
        return ["use", self.card.id, str(len(earlier) + 1)] if earlier else ["use", self.card.id]

    def do(self, state: Delve) -> None:
        hero, card, cost = state.hero(), self.card, self.ability.cost
        state.notes.used.append(ability_key(card, self.number))
        if state.heard:
            state.tell_of(hero, "used", card=card.id, of=card.kind)
        if cost is not None:
            pay(state, hero, cost)
        spend(state, hero, card, self.ability)
        carry_out(state, hero, self.ability.effects, card)
