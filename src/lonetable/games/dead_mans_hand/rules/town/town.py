"""A town on the table. It never changes, so every copy of a game shares it and what it has worked out."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.town.boxes import MARGIN, Box
from lonetable.games.dead_mans_hand.rules.town.buildings import Building, Stairs, base_gap, is_low, place_obstacle
from lonetable.games.dead_mans_hand.rules.town.floors import Floor
from lonetable.games.dead_mans_hand.rules.town.network import Network
from lonetable.games.dead_mans_hand.rules.town.spots import BASE, GROUND, LENGTH, ROOF, WIDTH, Spot

HALF_STREET: Final = 110  # of the usual street, which runs down the middle
BROADEST_LOW: Final = 60  # that a move on foot can be relied on to clear
TOUCHING: Final = 5  # a base this near to cover is not in the open
HERD: Final = 6


class Town:
    """With `is_solid`, the house rule `solid_obstacles`, every obstacle bars the way and gives cover."""

    def __init__(self, data: dict[str, Any], is_solid: bool) -> None:
        self.data = data
        self.is_solid = is_solid
        self.width: i64 = data.get("width", WIDTH)
        self.length: i64 = data.get("length", LENGTH)
        self.table = Box("table", 0, 0, self.width, self.length)
        self.centre = self.table.middle()
        west, east = data.get("street", [self.centre.x - HALF_STREET, self.centre.x + HALF_STREET])
        self.street = Box("street", west, 0, east, self.length)
        self.buildings = [Building(index, building) for index, building in enumerate(data.get("buildings", []))]
        self.obstacles: list[Box] = []
        self.lows: list[Box] = []
        for obstacle in data.get("obstacles", []):
            self.obstacles.append(place_obstacle(obstacle))
            if is_low(obstacle) and not is_solid:
                self.lows.append(self.obstacles[-1])
        self.covers = [box for box in self.obstacles if box.kind != "fence" or box not in self.lows]
        self.horses = [Spot(horse["x"], horse["y"]) for horse in data.get("horses", [])]
        self.stairs: list[Stairs] = [stairs for building in self.buildings for stairs in building.stairs]
        # Games with solid obstacles date from when only a cell was worth a listed move, and must replay as they were.
        self.back_rooms = [
            each.back_room() for each in self.buildings if each.kind == "jail" or (each.inner_wall and not is_solid)
        ]
        houses = [building.box for building in self.buildings]
        self.footprints = houses + self.obstacles
        self.shields = houses + self.covers  # beside one of these a base is not in the open
        bounds = self.table.grown(-MARGIN)
        walls = [wall for building in self.buildings for wall in building.solids]
        tall = [box for box in self.obstacles if box not in self.lows]
        self.on_foot = Floor(GROUND, bounds, walls + tall, self.lows, [])
        self.on_horse = Floor(GROUND, bounds, houses + tall, self.lows, [])
        self.foot_ways = Network(round_broad_lows(self.on_foot))
        self.horse_ways = Network(round_broad_lows(self.on_horse))
        self.roofs: dict[int, Floor] = {}  # by building
        for building in self.buildings:
            if building.deck is not None:
                self.roofs[building.index] = Floor(ROOF, building.deck.grown(-MARGIN), [], [], [])
        self.known_shelters: list[Spot] | None = None
        self.known_twin: Town | None = None

    def under_rule(self, is_solid: bool) -> Town:
        """Return this town with solid obstacles, or without."""
        if is_solid == self.is_solid:
            return self
        twin = self.known_twin
        if twin is None:
            twin = Town(self.data, is_solid)
            self.known_twin = twin
        return twin

    def building_of(self, kind: str) -> Building | None:
        """Find the first building of a kind, such as the jail."""
        for building in self.buildings:
            if building.kind == kind:
                return building
        return None

    def fault_at(self, spot: Spot, mounted: bool) -> str:
        """Why a base may not stand there, or "" if it may."""
        x, y = spot.x, spot.y
        if not self.on_foot.bounds.holds(x, y):
            return "off-table"
        if spot.level != GROUND:
            if self.floor_at(spot, False) is None:
                return "no-roof"
            return "horse-indoors" if mounted else ""
        for building in self.buildings:
            if building.box.is_under_base(x, y):
                for wall in building.solids:
                    if wall.is_under_base(x, y):
                        return "in-wall"
                if mounted:
                    return "horse-indoors"
        for box in self.obstacles:
            if box.top - MARGIN < y and y < box.bottom + MARGIN and box.is_under_base(x, y):
                return "in-obstacle"
        return ""

    def floor_at(self, spot: Spot, mounted: bool) -> Floor | None:
        if spot.level == GROUND:
            return self.on_horse if mounted else self.on_foot
        building = self.building_under(spot)
        if building is None or mounted:
            return None
        floor = self.roofs[building.index]
        return floor if floor.bounds.holds(spot.x, spot.y) else None

    def building_at(self, spot: Spot) -> Building | None:
        """The interior that it is in. The very middle of a doorway is inside."""
        if spot.level == GROUND:
            for building in self.buildings:
                if building.box.holds(spot.x, spot.y):
                    return building
        return None

    def building_under(self, spot: Spot) -> Building | None:
        """The building whose roof or balcony it is on."""
        if spot.level == ROOF:
            for building in self.buildings:
                deck = building.deck
                if deck is not None and deck.holds(spot.x, spot.y):
                    return building
        return None

    def is_in_open(self, spot: Spot) -> bool:
        if spot.level != GROUND:
            return False
        near: i64 = BASE + 2 * TOUCHING
        for box in self.shields:
            if 4 * box.squared(spot.x, spot.y) <= near * near:
                return False
        return True

    def gap_to_building_or_fence(self, spot: Spot) -> i64:
        least: i64 = self.width + self.length
        for box in self.footprints:
            if box.kind in ("building", "fence"):
                least = min(least, base_gap(box, spot))
        return least

    def picture(self) -> dict[str, Any]:
        """All that a board draws, made anew for each caller. A box is left, top, right, bottom."""
        return {
            "name": dict(self.data["name"]),
            "size": [self.width, self.length],
            "base": BASE,
            "street": self.street.data()["box"],
            "buildings": [draw_building(building) for building in self.buildings],
            "obstacles": [{**box.data(), "low": box in self.lows} for box in self.obstacles],
            "horses": [horse.data() for horse in self.horses],
        }


def round_broad_lows(floor: Floor) -> Floor:
    """Return the floor for long walks, which go round any low obstacle that is too broad for one move."""
    broad = [box for box in floor.lows if min(box.right - box.left, box.bottom - box.top) > BROADEST_LOW]
    return Floor(floor.level, floor.bounds, floor.solids + broad, floor.lows, []) if broad else floor


def draw_building(building: Building) -> dict[str, Any]:
    return {
        "kind": building.kind,
        "box": building.box.data()["box"],
        "facing": building.facing,
        "walls": [wall.data() for wall in building.walls],
        "openings": [opening.box.data() for opening in building.doors + building.windows],
        "deck": None if building.deck is None else building.deck.data(),
        "parapets": [parapet.data() for parapet in building.parapets],
        "stairs": [{"kind": one.kind, "foot": one.foot.data(), "top": one.top.data()} for one in building.stairs],
    }


def build_town(data: dict[str, Any], is_solid: bool = False) -> Town:
    """Build a town from data that was dealt, or that `check_town` has passed."""
    return Town(data, is_solid)


def with_herd(town: Town, x_y_pairs: list[list[int]]) -> Town:
    cattle = [{"kind": "cattle", "x": pair[0], "y": pair[1]} for pair in x_y_pairs]
    return Town({**town.data, "obstacles": town.data.get("obstacles", []) + cattle}, town.is_solid)


def herd_spots(town: Town, north: bool) -> list[list[int]]:
    """Places for a herd on the street, 300 to 450 mm from the centre. It huddles if there is no room to straggle."""
    found = graze(town, north, BASE + 3)
    return found if len(found) == HERD else graze(town, north, 4)


def graze(town: Town, north: bool, apart: i64) -> list[list[int]]:
    """Find spots for cattle, leaving room for a model to pass between them and anything else."""
    taken = [box.grown(BASE + 3) for box in town.footprints]
    for spot in town.horses + [stairs.foot for stairs in town.stairs]:
        taken.append(Box("", spot.x, spot.y, spot.x, spot.y).grown(BASE))
    found: list[list[int]] = []
    middle = town.street.middle()
    for row in range(315, 429, 7):
        for column in range(23):
            # From the middle outwards, and a little out of line, as cattle stand.
            offset = (column + 1) // 2 * (8 if (column + row) & 1 else -8)
            x, away = middle.x + offset, row + (column * 5 + row) % 17
            y = middle.y + (-away if north else away)
            animal = place_obstacle({"kind": "cattle", "x": x, "y": y})
            is_in_place = town.street.encloses(animal) and town.centre.distance(Spot(x, y)) <= 436
            if is_in_place and not any(animal.overlaps(box) for box in taken):
                found.append([x, y])
                taken.append(animal.grown(apart))
                if len(found) == HERD:
                    return found
    return found
