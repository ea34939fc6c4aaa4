"""Says where a spot is, in words that find it on a real table. Every measure goes to the middle of the base."""

from __future__ import annotations

from functools import cache
from math import hypot
from typing import NamedTuple

from lonetable.common.wording import Wording
from lonetable.games.dead_mans_hand.rules.town.boxes import MARGIN, Box
from lonetable.games.dead_mans_hand.rules.town.buildings import Building
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from lonetable.games.dead_mans_hand.rules.town.town import Town

SLACK = 5  # how far from the truth a word such as "against" may be
NEAR = 150  # an obstacle this near to a building is known by it
ALSO_NEAR = 60  # another that is only this much further off could be taken for it
APART = 25  # the least by which one thing is seen to be north or west of another
MOST_COUNTED = 3  # "the fourth from the north" is too easily miscounted
SMALL = 50  # an obstacle no longer than this is measured from its middle
AT_BEND = 30
AXES = (("west", "east"), ("north", "south"))


class Place(NamedTuple):
    words: str
    landmark: Box | None = None


class Side(NamedTuple):
    """One side of a box, and how far inside it a spot is."""

    name: str
    depth: int


def centimetres(length: float) -> float:
    """Round as a tape is read. Only what is under half a centimetre is a fraction."""
    return int(abs(length) / 10 + 0.5) or 0.5


def nearest_sides(box: Box, spot: Spot) -> list[Side]:
    """Find the nearer side along each axis. The one that the spot is nearest to, or beyond, comes first."""
    depths = (spot.x - box.left, box.right - spot.x), (spot.y - box.top, box.bottom - spot.y)
    nearer = [min(map(Side, *axis), key=lambda side: side.depth) for axis in zip(AXES, depths, strict=True)]
    return sorted(nearer, key=lambda side: side.depth)


def corner_by(box: Box, spot: Spot) -> tuple[str, Spot]:
    names = {side.name for side in nearest_sides(box, spot)}
    is_north, is_west = "north" in names, "west" in names
    corner = Spot(box.left if is_west else box.right, box.top if is_north else box.bottom)
    return f"{'north' if is_north else 'south'}-{'west' if is_west else 'east'}", corner


def gap_between(one: Box, other: Box) -> float:
    return hypot(
        max(0, one.left - other.right, other.left - one.right), max(0, one.top - other.bottom, other.top - one.bottom)
    )


def rank_among(box: Box, others: list[Box]) -> tuple[int, str] | None:
    """Tell which one it is, counting from the best side, or None if no side tells them apart."""
    ranks, middle = [], box.middle()
    for axis, (low, high) in enumerate(AXES):
        offsets = [other.middle().data()[axis] - middle.data()[axis] for other in others]
        if (clearance := min(map(abs, offsets))) >= APART:
            before = sum(offset < 0 for offset in offsets)
            ranks += [(before + 1, -clearance, low), (len(others) - before + 1, -clearance, high)]
    return (min(ranks)[0], min(ranks)[2]) if ranks and min(ranks)[0] <= MOST_COUNTED else None


