"""One descent into the dungeon, at one moment."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.core.decks import Deck
from lonetable.core.state import State
from lonetable.core.steps import AUTOMATIC
from lonetable.games.dungeon.rules.cards import Card, Gear, Location
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.pieces import NO_ONE, SITTING, Foe, Hero, Pile, Quest, TurnNotes, foe_key


class Delve(State):
    def __init__(self, game: Dungeon, locations: Deck, perils: Pile, glories: Pile, quests: Pile) -> None:
        super().__init__(game)
        self.game = game
        self.location_deck = locations
        self.peril_pile = perils
        self.glory_pile = glories
        self.quest_pile = quests
        self.layout = game.first_layout
        self.heroes: list[Hero] = []
        self.foes: dict[int, Foe] = {}
        self.wards: list[int] = []
        self.shop: list[Gear] = []
        self.spoils: list[tuple[int, int]] = []  # the place and card of each treasure that a dead hero left
        self.attached: list[tuple[int, int]] = []  # each attachment's host and card
        self.at_hand = game.at_hand  # the card on trial, until it has come
        self.quests: list[Quest] = []
        self.finished: list[tuple[int, int]] = []  # each quest's card and its finisher's seat
        self.quests_hidden = game.hidden_quests
        self.quests_owed: i64 = 1 if game.is_versus else game.quests - game.hidden_quests  # shared ones, to be dealt
        self.finale_slain: i64 = 0
        self.round: i64 = 0  # during set-up
        self.first_seat: i64 = 0
        self.seat: i64 = 0  # whose turn it is, whoever decides the present step
        self.notes = TurnNotes()
        self.fleeing_visits = False  # in a game begun under the first rules, where a fled hazard let the hero by

    def card(self, index: i64) -> Card:
        return self.game.pack.cards[index]

    def location(self, place: i64) -> Location:
        return self.game.pack.locations[place]

    def hero(self) -> Hero:
        return self.heroes[self.seat]

    def others_with(self, hero: Hero) -> list[Hero]:
        return [other for other in self.heroes if other is not hero and other.place == hero.place and not other.is_dead]

    def foe(self) -> Foe:
        return self.foes[self.hero().foe]

    def foe_of(self, hero: Hero) -> Foe | None:
        return None if hero.foe == NO_ONE else self.foes[hero.foe]

    def sitting_at(self, place: i64) -> Foe | None:
        return self.foes.get(foe_key(SITTING, place)) if self.foes else None

    def quest(self, card: i64) -> Quest:
        for quest in self.quests:
            if quest.card.index == card:
                return quest
        raise KeyError(card)

    def escorts_of(self, hero: Hero) -> list[Quest]:
        return [quest for quest in self.quests if quest.leader == hero.seat]

    def is_warded(self, place: i64) -> bool:
        return int(place) in self.wards

    def was_visited(self, place: i64) -> bool:
        return int(place) in self.notes.visited and int(place) not in self.notes.fled

    def is_race(self) -> bool:
        """Whether the heroes are rivals and more than one is alive."""
        return self.game.is_versus and len([hero for hero in self.heroes if not hero.is_dead]) > 1

    def tell_of(self, hero: Hero, kind: str, /, **facts: Any) -> None:
        self.tell(kind, hero.seat, hero=hero.card.id, **facts)

    def cut_turn_short(self) -> None:
        """End the turn now, and drop the steps that were still pending."""
        self.notes.is_over = True
        self.later = []
        self.step = self.game.carry_on()

    def settle(self) -> None:
        while True:
            self.game.settle_aftermath(self)
            if self.step.turn != AUTOMATIC:
                return
            self.pop().run(self)

    def twin(self) -> Delve:
        piles = self.peril_pile.copy(), self.glory_pile.copy(), self.quest_pile.copy()
        twin = Delve(self.game, self.location_deck.copy(), piles[0], piles[1], piles[2])
        twin.layout = self.layout
        twin.heroes = [hero.copy() for hero in self.heroes]
        twin.foes = {key: foe.copy() for key, foe in self.foes.items()}
        twin.wards = self.wards.copy()
        twin.shop = self.shop.copy()
        twin.spoils = self.spoils.copy()
        twin.attached = self.attached.copy()
        twin.at_hand = self.at_hand
        twin.quests = [quest.copy() for quest in self.quests]
        twin.finished = self.finished.copy()
        twin.quests_hidden = self.quests_hidden
        twin.quests_owed = self.quests_owed
        twin.finale_slain = self.finale_slain
        twin.round = self.round
        twin.first_seat = self.first_seat
        twin.seat = self.seat
        twin.notes = self.notes.copy()
        twin.fleeing_visits = self.fleeing_visits
        return twin


def blank_delve(game: Dungeon) -> Delve:
    """Make a state with full decks, no heroes and nothing pending."""
    perils, glories = full_pile(game, game.peril_cards), full_pile(game, game.glory_cards)
    return Delve(game, full_pile(game, game.location_cards).deck, perils, glories, full_pile(game, game.quest_cards))


def full_pile(game: Dungeon, cards: list[int]) -> Pile:
    return Pile(Deck(game.pack.draws, cards.copy(), []), [])
