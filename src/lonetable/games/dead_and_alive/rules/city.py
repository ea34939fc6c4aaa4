"""The city's grid. A cell is one number, and a border round the city spares the rules any check for its edge."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from lonetable.games.dead_and_alive.rules.things import Building, Contents

ROW: Final = 32


def cell_at(row: i64, column: i64) -> i64:
    return (row + 1) * ROW + column + 1


def row_of(cell: i64) -> i64:
    return (cell >> 5) - 1


def column_of(cell: i64) -> i64:
    return (cell & 31) - 1


def position(cell: i64) -> list[int]:
    return [row_of(cell), column_of(cell)]


EXIT: Final = ROW + 1


class Direction:
    def __init__(self, id: str, rows: i64, columns: i64) -> None:
        self.id = id
        self.rows = rows
        self.columns = columns
        self.offset = rows * ROW + columns
        self.is_diagonal = rows != 0 and columns != 0


STRAIGHT: Final = [Direction("up", -1, 0), Direction("down", 1, 0), Direction("left", 0, -1), Direction("right", 0, 1)]
DIAGONAL: Final = [
    Direction("up-left", -1, -1),
    Direction("up-right", -1, 1),
    Direction("down-left", 1, -1),
    Direction("down-right", 1, 1),
]
DIRECTIONS: Final = STRAIGHT + DIAGONAL
ALL_AROUND: Final = 0b1111  # what `Marks.around` gives when all four neighbours are marked


@mypyc_attr(acyclic=True, free_list_len=1)
class Marks:
    """The crossed or the circled cells, one bit each, with the border always marked. It never changes."""

    def __init__(self, rows: list[int]) -> None:
        self.rows = rows

    def has(self, cell: i64) -> bool:
        row: i64 = self.rows[cell >> 5]
        return (row >> (cell & 31)) & 1 == 1

    def around(self, cell: i64) -> i64:
        """A bit for each marked neighbour, in the order of STRAIGHT."""
        above: i64 = self.rows[(cell >> 5) - 1]
        level: i64 = self.rows[cell >> 5]
        below: i64 = self.rows[(cell >> 5) + 1]
        at = cell & 31
        return (above >> at & 1) | (below >> at & 1) << 1 | (level >> (at - 1) & 1) << 2 | (level >> (at + 1) & 1) << 3

    def plus(self, cell: i64) -> Marks:
        rows = self.rows.copy()
        row: i64 = rows[cell >> 5]
        rows[cell >> 5] = row | 1 << (cell & 31)
        return Marks(rows)

    def positions(self) -> list[list[int]]:
        size = len(self.rows) - 2
        return [[row, column] for row in range(size) for column in range(size) if self.has(cell_at(row, column))]


def no_marks(size: int) -> Marks:
    edge, sides = (1 << (size + 2)) - 1, 1 | 1 << (size + 1)
    return Marks([edge] + [sides] * size + [edge])


@mypyc_attr(acyclic=True, free_list_len=1)
class Visit:
    """A stop on the route, linked to the one before. It never changes, so copies share the whole route."""

    def __init__(self, before: Visit | None, cell: i64, building: Building | None, contents: Contents | None) -> None:
        self.before = before
        self.cell = cell
        self.building = building
        self.contents = contents

    def route(self) -> list[Visit]:
        visits = [self]
        while (before := visits[-1].before) is not None:
            visits.append(before)
        return visits[::-1]


def can_reach_exit(start: i64, visited: Marks, diagonals: i64) -> bool:
    """Whether unvisited buildings lead from here to the exit, with so many diagonal moves to spare."""
    seen = {int(start)}
    reached = [int(start)]
    for _ in range(diagonals + 1):
        for cell in reached:  # grows as it is read
            reached.extend(unseen_neighbours(cell, STRAIGHT, visited, seen))
        if EXIT in reached:
            return True
        reached = [beyond for cell in reached for beyond in unseen_neighbours(cell, DIAGONAL, visited, seen)]
    return False


def unseen_neighbours(cell: int, directions: list[Direction], visited: Marks, seen: set[int]) -> list[int]:
    around = [cell + int(direction.offset) for direction in directions]
    found = [near for near in around if near not in seen and not visited.has(near)]
    seen.update(found)
    return found
