"""The exact chances of a shot's results, with its nerve test."""

from __future__ import annotations

from typing import Final

from lonetable.games.dead_mans_hand.rules.nerve import nerve_needs
from lonetable.games.dead_mans_hand.rules.pieces import Model
from lonetable.games.dead_mans_hand.rules.shooting import result_of
from lonetable.games.dead_mans_hand.rules.state import Showdown

THROWS: Final = 200


def shot_ways(modifier: int, needs: int, markers: int, hits: int) -> dict[str, int]:
    """Out of all throws of the d20 and the d10. `needs` is the lowest d10 that passes after the new marker."""
    fails = min(10, max(1, needs - 1))
    ways = {"miss": 0, "one_marker": 0, "two_markers": 0, "out": 0}

    def add(count: int, new_markers: int) -> None:
        ways["out" if markers + new_markers >= hits else "one_marker" if new_markers == 1 else "two_markers"] += count

    for roll in range(1, 21):
        result = result_of(roll, roll + modifier)
        if result in ("miss", "out"):
            ways[result] += 10
        else:
            failures = fails if result == "nerve" else 0
            add(10 - failures, 1)
            add(failures, 2)
    return ways


def ways_against(state: Showdown, target: Model, modifier: int) -> dict[str, int]:
    """With the target's gang rule, knack and markers as they are now."""
    needs = nerve_needs(state, target, target.markers + 1, True)
    return shot_ways(modifier, needs, target.markers, target.recruit.rank.hits)
