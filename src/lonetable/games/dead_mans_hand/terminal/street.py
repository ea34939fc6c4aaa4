"""Dead Man's Hand's town from above, north up, at whatever scale fits."""

from collections.abc import Callable, Sequence

from rich.text import Text

from lonetable.kit.terminal.board import View
from lonetable.kit.terminal.console import styled

SEATS = ("bold cyan", "bold red", "bold green", "bold magenta")
FEWEST_ROWS_FOR_WALLS = 18
LONGEST_SIGN = 200  # mm; a longer obstacle is drawn at its size
SIGNS = {"building": "#", "low": "o", "horse": "h", "stairs": "=", "fallen": "x", "loot": "$", "goal": "!"}
TONES = {False: "dim", True: "bold yellow"}  # by whether an objective is about it
ARROWS = {"north": "↑", "south": "↓", "west": "←", "east": "→"}
NUDGES = sorted(((x, y) for x in range(-5, 6) for y in range(-2, 3)), key=lambda by: by[0] ** 2 + 5 * by[1] ** 2)


def middle_of(box: Sequence[int]) -> list[int]:
    return [(box[0] + box[2]) // 2, (box[1] + box[3]) // 2] * 2


class Street:
    def __init__(self, view: View, width: int, height: int, name: Callable[[str], str]) -> None:
        town = view["town"]
        self.size, self.width, self.height = town["size"], width, height
        self.cells: dict[tuple[int, int], tuple[str, str]] = {}
        self.taken: set[tuple[int, int]] = set()
        for x in (0, self.size[0]):
            self.fill([x, 0, x, self.size[1]], "·", "dim")
        for obstacle in town["obstacles"]:
            left, top, right, bottom = box = obstacle["box"]
            is_small = max(right - left, bottom - top) <= LONGEST_SIGN
            self.fill(middle_of(box) if is_small else self.inset(box), SIGNS["low"], "yellow")
        for building in town["buildings"]:
            is_wanted = any(objective["building"] == building["kind"] for objective in view["objectives"])
            if height < FEWEST_ROWS_FOR_WALLS:
                self.fill(self.inset(building["box"]), SIGNS["goal" if is_wanted else "building"], TONES[is_wanted])
            else:
                self.draw_building(building, SIGNS["goal"] * is_wanted + name(building["kind"]), TONES[is_wanted])
        if road := view["road"]:
            self.draw_road(road, town["street"])
        for horse in view["horses"]:
            self.fill(horse[:2] * 2, SIGNS["horse"], "yellow")
        for model in view["models"]:
            if model["status"] == "out":
                self.fill(model["spot"][:2] * 2, SIGNS["fallen"], "dim")
        if view["loot"] and not view["loot"]["carrier"]:
            self.draw_label(SIGNS["loot"], view["loot"]["spot"], TONES[True])
        active = (view["activation"] or {}).get("model")
        for model in sorted(view["models"], key=lambda model: model["number"] != active):
            if model["status"] == "in":
                style = SEATS[model["seat"]] + " reverse" * (model["number"] == active)
                self.draw_label(str(model["number"]), model["spot"], style + " underline" * model["spot"][2])

    def cell(self, point: Sequence[int]) -> tuple[int, int]:
        x, y = point[0] * self.width // self.size[0], point[1] * self.height // self.size[1]
        return min(x, self.width - 1), min(y, self.height - 1)

    def inset(self, box: Sequence[int]) -> list[int]:
        """By half a cell, so that only the cells that it mostly covers are filled, and alleys stay open."""
        left, top, right, bottom = box
        x = min(self.size[0] // self.width, right - left) // 2
        y = min(self.size[1] // self.height, bottom - top) // 2
        return [left + x, top + y, right - x, bottom - y]

    def fill(self, box: Sequence[int], sign: str, style: str) -> None:
        (left, top), (right, bottom) = self.cell(box[:2]), self.cell(box[2:])
        self.cells |= {(x, y): (sign, style) for x in range(left, right + 1) for y in range(top, bottom + 1)}

    def draw_building(self, building: View, name: str, style: str) -> None:
        (left, top), (right, bottom) = self.cell(building["box"][:2]), self.cell(building["box"][2:])
        for y in range(top, bottom + 1):
            first, middle, last = "[─]" if top == bottom else "┌─┐" if y == top else "└─┘" if y == bottom else "│ │"
            inner = right - left - 1
            row = first + (name[:inner] if y == min(top + 1, bottom) else "").ljust(inner, middle) + last
            self.cells |= {(x, y): (sign, style) for x, sign in zip(range(left, right + 1), row, strict=False)}
        for opening in building["openings"]:
            if opening["kind"] == "door":
                self.fill(middle_of(opening["box"]), " ", "")
        for stairs in building["stairs"]:
            self.fill(stairs["foot"][:2] * 2, SIGNS["stairs"], "dim")

    def draw_road(self, end: str, street: Sequence[int]) -> None:
        (width, length), (left, _, right, _) = self.size, street
        x, y = width * (end == "east"), length * (end == "south")
        self.fill([left, y, right, y] if end in ("north", "south") else [x, 0, x, length], ARROWS[end], TONES[True])

    def draw_label(self, number: str, spot: Sequence[int], style: str) -> None:
        """Write a model's number or a sign on the nearest cells where it does not run into another."""
        column, row = self.cell(spot)
        for right, down in NUDGES:
            x, y = column + right, row + down
            is_inside = 0 <= x <= self.width - len(number) and 0 <= y < self.height
            if is_inside and not any((each, y) in self.taken for each in range(x - 1, x + len(number) + 1)):
                cells = {(x + place, y): (digit, style) for place, digit in enumerate(number)}
                self.cells |= cells
                self.taken |= set(cells)
                return

    def lines(self) -> list[Text]:
        rows = [[self.cells.get((x, y), (" ", "")) for x in range(self.width)] for y in range(self.height)]
        return [Text().join(styled(*cell) for cell in row) for row in rows]
