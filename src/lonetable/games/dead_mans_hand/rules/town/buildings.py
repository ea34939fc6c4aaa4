"""Buildings and obstacles, turned and placed on the table.

A building's data looks at it from the front: `at` runs from the left along the front, the back and an inner wall, and
from the front along the sides. `x` and `y` are the north-west corner of the turned building.
"""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.town.boxes import Box
from lonetable.games.dead_mans_hand.rules.town.spots import BASE, ROOF, Spot, root_up

SIDES: Final[tuple[str, ...]] = ("front", "back", "left", "right")
DOOR: Final = 40
WINDOW: Final = 30
BALCONY: Final = 40  # how far it juts out from the front
LANDING: Final = 15  # from a roof's edge to the top of its stairs, and to their foot
FENCE: Final = 100
# Across the street and along it, unless turned.
SIZES: Final[dict[str, tuple[int, int]]] = {
    "barrels": (24, 24),
    "crates": (24, 36),
    "wagon": (40, 80),
    "trough": (16, 50),
    "fence": (4, FENCE),
    "cattle": (20, 40),
    "counter": (14, 70),
    "table": (24, 24),
}
TALL: Final[tuple[str, ...]] = ("wagon", "cattle")  # the other kinds are low, unless the town says otherwise


def place_obstacle(data: dict[str, Any]) -> Box:
    """Build an obstacle's box. Its `x` and `y` are its middle."""
    across, along = SIZES[data["kind"]]
    across, along = data.get("width", across), data.get("length", along)
    if data.get("turned", False):
        across, along = along, across
    left, top = data["x"] - across // 2, data["y"] - along // 2
    return Box(data["kind"], left, top, left + across, top + along)


def is_low(data: dict[str, Any]) -> bool:
    """Say whether an obstacle is crossed for free."""
    low: bool = data.get("low", data["kind"] not in TALL)
    return low


def base_gap(box: Box, spot: Spot) -> i64:
    """From the base's edge, rounded up; 0 if they touch."""
    gap = (root_up(4 * box.squared(spot.x, spot.y)) - BASE + 1) // 2
    return gap if gap > 0 else 0


class Stairs:
    """Stairs or a ladder. They are in nobody's way."""

    def __init__(self, kind: str, building: i64, foot: Spot, top: Spot) -> None:
        self.kind = kind
        self.building = building
        self.foot = foot
        self.top = top


class Opening:
    """A door or a window, with the spots just to each side of its middle."""

    def __init__(self, box: Box, side: str, inside: Spot, outside: Spot) -> None:
        self.box = box
        self.side = side
        self.inside = inside
        self.outside = outside


