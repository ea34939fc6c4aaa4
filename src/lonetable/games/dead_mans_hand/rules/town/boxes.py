"""Everything on the table is an upright box; a wall is one with no thickness. All tests are exact."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.town.spots import BASE, Spot

MARGIN: Final = 13  # the nearest that a base's centre comes to a wall, in whole millimetres


class Box:
    """A rectangle along the axes, which includes its edges."""

    def __init__(self, kind: str, x1: i64, y1: i64, x2: i64, y2: i64) -> None:
        self.kind = kind
        self.left: i64 = min(x1, x2)
        self.top: i64 = min(y1, y2)
        self.right: i64 = max(x1, x2)
        self.bottom: i64 = max(y1, y2)

    def grown(self, by: i64) -> Box:
        return Box(self.kind, self.left - by, self.top - by, self.right + by, self.bottom + by)

    def middle(self) -> Spot:
        return Spot((self.left + self.right) // 2, (self.top + self.bottom) // 2)

    def holds(self, x: i64, y: i64) -> bool:
        return self.left <= x and x <= self.right and self.top <= y and y <= self.bottom

    def encloses(self, other: Box) -> bool:
        return self.holds(other.left, other.top) and self.holds(other.right, other.bottom)

    def touches(self, other: Box) -> bool:
        return (
            self.left <= other.right
            and other.left <= self.right
            and self.top <= other.bottom
            and other.top <= self.bottom
        )

    def overlaps(self, other: Box) -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def gap_x(self, x: i64) -> i64:
        return self.left - x if x < self.left else x - self.right if x > self.right else 0

    def gap_y(self, y: i64) -> i64:
        return self.top - y if y < self.top else y - self.bottom if y > self.bottom else 0

    def squared(self, x: i64, y: i64) -> i64:
        dx = self.left - x if x < self.left else x - self.right if x > self.right else 0
        dy = self.top - y if y < self.top else y - self.bottom if y > self.bottom else 0
        return dx * dx + dy * dy

    def is_under_base(self, x: i64, y: i64) -> bool:
        return 4 * self.squared(x, y) < BASE * BASE

    def is_crossed(self, x: i64, y: i64, dx: i64, dy: i64) -> bool:
        """Whether the line from x, y to x + dx, y + dy touches it."""
        if dx >= 0:
            if x > self.right or x + dx < self.left:
                return False
            high, low = dx * (self.bottom - y), dx * (self.top - y)
        else:
            if x < self.left or x + dx > self.right:
                return False
            high, low = dx * (self.top - y), dx * (self.bottom - y)
        # The corners furthest to each side of the line must not be on the same side.
        if dy >= 0:
            if y > self.bottom or y + dy < self.top:
                return False
            return high >= dy * (self.left - x) and low <= dy * (self.right - x)
        if y < self.top or y + dy > self.bottom:
            return False
        return high >= dy * (self.right - x) and low <= dy * (self.left - x)

    def is_swept(self, x: i64, y: i64, dx: i64, dy: i64) -> bool:
        """Whether a base that slides along that line, from a place clear of the box, runs into it."""
        if self.is_crossed(x, y, dx, dy) or self.is_under_base(x + dx, y + dy):
            return True
        left, top, right, bottom = self.left - x, self.top - y, self.right - x, self.bottom - y
        return (
            is_beside(left, top, dx, dy, BASE)
            or is_beside(right, bottom, dx, dy, BASE)
            or is_beside(right, top, dx, dy, BASE)
            or is_beside(left, bottom, dx, dy, BASE)
        )

    def data(self) -> dict[str, object]:
        return {"kind": self.kind, "box": [self.left, self.top, self.right, self.bottom]}


def is_beside(x: i64, y: i64, dx: i64, dy: i64, width: i64) -> bool:
    """Whether x, y is inside the strip of this width along the line from 0, 0 to dx, dy."""
    along, length = x * dx + y * dy, dx * dx + dy * dy
    if along <= 0 or along >= length:
        return False
    across = x * dy - y * dx
    return 4 * across * across < width * width * length