class Landmarks:
    def __init__(self, town: Town, words: Wording) -> None:
        self.town, self.say = town, words.say
        self.buildings = {building.box: building for building in town.buildings}
        kinds = [building.kind for building in town.buildings]
        self.sole_buildings = [building for building in town.buildings if kinds.count(building.kind) == 1]
        self.name = cache(self.name_of)

    def name_of(self, box: Box) -> str | None:
        """Name a building or an obstacle so that no other fits the name, if that can be done."""
        by, within = None, self.town.building_at(box.middle())
        if building := self.buildings.get(box):
            kind = building.kind
            others = [each.box for each in self.town.buildings if each.kind == kind and each is not building]
        else:
            kind, by = box.kind, self.known_by(box)
            others = [each for each in self.town.obstacles if each.kind == kind and each is not box]
            rivals = self.rivals(box, by, others) if by else others
            if rivals and (rank_among(box, others) or [0])[0] == 1:
                by = None  # "the northernmost wagon" needs no building
            else:
                others = rivals
        rank = rank_among(box, others) if others else (0, "")
        if rank is None:
            return None
        where = "alone" if by is None else "in" if within else "by"
        which = "only" if not others else "nth" if rank[0] > 1 else "nearer" if len(others) == 1 else "nearest"
        return self.say("tape-thing", kind=kind, where=where, by=by and by.kind, which=which, nth=rank[0], side=rank[1])

    def rivals(self, obstacle: Box, by: Building, others: list[Box]) -> list[Box]:
        """Keep those that could also be said to stand in or by the building."""
        within, reach = self.town.building_at(obstacle.middle()), gap_between(obstacle, by.box) + ALSO_NEAR
        alike = [each for each in others if self.town.building_at(each.middle()) is within]
        return [each for each in alike if gap_between(each, by.box) <= reach or self.known_by(each) is by]

    def known_by(self, obstacle: Box) -> Building | None:
        """Find the building that it stands in or by, if that is the only one of its kind."""
        if within := self.town.building_at(obstacle.middle()):
            return within if within in self.sole_buildings else None
        near = [each for each in self.sole_buildings if gap_between(obstacle, each.box) <= NEAR]
        return min(near, key=lambda each: gap_between(obstacle, each.box), default=None)

    def place(self, spot: Spot) -> Place:
        town = self.town
        below, within = town.building_under(spot), town.building_at(spot)
        if below and below.deck:
            name = self.name(below.box)
            measures = self.measures(below.deck, spot, "edge") if name else self.from_edges(spot).words
            return Place(self.say("tape-aloft", deck=below.roof, thing=name, measures=measures), below.deck)
        in_sight = [box for box in town.obstacles if town.building_at(box.middle()) is within]
        for box in [*in_sight, *self.buildings]:
            if words := self.against(box, spot):
                return Place(words, box)
        if within:
            name = self.name(within.box)
            measures = self.measures(within.box, spot, "wall") if name else self.from_edges(spot).words
            return Place(self.say("tape-indoors", thing=name, measures=measures), within.box)
        return self.in_the_open(spot, [*self.buildings, *in_sight])

    def against(self, box: Box, spot: Spot) -> str | None:
        """Describe a spot where the base touches a side of this from outside, or stands in its doorway."""
        side, end = nearest_sides(box, spot)
        building = self.buildings.get(box)
        is_doorway = building is not None and abs(side.depth) <= SLACK
        if end.depth < 0 or not (is_doorway or abs(side.depth + MARGIN) <= SLACK) or not (name := self.name(box)):
            return None
        length = box.bottom - box.top if side.name in AXES[0] else box.right - box.left
        part = "side" if building is None else "doorway" if is_doorway else self.wall_at(building, spot)
        words = self.say("tape-against", part=part, side=side.name, thing=name)
        if length <= SMALL and length / 2 - end.depth <= SLACK:
            return words
        return self.say("tape-along", place=words, side=end.name, cm=centimetres(end.depth))

    def wall_at(self, building: Building, spot: Spot) -> str:
        """Say whether a base that touches an outer wall is at a door, a window or the bare wall."""
        for opening in building.doors + building.windows:
            box = opening.box
            is_abreast = box.gap_y(spot.y) == 0 if box.left == box.right else box.gap_x(spot.x) == 0
            if opening.side != "inner" and is_abreast and box.squared(spot.x, spot.y) <= (MARGIN + SLACK) ** 2:
                return box.kind
        return "wall"

    def measures(self, box: Box, spot: Spot, sides: str) -> str:
        """Measure from the two nearest sides of a room, a roof or the table."""
        told: list[str] = []
        for side in nearest_sides(box, spot):
            is_touching = abs(side.depth - MARGIN) <= SLACK
            part = self.wall_at(self.buildings[box], spot) if is_touching and sides == "wall" and not told else sides
            key = "tape-touching" if is_touching else "tape-from"
            told.append(self.say(key, part=part, side=side.name, cm=centimetres(side.depth)))
            sides = "edge" if sides == "table" else sides
        return self.both(told)

    def both(self, measures: list[str]) -> str:
        return self.say("tape-both", first=measures[0], second=measures[1]) if len(measures) > 1 else measures[0]

    def from_edges(self, spot: Spot) -> Place:
        return Place(self.measures(self.town.table, spot, "table"))

    def in_the_open(self, spot: Spot, boxes: list[Box]) -> Place:
        """Measure from whatever takes the least tape: a corner, a small obstacle or the table's edges."""
        points = []
        for box in boxes:
            is_small = box not in self.buildings and max(box.right - box.left, box.bottom - box.top) <= SMALL
            corner, point = ("middle", box.middle()) if is_small else corner_by(box, spot)
            points.append(((int(spot.x - point.x), int(spot.y - point.y)), corner, box))
        by_edges = sum(side.depth for side in nearest_sides(self.town.table, spot))
        for offsets, corner, box in sorted(points, key=lambda each: sum(map(abs, each[0]))):
            if sum(map(abs, offsets)) < by_edges and (name := self.name(box)):
                ways = [
                    self.say("tape-offset", side=axis[offset > 0], cm=centimetres(offset))
                    for axis, offset in zip(AXES, offsets, strict=True)
                    if abs(offset) >= SLACK
                ]
                return Place(self.say("tape-open", measures=self.both(ways), side=corner, thing=name), box)
        return self.from_edges(spot)

    def bend(self, spot: Spot) -> str | None:
        """Name the door, the corner or the obstacle at which a way turns, if there is one."""
        found: list[tuple[int, Box, str, str]] = []
        for box, building in self.buildings.items():
            corner, point = corner_by(box, spot)
            found.append((point.squared(spot), box, "corner", corner))
            for door in building.doors:
                side = nearest_sides(box, door.box.middle())[0].name
                found.append((door.box.squared(spot.x, spot.y), box, "inner" if door.side == "inner" else "door", side))
        found += [(box.squared(spot.x, spot.y), box, "obstacle", "") for box in self.town.obstacles]
        for squared, box, part, side in sorted(found, key=lambda each: each[0])[:1]:
            if squared <= AT_BEND**2 and self.town.building_under(spot) is None and (name := self.name(box)):
                return self.say("tape-bend", part=part, side=side, thing=name)
        return None
