"""What it costs to walk between any two locations, in hundredths of a life."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dungeon.bots.best.loadout import Loadout
from lonetable.games.dungeon.rules.cards import NOWHERE
from lonetable.games.dungeon.rules.encounters import is_safe
from lonetable.games.dungeon.rules.layout import Layout
from lonetable.games.dungeon.rules.pieces import SITTING, Hero
from lonetable.games.dungeon.rules.state import Delve

FAR: Final = 100_000
SAFE_STEP: Final = 4
RISKY_STEP: Final = 28
SENT_AWAY: Final = 300


def entry_costs(state: Delve, hero: Hero, loadout: Loadout) -> list[int]:
    """Return the cost of entering each place.

    It ignores this turn's visits, or the plan would change with every step.
    """
    costs = [SAFE_STEP] * len(state.layout.cells)
    for place in state.layout.places:
        location = state.location(place)
        hazard = location.hazard
        if location.sends_away:
            costs[place] = SENT_AWAY
        if is_safe(state, place) or location.sends_away:
            continue
        costs[place] = RISKY_STEP + 3 * int(location.peril)
        if hazard is not None and hazard.monster is not None:
            costs[place] += int(100 * loadout.wound_costs[hazard.monster.index] * float(hazard.monster.life))
        elif hazard is not None and hazard.threat is not None:
            costs[place] += 5 + int(100 * loadout.threat_wounds(hazard.threat))
    for foe in state.foes.values():
        if foe.role == SITTING and foe.key != hero.foe:
            costs[foe.owner] += int(85 * loadout.wound_costs[foe.card.index] * float(foe.life))
    return costs


class Paths:
    """The cheapest walks on one map for one loadout, each worked out when first asked for."""

    def __init__(self, layout: Layout, loadout: Loadout, entries: list[int]) -> None:
        self.layout = layout
        self.loadout = loadout
        self.entries = entries
        self.costs: dict[int, list[int]] = {}  # by start, then by goal

    def step(self, place: i64, side: i64) -> int:
        door, cost = self.layout.door(place, side), self.entries[self.layout.link(place, side)]
        if door.threat is None:
            return cost
        if not door.is_locked:
            return cost + int(100 * self.loadout.threat_wounds(door.threat))
        chance = self.loadout.chance_to_pass(door.threat)
        return cost + (900 if chance == 0 else int(2 / chance))

    def cost(self, start: int, goal: int) -> int:
        if start not in self.costs:
            self.costs[start] = self.costs_from(start)
        return self.costs[start][goal]

    def costs_from(self, start: int) -> list[int]:
        costs = [FAR] * len(self.entries)
        costs[start] = 0
        reached = [start]
        for place in reached:  # grows as it is read
            for side in range(4):
                other = int(self.layout.link(place, side))
                if other != NOWHERE and costs[other] > costs[place]:
                    cost = costs[place] + self.step(place, side)
                    if cost < costs[other]:
                        costs[other] = cost
                        reached.append(other)
        return costs

    def first_side(self, start: int, goal: int) -> int:
        first, least = NOWHERE, 2 * FAR
        for side in range(4):
            other = int(self.layout.link(start, side))
            if other != NOWHERE and self.step(start, side) + self.cost(other, goal) < least:
                first, least = side, self.step(start, side) + self.cost(other, goal)
        return first
