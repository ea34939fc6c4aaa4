"""The ground on which a model may be placed, as shapes for the board to light."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from math import sqrt

from lonetable.common.wording import Facts
from lonetable.games.dead_mans_hand.rules.ground import Rule
from lonetable.games.dead_mans_hand.rules.placing import is_legal_ground
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.boxes import MARGIN, Box
from lonetable.games.dead_mans_hand.rules.town.spots import GROUND, LENGTH, ROOF, WIDTH, Spot

Point = tuple[int, int]
MESH = 24  # on the usual table; a larger one is traced with no more squares
USUAL_AREA = WIDTH * LENGTH
HALVINGS = 3  # an edge is found to within an eighth of a square


def legal_ground(state: Showdown, rules: list[Rule], level: int) -> Facts:
    """Trace the legal ground: `areas` are polygons that fit together, and `edges` its outline.

    Slivers may be missed.
    """
    town = state.town
    mesh = max(MESH, round(MESH * sqrt(town.width * town.length / USUAL_AREA)))
    decks = [building.deck.grown(1 - MARGIN) for building in town.buildings if building.deck is not None]
    is_legal = cache(lambda point: is_legal_ground(state, rules, Spot(point[0], point[1], level)))
    areas: list[list[Point]] = []
    edges: list[list[Point]] = []
    for box in {GROUND: [town.table], ROOF: decks}[level]:
        for corners in squares(box, mesh if level == GROUND else MESH // 2):
            if any(map(is_legal, corners)):
                area, edge = legal_part(corners, is_legal)
                areas.append(area)
                edges += [edge] if edge else []
    return {"areas": areas, "edges": edges}


def squares(box: Box, side: int) -> list[list[Point]]:
    return [
        [(x, y), (x + side, y), (x + side, y + side), (x, y + side)]
        for y in range(box.top, box.bottom, side)
        for x in range(box.left, box.right, side)
    ]


def legal_part(corners: list[Point], is_legal: Callable[[Point], bool]) -> tuple[list[Point], list[Point]]:
    """The polygon, and those of its points that are on the edge of the legal ground."""
    part, edge = [], []
    for corner, following in zip(corners, corners[1:] + corners[:1], strict=True):
        if is_legal(corner):
            part.append(corner)
        if is_legal(corner) != is_legal(following):
            inside, outside = (corner, following) if is_legal(corner) else (following, corner)
            edge.append(last_legal(inside, outside, is_legal))
            part.append(edge[-1])
    return part, edge


def last_legal(inside: Point, outside: Point, is_legal: Callable[[Point], bool]) -> Point:
    for _ in range(HALVINGS):
        middle = (inside[0] + outside[0]) // 2, (inside[1] + outside[1]) // 2
        inside, outside = (middle, outside) if is_legal(middle) else (inside, middle)
    return inside
