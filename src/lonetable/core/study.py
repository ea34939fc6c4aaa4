"""A game's own statistics for the lab, such as where heroes die, counted from finished games."""

from __future__ import annotations

from typing import Final

LENGTH: Final = "length"
COUNTED: Final = 0
MISSED: Final = 1
HIT: Final = 2


class Study:
    """Counts, by group and thing. A group's title is the game's message `study-<group>`."""

    def __init__(self) -> None:
        self.marks: dict[tuple[str, str, int], int] = {}

    def count(self, group: str, thing: str) -> None:
        """Count a thing once. The lab shows its share of the group."""
        self.add((group, thing, COUNTED), 1)

    def rate(self, group: str, thing: str, is_hit: bool) -> None:
        """Count a hit, such as a win, or a miss for a thing. The lab shows its rate of hits."""
        self.add((group, thing, HIT if is_hit else MISSED), 1)

    def add(self, mark: tuple[str, str, int], times: int) -> None:
        self.marks[mark] = self.marks.get(mark, 0) + times
