"""The map. A place is a location's index; a cell is a square of the table, as one number."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dungeon.rules.cards import ENTRANCE, NOWHERE, Door, Location

SIDES: Final[tuple[str, ...]] = ("north", "east", "south", "west")
WIDTH: Final = 4096
MIDDLE: Final = 2048


def cell_at(x: i64, y: i64) -> i64:
    return (y + MIDDLE) * WIDTH + x + MIDDLE


def x_of(cell: i64) -> i64:
    return cell % WIDTH - MIDDLE


def y_of(cell: i64) -> i64:
    return cell // WIDTH - MIDDLE


def beside(cell: i64, side: i64) -> i64:
    if side & 1:
        return cell + 2 - side
    return cell + (side - 1) * WIDTH


def opposite(side: i64) -> i64:
    return side ^ 2


class Layout:
    """Where the cards lie. It never changes: building or shifting makes a new one."""

    def __init__(
        self, locations: list[Location], cells: list[int], turned: list[bool], before: Layout | None = None
    ) -> None:
        """`before` is the same map with one card fewer. Only that card's doors are then looked at."""
        self.locations = locations
        self.cells = cells  # by place; NOWHERE for a card that is not on the table
        self.turned = turned
        self.places = [place for place in range(len(cells)) if cells[place] != NOWHERE]
        self.at: dict[int, int] = {} if before is None else before.at.copy()
        # By place and side: where a door on both cards leads.
        self.links: list[int] = [NOWHERE] * (4 * len(cells)) if before is None else before.links.copy()
        # As 4 * place + side, in order: the doors that face an empty cell.
        self.free_doors: list[int] = [] if before is None else before.free_doors.copy()
        for place in self.places:
            if before is None or not before.has(place):
                self.lay(place)
        self.free_doors.sort()

    def lay(self, place: int) -> None:
        self.at[self.cells[place]] = place
        for side in range(4):
            other, is_door = self.at.get(beside(self.cells[place], side), NOWHERE), not self.door(place, side).is_wall
            if other == NOWHERE and is_door:
                self.free_doors.append(4 * place + side)
            elif other != NOWHERE and not self.door(other, opposite(side)).is_wall:
                self.free_doors.remove(4 * other + opposite(side))
                if is_door:
                    self.links[4 * place + side], self.links[4 * other + opposite(side)] = other, place

    def has(self, place: i64) -> bool:
        return self.cells[place] != NOWHERE

    def door(self, place: i64, side: i64) -> Door:
        return self.locations[place].door(side, self.turned[place])

    def link(self, place: i64, side: i64) -> i64:
        return self.links[4 * place + side]

    def is_free(self, place: i64, side: i64) -> bool:
        return self.has(place) and not self.door(place, side).is_wall and beside(self.cells[place], side) not in self.at

    def moved(self, place: i64, cell: i64, turned: bool) -> Layout:
        """With this card laid on that cell, or lifted off the table for NOWHERE."""
        cells, turns = self.cells.copy(), self.turned.copy()
        cells[place], turns[place] = cell, turned
        return Layout(self.locations, cells, turns, None if self.has(place) else self)

    def swapped(self, place: i64, other: i64) -> Layout:
        cells = self.cells.copy()
        cells[place], cells[other] = cells[other], cells[place]
        return Layout(self.locations, cells, self.turned)

    def can_join(self, card: Location, turned: bool, place: i64, side: i64, cards_remain: bool) -> bool:
        """Whether the card may lie at this free door. It must not close the last one while cards remain."""
        if card.door(opposite(side), turned).is_wall:
            return False
        if not cards_remain or len(self.free_doors) > 4:
            return True
        cell = beside(self.cells[place], side)
        free = len(self.free_doors)
        for edge in range(4):
            other = self.at.get(beside(cell, edge), NOWHERE)
            if other == NOWHERE:
                free += 0 if card.door(edge, turned).is_wall else 1
            elif not self.door(other, opposite(edge)).is_wall:
                free -= 1
        return free > 0

    def distances(self, start: i64 = ENTRANCE) -> list[int]:
        """Moves from the start, by place; NOWHERE where no doors lead."""
        distances = [NOWHERE] * len(self.cells)
        distances[start] = 0
        reached = [int(start)]
        for place in reached:  # grows as it is read
            for side in range(4):
                other = self.link(place, side)
                if other != NOWHERE and distances[other] == NOWHERE:
                    distances[other] = distances[place] + 1
                    reached.append(other)
        return distances

    def is_connected(self) -> bool:
        return len(self.cells) - self.distances().count(NOWHERE) == len(self.places)


def entrance_alone(locations: list[Location]) -> Layout:
    return Layout(locations, [int(cell_at(0, 0))] + [NOWHERE] * (len(locations) - 1), [False] * len(locations))
