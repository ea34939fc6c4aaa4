"""Which model is placed next, and the rules that its group's `where` sets on the spot."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.footing import ENEMY_GAP
from lonetable.games.dead_mans_hand.rules.ground import (
    ByAWall,
    FromBuilding,
    FromEdges,
    FromEnd,
    FromModels,
    FromPoint,
    HalfInOpen,
    Indoors,
    InOpen,
    OneGroup,
    OnMark,
    Placement,
    Rule,
    depth_of,
)
from lonetable.games.dead_mans_hand.rules.pieces import UNPLACED, Model
from lonetable.games.dead_mans_hand.rules.scenes.bearings import (
    duel_spot,
    end_named,
    models_named,
    occupied_buildings,
    spots_of,
)
from lonetable.games.dead_mans_hand.rules.scenes.habits import anchors_for
from lonetable.games.dead_mans_hand.rules.scenes.objectives import building_named
from lonetable.games.dead_mans_hand.rules.script import GOOD, USUALLY, Clause, find
from lonetable.games.dead_mans_hand.rules.state import Showdown

END_PLACES: Final[tuple[str, ...]] = ("own-end", "other-end", "road", "far-end")
ALL_OF: Final[tuple[str, ...]] = ("every-enemy", "whole-group")


def next_model(state: Showdown) -> Model | None:
    """Find the next model to be placed: group by group, unless cards decide."""
    scene = state.scene
    waiting = [model for model in state.models if model.status == UNPLACED]
    if not waiting:
        return None
    if state.round == 0 and scene.rule("lowest-card") is not None:
        return min(waiting, key=lambda model: int(model.initiative))
    group = scene.groups[min([scene.groups.index(model.group) for model in waiting])]
    by_turns = scene.rule("by-turns") is not None
    first = state.first_placer if by_turns or scene.rule("higher-first") is not None else GOOD
    sides = [
        [each for each in waiting if each.group is group and each.seat == seat] for seat in state.seats_from(first)
    ]
    # By turns, the larger gang places its surplus and one more.
    models = max(sides, key=lambda side: len(side) if by_turns else min(len(side), 1))
    return min(models, key=lambda model: int(model.band))


def clauses_for(state: Showdown, model: Model) -> list[Clause]:
    """List the clauses of a model's group that hold for this many gangs, and for this model."""
    is_first = not any(other.is_active() for other in state.models)
    skipped = ["more-gangs" if state.seats == 2 else "two-gangs"] + ([] if is_first else ["first"])
    return [clause for clause in model.group.where if clause.when not in skipped]


def placement_of(state: Showdown, model: Model) -> Placement:
    clauses = clauses_for(state, model)
    # Bases that touch are in a brawl, so a model is placed as clear of enemies as a move must end.
    rules: list[Rule] = [FromModels("enemy", spots_of(state.enemies(model.seat)), ENEMY_GAP)]
    habits: list[Rule] = []
    for clause in clauses:
        for rule in rules_of(state, model, clause):
            rule.thing, rule.text = clause.building, clause.text
            (habits if clause.when == USUALLY else rules).append(rule)
    rules = rules[1:] if is_kept_further(clauses) else rules
    return Placement(model, rules, habits, anchors_for(state, model, clauses), find(clauses, "ride") is not None)


def is_kept_further(clauses: list[Clause]) -> bool:
    """Say whether the scene has its own least distance from enemies, which a refusal should then name."""
    return any(each.place.endswith("enemy") and each.least >= ENEMY_GAP and each.when != USUALLY for each in clauses)


def rules_of(state: Showdown, model: Model, clause: Clause) -> list[Rule]:
    town, word, end = state.town, clause.word, state.ends[model.seat]
    if word in ("within", "beyond", "over", "between"):
        return distance_rules(state, model, clause)
    if word == "open":
        return [InOpen(town)]
    if word == "own-half":
        return [FromEnd("own-end", town, end, 0, depth_of(town, end) // 2)]
    if word in ("half-open", "chain"):
        group = [each for each in state.gang_of(model.seat) if each.group is model.group]
        return [OneGroup(spots_of(group)) if word == "chain" else HalfInOpen(town, spots_of(group), len(group))]
    if word == "facing":
        return [OnMark("duel", duel_spot(state, model, clause))]
    if word in ("inside", "back-room"):
        return [Indoors("inside", town, [building_named(town, clause)])]
    if word == "indoors":
        return [Indoors("indoors", town, town.buildings)]
    if word == "one-building":
        homes = [town.building_at(spot) for spot in spots_of(models_named(state, model, "group", ""))]
        return [Indoors("one-building", town, [each for each in town.buildings if each in homes] or town.buildings)]
    if word == "empty-building":
        occupied = occupied_buildings(state, model)
        return [Indoors("empty", town, [each for each in town.buildings if each not in occupied])]
    return []


def distance_rules(state: Showdown, model: Model, clause: Clause) -> list[Rule]:
    town, place, most = state.town, clause.place, clause.most
    least: i64 = clause.least + (1 if clause.word == "over" else 0)
    if place in END_PLACES:
        return [FromEnd(place, town, end_named(state, model, place), least, most)]
    if place == "edge":
        return [FromEdges(town, least, most)]
    if place == "wall":
        return [ByAWall(town, least, most)]
    if place == "centre":
        return [FromPoint(place, town.centre, least, most)]
    if place == "door":
        return [FromPoint(place, building_named(town, clause).front_door(), least, most)]
    if place == "building":
        return [FromBuilding(place, building_named(town, clause), least, most)]
    if place == "occupied":
        return [FromBuilding(place, building, least, most) for building in occupied_buildings(state, model)]
    spots = spots_of(models_named(state, model, place, clause.role))
    return [FromModels("another-group" if place == "role" else place, spots, least, most, every=place in ALL_OF)]
