"""The exact chances of a shot's results, with its nerve test."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.nerve import D10_FACES, lowest_pass, nerve_needs
from lonetable.games.dead_mans_hand.rules.pieces import PER_MARKER, Model
from lonetable.games.dead_mans_hand.rules.shooting import D20_FACES, FUMBLE, result_of
from lonetable.games.dead_mans_hand.rules.state import Showdown

THROWS: Final = D20_FACES * D10_FACES


def faces_from(least: i64, modifier: i64) -> i64:
    """Count the d20's faces that reach this total. A fumble never does."""
    return max(0, min(D20_FACES - FUMBLE, D20_FACES + 1 - least + modifier))


def failing_faces(needs: i64) -> i64:
    """Count the d10's faces that fail a nerve test, given the lowest that passes."""
    return min(D10_FACES, needs - 1)


def nerve_failure(state: Showdown, model: Model, markers: i64) -> float:
    """Return the chance that a model with so many markers fails a test that costs one more."""
    return float(failing_faces(nerve_needs(state, model, markers, True))) / D10_FACES


def shot_ways(modifier: int, needs: int, markers: int, hits: int) -> dict[str, int]:
    """Count the throws of the d20 and d10 by result. `needs` is the lowest d10 that passes after the new marker."""
    fails = int(failing_faces(needs))
    ways = {"miss": 0, "one_marker": 0, "two_markers": 0, "out": 0}

    def add(count: int, new_markers: int) -> None:
        ways["out" if markers + new_markers >= hits else "one_marker" if new_markers == 1 else "two_markers"] += count

    for roll in range(1, D20_FACES + 1):
        result = result_of(roll, roll + modifier)
        if result in ("miss", "out"):
            ways[result] += D10_FACES
        else:
            failures = fails if result == "nerve" else 0
            add(D10_FACES - failures, 1)
            add(failures, 2)
    return ways


def plain_shot_ways(modifier: int, nerve: int, markers: int, hits: int) -> dict[str, int]:
    """Count the throws by result, for a target with no gang rule or knack."""
    return shot_ways(modifier, lowest_pass(nerve, PER_MARKER * (markers + 1)), markers, hits)


def ways_against(state: Showdown, target: Model, modifier: int) -> dict[str, int]:
    """Count the throws by result, with the target's gang rule, knack and markers as they are now."""
    needs = nerve_needs(state, target, target.markers + 1, True)
    return shot_ways(modifier, needs, target.markers, target.recruit.rank.hits)
