"""Deals towns. They are legal by construction: a base can pass between any two things that do not touch."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand.rules.town.boxes import Box
from lonetable.games.dead_mans_hand.rules.town.buildings import BALCONY, SIZES, Building, place_obstacle
from lonetable.games.dead_mans_hand.rules.town.spots import LENGTH, WIDTH, Spot
from lonetable.games.dead_mans_hand.rules.town.town import HALF_STREET

# A dealt town has the usual table and street.
TABLE: Final = Box("table", 0, 0, WIDTH, LENGTH)
CENTRE: Final = TABLE.middle()
STREET: Final = Box("street", CENTRE.x - HALF_STREET, 0, CENTRE.x + HALF_STREET, LENGTH)
PASSAGE: Final = 32
OTHERS: Final[tuple[str, ...]] = ("bank", "store", "stable", "church", "hotel", "house", "house")
# The least width and depth, to which up to 30 mm are added.
PLANS: Final[dict[str, tuple[int, int]]] = {
    "saloon": (180, 170),
    "jail": (130, 150),
    "bank": (130, 130),
    "store": (140, 150),
    "stable": (150, 170),
    "church": (120, 190),
    "hotel": (170, 160),
    "house": (110, 110),
}
# Each Russian adjective agrees with each noun: all are masculine.
FIRST_WORDS: Final = (
    "Red:Красный Dead:Мёртвый Silver:Серебряный Crooked:Кривой Lost:Забытый Bitter:Горький "
    "Dusty:Пыльный Black:Чёрный Wolf:Волчий Copper:Медный Widow's:Вдовий Last:Последний"
)
LAST_WORDS: Final = "Creek:Ручей Rock:Камень Ford:Брод Canyon:Каньон Well:Колодец Hill:Холм Pass:Перевал Spring:Ключ"


def deal_town(seed: int) -> dict[str, Any]:
    return Dealer(Rng(seed & 0x3FFF_FFFF_FFFF_FFFF)).deal()


class Dealer:
    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.plans: list[dict[str, Any]] = []
        self.buildings: list[Building] = []
        self.obstacles: list[dict[str, Any]] = []
        self.horses: list[dict[str, Any]] = []
        self.solids: list[Box] = []
        self.kept_clear: list[Box] = [around(CENTRE, 100)]

    def between(self, low: i64, high: i64) -> i64:
        return low + self.rng.below(high - low + 1)

    def pick(self, words: list[str]) -> str:
        return words[self.rng.below(len(words))]

    def deal(self) -> dict[str, Any]:
        self.lay_out()
        for building in self.buildings:
            self.furnish(building)
        self.clutter_street()
        self.fence_ends()
        self.tie_horses()
        for building in self.buildings:
            self.lean(building, self.pick(["trough", "barrels", "crates"]))
        self.clutter_yards()
        first, last = self.pick(FIRST_WORDS.split()).split(":"), self.pick(LAST_WORDS.split()).split(":")
        name = {"en": f"{first[0]} {last[0]}", "ru": f"{first[1]} {last[1]}"}
        return {"name": name, "buildings": self.plans, "obstacles": self.obstacles, "horses": self.horses}

    def lay_out(self) -> None:
        """A row each side of the street, with the saloon in the middle of one and the jail of the other."""
        others = list(OTHERS)
        first = self.rng.below(2)
        raised = self.rng.below(2)
        for row in range(2):
            count = 4 if self.rng.below(3) else 3
            kinds = [others.pop(self.rng.below(len(others))) for _ in range(count - 1)]
            middle = 1 if count == 3 else 1 + (first + row) % 2
            kinds.insert(middle, "saloon" if row == first else "jail")
            widths = [PLANS[kind][0] + 10 * self.rng.below(4) for kind in kinds]
            tops = self.space_out(widths, middle)
            for index, kind in enumerate(kinds):
                # Each half of the town gets one roof at its end, on opposite sides of the street.
                is_raised = index == (0 if row == raised else count - 1)
                self.plans.append(self.plan(kind, row == 0, tops[index], widths[index], is_raised))
        for index, plan in enumerate(self.plans):
            building = Building(index, plan)
            self.buildings.append(building)
            self.solids += building.solids
            self.kept_clear += [around(door.box.middle(), 42) for door in building.doors]
            self.kept_clear += [around(stairs.foot, 28) for stairs in building.stairs]

    def space_out(self, widths: list[int], middle: int) -> list[int]:
        while True:
            top = self.between(70, 140) if len(widths) == 4 else self.between(130, 220)
            spare = LENGTH - 2 * top - sum(widths) - 50 * (len(widths) - 1)
            cuts = sorted([0, spare] + [self.between(spare // 6, spare * 5 // 6) for _ in range(len(widths) - 2)])
            tops = [top + sum(widths[:index]) + 50 * index + cuts[index] for index in range(len(widths))]
            if spare >= 0 and abs(tops[middle] + widths[middle] // 2 - CENTRE.y) <= 160:
                return tops

    def plan(self, kind: str, is_west: bool, top: int, width: int, is_raised: bool) -> dict[str, Any]:
        depth = PLANS[kind][1] + 10 * self.rng.below(4)
        has_balcony = kind in ("saloon", "hotel") and (is_raised or self.rng.below(2) == 0)
        setback = BALCONY if has_balcony else 10 * self.rng.below(4)
        plan: dict[str, Any] = {
            "kind": kind,
            "x": STREET.left - setback - depth if is_west else STREET.right + setback,
            "y": top,
            "width": width,
            "depth": depth,
            "facing": "east" if is_west else "west",
        }
        self.cut_openings(plan, width, depth)
        side = self.pick(["left", "right"])
        if has_balcony:
            plan["roof"], plan["stairs"] = "balcony", [{"kind": "stairs", "wall": side, "at": BALCONY // 2}]
        elif is_raised or (kind in ("bank", "jail") and self.rng.below(2) == 0):
            plan["roof"], plan["stairs"] = "flat", [{"kind": "ladder", "wall": side, "at": depth - 20}]
        if kind == "jail":
            plan["inner"] = {"depth": depth - 60, "door": 30 if self.rng.below(2) else width - 30, "bars": True}
        return plan

    def cut_openings(self, plan: dict[str, Any], width: int, depth: int) -> None:
        kind = plan["kind"]
        doors: list[dict[str, Any]] = [{"wall": "front", "at": width // 2}]
        windows: list[dict[str, Any]] = []
        if kind == "stable":
            doors[0]["width"] = 70
        elif width >= 150:
            windows += [{"wall": "front", "at": width // 5}, {"wall": "front", "at": width - width // 5}]
        elif kind != "church":
            is_left = self.rng.below(2) == 0
            doors[0]["at"] = 35 if is_left else width - 35
            windows.append({"wall": "front", "at": width - 28 if is_left else 28})
        if kind != "jail" and self.rng.below(4):
            doors.append({"wall": "back", "at": 35 if self.rng.below(2) else width - 35})
        else:
            windows.append({"wall": "back", "at": width // 2})
        for side in ("left", "right"):
            if kind == "church":
                windows += [{"wall": side, "at": depth // 4}, {"wall": side, "at": depth * 2 // 3}]
            elif self.rng.below(4):
                windows.append({"wall": side, "at": self.between(35, depth // 2 - 10)})
        plan["doors"], plan["windows"] = doors, windows

    def put(self, kind: str, x: i64, y: i64, turned: bool, length: i64 = 0) -> bool:
        """Add an obstacle unless it would narrow a passage. It may stand flush against one wall."""
        data: dict[str, Any] = {"kind": kind, "x": x, "y": y}
        if turned:
            data["turned"] = True
        if length:
            data["length"] = length
        box = place_obstacle(data)
        room = box.grown(PASSAGE)
        if not TABLE.encloses(room) or any(box.overlaps(clear) for clear in self.kept_clear):
            return False
        near = [solid for solid in self.solids if room.overlaps(solid)]
        if near and (len(near) > 1 or near[0].kind != "wall" or box.overlaps(near[0]) or not box.touches(near[0])):
            return False
        self.obstacles.append(data)
        self.solids.append(box)
        return True

    def put_outside(self, kind: str, x: i64, y: i64, turned: bool, length: i64 = 0) -> bool:
        return not any(building.box.holds(x, y) for building in self.buildings) and self.put(kind, x, y, turned, length)

    def furnish(self, building: Building) -> None:
        if building.kind in ("saloon", "store", "bank"):
            spot = building.spot(building.width // 2, building.depth - 55)
            self.put("counter", spot.x, spot.y, False, 60)

    def clutter_street(self) -> None:
        """Each half gets the same pieces, in much the same places as seen from its own end."""
        for near, far, kinds in (
            (115, 190, ["wagon", "crates", "barrels"]),
            (200, 270, ["barrels", "crates"]),
            (470, 520, ["wagon", "crates", "trough"]),
        ):
            kind = self.pick(kinds)
            turned = self.rng.below(2) == 0
            side: i64 = 1 if self.rng.below(2) else -1
            for half in (1, -1):
                for attempt in range(24):
                    across = self.between(20, 85) * (side if attempt < 12 else -side)
                    if self.put(kind, CENTRE.x + half * across, CENTRE.y + half * self.between(near, far), turned):
                        break
        # The herd needs the street here.
        for y in (CENTRE.y - 450, CENTRE.y + 300):
            self.kept_clear.append(Box("", STREET.left, y, STREET.right, y + 150))

    def fence_ends(self) -> None:
        for is_north in (True, False):
            for attempt in range(8):
                length = 10 * self.between(10, 18)
                out = STREET.right - CENTRE.x + length // 2 + self.between(0, 20)
                y = self.between(36, 110 - 10 * attempt)
                x = CENTRE.x + (out if self.rng.below(2) else -out)
                if self.put_outside("fence", x, y if is_north else LENGTH - y, True, length):
                    break

    def tie_horses(self) -> None:
        for half in (1, -1, 1 if self.rng.below(2) else -1):
            for _ in range(40):
                across = self.between(85, 125) * (1 if self.rng.below(2) else -1)
                spot = Spot(CENTRE.x + across, CENTRE.y + half * self.between(130, 540))
                stand = around(spot, 20)
                if not any(stand.overlaps(box) for box in self.solids + self.kept_clear):
                    self.horses.append({"x": spot.x, "y": spot.y})
                    self.kept_clear.append(stand.grown(12))
                    break

    def lean(self, building: Building, kind: str) -> None:
        for side in ("front", "front", self.pick(["left", "right"]), "back"):
            spot = building.beside(side, self.between(25, building.length(side) - 25), SIZES[kind][0] // 2)
            if self.put(kind, spot.x, spot.y, side in ("left", "right")):
                return

    def clutter_yards(self) -> None:
        for quarter in range(4):
            kind = self.pick(["wagon", "fence", "crates", "barrels"])
            for _ in range(10):
                x, y = self.between(50, 300), self.between(150, 570)
                x, y = WIDTH - x if quarter & 1 else x, LENGTH - y if quarter & 2 else y
                if self.put_outside(kind, x, y, self.rng.below(2) == 0):
                    break


def around(spot: Spot, out: i64) -> Box:
    return Box("", spot.x - out, spot.y - out, spot.x + out, spot.y + out)
