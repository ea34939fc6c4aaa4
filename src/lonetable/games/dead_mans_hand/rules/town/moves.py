"""A finite choice of moves, for bots and the terminal."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.town.boxes import MARGIN
from lonetable.games.dead_mans_hand.rules.town.floors import scaled
from lonetable.games.dead_mans_hand.rules.town.search import COMPASS, TURN, Search
from lonetable.games.dead_mans_hand.rules.town.spots import BASE, ROOF, Blocker, Path, Spot
from lonetable.games.dead_mans_hand.rules.town.town import Town

ALIKE: Final = 12  # ends nearer to each other than this are one choice
HUG: Final = MARGIN + 1
MOST: Final = 40
MOST_SHELTERS: Final = 10


class Choice:
    def __init__(self, start: Spot) -> None:
        self.paths: list[Path] = []
        self.ends = [start]

    def is_new(self, spot: Spot, apart: i64) -> bool:
        x, y = spot.x, spot.y
        for end in self.ends:
            dx = end.x - x
            if -apart < dx and dx < apart and -apart < end.y - y and end.y - y < apart:
                return False
        return True

    def add(self, path: Path | None, apart: i64) -> None:
        if path is not None and len(self.paths) < MOST and self.is_new(path.end, apart):
            self.paths.append(path)
            self.ends.append(path.end)


def useful_moves(town: Town, start: Spot, reach: i64, blockers: list[Blocker], mounted: bool) -> list[Path]:
    """Legal moves in a fixed order: to stairs and horses, full strides, into cover, to corners, half strides."""
    floor = town.floor_at(start, mounted)
    if floor is None or reach <= 0:
        return []
    search = Search(floor, start, reach, blockers)
    search.run(None, 8)
    reach = search.reach
    choice = Choice(start)
    if not mounted:
        for spot in stairs_cells_and_horses(town, start, reach):
            choice.add(search.way_to(spot), 1)
    for number in range(0, TURN, 3):
        choice.add(furthest(search, COMPASS[number]), ALIKE)
    most = len(choice.paths) + MOST_SHELTERS
    for spot in nearest_first(shelters(town), start, reach):
        if len(choice.paths) < most and choice.is_new(spot, ALIKE):
            choice.add(search.way_to(spot), ALIKE)
    # Shortest ways bend at corners, so with these a bot can always get nearer to its goal.
    for bend in search.reached:
        if bend.corner.slant != 0 and not search.floor.is_on_low(bend.spot.x, bend.spot.y):
            choice.add(bend.path(), 2)
    for number in range(0, TURN, 6):
        way = COMPASS[number]
        end = Spot(start.x + scaled(reach // 2, way.x), start.y + scaled(reach // 2, way.y), start.level)
        if search.floor.is_clear(start.x, start.y, end.x, end.y):
            choice.add(Path([start, search.floor.short_of_lows(start, end)]), ALIKE)
    if not choice.paths:
        shuffle_aside(search, choice)
    return choice.paths


def stairs_cells_and_horses(town: Town, start: Spot, reach: i64) -> list[Spot]:
    spots = [stairs.top if start.level == ROOF else stairs.foot for stairs in town.stairs] + town.back_rooms
    for horse in town.horses:
        away = start.distance(horse)
        if away > BASE + 2 and away <= reach + BASE:
            x, y = (
                scaled(start.x - horse.x, (BASE + 2) * 1024 // away),
                scaled(start.y - horse.y, (BASE + 2) * 1024 // away),
            )
            spots.append(Spot(horse.x + x, horse.y + y))
    return nearest_first(spots, start, reach)


def nearest_first(spots: list[Spot], start: Spot, reach: i64) -> list[Spot]:
    x, y = start.x, start.y
    keys: list[int] = []
    for index, spot in enumerate(spots):
        dy = spot.y - y
        if -reach <= dy and dy <= reach and spot.level == start.level:
            squared = (spot.x - x) * (spot.x - x) + dy * dy
            if squared <= reach * reach:
                keys.append(squared << 16 | index)
    keys.sort()
    return [spots[key & 65535] for key in keys]


def furthest(search: Search, way: Spot) -> Path | None:
    """The move that gets furthest in a direction: straight, or round a corner and then straight."""
    start, floor = search.start, search.floor
    straight = floor.stride(start.x, start.y, scaled(search.reach, way.x), scaled(search.reach, way.y), 3)
    straight = floor.short_of_lows(start, straight)
    best, end = search.first, straight
    gain = (straight.x - start.x) * way.x + (straight.y - start.y) * way.y + ALIKE * 1024
    for bend in search.reached:
        spot, left = bend.spot, search.reach - bend.length
        further = (spot.x - start.x) * way.x + (spot.y - start.y) * way.y + left * 1024
        if further > gain and bend is not search.first:
            x, y = spot.x + scaled(left, way.x), spot.y + scaled(left, way.y)
            if floor.is_clear(spot.x, spot.y, x, y) and not floor.is_on_low(x, y):
                best, end, gain = bend, Spot(x, y, start.level), further
    return None if end.is_at(start) else best.path(end)


def shuffle_aside(search: Search, choice: Choice) -> None:
    """Find a short move for a model that is hemmed in."""
    start = search.start
    for length in (search.reach, 40, 30, 22, 12, 6, 3, 2, 1):
        if length <= search.reach and not choice.paths:
            for way in COMPASS:
                end = Spot(start.x + scaled(length, way.x), start.y + scaled(length, way.y), start.level)
                choice.add(search.way_to(end), 1 + length // 3)


def shelters(town: Town) -> list[Spot]:
    """Spots behind obstacles, windows, doorways, corners and parapets."""
    known = town.known_shelters
    if known is not None:
        return known
    spots: list[Spot] = []
    for box in town.covers:
        ring = box.grown(HUG)
        for x in spaced(box.left, box.right):
            spots += [Spot(x, ring.top), Spot(x, ring.bottom)]
        for y in spaced(box.top, box.bottom):
            spots += [Spot(ring.left, y), Spot(ring.right, y)]
    for building in town.buildings:
        for door in building.doors:
            spots += [door.inside, door.outside]
        spots += [window.inside for window in building.windows]
        box, ring = building.box, building.box.grown(HUG)
        for x in (box.left + HUG, box.right - HUG):
            spots += [Spot(x, ring.top), Spot(x, ring.bottom)]
        for y in (box.top + HUG, box.bottom - HUG):
            spots += [Spot(ring.left, y), Spot(ring.right, y)]
        if building.deck is not None:
            ring = building.deck.grown(-HUG)
            for x in [ring.left, ring.right] + spaced(ring.left, ring.right):
                spots += [Spot(x, ring.top, ROOF), Spot(x, ring.bottom, ROOF)]
            for y in spaced(ring.top, ring.bottom):
                spots += [Spot(ring.left, y, ROOF), Spot(ring.right, y, ROOF)]
    known = [spot for spot in spots if not town.fault_at(spot, False)]
    town.known_shelters = known
    return known


def spaced(start: i64, end: i64) -> list[int]:
    count = max(1, (end - start) // 40)
    return [start + (end - start) * (2 * part + 1) // (2 * count) for part in range(count)]
