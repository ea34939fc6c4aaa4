"""Shortest ways over a whole floor with no models on it. Its caches change only the speed."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final

from mypy_extensions import i64, mypyc_attr

from lonetable.games.dead_mans_hand.rules.town.boxes import Box
from lonetable.games.dead_mans_hand.rules.town.floors import Corner, Floor
from lonetable.games.dead_mans_hand.rules.town.spots import Spot, root_up

FAR: Final = 100_000  # there is no way
CACHE_SIZE: Final = 256
INDEX: Final = 4095  # a length and a corner's index share one number: length << 12 | index


@mypyc_attr(acyclic=True)
class Waypoint:
    def __init__(self, corner: Corner, rest: i64) -> None:
        self.corner = corner
        self.rest = rest  # from here to the goal
        self.screen: Box | None = None  # what last hid it, and so will most likely hide it again


class Field:
    """The ways to one goal."""

    def __init__(self, goal: Spot) -> None:
        self.goal = goal
        self.waypoints: list[Waypoint] | None = None  # the nearest to the goal first
        self.last: Waypoint | None = None


class Network:
    def __init__(self, floor: Floor) -> None:
        self.floor = floor
        self.links: list[list[int]] | None = None
        self.fields: dict[int, Field] = {}

    def walk(self, start: Spot, goal: Spot) -> i64:
        field = self.field(goal)
        x, y = start.x, start.y
        if self.floor.solid_between(x, y, field.goal.x, field.goal.y) is None:
            return start.distance(field.goal)
        waypoints = field.waypoints
        if waypoints is None:
            waypoints = self.spread(field.goal)
            field.waypoints = waypoints
        # Starts come in clusters, so the last one's way is a bound that rules out most corners without a test.
        last = field.last
        best: i64 = FAR if last is None else self.by_way_of(last, x, y, FAR)
        for waypoint in waypoints:
            spare = best - waypoint.rest
            if spare <= 0:
                break
            dx, dy = waypoint.corner.x - x, waypoint.corner.y - y
            if dx * dx + dy * dy < spare * spare:
                length = self.by_way_of(waypoint, x, y, best)
                if length < best:
                    best, field.last = length, waypoint
        return best

    def by_way_of(self, waypoint: Waypoint, x: i64, y: i64, otherwise: i64) -> i64:
        corner, screen = waypoint.corner, waypoint.screen
        dx, dy = corner.x - x, corner.y - y
        if not corner.is_rounded(dx, dy) or (screen is not None and screen.is_swept(x, y, dx, dy)):
            return otherwise
        screen = self.floor.solid_between(x, y, corner.x, corner.y)
        if screen is not None:
            waypoint.screen = screen
            return otherwise
        return root_up(dx * dx + dy * dy) + waypoint.rest

    def field(self, goal: Spot) -> Field:
        bounds = self.floor.bounds
        x, y = min(max(goal.x, bounds.left), bounds.right), min(max(goal.y, bounds.top), bounds.bottom)
        field = self.fields.get(x << 12 | y)
        if field is None:
            if len(self.fields) >= CACHE_SIZE:
                self.fields = {}
            field = Field(self.free_spot_near(x, y))
            self.fields[x << 12 | y] = field
        return field

    def free_spot_near(self, x: i64, y: i64) -> Spot:
        """Find a free spot near a goal, which may be in a wall, as a building's centre can be."""
        for out in range(0, 300, 7):
            for dx, dy in ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1), (1, -1), (-1, 1)):
                if self.floor.is_free(x + dx * out, y + dy * out):
                    return Spot(x + dx * out, y + dy * out)
        return Spot(x, y)

    def spread(self, goal: Spot) -> list[Waypoint]:
        corners, links = self.floor.corners(), self.linked()
        lengths = [FAR] * len(corners)
        queue: list[int] = []
        for index, corner in enumerate(corners):
            if corner.is_rounded(corner.x - goal.x, corner.y - goal.y) and self.floor.is_clear(
                goal.x, goal.y, corner.x, corner.y
            ):
                lengths[index] = goal.distance(corner.spot)
                heappush(queue, lengths[index] << 12 | index)
        waypoints: list[Waypoint] = []
        while queue:
            entry: i64 = heappop(queue)
            rest, here = entry >> 12, entry & INDEX
            if rest == lengths[here]:
                waypoints.append(Waypoint(corners[here], rest))
                for link in links[here]:
                    length, there = rest + (link >> 12), link & INDEX
                    if length < lengths[there]:
                        lengths[there] = length
                        heappush(queue, length << 12 | there)
        return waypoints

    def linked(self) -> list[list[int]]:
        links = self.links
        if links is None:
            corners = self.floor.corners()
            links = [[] for _ in corners]
            for index, one in enumerate(corners):
                screen: Box | None = None  # neighbours tend to be hidden by the same wall
                for earlier in range(index):
                    other = corners[earlier]
                    dx, dy = other.x - one.x, other.y - one.y
                    if not (one.is_rounded(dx, dy) and other.is_rounded(dx, dy)):
                        continue
                    if screen is None or not screen.is_crossed(one.x, one.y, dx, dy):
                        screen = self.floor.solid_between(one.x, one.y, other.x, other.y)
                    if screen is None:
                        length = root_up(dx * dx + dy * dy)
                        links[index].append(length << 12 | earlier)
                        links[earlier].append(length << 12 | index)
            self.links = links
        return links
