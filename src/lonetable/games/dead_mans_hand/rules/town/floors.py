"""Where one kind of mover may go: the ground on foot, the ground on a horse, or one roof."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from lonetable.games.dead_mans_hand.rules.town.boxes import MARGIN, Box, is_beside
from lonetable.games.dead_mans_hand.rules.town.spots import BASE, Blocker, Spot


@mypyc_attr(acyclic=True)
class Corner:
    """A spot just off a solid's corner. Shortest ways bend only at these."""

    def __init__(self, spot: Spot, slant: i64) -> None:
        self.spot = spot
        self.x = spot.x
        self.y = spot.y
        self.slant = slant  # 1 off a north-west or south-east corner, -1 off the others, 0 beside a model

    def is_rounded(self, dx: i64, dy: i64) -> bool:
        """Whether a leg of this direction can go round the corner, rather than at it or away from it."""
        return dx * dy * self.slant <= 0 or dx * dx + dy * dy <= 4 * BASE * BASE


class Floor:
    def __init__(self, level: i64, bounds: Box, solids: list[Box], lows: list[Box], blockers: list[Blocker]) -> None:
        self.level = level
        self.bounds = bounds  # of a base's centre
        self.solids = solids
        self.lows = lows  # a base may cross these, but not stop on them
        self.blockers = blockers
        self.known_corners: list[Corner] | None = None

    def near(self, start: Spot, reach: i64, blockers: list[Blocker]) -> Floor:
        """Only what a move from here can meet, with the models that stand there."""
        x, y, far = start.x, start.y, reach + MARGIN
        solids = [box for box in self.solids if box.squared(x, y) <= far * far]
        lows = [box for box in self.lows if box.squared(x, y) <= far * far]
        models = [
            one for one in blockers if one.spot.level == self.level and start.is_within(one.spot, reach + one.gap)
        ]
        return Floor(self.level, self.bounds, solids, lows, models)

    def is_free(self, x: i64, y: i64) -> bool:
        """Whether a base may stop here."""
        return self.is_passable(x, y) and not self.is_on_low(x, y)

    def is_on_low(self, x: i64, y: i64) -> bool:
        for box in self.lows:
            if box.is_under_base(x, y):
                return True
        return False

    def is_passable(self, x: i64, y: i64) -> bool:
        if not self.bounds.holds(x, y):
            return False
        for box in self.solids:
            if box.left - MARGIN < x and x < box.right + MARGIN and box.is_under_base(x, y):
                return False
        for blocker in self.blockers:
            dx, dy, gap = blocker.spot.x - x, blocker.spot.y - y, blocker.gap + BASE
            if dx * dx + dy * dy < gap * gap:
                return False
        return True

    def solid_between(self, x: i64, y: i64, to_x: i64, to_y: i64) -> Box | None:
        left, right = (x - MARGIN, to_x + MARGIN) if x < to_x else (to_x - MARGIN, x + MARGIN)
        top, bottom = (y - MARGIN, to_y + MARGIN) if y < to_y else (to_y - MARGIN, y + MARGIN)
        for box in self.solids:
            if box.top >= bottom or box.bottom <= top or box.left >= right or box.right <= left:
                continue
            if box.is_swept(x, y, to_x - x, to_y - y):
                return box
        return None

    def is_model_between(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """A mover that starts too near a model, as in a brawl, may leave by a leg that takes it no nearer."""
        for blocker in self.blockers:
            spot, gap = blocker.spot, blocker.gap + BASE
            dx, dy = spot.x - to_x, spot.y - to_y
            if dx * dx + dy * dy < gap * gap or is_beside(spot.x - x, spot.y - y, to_x - x, to_y - y, 2 * gap):
                return True
        return False

    def is_clear(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Whether a base may slide from a free place straight to another."""
        return (
            self.bounds.holds(to_x, to_y)
            and self.solid_between(x, y, to_x, to_y) is None
            and not self.is_model_between(x, y, to_x, to_y)
        )

    def stride(self, x: i64, y: i64, dx: i64, dy: i64, halvings: i64) -> Spot:
        """As far along the line as a base can slide, give or take its length halved so many times."""
        if self.is_clear(x, y, x + dx, y + dy):
            return Spot(x + dx, y + dy, self.level)
        end_x, end_y = x, y
        part: i64 = 0
        step: i64 = 512
        for _ in range(halvings):
            to_x, to_y = x + scaled(dx, part + step), y + scaled(dy, part + step)
            if self.is_clear(x, y, to_x, to_y):
                end_x, end_y, part = to_x, to_y, part + step
            step >>= 1
        return Spot(end_x, end_y, self.level)

    def short_of_lows(self, start: Spot, end: Spot) -> Spot:
        """The last place to stop on a clear line: its end, unless that is on a low obstacle."""
        if not self.is_on_low(end.x, end.y):
            return end
        for part in range(960, 0, -64):
            x, y = start.x + scaled(end.x - start.x, part), start.y + scaled(end.y - start.y, part)
            if not self.is_on_low(x, y) and self.is_clear(start.x, start.y, x, y):
                return Spot(x, y, self.level)
        return start

    def corners(self) -> list[Corner]:
        corners = self.known_corners
        if corners is None:
            corners = self.find_corners()
            self.known_corners = corners
        return corners

    def find_corners(self) -> list[Corner]:
        found: dict[int, Corner] = {}
        for box in self.solids:
            for number in range(4):
                x = box.right + MARGIN if number & 1 else box.left - MARGIN
                y = box.bottom + MARGIN if number & 2 else box.top - MARGIN
                slant: i64 = 1 if number in (0, 3) else -1
                if self.is_passable(x, y) and not self.is_flush(box, x, y, number):
                    known = found.setdefault(x << 12 | y, Corner(Spot(x, y, self.level), slant))
                    if known.slant != slant:
                        known.slant = 0
        return list(found.values())

    def is_flush(self, box: Box, x: i64, y: i64, number: i64) -> bool:
        """Whether another solid carries the edge straight on, so that there is nothing to go round."""
        inner_x = box.right if number & 1 else box.left
        inner_y = box.bottom if number & 2 else box.top
        for other in self.solids:
            if other.holds(inner_x, inner_y) and (other.holds(x, inner_y) or other.holds(inner_x, y)):
                return True
        return False


def scaled(length: i64, part: i64) -> i64:
    """So many 1024ths, rounded towards zero: neither end of the table is favoured, and no stride is too long."""
    product = length * part
    return product >> 10 if product >= 0 else -(-product >> 10)
