"""The ways that one move can take round walls, obstacles and models."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final

from mypy_extensions import i64, mypyc_attr

from lonetable.games.dead_mans_hand.rules.town.floors import Corner, Floor, scaled
from lonetable.games.dead_mans_hand.rules.town.network import FAR, INDEX
from lonetable.games.dead_mans_hand.rules.town.spots import BASE, Blocker, Path, Spot, root_up

QUADRANT: Final[tuple[int, ...]] = (1024, 1015, 989, 946, 886, 812, 724, 623, 512, 391, 265, 133, 0)
TURN: Final = 48  # directions in a full turn
LONGEST: Final = 20_000


def compass() -> list[Spot]:
    """Each direction's cosine and sine in 1024ths, rounded down."""
    quarter = [Spot(QUADRANT[step], QUADRANT[12 - step]) for step in range(12)]
    half = quarter + [Spot(-way.y, way.x) for way in quarter]
    return half + [Spot(-way.x, -way.y) for way in half]


COMPASS: Final = compass()


@mypyc_attr(acyclic=True)
class Bend:
    """A corner, and the shortest way to it that is known."""

    def __init__(self, corner: Corner, rest: i64) -> None:
        self.corner = corner
        self.spot = corner.spot
        self.rest = rest  # straight to the goal, if there is one
        self.length: i64 = FAR
        self.before: Bend | None = None

    def path(self, end: Spot | None = None) -> Path:
        spots = [] if end is None or end.is_at(self.spot) else [end]
        bend: Bend | None = self
        while bend is not None:
            spots.append(bend.spot)
            bend = bend.before
        spots.reverse()
        return Path(spots)


class Search:
    def __init__(self, whole: Floor, start: Spot, reach: i64, blockers: list[Blocker]) -> None:
        self.whole = whole
        self.start = start
        self.reach: i64 = min(reach, LONGEST)
        self.floor = whole.near(start, self.reach, blockers)
        self.first = Bend(Corner(start, 0), 0)
        self.first.length = 0
        self.reached: list[Bend] = []

    def bends(self, goal: Spot | None, step: i64) -> list[Bend]:
        """The corners worth trying, with a ring round each model that has a point every `step` directions."""
        start, reach, floor = self.start, self.reach, self.floor
        corners = [corner for corner in self.whole.corners() if start.squared(corner.spot) <= reach * reach]
        for blocker in floor.blockers:
            # The ring's sides, not only its points, must clear the model.
            radius = (blocker.gap + BASE) * 1024 // QUADRANT[step // 2] + 3
            for number in range(0, TURN, step):
                x, y = (
                    blocker.spot.x + scaled(radius, COMPASS[number].x),
                    blocker.spot.y + scaled(radius, COMPASS[number].y),
                )
                corners.append(Corner(Spot(x, y, floor.level), 0))
        bends: list[Bend] = []
        for corner in corners:
            rest: i64 = 0 if goal is None else corner.spot.distance(goal)
            away = start.distance(corner.spot)
            if away > 0 and away + rest <= reach and floor.is_passable(corner.x, corner.y):
                bends.append(Bend(corner, rest))
        return bends

    def run(self, goal: Spot | None, step: i64) -> Path | None:
        """A* to a goal. With none, it fills `reached`, the nearest first."""
        bends = self.bends(goal, step)
        # A leg is one number: the least length of a way that uses it, where it starts, and where it ends. Testing a
        # leg is expensive, so that waits until it is the most promising.
        legs: list[int] = []
        here: Bend | None = self.first
        while here is not None:
            x, y = here.spot.x, here.spot.y
            if goal is not None and here is not self.first and self.floor.is_clear(x, y, goal.x, goal.y):
                return here.path(goal)
            source: i64 = len(self.reached)
            self.reached.append(here)
            for index, bend in enumerate(bends):
                dx, dy, spare = bend.spot.x - x, bend.spot.y - y, self.reach - bend.rest - here.length
                if bend.before is not None or spare <= 0 or dx * dx + dy * dy > spare * spare:
                    continue
                if bend.corner.is_rounded(dx, dy) and here.corner.is_rounded(dx, dy):
                    least = here.length + root_up(dx * dx + dy * dy) + bend.rest
                    heappush(legs, least << 24 | source << 12 | index)
            here = self.take_leg(legs, bends)
        return None

    def take_leg(self, legs: list[int], bends: list[Bend]) -> Bend | None:
        while legs:
            leg: i64 = heappop(legs)
            before, bend = self.reached[leg >> 12 & INDEX], bends[leg & INDEX]
            if bend.before is None and self.floor.is_clear(before.spot.x, before.spot.y, bend.spot.x, bend.spot.y):
                bend.length, bend.before = (leg >> 24) - bend.rest, before
                return bend
        return None

    def way_to(self, end: Spot) -> Path | None:
        """Find the shortest way to a spot, after a `run` with no goal."""
        if self.floor.is_on_low(end.x, end.y):
            return None
        best: Bend | None = None
        least = self.reach + 1
        for bend in self.reached:
            spare = least - 1 - bend.length
            if spare < 0:
                break
            if bend.spot.squared(end) <= spare * spare and self.floor.is_clear(bend.spot.x, bend.spot.y, end.x, end.y):
                if bend is self.first:
                    return bend.path(end)
                best, least = bend, bend.length + bend.spot.distance(end)
        return None if best is None else best.path(end)
