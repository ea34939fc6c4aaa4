"""Moving. A base slides along straight legs on one level, and may pass over nothing but low obstacles."""

from __future__ import annotations

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.town.floors import Floor
from lonetable.games.dead_mans_hand.rules.town.network import FAR
from lonetable.games.dead_mans_hand.rules.town.search import Search
from lonetable.games.dead_mans_hand.rules.town.spots import GROUND, STRIDE, Blocker, Path, Spot
from lonetable.games.dead_mans_hand.rules.town.town import Town


def path_fault(town: Town, path: Path, blockers: list[Blocker], mounted: bool) -> str:
    """Say why this exact path can't be walked, or "" if it can. The caller checks its length."""
    start = path.spots[0]
    fault = town.fault_at(path.end, mounted)
    if fault:
        return fault
    whole = town.floor_at(start, mounted)
    if whole is None:
        return town.fault_at(start, mounted)
    models = [one for one in blockers if one.spot.level == start.level]
    floor = Floor(whole.level, whole.bounds, whole.solids, whole.lows, models)
    here = start
    for there in path.spots[1:]:
        if there.level != start.level or not floor.bounds.holds(there.x, there.y):
            return "off-table" if there.level == GROUND and start.level == GROUND else "off-roof"
        solid = floor.solid_between(here.x, here.y, there.x, there.y)
        if solid is not None:
            if solid.kind == "building":
                solid = town.on_foot.solid_between(here.x, here.y, there.x, there.y)
            return "horse-indoors" if solid is None else "through-wall" if solid.kind == "wall" else "through-obstacle"
        if floor.is_model_between(here.x, here.y, there.x, there.y):
            return "through-model"
        here = there
    return ""


def find_path(town: Town, start: Spot, goal: Spot, blockers: list[Blocker], mounted: bool, limit: i64) -> Path | None:
    """A way on one level that is no longer than the limit, and close to the shortest."""
    whole = town.floor_at(start, mounted)
    if whole is None or goal.level != start.level or not whole.bounds.holds(goal.x, goal.y):
        return None
    if start.distance(goal) > limit:
        return None
    search = Search(whole, start, limit, blockers)
    if not search.floor.is_free(goal.x, goal.y):
        return None
    if search.floor.is_clear(start.x, start.y, goal.x, goal.y):
        return Path([start, goal])
    return search.run(goal, 4)


def walk(town: Town, start: Spot, goal: Spot, mounted: bool = False) -> i64:
    """How far it is by doors and stairs, with no models about. A goal where no base fits counts as a spot beside it."""
    if mounted:
        return town.horse_ways.walk(start, goal)
    if start.level == GROUND and goal.level == GROUND:
        return town.foot_ways.walk(start, goal)
    below, beyond = town.building_under(start), town.building_under(goal)
    if below is not None and below is beyond:
        return start.distance(goal)
    least: i64 = FAR
    if below is not None:
        for stairs in below.stairs:
            least = min(least, start.distance(stairs.top) + STRIDE + walk(town, stairs.foot, goal))
    elif beyond is not None:
        for stairs in beyond.stairs:
            least = min(least, town.foot_ways.walk(start, stairs.foot) + STRIDE + stairs.top.distance(goal))
    else:
        least = town.foot_ways.walk(start, goal)
    return least
