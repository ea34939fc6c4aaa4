"""The rules that a scene sets on where a model starts. Each can say why a spot breaks it, and by how much."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.common.errors import IllegalAction
from lonetable.games.dead_mans_hand.rules.notation import centimetres, point_word
from lonetable.games.dead_mans_hand.rules.pieces import Model
from lonetable.games.dead_mans_hand.rules.town.boxes import MARGIN
from lonetable.games.dead_mans_hand.rules.town.buildings import Building
from lonetable.games.dead_mans_hand.rules.town.spots import ANY_DISTANCE, BASE, GROUND, Spot
from lonetable.games.dead_mans_hand.rules.town.town import Town

LINK: Final = 100  # a group is a chain with links no longer than this
ELBOW_ROOM: Final = 50
NORTH: Final = 0
SOUTH: Final = 1
WEST: Final = 2
ENDS: Final[tuple[str, ...]] = ("north", "south", "west", "east")  # a third and a fourth gang take the long edges


def opposite(end: i64) -> i64:
    return end ^ 1


def depth_of(town: Town, end: i64) -> i64:
    """Measure the table from this end to the opposite one."""
    return town.length if end < WEST else town.width


def from_end(town: Town, spot: Spot, end: i64) -> i64:
    """From the table's edge to the nearest edge of the base."""
    along = spot.y if end < WEST else spot.x
    return (along if end in (NORTH, WEST) else depth_of(town, end) - along) - MARGIN


def off_end(town: Town, end: i64, depth: i64, aside: i64 = 0) -> Spot:
    """Find the point so far in from an end, and so far to one side of the street's middle or the edge's."""
    along = depth if end in (NORTH, WEST) else depth_of(town, end) - depth
    return Spot(town.street.middle().x + aside, along) if end < WEST else Spot(along, town.centre.y + aside)


class Rule:
    """A condition on where a model is placed. `cause` names the message `error-place-<cause>`."""

    def __init__(self, cause: str) -> None:
        self.cause = cause
        self.thing = ""  # the kind of building that the message names
        self.text = ""  # the scene's phrase that it comes from

    def holds(self, spot: Spot) -> bool:
        raise NotImplementedError

    def refusal(self, spot: Spot) -> IllegalAction:
        return IllegalAction(f"place-{self.cause}", thing=self.thing)


class Between(Rule):
    """A distance that must lie from `least` to `most`."""

    def __init__(self, cause: str, least: i64, most: i64) -> None:
        super().__init__(cause)
        self.least = least if least > 0 else -BASE  # a base that overlaps a point is less than 0 from it
        self.most = most

    def measure(self, spot: Spot) -> i64:
        raise NotImplementedError

    def holds(self, spot: Spot) -> bool:
        return self.least <= self.measure(spot) <= self.most

    def refusal(self, spot: Spot) -> IllegalAction:
        distance = self.measure(spot)
        is_near = distance < self.least
        limit = centimetres(self.least if is_near else self.most)
        cause = "place-too-near" if is_near else "place-too-far"
        return IllegalAction(cause, what=self.cause, thing=self.thing, cm=centimetres(max(0, distance)), limit=limit)


class FromModels(Between):
    """The distance from the nearest of these spots, or from every one. With no spots, it holds."""

    def __init__(
        self, cause: str, spots: list[Spot], least: i64, most: i64 = ANY_DISTANCE, every: bool = False
    ) -> None:
        super().__init__(cause, least, most)
        self.spots = spots
        self.every = every

    def holds(self, spot: Spot) -> bool:
        near = 0
        for other in self.spots:
            if self.is_too_near(other, spot):
                return False
            near += 1 if other.is_within(spot, self.most) else 0
        return near == len(self.spots) or (near > 0 and not self.every)

    def is_too_near(self, other: Spot, spot: Spot) -> bool:
        """Tell whether two spots are nearer than `least`. At 0 one base may stand on a roof above another."""
        return self.least > 0 and other.is_nearer(spot, self.least)

    def measure(self, spot: Spot) -> i64:
        if any(self.is_too_near(other, spot) for other in self.spots):
            return min(self.least - 1, min([int(other.gap(spot)) for other in self.spots]))
        gaps = [int(other.gap(spot)) for other in self.spots]
        return max(gaps) if self.every else min(gaps)


class FromPoint(Between):
    def __init__(self, cause: str, point: Spot, least: i64, most: i64) -> None:
        super().__init__(cause, least, most)
        self.point = point

    def measure(self, spot: Spot) -> i64:
        return self.point.distance(spot) - MARGIN + 1