class Building:
    def __init__(self, index: i64, data: dict[str, Any]) -> None:
        self.index = index
        self.kind: str = data["kind"]
        self.facing: str = data["facing"]
        self.width: i64 = data["width"]
        self.depth: i64 = data["depth"]
        is_sideways = self.facing in ("east", "west")
        self.left: i64 = data["x"]
        self.top: i64 = data["y"]
        self.right: i64 = self.left + (self.depth if is_sideways else self.width)
        self.bottom: i64 = self.top + (self.width if is_sideways else self.depth)
        self.box = Box("building", self.left, self.top, self.right, self.bottom)
        self.centre = self.box.middle()
        self.walls: list[Box] = []  # what stops sight
        self.solids: list[Box] = []  # what stops a move: whole walls from door to door
        self.doors: list[Opening] = []
        self.windows: list[Opening] = []
        self.roof: str = data.get("roof", "pitched")
        self.deck: Box | None = None  # the flat roof or the balcony
        self.parapets: list[Box] = []
        self.stairs: list[Stairs] = []
        self.inner_wall: i64 = data["inner"]["depth"] if "inner" in data else 0
        for side in SIDES:
            self.add_wall(side, holes(data, "doors", side, DOOR) + holes(data, "windows", side, WINDOW))
        if self.inner_wall:
            door: int = data["inner"]["door"] - DOOR // 2
            self.add_wall("inner", [(door, door + DOOR, "door")], data["inner"].get("bars", False))
        if self.roof != "pitched":
            self.add_deck(data.get("stairs", []))

    def gap(self, spot: Spot) -> i64:
        """From the base's edge to the walls, rounded up; 0 inside."""
        return base_gap(self.box, spot)

    def front_door(self) -> Spot:
        return self.doors[0].box.middle()

    def back_room(self) -> Spot:
        """Return the middle of the room behind the inner wall, such as a cell, or of the only room."""
        return self.spot(self.width // 2, (self.inner_wall + self.depth) // 2)

    def spot(self, across: i64, deep: i64) -> Spot:
        """Where a point of the building's own plan lies on the table."""
        if self.facing == "east":
            return Spot(self.right - deep, self.bottom - across)
        if self.facing == "west":
            return Spot(self.left + deep, self.top + across)
        if self.facing == "south":
            return Spot(self.left + across, self.bottom - deep)
        return Spot(self.right - across, self.top + deep)

    def beside(self, side: str, at: i64, out: i64) -> Spot:
        """The point this far out from a wall."""
        if side == "front":
            return self.spot(at, -out)
        if side == "back":
            return self.spot(at, self.depth + out)
        if side == "inner":
            return self.spot(at, self.inner_wall - out)
        return self.spot(-out if side == "left" else self.width + out, at)

    def length(self, side: str) -> i64:
        return self.depth if side in ("left", "right") else self.width

    def stretch(self, kind: str, side: str, start: i64, end: i64) -> Box:
        return between(kind, self.beside(side, start, 0), self.beside(side, end, 0))

    def add_wall(self, side: str, gaps: list[tuple[int, int, str]], is_bars: bool = False) -> None:
        wall: i64 = 0
        solid: i64 = 0
        for start, end, kind in sorted(gaps):
            self.add_piece(side, wall, start, is_bars)
            wall = end
            self.add_opening(kind, side, start, end)
            if kind == "door":
                self.solids.append(self.stretch("wall", side, solid, start))
                solid = end
        self.add_piece(side, wall, self.length(side), is_bars)
        self.solids.append(self.stretch("wall", side, solid, self.length(side)))

    def add_piece(self, side: str, start: i64, end: i64, is_bars: bool) -> None:
        if is_bars:
            self.add_opening("bars", side, start, end)
        else:
            self.walls.append(self.stretch("wall", side, start, end))

    def add_opening(self, kind: str, side: str, start: i64, end: i64) -> None:
        at = (start + end) // 2
        inside, outside = self.beside(side, at, -LANDING), self.beside(side, at, LANDING)
        opening = Opening(self.stretch(kind, side, start, end), side, inside, outside)
        (self.doors if kind == "door" else self.windows).append(opening)

    def add_deck(self, stairs: list[dict[str, Any]]) -> None:
        is_flat = self.roof == "flat"
        front: i64 = 0 if is_flat else -BALCONY
        back: i64 = self.depth if is_flat else 0
        corners = [self.spot(0, back), self.spot(0, front), self.spot(self.width, front), self.spot(self.width, back)]
        self.deck = between(self.roof, corners[0], corners[2])
        for edge in range(4 if is_flat else 3):
            self.parapets.append(between("parapet", corners[edge], corners[(edge + 1) % 4]))
        for flight in stairs:
            side: str = flight["wall"]
            at: i64 = flight["at"] + (0 if side in ("front", "back") else front)
            out: i64 = -front if side == "front" else 0
            foot, top = self.beside(side, at, out + LANDING), self.beside(side, at, out - LANDING)
            self.stairs.append(Stairs(flight.get("kind", "ladder"), self.index, foot, Spot(top.x, top.y, ROOF)))


def between(kind: str, one: Spot, other: Spot) -> Box:
    return Box(kind, one.x, one.y, other.x, other.y)


def holes(data: dict[str, Any], field: str, side: str, usual: int) -> list[tuple[int, int, str]]:
    """Where each door or window of one wall starts and ends."""
    found: list[tuple[int, int, str]] = []
    for hole in data.get(field, []):
        if hole["wall"] == side:
            width: int = hole.get("width", usual)
            start: int = hole["at"] - width // 2
            found.append((start, start + width, field[:-1]))
    return found
