"""How many buildings must still be rolled on the best way out."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_and_alive.rules.city import DIRECTIONS, EXIT, STRAIGHT, column_of, row_of
from lonetable.games.dead_and_alive.rules.state import Crossing

NO_WAY: Final = 9999
CELLS: Final = 1024


def buildings_left(state: Crossing) -> int:
    return Routes(state).left(state.visit.cell, state.hero.diagonals)


class Routes:
    def __init__(self, state: Crossing) -> None:
        self.state = state
        self.shortest: dict[int, int] = {}  # by the diagonal moves to spare and the cell

    def is_plain(self, cell: i64) -> bool:
        """Whether nothing has burnt, and no other cell is crossed between this one and the exit."""
        state, row, column = self.state, row_of(cell), column_of(cell)
        if state.burnt is not state.game.no_marks:
            return False
        for above in range(row + 1):
            crossed: i64 = state.visited.rows[above + 1]
            if crossed >> 1 & (1 << (column if above == row else column + 1)) - 1:
                return False
        return True

    def left(self, cell: i64, diagonals: i64) -> int:
        """Count the buildings to roll after this cell's own, or return NO_WAY."""
        if cell == EXIT:
            return 0
        if self.is_plain(cell):
            row, column = row_of(cell), column_of(cell)
            return int(row + column - min(diagonals, min(row, column))) - self.state.game.safe_exit
        if not self.shortest:
            self.search(min(self.state.hero.diagonals, self.state.game.size))
        fewest = NO_WAY
        for used in range(min(diagonals, self.state.game.size) + 1):
            fewest = min(fewest, self.shortest.get(int(used * CELLS + cell), NO_WAY))
        return fewest

    def search(self, diagonals: i64) -> None:
        """Fill `shortest` by a breadth-first search from the exit. Ruins cost nothing."""
        reached, left = [int(EXIT)], 0
        while reached:
            further: list[int] = []
            for spot in reached:  # grows as it is read
                if spot in self.shortest:
                    continue
                self.shortest[spot] = left
                cell, may_cut = spot % CELLS, spot // CELLS < diagonals
                if not self.state.visited.has(cell):
                    for direction in DIRECTIONS if may_cut else STRAIGHT:
                        near = spot + int(direction.offset) + (CELLS if direction.is_diagonal else 0)
                        (reached if self.state.is_safe(cell) else further).append(near)
            reached, left = further, left + 1
