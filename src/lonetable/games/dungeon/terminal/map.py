"""Dungeon's cards as they lie on the table, drawn in signs.

┌2───   ──A^┐    the choice that leads here; quests, hazard, ward
#  Belfry   │    doors are gaps and signs in the frame
└@───   ─33%┘    heroes; the monster, or the chance of an encounter
"""

from collections.abc import Iterable, Sequence

from rich.text import Text

from lonetable.common.streams import printable
from lonetable.kit.terminal.board import View
from lonetable.kit.terminal.console import styled

Mark = tuple[str, str]  # signs and their style
Spot = tuple[int, int]

WIDE, TALL = 13, 3  # a card
MARKS: dict[str, Mark] = {
    "hero": ("@", "bold yellow"),
    "monster": ("M", "bold red"),
    "quest": ("A", "bold magenta"),
    "ward": ("+", "bold green"),
    "hazard": ("^", "red"),
    "spoils": ("$", "yellow"),
    "locked": ("#", "bold yellow"),
    "trapped": ("!", "bold red"),
    "free": ("·", "dim"),
}


class Canvas:
    def __init__(self) -> None:
        self.signs: dict[Spot, Mark] = {}

    def write(self, x: int, y: int, marks: Iterable[Mark]) -> None:
        for text, style in marks:
            for sign in printable(text):
                self.signs[x, y] = sign, style
                x += 1

    def card(self, place: View, title: Mark, frame: str) -> None:
        x, y = place["x"] * WIDE, place["y"] * TALL
        north, east, south, west = place["doors"]
        for row, corners, door in ((y, "┌┐", north), (y + 2, "└┘", south)):
            gap = ("───", frame) if door["kind"] == "wall" else gateway(door, 3)
            self.write(x, row, [(f"{corners[0]}────", frame), gap, (f"────{corners[1]}", frame)])
        left, right = (("│", frame) if door["kind"] == "wall" else gateway(door, 1) for door in (west, east))
        self.write(x, y + 1, [left, (shortened(title[0]).center(WIDE - 2), title[1]), right])

    def corner(self, place: View, marks: Sequence[Mark], is_low: bool, is_right: bool) -> None:
        """Four signs fit between a corner and a door. More cover the corner, and the rest are left out."""
        signs = [(sign, style) for text, style in marks for sign in printable(text)][:5]
        inset = 1 if len(signs) < 5 else 0
        x = WIDE - inset - len(signs) if is_right else inset
        self.write(place["x"] * WIDE + x, place["y"] * TALL + 2 * is_low, signs)

    def around(self, place: View, width: int, height: int) -> list[Text]:
        """The whole map where it fits, or else a window on this card."""
        columns = window(place["x"] * WIDE + WIDE // 2, [x for x, _ in self.signs], width)
        rows = window(place["y"] * TALL + TALL // 2, [y for _, y in self.signs], height)
        return [Text.assemble(*(self.signs.get((x, y), (" ", "")) for x in columns)) for y in rows]


def gateway(door: View, width: int) -> Mark:
    if door["kind"] == "open" or door["opened"]:
        return (MARKS["free"][0] * door["free"]).center(width), MARKS["free"][1]
    sign, style = MARKS[door["kind"]]
    return (sign if width == 1 else f"{sign}{door['target']}".ljust(width)), style


def shortened(name: str) -> str:
    """Each word keeps its start, so that "Wine Cellar" and "Wine Press" still differ."""
    words = printable(name).split()
    if len(words) > 2:
        words = [words[0], words[-1]]
    while len(" ".join(words)) > WIDE - 2:
        longest = max(range(len(words)), key=lambda number: len(words[number]))
        words[longest] = words[longest].rstrip(".")[:-1] + "."
    return " ".join(words)


def window(centre: int, drawn: Sequence[int], room: int) -> range:
    low, high = min(drawn), max(drawn) + 1
    spare = room - (high - low)
    start = low - spare // 2 if spare >= 0 else max(low, min(centre - room // 2, high - room))
    return range(start, start + room)


def bearing(start: View, end: View) -> Text:
    """How far one card lies from another, as 2→ 1↑."""
    across, down = end["x"] - start["x"], end["y"] - start["y"]
    legs = [f"{abs(cards)}{arrows[cards > 0]}" for cards, arrows in ((across, "←→"), (down, "↑↓")) if cards]
    return styled(" ".join(legs), "cyan") if legs else styled(*MARKS["hero"])
