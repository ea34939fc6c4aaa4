"""Checks a town's data: that its pieces fit, that all of it can be reached, and that every scene has room."""

from itertools import pairwise
from typing import Any

from pydantic import ValidationError

from lonetable.games.dead_mans_hand.pack.town_fields import TownFields
from lonetable.games.dead_mans_hand.rules.scenes.gunfight import EDGE_GAP, ELBOW_ROOM, OWN_EDGE
from lonetable.games.dead_mans_hand.rules.scenes.jailbreak import ROAD_FROM_JAIL
from lonetable.games.dead_mans_hand.rules.scenes.stranger import AT_THE_CENTRE
from lonetable.games.dead_mans_hand.rules.town.boxes import MARGIN, Box
from lonetable.games.dead_mans_hand.rules.town.buildings import DOOR, WINDOW, Building, holes
from lonetable.games.dead_mans_hand.rules.town.floors import Floor
from lonetable.games.dead_mans_hand.rules.town.network import FAR, Network
from lonetable.games.dead_mans_hand.rules.town.paths import path_fault, walk
from lonetable.games.dead_mans_hand.rules.town.spots import BASE, GROUND, LENGTH, WIDTH, Path, Spot
from lonetable.games.dead_mans_hand.rules.town.town import CENTRE, HERD, STREET, TABLE, Town, build_town, herd_spots
from lonetable.kit.schemas import explain, fault, placed

__all__ = ["TownFields", "check_town"]

Where = tuple[str | int, ...]

NARROWEST_DOOR = 30
POST = 5  # the least wall beside a door or a window
SHALLOWEST_ROOM = 40
NEAR_CENTRE = 300
FEWEST_BUILDINGS = 5
GANG = 10


def check_town(where: Where, data: dict[str, Any] | TownFields) -> Town:
    try:
        plain = TownFields.model_validate(data).model_dump(exclude_unset=True, exclude_none=True)
    except ValidationError as error:
        first = min(error.errors(), key=lambda slip: slip["type"] != "extra_forbidden")
        raise placed((*where, *first["loc"]), explain(first)) from None
    for kind in ("saloon", "jail"):
        if sum(plan["kind"] == kind for plan in plain["buildings"]) != 1:
            raise fault((*where, "buildings"), "town-needs-one", kind=kind)
    for index, plan in enumerate(plain["buildings"]):
        check_plan((*where, "buildings", index), plan)
    town = build_town(plain)
    check_buildings(where, town)
    check_obstacles(where, town)
    check_street(where, town)
    for building in town.buildings:
        check_access((*where, "buildings", building.index), town, building)
    for index, horse in enumerate(town.horses):
        is_crowded = any(horse.is_nearer(other, 0) for other in town.horses[:index])
        if is_crowded or town.fault_at(horse, True) or walk(town, horse, CENTRE, True) >= FAR:
            raise fault((*where, "horses", index), "town-horse")
    check_scenes(where, town)
    return town


