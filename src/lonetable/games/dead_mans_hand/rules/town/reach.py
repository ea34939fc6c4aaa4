"""Outlines the ground that a move can reach, for the board."""

from __future__ import annotations

from math import sqrt

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.town.floors import scaled
from lonetable.games.dead_mans_hand.rules.town.search import COMPASS, TURN, Bend, Search
from lonetable.games.dead_mans_hand.rules.town.spots import Blocker, Spot
from lonetable.games.dead_mans_hand.rules.town.town import Town

Outline = list[list[list[int]]]


def reach_outline(town: Town, start: Spot, reach: i64, blockers: list[Blocker], mounted: bool) -> Outline:
    """Polygons that overlap, all wound the same way: fill them as one path with the `nonzero` rule."""
    floor = town.floor_at(start, mounted)
    if floor is None or reach <= 0:
        return []
    search = Search(floor, start, reach, blockers)
    search.run(None, 6)
    return [fan(search, bend) for bend in search.reached if search.reach - bend.length >= 3]


def reach_rings(search: Search, stride: i64) -> list[Outline]:
    """Outline the ground within one stride, within two, and so on to the reach of a search that has been run."""
    fans = [fan(search, bend) for bend in search.reached]
    rings: list[Outline] = []
    reach = stride
    while reach <= search.reach:
        ring: Outline = []
        for number, bend in enumerate(search.reached):
            if bend.length < reach:
                ring.append([towards(bend.spot, point[0], point[1], reach - bend.length) for point in fans[number]])
        rings.append(ring)
        reach += stride
    return rings


def towards(start: Spot, x: i64, y: i64, most: i64) -> list[int]:
    """Return a point, or as far towards it as `most` allows."""
    dx, dy = x - start.x, y - start.y
    if dx * dx + dy * dy <= most * most:
        return [x, y]
    length = sqrt(float(dx * dx + dy * dy))
    return [start.x + int(float(dx * most) / length), start.y + int(float(dy * most) / length)]


def fan(search: Search, bend: Bend) -> list[list[int]]:
    """Outline what the rest of the move reaches in a straight line from a bend."""
    spot, before, left = bend.spot, bend.before, search.reach - bend.length
    floor = search.floor.near(spot, left, search.floor.blockers)
    points: list[list[int]] = []
    for number in range(0, TURN, 1 if left > 30 else 2):
        way = COMPASS[number]
        end = spot
        # What lies behind a bend is reached sooner without it.
        if before is None or (spot.x - before.spot.x) * way.x + (spot.y - before.spot.y) * way.y >= 0:
            end = floor.stride(spot.x, spot.y, scaled(left, way.x), scaled(left, way.y), 6 if left > 60 else 4)
        if not points or points[-1] != [end.x, end.y]:
            points.append([end.x, end.y])
    return points
