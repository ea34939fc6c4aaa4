"""Reads single cells of the solver's table, as it is stored."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from math import exp, log
from typing import Final

from lonetable.games.dead_and_alive.bots.best.layout import TableLayout

# A compact table holds log-odds in 16 bits, which keeps tiny chances apart as well as near-certain ones.
LOWEST_CODE: Final = -32768  # stands for no chance at all
HIGHEST_CODE: Final = 32767
CODES_IN_ONE: Final = 1200


class Cells:
    def __init__(self, layout: TableLayout, stored: Sequence[float]) -> None:
        self.layout = layout
        self.stored = stored

    def chance(self, left: int, lives: int, moment: int, place: int) -> float:
        """Return the chance to win. A number of lives that a compact table leaves out is interpolated."""
        layout = self.layout
        if not layout.is_compact:
            return self.cell(left, lives - 1, moment, place)
        kept = layout.kept_lives
        row = bisect_left(kept, lives)
        code = self.cell(left, row, moment, place)
        if kept[row] > lives:
            share = log(kept[row] / lives) / log(kept[row] / kept[row - 1])
            code += share * (self.cell(left, row - 1, moment, place) - code)
        return 0.0 if code <= LOWEST_CODE else 1 / (1 + exp(-code / CODES_IN_ONE))

    def cell(self, left: int, row: int, moment: int, place: int) -> float:
        layout = self.layout
        return float(self.stored[layout.starts[left] + (row * layout.moments + moment + 1) * len(layout.kits) + place])
