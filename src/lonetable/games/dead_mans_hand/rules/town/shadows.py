"""The polygon that a lamp lights among walls, for the board to draw."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.town.boxes import Box
from lonetable.games.dead_mans_hand.rules.town.spots import Spot

FINE: Final = 8192  # a ray passes a wall's end by its length divided by this
QUARTER: Final = 1 << 32


def lit_polygon(lamp: Spot, walls: list[Box], width: i64, length: i64) -> list[list[int]]:
    screens = walls + [
        Box("edge", 0, 0, width, 0),
        Box("edge", 0, length, width, length),
        Box("edge", 0, 0, 0, length),
        Box("edge", width, 0, width, length),
    ]
    rays: dict[int, tuple[int, int]] = {}
    for wall in screens:
        for dx, dy in ((wall.left - lamp.x, wall.top - lamp.y), (wall.right - lamp.x, wall.bottom - lamp.y)):
            if dx != 0 or dy != 0:
                for ray in ((dx * FINE - dy, dy * FINE + dx), (dx * FINE + dy, dy * FINE - dx)):
                    rays[bearing(ray[0], ray[1])] = ray
    points: list[list[int]] = []
    previous: Box | None = None
    run = 0  # of points on one wall: only the first and the last are kept
    for key in sorted(rays):
        hit, point = cast(lamp, rays[key][0], rays[key][1], screens)
        run = run + 1 if hit is previous else 1
        previous = hit
        if run > 2:
            points.pop()
        points.append(point)
    return [point for index, point in enumerate(points) if point != points[index - 1]]


def bearing(dx: i64, dy: i64) -> i64:
    """A number that grows with the angle."""
    slope = dx * QUARTER // ((dx if dx > 0 else -dx) + (dy if dy > 0 else -dy))
    return QUARTER - slope if dy >= 0 else 3 * QUARTER + slope


def cast(lamp: Spot, dx: i64, dy: i64, screens: list[Box]) -> tuple[Box | None, list[int]]:
    """The first screen on the ray, which is met at `over / under` of its length, and the point there."""
    x, y = lamp.x, lamp.y
    hit: Box | None = None
    over: i64 = 1
    under: i64 = 0
    for wall in screens:
        if wall.left == wall.right:
            gap, speed, drift, low, high = wall.left - x, dx, dy, wall.top - y, wall.bottom - y
        else:
            gap, speed, drift, low, high = wall.top - y, dy, dx, wall.left - x, wall.right - x
        if speed < 0:
            gap, speed = -gap, -speed
        if gap > 0 and gap * under < over * speed and low * speed <= gap * drift and gap * drift <= high * speed:
            hit, over, under = wall, gap, speed
    if hit is None:
        return None, [x, y]
    return hit, [x + (2 * dx * over + under) // (2 * under), y + (2 * dy * over + under) // (2 * under)]
