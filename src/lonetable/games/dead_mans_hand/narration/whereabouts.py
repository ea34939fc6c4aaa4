"""Where a run of moves has taken a model, and what it has gained or risked there."""

from __future__ import annotations

from typing import Any, NamedTuple

from lonetable.games.dead_mans_hand.rules.town.buildings import base_gap
from lonetable.games.dead_mans_hand.rules.town.sight import CLEAR, COVER_GAP, NO_SIGHT, sight
from lonetable.games.dead_mans_hand.rules.town.spots import ROOF, Spot
from lonetable.games.dead_mans_hand.rules.town.town import Town

SIDESTEP = 30  # a move that changes the gap to the nearest enemy by less is neither forward nor back


class Gun(NamedTuple):
    """An enemy on the table."""

    alias: str
    spot: Spot
    reach: int


def whereabouts(town: Town, start: Spot, end: Spot, enemies: list[Gun]) -> dict[str, Any]:
    where, landmark = place(town, start, end)
    before, after = (min((spot.distance(gun.spot) for gun in enemies), default=0) for spot in (start, end))
    way = "across" if abs(after - before) < SIDESTEP else "forward" if after < before else "back"
    views = views_of(town, end, enemies)
    threats = [alias for alias, view in views.items() if view == CLEAR]
    if threats:
        danger = "exposed"
    elif views:
        danger = "covered"
    else:
        danger = "escaped" if views_of(town, start, enemies) else "none"
    return {"where": where, "landmark": landmark, "way": way, "danger": danger, "threats": threats}


def place(town: Town, start: Spot, end: Spot) -> tuple[str, str]:
    """Return the kind of place, and the building or obstacle by which it is known."""
    if building := town.building_at(end):
        return "indoors" if building is town.building_at(start) else "enters", building.kind
    nearest = town.building_under(end) or min(town.buildings, key=lambda each: each.gap(end), default=None)
    if nearest and end.level == ROOF:
        return "roof", nearest.kind
    obstacle = min(town.obstacles, key=lambda box: box.squared(end.x, end.y), default=None)
    if obstacle is not None and base_gap(obstacle, end) <= COVER_GAP:
        return "obstacle", obstacle.kind
    if nearest is None:
        return "nowhere", ""
    return "wall" if nearest.gap(end) <= COVER_GAP else "open", nearest.kind


def views_of(town: Town, spot: Spot, enemies: list[Gun]) -> dict[str, int]:
    """Find the enemies that have this spot in sight and in range, nearest first, and how well each sees it."""
    near = [gun for gun in enemies if gun.spot.is_within(spot, gun.reach)]
    near.sort(key=lambda gun: gun.spot.squared(spot))
    return {gun.alias: view for gun in near if (view := sight(town, gun.spot, spot)) != NO_SIGHT}
