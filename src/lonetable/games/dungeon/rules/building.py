"""Growing the map from the hero's own location."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.decks import Deck
from lonetable.core.events import NOBODY
from lonetable.core.steps import CardDraw, Decision
from lonetable.games.dungeon.rules.cards import Location
from lonetable.games.dungeon.rules.layout import SIDES, beside
from lonetable.games.dungeon.rules.state import Delve


def joins(state: Delve, card: Location, place: i64, side: i64, others: i64) -> list[bool]:
    """List each value of `turned` with which the card joins this door, with `others` cards left in the deck."""
    turns = [False] if card.is_symmetric else [False, True]
    return [turned for turned in turns if state.layout.can_join(card, turned, place, side, others > 0)]


def fits_at(state: Delve, card: Location, place: i64, others: i64) -> bool:
    for side in range(4):
        if state.layout.is_free(place, side) and joins(state, card, place, side, others):
            return True
    return False


def can_build(state: Delve, place: i64) -> bool:
    """Whether any card fits here. Which cards are in the deck is no secret, so this is known before drawing."""
    if not has_free_door(state, place):
        return False
    deck = state.location_deck
    for card in deck.cards() if deck.bottom else deck.shuffled:
        if fits_at(state, state.location(card), place, deck.size() - 1):
            return True
    return False


def has_free_door(state: Delve, place: i64) -> bool:
    for door in state.layout.free_doors:
        if door >> 2 == place:
            return True
    return False


class Explore(Action):
    """Draw another location for a point. It is offered only where a card fits."""

    def words(self) -> list[str]:
        return ["explore"]

    def do(self, state: Delve) -> None:
        state.hero().spend_point()
        state.push(DrawLocation(state.seat))


class DrawLocation(CardDraw):
    def deck(self, state: Delve) -> Deck:
        return state.location_deck

    def drawn(self, state: Delve, card: i64) -> None:
        hero, location = state.hero(), state.location(card)
        fits = fits_at(state, location, hero.place, state.location_deck.size())
        if state.heard:
            state.tell_of(hero, "location-drawn" if fits else "location-unfit", location=location.id)
        if fits:
            state.push(PlaceLocation(self.seat, card))
        else:
            state.location_deck.put_under(card)
            state.push(self)


class PlaceLocation(Decision):
    def __init__(self, seat: i64, card: i64) -> None:
        super().__init__(seat)
        self.card = card

    def saved(self) -> list[Any]:
        return [self.seat, self.card]

    def legal(self, state: Delve) -> list[Action]:
        legal: list[Action] = []
        place, location = state.hero().place, state.location(self.card)
        for side in range(4):
            if state.layout.is_free(place, side):
                for turned in joins(state, location, place, side, state.location_deck.size()):
                    legal.append(JoinLocation(location, side, turned))
        return legal


class JoinLocation(Action):
    def __init__(self, location: Location, side: i64, turned: bool) -> None:
        self.location = location
        self.side = side
        self.turned = turned

    def words(self) -> list[str]:
        return ["place", SIDES[self.side], "turned" if self.turned else "upright"]

    def cell(self, state: Delve) -> i64:
        return beside(state.layout.cells[state.hero().place], self.side)

    def do(self, state: Delve) -> None:
        state.layout = state.layout.moved(self.location.index, self.cell(state), self.turned)
        if state.heard:
            state.tell_of(state.hero(), "placed", location=self.location.id, side=SIDES[self.side])
        move_stranded_quests(state)


def move_stranded_quests(state: Delve) -> None:
    """Once no card fits anywhere, move each quest whose room is still in the deck to the farthest room."""
    for door in state.layout.free_doors:
        if can_build(state, door >> 2):
            return
    for quest in state.quests:
        for stage, room in enumerate(quest.rooms):
            if not state.layout.has(room):
                quest.rooms[stage] = farthest_room(state)
                if state.heard:
                    lost, found = state.location(room).id, state.location(quest.rooms[stage]).id
                    state.tell("quest-moved", NOBODY, quest=quest.card.id, room=lost, location=found)


def farthest_room(state: Delve) -> int:
    """Return the room farthest from the Entrance, or the farthest location on a map with no room."""
    layout = state.layout
    distances = layout.distances()
    rooms = [place for place in layout.places if state.location(place).is_room] or layout.places
    return max(rooms, key=lambda place: distances[place])


EXPLORE: Final = Explore()
