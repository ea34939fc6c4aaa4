"""The safest way from the hero to every location."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dungeon.bots.steady.fighting import fight_cost
from lonetable.games.dungeon.chances.rolls import FACES, ways_to_pass
from lonetable.games.dungeon.rules.cards import DOOR_SCORE, NOWHERE
from lonetable.games.dungeon.rules.encounters import is_safe
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.games.dungeon.rules.scores import score_of
from lonetable.games.dungeon.rules.state import Delve

FAR: Final = 1_000_000


class Routes:
    """Costs are in hundredths of a life. They ignore this turn's visits, or the plan would change with every step."""

    def __init__(self, state: Delve, hero: Hero) -> None:
        layout = state.layout
        self.costs = [FAR] * len(layout.cells)
        self.first_sides = [NOWHERE] * len(layout.cells)
        self.costs[hero.place] = 0
        score = score_of(state, hero, DOOR_SCORE)
        entries = [NOWHERE] * len(layout.cells)  # each is worked out once
        reached = [int(hero.place)]
        for place in reached:  # grows as it is read
            so_far: i64 = self.costs[place]
            for side in range(i64(4)):
                other = layout.link(place, side)
                if other == NOWHERE or self.costs[other] <= so_far:
                    continue
                if entries[other] == NOWHERE:
                    entries[other] = entry_cost(state, hero, other)
                cost = so_far + door_cost(state, place, side, score) + entries[other]
                if cost < self.costs[other]:
                    self.costs[other] = cost
                    self.first_sides[other] = side if place == hero.place else self.first_sides[place]
                    reached.append(other)


def door_cost(state: Delve, place: i64, side: i64, score: i64) -> int:
    door = state.layout.door(place, side)
    if door.threat is None:
        return 0
    fails = FACES - ways_to_pass(door.threat, score)
    if not door.is_locked:
        return 16 * fails
    return 600 if fails == FACES else 2 * fails


def entry_cost(state: Delve, hero: Hero, place: i64) -> int:
    location, foe = state.location(place), state.sitting_at(place)
    safe = is_safe(state, place)
    cost = 8 if safe else 25 + 4 * location.peril
    if location.hazard is not None and not safe:
        cost += 25
    if location.sends_away:
        cost += 300
    if foe is not None:
        cost += fight_cost(state, hero, foe.card, foe.life, can_counter=True) // 2
    return cost
