"""Where "place for me" starts to look for legal ground. It reads the group's rules, so any scene gets a fair start."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.ground import WEST, depth_of, from_end, off_end
from lonetable.games.dead_mans_hand.rules.pieces import Model
from lonetable.games.dead_mans_hand.rules.scenes.bearings import duel_spot, end_named, models_named, spots_of
from lonetable.games.dead_mans_hand.rules.scenes.objectives import building_named
from lonetable.games.dead_mans_hand.rules.script import Clause, find
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.buildings import Building
from lonetable.games.dead_mans_hand.rules.town.spots import ANY_DISTANCE, BASE, Spot

ABREAST: Final = 80
BEHIND: Final = 78
USUAL_DEPTH: Final = 330  # of the front rank, from its end
USUAL_RANGE: Final = 200  # from an enemy, for a group that may start anywhere
OFF_THE_END: Final = 150  # of the outermost groups that are spread along the street
PER_HOUSE: Final = 2


def around(spot: Spot, step: i64) -> list[Spot]:
    return [spot, Spot(spot.x - step, spot.y), Spot(spot.x + step, spot.y), Spot(spot.x, spot.y + step)]


def anchors_for(state: Showdown, model: Model, clauses: list[Clause]) -> list[Spot]:
    """Suggest a few spots, the best first: by a group's first model, or else where its rules point."""
    band = spots_of(models_named(state, model, "group", ""))
    ranks = find(clauses, "ranks")
    if ranks is not None:
        return in_ranks(state, end_named(state, model, ranks.place), ranks.least, len(band))
    if band and any(clause.place in ("group", "whole-group") and clause.most < ANY_DISTANCE for clause in clauses):
        return around(band[0], 40)
    for clause in clauses:
        anchors = pointed_at(state, model, clause, len(band))
        if anchors:
            return anchors
    enemies = spots_of(state.enemies(model.seat))
    prey = [spot for spot in enemies if state.town.building_at(spot) is None] or enemies
    if not prey:
        return in_ranks(state, state.ends[model.seat], USUAL_DEPTH, len(band))
    spot, centre = prey[model.band % len(prey)], state.town.centre
    return around(Spot(spot.x, spot.y + (USUAL_RANGE if spot.y < centre.y else -USUAL_RANGE)), 40)


def pointed_at(state: Showdown, model: Model, clause: Clause, placed: int) -> list[Spot]:
    """Suggest the spots that one rule draws a model to. A rule that only keeps it away suggests none."""
    town, word, place = state.town, clause.word, clause.place
    if word == "facing":
        return [duel_spot(state, model, clause)]
    if word in ("inside", "back-room"):
        building = building_named(town, clause)
        return [building.back_room()] if word == "back-room" else around(building.centre, 30)
    if word in ("indoors", "one-building", "empty-building"):
        return [building.centre for building in homes_for(state, model)] + [town.centre]
    if place == "other-groups":
        return around(along_the_street(state, model), 40)
    if clause.most == ANY_DISTANCE:
        return []
    if place in ("own-end", "other-end", "road", "far-end"):
        return in_ranks(state, end_named(state, model, place), (clause.least + 2 * clause.most) // 3, placed)
    if place == "centre":
        return around(town.centre, 40)
    if place == "door":
        return around(Spot(town.street.middle().x, building_named(town, clause).front_door().y), 60)
    if place == "building":
        return before(state, model, building_named(town, clause), clause.least, placed)
    is_from_models = place in ("enemy", "every-enemy", "role")
    others = spots_of(models_named(state, model, place, clause.role)) if is_from_models else []
    return facing(state, model, others, (clause.least + 3 * clause.most) // 4, placed) if others else []


def in_ranks(state: Showdown, end: i64, depth: i64, placed: int) -> list[Spot]:
    """Suggest spots in ranks of three across the street, from the front back."""
    aside = ABREAST * (0, -1, 1)[placed % 3]
    return around(off_end(state.town, end, depth - BEHIND * (placed // 3), aside), 90)


def facing(state: Showdown, model: Model, others: list[Spot], gap: i64, placed: int) -> list[Spot]:
    """Suggest spots in the street, so far from these models on the way to its own end."""
    town, end = state.town, state.ends[model.seat]
    nearest = min([int(from_end(town, spot, end)) for spot in others])
    aside = 0 if end >= WEST else (-50, 50, 0)[placed % 3]
    return around(off_end(town, end, nearest - gap - BASE, aside), 70)


def along_the_street(state: Showdown, model: Model) -> Spot:
    """Spread a group's smaller groups evenly from end to end."""
    town, end = state.town, state.ends[model.seat]
    last = max([int(each.band) for each in state.gang_of(model.seat) if each.group is model.group])
    return off_end(town, end, OFF_THE_END + (depth_of(town, end) - 2 * OFF_THE_END) * model.band // max(1, last))


def before(state: Showdown, model: Model, building: Building, gap: i64, placed: int) -> list[Spot]:
    """Suggest spots on the street before a building, on the side away from the enemy or else from the road."""
    town, enemies = state.town, spots_of(state.enemies(model.seat))
    threat = enemies[0] if enemies and state.road < 0 else rival_ground(state, model)
    x = building.right + 30 if building.centre.x < town.street.middle().x else building.left - 30
    away = 1 if building.centre.y >= threat.y else -1
    beyond = gap + (building.bottom - building.top) // 2 if gap > 0 else 40
    return around(Spot(x, building.centre.y + away * (beyond + 40 * placed)), 60)


def rival_ground(state: Showdown, model: Model) -> Spot:
    """Guess where a side's danger lies. Those who may leave by the road come from the far end, and their foes wait."""
    if state.road >= 0:
        is_leaving = state.scene.rule("leave", model.seat) is not None
        return off_end(state.town, end_named(state, model, "road" if is_leaving else "far-end"), 0)
    for group in state.scene.groups:
        for clause in group.where:
            if clause.building and not group.is_for(model.seat):
                return building_named(state.town, clause).centre
    return off_end(state.town, end_named(state, model, "other-end"), 0)


def homes_for(state: Showdown, model: Model) -> list[Building]:
    """List the buildings, those first that have room and are on its own half, from the middle of town outwards."""
    town, end = state.town, state.ends[model.seat]
    homes = [town.building_at(spot) for spot in spots_of(state.models)]
    by_end = sorted(town.buildings, key=lambda building: int(from_end(town, building.centre, end)))
    half = len(by_end) // 2
    own = by_end[:half][::-1]
    return sorted(own + by_end[half:], key=lambda each: (each not in own, homes.count(each) // PER_HOUSE))