def check_plan(where: Where, plan: dict[str, Any]) -> None:
    for index, door in enumerate(plan["doors"]):
        if door.get("width", DOOR) < NARROWEST_DOOR:
            raise fault(
                (*where, "doors", index, "width"), "town-door-narrow", value=door["width"], limit=NARROWEST_DOOR
            )
    for side, length in (("front", "width"), ("back", "width"), ("left", "depth"), ("right", "depth")):
        gaps = sorted(holes(plan, "doors", side, DOOR) + holes(plan, "windows", side, WINDOW))
        ends = [(0, 0, ""), *gaps, (plan[length], plan[length], "")]
        if any(after[0] - before[1] < POST for before, after in pairwise(ends)):
            raise fault(where, "town-openings", wall=side, limit=POST)
    if plan["kind"] == "saloon" and all(door["wall"] != "front" for door in plan["doors"]):
        raise fault((*where, "doors"), "town-saloon-door")
    if inner := plan.get("inner"):
        for field, length, least in (("depth", "depth", SHALLOWEST_ROOM), ("door", "width", DOOR // 2 + POST)):
            if not least <= inner[field] <= plan[length] - least:
                raise fault((*where, "inner", field), "town-inner-wall", limit=least)
    elif plan["kind"] == "jail":
        raise fault((*where, "inner"), "town-no-cell")
    if (plan.get("roof", "pitched") == "pitched") == bool(plan.get("stairs")):
        raise fault((*where, "stairs"), "town-roof-stairs")


def extent(building: Building) -> list[Box]:
    return [building.box] if building.deck is None else [building.box, building.deck]


def check_buildings(where: Where, town: Town) -> None:
    for building in town.buildings:
        here = (*where, "buildings", building.index)
        if not all(TABLE.encloses(box) for box in extent(building)):
            raise fault(here, "town-off-table", width=WIDTH, length=LENGTH)
        for other in town.buildings[: building.index]:
            if any(box.touches(theirs) for box in extent(building) for theirs in extent(other)):
                raise fault(here, "town-overlap", other=f"buildings[{other.index + 1}]")
        if building.box.overlaps(STREET):
            raise fault(here, "town-on-street", left=STREET.left, right=STREET.right)
        if building in (town.saloon, town.jail) and (away := building.centre.distance(CENTRE)) > NEAR_CENTRE:
            raise fault(here, "town-far-from-centre", value=away, limit=NEAR_CENTRE)


def check_obstacles(where: Where, town: Town) -> None:
    for index, box in enumerate(town.obstacles):
        here = (*where, "obstacles", index)
        if not TABLE.encloses(box):
            raise fault(here, "town-off-table", width=WIDTH, length=LENGTH)
        for building in town.buildings:
            if any(box.overlaps(wall) for wall in building.solids):
                raise fault(here, "town-overlap", other=f"buildings[{building.index + 1}]")
        for earlier, other in enumerate(town.obstacles[:index]):
            if box.overlaps(other):
                raise fault(here, "town-overlap", other=f"obstacles[{earlier + 1}]")


def check_street(where: Where, town: Town) -> None:
    """A rider must get from end to end without leaving the street."""
    solids = [box for box in town.obstacles if box.overlaps(STREET)]
    street = Network(Floor(GROUND, STREET.grown(-MARGIN), solids, []))
    north, south = (
        [Spot(x, y) for x in range(STREET.left, STREET.right, 10) if street.floor.is_free(x, y)]
        for y in (MARGIN, LENGTH - MARGIN)
    )
    if all(street.walk(start, goal) >= FAR for goal in south for start in north):
        raise fault((*where, "obstacles"), "town-street-blocked")
    square = Box("", CENTRE.x, CENTRE.y, CENTRE.x, CENTRE.y).grown(AT_THE_CENTRE)
    middle = [spot for spot in grid(square, 20) if spot.distance(CENTRE) <= AT_THE_CENTRE]
    if town.fault_at(CENTRE, True) or 3 * sum(map(town.is_in_open, middle)) < 2 * len(middle):
        raise fault((*where, "obstacles"), "town-centre-crowded")


def check_access(where: Where, town: Town, building: Building) -> None:
    for door in building.doors:
        if town.fault_at(door.inside, False) or path_fault(town, Path([door.inside, door.outside]), [], False):
            raise fault(where, "town-door-blocked", wall=door.side)
    inside = [door.inside for door in building.doors] + [town.cell] * (building is town.jail)
    if not all(is_reachable(town, spot) for spot in inside):
        raise fault(where, "town-unreachable")
    for index, stairs in enumerate(building.stairs):
        if town.building_under(stairs.top) is not building or town.fault_at(stairs.top, False):
            raise fault((*where, "stairs", index), "town-stairs")
        if town.building_at(stairs.foot) or not is_reachable(town, stairs.foot):
            raise fault((*where, "stairs", index), "town-stairs")


def is_reachable(town: Town, spot: Spot) -> bool:
    return not town.fault_at(spot, False) and walk(town, spot, CENTRE) < FAR


def check_scenes(where: Where, town: Town) -> None:
    roomy = [
        building
        for building in town.buildings
        if has_room([spot for spot in grid(building.box.grown(-MARGIN), 13) if not town.fault_at(spot, False)], 3, 0)
    ]
    northern = sum(building.centre.y < CENTRE.y for building in roomy)
    if len(roomy) < FEWEST_BUILDINGS or min(northern, len(roomy) - northern) < 2:
        raise fault((*where, "buildings"), "town-few-buildings", limit=FEWEST_BUILDINGS)
    if max(town.jail.top, LENGTH - town.jail.bottom) < ROAD_FROM_JAIL:
        raise fault((*where, "buildings", town.jail.index), "town-no-escape", limit=ROAD_FROM_JAIL)
    edge = EDGE_GAP + MARGIN
    for end, top in (("north", edge), ("south", LENGTH - OWN_EDGE + MARGIN)):
        ground = grid(Box("", edge, top, WIDTH - edge, top + OWN_EDGE - EDGE_GAP - 2 * MARGIN), 19)
        if not has_room([spot for spot in ground if town.is_in_open(spot)], GANG, ELBOW_ROOM):
            raise fault(where, "town-no-room", end=end, limit=GANG)
        mouth = grid(Box("", STREET.left, 0, STREET.right, 200), 40)
        if end == "south":
            mouth = [Spot(spot.x, LENGTH - spot.y) for spot in mouth]
        if all(town.gap_to_building_or_fence(spot) > 2 * BASE for spot in mouth):
            raise fault(where, "town-bare-end", end=end)
        if len(herd_spots(town, end == "north")) < HERD:
            raise fault((*where, "obstacles"), "town-no-herd", end=end)


def grid(box: Box, step: int) -> list[Spot]:
    return [Spot(x, y) for y in range(box.top, box.bottom + 1, step) for x in range(box.left, box.right + 1, step)]


def has_room(spots: list[Spot], models: int, gap: int) -> bool:
    taken: list[Spot] = []
    for spot in spots:
        if not any(spot.is_nearer(other, gap) for other in taken):
            taken.append(spot)
            if len(taken) == models:
                return True
    return False
