"""A game's own figures, such as where heroes die, read from how games ended."""

from __future__ import annotations

from typing import Final

LENGTH: Final = "length"
COUNTED: Final = 0
MISSED: Final = 1
HIT: Final = 2


class Study:
    """A group's title is the game's message `study-<group>`."""

    def __init__(self) -> None:
        self.marks: dict[tuple[str, str, int], int] = {}

    def count(self, group: str, thing: str) -> None:
        """For its share of the group."""
        self.add((group, thing, COUNTED), 1)

    def rate(self, group: str, thing: str, is_hit: bool) -> None:
        """For how often it goes with a hit, such as a win."""
        self.add((group, thing, HIT if is_hit else MISSED), 1)

    def add(self, mark: tuple[str, str, int], times: int) -> None:
        self.marks[mark] = self.marks.get(mark, 0) + times
