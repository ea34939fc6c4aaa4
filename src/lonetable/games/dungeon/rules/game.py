"""Dungeon's options and pack, in the form that the rules read. `play.py` makes it playable."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.core.game import Game
from lonetable.core.state import State
from lonetable.core.steps import Step
from lonetable.games.dungeon.house_rules import (
    card_at_hand,
    chosen_boss,
    chosen_heroes,
    count_players,
    count_quests,
    finale_of,
)
from lonetable.games.dungeon.rules.cards import Card, Gear, HeroCard, Monster, Pack
from lonetable.games.dungeon.rules.layout import entrance_alone
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.kit.options import switch_of


class Dungeon(Game):
    def __init__(self, options: dict[str, Any], pack: Pack) -> None:
        # Nobody knows more than anyone else: what is hidden is simply not drawn yet.
        super().__init__(count_players(options), has_rivals=options["mode"] == "versus")
        pack = pack.by_entrance.get(options.get("entrance", ""), pack)
        self.pack = pack
        self.house_rules: list[Card] = [rule for rule in pack.rules if options[switch_of(rule.id)]]
        self.at_hand: i64 = card_at_hand(options, pack)
        self.all_seats = tuple(range(self.seats))
        self.is_boss: bool = options["variant"] == "boss"
        self.is_versus: bool = options["mode"] == "versus"
        self.last_alive_wins: bool = self.is_versus and options["last_alive"]
        self.chosen_heroes: list[HeroCard | None] = chosen_heroes(options, pack)
        self.life: i64 = options["life"] or 0  # 0: as printed
        self.wards: i64 = options["wards"]
        self.shop_size: i64 = options["shop_size"]
        self.quests: i64 = count_quests(options, pack)  # to be finished
        self.hidden_quests: i64 = 1 if self.is_boss and self.quests > 1 else 0
        self.turn_limit: i64 = options["turn_limit"]
        self.peril_always: bool = (options["peril_gain"] or ("always" if self.is_boss else "quiet")) == "always"
        self.wounding_margin: i64 = 0 if options["ties"] == "both" else 1  # with 0, a tie wounds both sides
        self.finale: list[Monster] = finale_of(options, pack) if self.is_boss else []

        self.first_layout = entrance_alone(pack.locations)
        self.location_cards = list(range(1, len(pack.locations)))
        self.quest_cards = stacked(list(pack.quests))
        self.glory_cards = stacked([card for card in pack.gear if not self.is_loot(card)])
        self.peril_cards = stacked(list(pack.perils) + [card for card in pack.gear if self.is_loot(card)])
        for monster in self.finale:
            self.peril_cards.remove(monster.index)
        unchosen = [int(boss.index) for boss in pack.bosses if boss is not chosen_boss(options, pack)]
        self.peril_cards = [card for card in self.peril_cards if card not in unchosen]

    def full_life(self, card: HeroCard) -> i64:
        return self.life or card.life

    def new_hero(self, seat: i64, card: HeroCard) -> Hero:
        return Hero(seat, card, self.full_life(card), self.wards)

    def is_wounding(self, margin: i64) -> bool:
        """Whether the side of an opposed roll that is ahead by this much wounds the other."""
        return margin >= self.wounding_margin

    def is_loot(self, card: Gear) -> bool:
        """In `boss` a consumable lives in the peril deck and takes no slot."""
        return self.is_boss and card.is_consumable

    # The rules that the state calls. They import the state, so `PlayableDungeon` supplies them.

    def settle_aftermath(self, state: State) -> None:
        """Carry out the kills, deaths and wins that the last step brought."""
        raise NotImplementedError

    def fork_step(self, seat: i64, fork: i64) -> Step:
        """Return the step that starts a card's test or choice."""
        raise NotImplementedError

    def carry_on(self) -> Step:
        """Return the step that asks the hero again or ends the turn."""
        raise NotImplementedError


def stacked(cards: list[Card]) -> list[int]:
    return sorted([int(card.index) for card in cards for _ in range(card.copies)])