class OnMark(Between):
    def __init__(self, cause: str, mark: Spot) -> None:
        super().__init__(cause, 0, 0)
        self.mark = mark

    def measure(self, spot: Spot) -> i64:
        return self.mark.distance(spot)

    def refusal(self, spot: Spot) -> IllegalAction:
        return IllegalAction("place-mark", cm=centimetres(self.measure(spot)), point=point_word(self.mark))


class FromEnd(Between):
    def __init__(self, cause: str, town: Town, end: i64, least: i64, most: i64) -> None:
        super().__init__(cause, least, most)
        self.town = town
        self.end = end

    def measure(self, spot: Spot) -> i64:
        """A base's true edge is half a millimetre beyond MARGIN, so this rounds away from whichever limit is near."""
        distance = from_end(self.town, spot, self.end)
        return distance if distance < self.least else distance + 1


class FromEdges(Between):
    def __init__(self, town: Town, least: i64, most: i64) -> None:
        super().__init__("edge", least, most)
        self.town = town

    def measure(self, spot: Spot) -> i64:
        return min(min(spot.x, self.town.width - spot.x), min(spot.y, self.town.length - spot.y)) - MARGIN


class FromBuilding(Between):
    def __init__(self, cause: str, building: Building, least: i64, most: i64) -> None:
        super().__init__(cause, least, most)
        self.building = building

    def measure(self, spot: Spot) -> i64:
        """Measure the gap, rounded up. One that is just too short is never rounded up to the limit."""
        gap, span = self.building.gap(spot), 2 * self.least + BASE
        is_short = self.least > 0 and 4 * self.building.box.squared(spot.x, spot.y) < span * span
        return min(gap, self.least - 1) if is_short else gap


class ByAWall(Between):
    def __init__(self, town: Town, least: i64, most: i64) -> None:
        super().__init__("wall", least, most)
        self.town = town

    def measure(self, spot: Spot) -> i64:
        return self.town.gap_to_building_or_fence(spot)


class InOpen(Rule):
    def __init__(self, town: Town) -> None:
        super().__init__("open")
        self.town = town

    def holds(self, spot: Spot) -> bool:
        return self.town.is_in_open(spot)


class Indoors(Rule):
    """The model must be on the ground floor of one of these buildings."""

    def __init__(self, cause: str, town: Town, buildings: list[Building]) -> None:
        super().__init__(cause)
        self.town = town
        self.buildings = buildings

    def holds(self, spot: Spot) -> bool:
        building = self.town.building_at(spot)
        return building is not None and building in self.buildings


class HalfInOpen(Rule):
    """At least half the group stand in the open, 5 cm or more from their friends."""

    def __init__(self, town: Town, friends: list[Spot], size: int) -> None:
        super().__init__("half-open")
        self.town = town
        self.friends = friends
        self.spare = size // 2
        self.proper = [spot for spot in friends if self.is_proper(spot)]

    def is_proper(self, spot: Spot) -> bool:
        is_crowded = any(other is not spot and other.is_nearer(spot, ELBOW_ROOM) for other in self.friends)
        return not is_crowded and self.town.is_in_open(spot)

    def holds(self, spot: Spot) -> bool:
        proper = len([other for other in self.proper if not other.is_nearer(spot, ELBOW_ROOM)])
        return len(self.friends) + 1 - proper - (1 if self.is_proper(spot) else 0) <= self.spare


class OneGroup(Rule):
    """All but one are on the ground, in one chain."""

    def __init__(self, friends: list[Spot]) -> None:
        super().__init__("one-group")
        self.friends = friends
        self.is_whole = is_group(friends)
        less_one = [friends[:place] + friends[place + 1 :] for place in range(len(friends))]
        self.groups = [] if self.is_whole else less_one

    def holds(self, spot: Spot) -> bool:
        return self.is_whole or any(is_group(group + [spot]) for group in self.groups)


def is_group(spots: list[Spot]) -> bool:
    return all(spot.level == GROUND for spot in spots) and is_chain(spots, LINK)


def is_chain(spots: list[Spot], link: i64) -> bool:
    joined, rest = spots[:1], spots[1:]
    for spot in joined:  # grows as it is read
        joined.extend([other for other in rest if other.is_within(spot, link)])
        rest = [other for other in rest if not other.is_within(spot, link)]
    return not rest


class Placement:
    """The next model to be put down. The last rule gives way first, if no ground is left that keeps them all."""

    def __init__(
        self, model: Model, rules: list[Rule], habits: list[Rule], anchors: list[Spot], may_ride: bool
    ) -> None:
        self.model = model
        self.rules = rules
        self.habits = habits  # further rules that the offered places keep if they can
        self.anchors = anchors  # good places to start looking, the best first
        self.may_ride = may_ride
