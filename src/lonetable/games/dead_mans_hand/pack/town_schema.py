"""Checks that a town is sound in itself: its pieces fit, its doors open, and all of it can be reached."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pydantic import ValidationError

from lonetable.common.errors import BadPack
from lonetable.games.dead_mans_hand.pack.town_fields import TownFields
from lonetable.games.dead_mans_hand.rules.town.boxes import MARGIN, Box
from lonetable.games.dead_mans_hand.rules.town.buildings import DOOR, WINDOW, Building, holes
from lonetable.games.dead_mans_hand.rules.town.network import FAR
from lonetable.games.dead_mans_hand.rules.town.paths import path_fault, walk
from lonetable.games.dead_mans_hand.rules.town.spots import Path, Spot
from lonetable.games.dead_mans_hand.rules.town.town import Town, build_town
from lonetable.kit.schemas import MOST_FAULTS, Faults, explain, fault, placed
from lonetable.kit.sheets import Where

NARROWEST_DOOR = 30
NARROWEST_STREET = 50
POST = 5  # the least wall beside a door or a window
SHALLOWEST_ROOM = 40
PACE = 40  # between the spots that are tried along an end of the table


def check_town(where: Where, data: dict[str, Any]) -> Town:
    """Build a town, or raise its first fault with the rest in `also`."""
    town = read_town(where, data)
    raise_all(list(town_faults(where, town)))
    return town


def read_town(where: Where, data: dict[str, Any]) -> Town:
    """Build a town that may be unsound. One past the limits is refused here, before any way is searched."""
    try:
        fields = TownFields.model_validate(data)
    except ValidationError as error:
        slips = sorted(error.errors()[:MOST_FAULTS], key=lambda slip: slip["type"] != "extra_forbidden")
        raise_all([placed((*where, *slip["loc"]), explain(slip)) for slip in slips])
    return build_town(fields.model_dump(exclude_unset=True, exclude_none=True))


def raise_all(found: list[BadPack]) -> None:
    faults = Faults()
    faults.found = found
    faults.check()


def town_faults(where: Where, town: Town) -> Iterator[BadPack]:
    """Yield every fault, with a `path` to its piece. Pieces out of place come first, as they may cause the rest."""
    west, east = town.data.get("street", (town.street.left, town.street.right))
    if east - west < NARROWEST_STREET or east > town.width:
        yield fault((*where, "street"), "town-street", limit=NARROWEST_STREET)
    sound: list[Building] = []
    for building, plan in zip(town.buildings, town.data.get("buildings", []), strict=True):
        here = (*where, "buildings", building.index)
        misfits = [*plan_faults(here, plan), *site_faults(here, town, building)]
        yield from misfits
        sound += [] if misfits else [building]
    for index in range(len(town.obstacles)):
        yield from obstacle_faults((*where, "obstacles", index), town, index)
    hub = find_hub(town)
    if hub is None:
        yield fault(where, "town-cut-in-two")
    for building in sound:
        yield from access_faults((*where, "buildings", building.index), town, building, hub)
    for index, horse in enumerate(town.horses):
        is_crowded = any(horse.is_nearer(other, 0) for other in town.horses[:index])
        if is_crowded or town.fault_at(horse, True) or not is_reachable(town, horse, hub):
            yield fault((*where, "horses", index), "town-horse")


def plan_faults(where: Where, plan: dict[str, Any]) -> Iterator[BadPack]:
    for index, door in enumerate(plan["doors"]):
        if door.get("width", DOOR) < NARROWEST_DOOR:
            yield fault(
                (*where, "doors", index, "width"), "town-door-narrow", value=door["width"], limit=NARROWEST_DOOR
            )
    for side, length in (("front", "width"), ("back", "width"), ("left", "depth"), ("right", "depth")):
        gaps = sorted(holes(plan, "doors", side, DOOR) + holes(plan, "windows", side, WINDOW))
        ends = [(0, 0, ""), *gaps, (plan[length], plan[length], "")]
        if any(after[0] - before[1] < POST for before, after in pairwise(ends)):
            yield fault(where, "town-openings", wall=side, limit=POST)
    if inner := plan.get("inner"):
        for field, length, least in (("depth", "depth", SHALLOWEST_ROOM), ("door", "width", DOOR // 2 + POST)):
            if not least <= inner[field] <= plan[length] - least:
                yield fault((*where, "inner", field), "town-inner-wall", limit=least)
    if (plan.get("roof", "pitched") == "pitched") == bool(plan.get("stairs")):
        yield fault((*where, "stairs"), "town-roof-stairs")


def extent(building: Building) -> list[Box]:
    return [building.box] if building.deck is None else [building.box, building.deck]


def site_faults(where: Where, town: Town, building: Building) -> Iterator[BadPack]:
    if not all(town.table.encloses(box) for box in extent(building)):
        yield fault(where, "town-off-table", width=town.width, length=town.length)
    for other in town.buildings[: building.index]:
        if any(box.overlaps(theirs) for box in extent(building) for theirs in extent(other)):
            yield fault(where, "town-overlap", section="buildings", number=other.index + 1)
            return


def obstacle_faults(where: Where, town: Town, index: int) -> Iterator[BadPack]:
    box = town.obstacles[index]
    if not town.table.encloses(box):
        yield fault(where, "town-off-table", width=town.width, length=town.length)
    others = [("buildings", each.index) for each in town.buildings if any(map(box.overlaps, each.solids))]
    others += [("obstacles", place) for place, other in enumerate(town.obstacles[:index]) if box.overlaps(other)]
    if others:
        yield fault(where, "town-overlap", section=others[0][0], number=others[0][1] + 1)


def access_faults(where: Where, town: Town, building: Building, hub: Spot | None) -> Iterator[BadPack]:
    rooms = [building.back_room()] if building.kind == "jail" and building.inner_wall else []
    for door in building.doors:
        if town.fault_at(door.inside, False) or path_fault(town, Path([door.inside, door.outside]), [], False):
            yield fault(where, "town-door-blocked", wall=door.side)
            rooms = []
            break
        rooms.append(door.inside)
    if not all(is_reachable(town, spot, hub) for spot in rooms):
        yield fault(where, "town-unreachable")
    for index, stairs in enumerate(building.stairs):
        has_top = town.building_under(stairs.top) is building and not town.fault_at(stairs.top, False)
        if not has_top or town.building_at(stairs.foot) or not is_reachable(town, stairs.foot, hub):
            yield fault((*where, "stairs", index), "town-stairs")


def is_reachable(town: Town, spot: Spot, hub: Spot | None) -> bool:
    """Say whether a base can get there. With no hub the table is cut in two, and that is fault enough."""
    return not town.fault_at(spot, False) and (hub is None or walk(town, spot, hub) < FAR)


def find_hub(town: Town) -> Spot | None:
    """Find a spot at the north end from which the south end can be reached, as near the street as may be."""
    south = list(end_spots(town, False))
    cut_off: list[Spot] = []
    for spot in end_spots(town, True):
        if not any(walk(town, spot, other) < FAR for other in cut_off):
            if any(walk(town, start, spot) < FAR for start in south):
                return spot
            cut_off.append(spot)
    return None


def end_spots(town: Town, is_north: bool) -> Iterator[Spot]:
    """Yield the outermost free spots along one end, from the street outwards."""
    middle = town.street.middle().x
    for x in sorted(range(MARGIN, town.width - MARGIN, PACE), key=lambda x: abs(x - middle)):
        for depth in range(MARGIN, town.length // 4, PACE):
            spot = Spot(x, depth if is_north else town.length - depth)
            if not town.fault_at(spot, False):
                yield spot
                break
