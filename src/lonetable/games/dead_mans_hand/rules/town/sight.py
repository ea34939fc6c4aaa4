"""Who sees whom, from centre to centre. Sight is mutual; cover belongs to the target.

On the ground, walls block sight, even if the line only touches an end. Doors, windows and bars let it through.

With a model on a roof or a balcony at either end:
- every building blocks, doors and windows or not, except a flat roof that one of the two stands on;
- a model indoors is seen through its own building's doors and windows, but never from that building's roof or balcony;
- a balcony does not see the ground right under it;
- obstacles give no cover, and a parapet covers only a model behind it on its own roof.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.town.boxes import Box, is_beside
from lonetable.games.dead_mans_hand.rules.town.buildings import Building
from lonetable.games.dead_mans_hand.rules.town.shadows import lit_polygon
from lonetable.games.dead_mans_hand.rules.town.spots import BASE, GROUND, Spot
from lonetable.games.dead_mans_hand.rules.town.town import Town

NO_SIGHT: Final = 0
COVER: Final = 1
CLEAR: Final = 2
COVER_GAP: Final = 20  # the farthest from a base that cover counts
COVER_SPAN: Final = BASE + 2 * COVER_GAP  # the diameter of the circle in which cover counts
COVER_REACH: Final = 33  # its radius, rounded up; a literal, so that mypyc inlines it


def sight(town: Town, shooter: Spot, target: Spot) -> i64:
    if shooter.level != GROUND or target.level != GROUND:
        return raised_sight(town, shooter, target)
    x, y = target.x, target.y
    dx, dy = shooter.x - x, shooter.y - y
    top, bottom = (y, shooter.y) if dy > 0 else (shooter.y, y)
    seen: i64 = CLEAR
    for building in town.buildings:
        if building.top <= bottom and top <= building.bottom and building.box.is_crossed(x, y, dx, dy):
            through = sight_through(building, x, y, dx, dy)
            if through == NO_SIGHT:
                return NO_SIGHT
            if through == COVER:
                seen = COVER
    if seen == CLEAR:
        top, bottom = y - COVER_REACH, y + COVER_REACH
        for box in town.covers:
            if box.top < bottom and top < box.bottom and is_cover(box, x, y, dx, dy):
                return COVER
    return seen


def sight_through(building: Building, x: i64, y: i64, dx: i64, dy: i64) -> i64:
    for wall in building.walls:
        if wall.is_crossed(x, y, dx, dy):
            return NO_SIGHT
    for opening in building.doors:
        if is_cover(opening.box, x, y, dx, dy):
            return COVER
    for opening in building.windows:
        if is_cover(opening.box, x, y, dx, dy):
            return COVER
    return CLEAR


def is_cover(box: Box, x: i64, y: i64, dx: i64, dy: i64) -> bool:
    """Whether the line from a target at x, y meets the box within COVER_GAP of its base."""
    if not box.is_crossed(x, y, dx, dy):
        return False
    # The line enters the box once it has closed the gap along both axes.
    gap_x, gap_y, length = box.gap_x(x), box.gap_y(y), 4 * (dx * dx + dy * dy)
    span: i64 = COVER_SPAN * COVER_SPAN
    return gap_x * gap_x * length <= span * dx * dx and gap_y * gap_y * length <= span * dy * dy


def raised_sight(town: Town, shooter: Spot, target: Spot) -> i64:
    x, y = target.x, target.y
    dx, dy = shooter.x - x, shooter.y - y
    shooters, targets = town.building_under(shooter), town.building_under(target)
    low = shooter if shooter.level == GROUND else target if target.level == GROUND else None
    seen: i64 = CLEAR
    for building in town.buildings:
        is_stood_on = building is shooters or building is targets
        if is_stood_on:
            deck = building.deck
            if low is not None and deck is not None and deck.holds(low.x, low.y):
                return NO_SIGHT
            if building.roof == "flat":
                continue
        if building.box.is_crossed(x, y, dx, dy):
            if low is None or is_stood_on or not building.box.holds(low.x, low.y):
                return NO_SIGHT
            through = sight_through(building, x, y, dx, dy)
            if through == NO_SIGHT:
                return NO_SIGHT
            if low is target:
                seen = through
    if targets is not None:
        for parapet in targets.parapets:
            if is_cover(parapet, x, y, dx, dy):
                return COVER
    return seen


def is_in_the_way(shooter: Spot, target: Spot, other: Spot) -> bool:
    """Whether the line crosses the other's base. Only a model as high as the higher of the two counts."""
    if other.level != max(shooter.level, target.level):
        return False
    return is_beside(other.x - shooter.x, other.y - shooter.y, target.x - shooter.x, target.y - shooter.y, BASE)


def sight_outline(town: Town, spot: Spot) -> list[list[int]]:
    """The ground seen from here. From a roof or balcony it takes in that deck too, in place of the ground under it."""
    own = town.building_under(spot)
    screens: list[Box] = []
    for building in town.buildings:
        if building is own and building.roof == "flat":
            continue
        screens += building.walls
        if spot.level != GROUND:
            for opening in building.doors + building.windows:
                if building is own or (opening.side != "inner" and not faces(opening.box, opening.outside, spot)):
                    screens.append(opening.box)
    return lit_polygon(spot, screens, town.width, town.length)


def faces(wall: Box, outside: Spot, spot: Spot) -> bool:
    if wall.left == wall.right:
        return (outside.x - wall.left) * (spot.x - wall.left) > 0
    return (outside.y - wall.top) * (spot.y - wall.top) > 0
