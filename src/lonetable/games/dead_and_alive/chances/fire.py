"""The chance that a Molotov's fire reaches the hero.

Each wall between two buildings that can burn is rolled for at most once, so this is the chance that walls which
would let fire through link the target to the hero. It is worked out for the buildings within two of either. Fire that
goes further and comes back adds under 0.0001.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from lonetable.games.dead_and_alive.chances.rolls import CATCHES
from lonetable.games.dead_and_alive.rules.city import cell_at, column_of, row_of
from lonetable.games.dead_and_alive.rules.fire import Burn
from lonetable.games.dead_and_alive.rules.state import Crossing

REACH: Final = 2
# Groups of buildings that fire would link. Those with neither the target nor the hero are numbered from 3.
NOTHING: Final = 0
TARGET: Final = 1
HERO: Final = 2


def fire_risk(state: Crossing, burn: Burn) -> float:
    hero, size = state.visit.cell, state.game.size
    if state.burnt.has(hero):
        return 0.0
    rows, columns = int(burn.direction.rows), int(burn.direction.columns)
    can_burn: list[bool] = []
    for ahead in range(-REACH, REACH + 2):
        for aside in range(-REACH, REACH + 1):
            row, column = (
                row_of(hero) + ahead * rows + aside * columns,
                column_of(hero) + ahead * columns + aside * rows,
            )
            can_burn.append(0 <= row < size and 0 <= column < size and not state.burnt.has(cell_at(row, column)))
    return linked(tuple(can_burn), REACH)


@lru_cache(maxsize=1024)
def linked(can_burn: tuple[bool, ...], reach: int) -> float:
    """Return the chance that fire links the target to the hero, on a grid that is given row by row.

    It adds one building at a time. A front holds the group of each column's latest building, and has a chance.
    """
    width, risk = 2 * reach + 1, 0.0
    fronts: dict[tuple[int, ...], float] = {(NOTHING,) * width: 1.0}
    for place in range(len(can_burn)):
        column, hero = place % width, reach * width + reach
        own = HERO if place == hero else TARGET if place == hero + width else width + 3
        later: dict[tuple[int, ...], float] = {}
        for front, chance in fronts.items():
            walls = [front[column], front[column - 1] if column else NOTHING] if can_burn[place] else []
            for groups, share in catches([group for group in walls if group != NOTHING], own):
                if HERO in groups and TARGET in groups:
                    risk += chance * share
                    continue
                joined = [min(groups) if group in groups else group for group in front]
                joined[column] = min(groups) if can_burn[place] else NOTHING
                if (place < hero or HERO in joined) and (place < hero + width or TARGET in joined):
                    after = renumbered(joined)
                    later[after] = later.get(after, 0.0) + chance * share
        fronts = later
    return risk


def catches(neighbours: list[int], own: int) -> list[tuple[list[int], float]]:
    ways = [([own], 1.0)]
    for group in neighbours:
        spared = [(groups, chance * (1 - CATCHES)) for groups, chance in ways]
        ways = spared + [([*groups, group], chance * CATCHES) for groups, chance in ways]
    return ways


def renumbered(front: list[int]) -> tuple[int, ...]:
    numbers = {NOTHING: NOTHING, TARGET: TARGET, HERO: HERO}
    return tuple([numbers.setdefault(group, len(numbers)) for group in front])
