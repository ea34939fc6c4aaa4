"""Warps move the hero and shifts move the map, each to a random legal result."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.steps import Lot, Procedure
from lonetable.games.dungeon.rules.bookkeeping import relocate
from lonetable.games.dungeon.rules.building import move_stranded_quests
from lonetable.games.dungeon.rules.cards import ENTRANCE, NOWHERE, Location
from lonetable.games.dungeon.rules.layout import Layout, beside, x_of, y_of
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import SHIFT_MOVE, SHIFT_SWAP, SHIFT_TURN, WARP_ANY, WARP_ROOM


class Upheave(Procedure):
    """Starts a warp or a shift. Its results are listed only when it runs, since earlier steps may change them."""

    def __init__(self, seat: i64, effect: i64) -> None:
        super().__init__()
        self.seat = seat
        self.effect = effect

    def saved(self) -> list[Any]:
        return [self.seat, self.effect]

    def run(self, state: Delve) -> None:
        lot = DrawUpheaval(self.seat, self.effect)
        if lot.lots(state):
            state.push(lot)
        elif state.heard:
            state.tell_of(state.heroes[self.seat], "unmoved")


class DrawUpheaval(Lot):
    def __init__(self, seat: i64, effect: i64) -> None:
        super().__init__(seat)
        self.effect = effect

    def saved(self) -> list[Any]:
        return [self.seat, self.effect]

    def lots(self, state: Delve) -> list[Action]:
        hero = state.heroes[self.seat]
        if self.effect == SHIFT_TURN:
            return turns(state)
        if self.effect == SHIFT_MOVE:
            return moves(state)
        if self.effect == SHIFT_SWAP:
            return swaps(state, hero.place)
        return warps(state, hero, self.effect)


def warps(state: Delve, hero: Hero, effect: i64) -> list[Action]:
    lots: list[Action] = []
    for place in state.layout.places:
        location = state.location(place)
        is_wanted = effect == WARP_ANY or (location.is_room if effect == WARP_ROOM else location.is_passage)
        if is_wanted and place != hero.place:
            lots.append(Warp(hero.seat, location))
    return lots


class Warp(Action):
    def __init__(self, seat: i64, location: Location) -> None:
        self.seat = seat
        self.location = location

    def words(self) -> list[str]:
        return ["warp", self.location.id]

    def do(self, state: Delve) -> None:
        hero = state.heroes[self.seat]
        relocate(state, hero, self.location.index, NOWHERE)
        if state.heard:
            state.tell_of(hero, "warped", location=self.location.id)


def is_legal(state: Delve, layout: Layout) -> bool:
    """Whether this map is connected, and keeps a free door while location cards remain."""
    closes = not layout.free_doors and len(state.layout.free_doors) > 0 and state.location_deck.size() > 0
    return not closes and layout.is_connected()


def turns(state: Delve) -> list[Action]:
    lots: list[Action] = []
    layout = state.layout
    for place in layout.places[1:]:
        turn = Slide(state.location(place), layout.cells[place], not layout.turned[place])
        if not turn.location.is_symmetric and is_legal(state, turn.layout(state)):
            lots.append(turn)
    return lots


def moves(state: Delve) -> list[Action]:
    """A card that the map can spare goes to another free door, lying as it did."""
    lots: list[Action] = []
    layout, cards_remain = state.layout, state.location_deck.size() > 0
    for place in layout.places[1:]:
        location, turned = state.location(place), layout.turned[place]
        rest = layout.moved(place, NOWHERE, turned)
        if not rest.is_connected():
            continue
        cells = [layout.cells[place]]
        for door in rest.free_doors:
            cell = int(beside(rest.cells[door >> 2], door & 3))
            if cell not in cells and rest.can_join(location, turned, door >> 2, door & 3, cards_remain):
                cells.append(cell)
                lots.append(Slide(location, cell, turned))
    return lots


def swaps(state: Delve, place: i64) -> list[Action]:
    """The hero's own location changes places with another. The Entrance never moves."""
    lots: list[Action] = []
    for other in state.layout.places[1:]:
        if place != ENTRANCE and other != place and is_legal(state, state.layout.swapped(place, other)):
            lots.append(Swap(state.location(place), state.location(other)))
    return lots


class Slide(Action):
    def __init__(self, location: Location, cell: i64, turned: bool) -> None:
        self.location = location
        self.cell = cell
        self.turned = turned

    def words(self) -> list[str]:
        spot = f"{x_of(self.cell)},{y_of(self.cell)}"
        return ["shift", self.location.id, spot, "turned" if self.turned else "upright"]

    def layout(self, state: Delve) -> Layout:
        return state.layout.moved(self.location.index, self.cell, self.turned)

    def is_in_place(self, state: Delve) -> bool:
        return state.layout.cells[self.location.index] == self.cell

    def do(self, state: Delve) -> None:
        if state.heard:
            state.tell("turned" if self.is_in_place(state) else "shifted", state.seat, location=self.location.id)
        place = self.location.index
        if self.turned != state.layout.turned[place]:  # an opened door turns with its card
            state.notes.opened = [door ^ 2 if door >> 2 == place else door for door in state.notes.opened]
        shift(state, self.layout(state))


class Swap(Action):
    def __init__(self, location: Location, other: Location) -> None:
        self.location = location
        self.other = other

    def words(self) -> list[str]:
        return ["swap", self.location.id, self.other.id]

    def do(self, state: Delve) -> None:
        if state.heard:
            state.tell("swapped", state.seat, location=self.location.id, other=self.other.id)
        shift(state, state.layout.swapped(self.location.index, self.other.index))


def shift(state: Delve, layout: Layout) -> None:
    state.layout = layout
    move_stranded_quests(state)
