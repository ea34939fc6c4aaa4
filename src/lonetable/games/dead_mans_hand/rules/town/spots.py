"""Points on the table and distances between bases. The street runs from y = 0 (north) to the town's length (south)."""

from __future__ import annotations

from math import sqrt
from typing import Final

from mypy_extensions import i64, mypyc_attr

WIDTH: Final = 900  # of the usual table
LENGTH: Final = 1200
LARGEST_TABLE: Final = 2500  # each way; searches pack a coordinate into 12 bits
ANY_DISTANCE: Final = 6000  # longer than any way across the largest table
BASE: Final = 25  # a base's diameter
STRIDE: Final = 100  # one move on foot
GROUND: Final = 0
ROOF: Final = 1  # a roof or a balcony


def root_up(square: i64) -> i64:
    """The square root, rounded up. A float's root is exact to the unit below 2**52, and compiles to one instruction."""
    root = i64(sqrt(float(square)))
    return root if root * root >= square else root + 1


@mypyc_attr(acyclic=True)
class Spot:
    """Where a base's centre is. It never changes."""

    def __init__(self, x: i64, y: i64, level: i64 = GROUND) -> None:
        self.x = x
        self.y = y
        self.level = level

    def is_at(self, other: Spot) -> bool:
        return self.x == other.x and self.y == other.y and self.level == other.level

    def squared(self, other: Spot) -> i64:
        """Return the squared distance between the centres, ignoring levels."""
        return (self.x - other.x) * (self.x - other.x) + (self.y - other.y) * (self.y - other.y)

    def is_within(self, other: Spot, reach: i64) -> bool:
        """Say whether the gap from edge to edge is at most `reach`."""
        return self.squared(other) <= (reach + BASE) * (reach + BASE)

    def is_nearer(self, other: Spot, gap: i64) -> bool:
        """Edge to edge, by less than this gap. With a gap of 0 the bases overlap."""
        return self.squared(other) < (gap + BASE) * (gap + BASE)

    def distance(self, other: Spot) -> i64:
        """Centre to centre, rounded up."""
        return root_up(self.squared(other))

    def gap(self, other: Spot) -> i64:
        """Edge to edge, rounded up."""
        return self.distance(other) - BASE

    def data(self) -> list[int]:
        return [self.x, self.y, self.level]

    def __repr__(self) -> str:
        return f"{self.x},{self.y}" + (" roof" if self.level == ROOF else "")


@mypyc_attr(acyclic=True)
class Blocker:
    """A model that a mover's base must keep this gap from, all along its path. Only one on its level counts."""

    def __init__(self, spot: Spot, gap: i64) -> None:
        self.spot = spot
        self.gap = gap


@mypyc_attr(acyclic=True)
class Path:
    """Straight legs from the first spot to the last. Each leg's length is rounded up."""

    def __init__(self, spots: list[Spot]) -> None:
        self.spots = spots
        self.end = spots[-1]
        self.length: i64 = 0
        for leg in range(1, len(spots)):
            self.length += spots[leg - 1].distance(spots[leg])
