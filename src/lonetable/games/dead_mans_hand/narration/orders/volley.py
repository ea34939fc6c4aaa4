"""The exact chances of several shots in a row at one model, if nobody replies."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from lonetable.games.dead_mans_hand.chances.shot import THROWS, shot_ways
from lonetable.games.dead_mans_hand.rules.nerve import D10_FACES, nerve_needs
from lonetable.games.dead_mans_hand.rules.pieces import LOADED, Model
from lonetable.games.dead_mans_hand.rules.shooting import FUMBLE, run_dry
from lonetable.games.dead_mans_hand.rules.state import Showdown


@dataclass(frozen=True)
class Volley:
    hit: float = 0.0  # at least once
    out: float = 0.0
    markers: float = 0.0  # expected on a target that stays in


def volley(state: Showdown, shooter: Model, target: Model, modifiers: list[int]) -> Volley:
    """Follow the target's markers from shot to shot. A fumble that empties the gun loses the shots after it."""
    fumbles = FUMBLE * D10_FACES if is_emptied_by_fumble(state, shooter) else 0
    firing: dict[int, float] = {target.markers: 1.0}
    stopped: dict[int, float] = defaultdict(float)
    out = 0.0
    for modifier in modifiers:
        before, firing = firing, defaultdict(float)
        for markers, chance in before.items():
            needs = nerve_needs(state, target, markers + 1, True)
            ways, share = shot_ways(modifier, needs, markers, target.recruit.rank.hits), chance / THROWS
            out += share * ways["out"]
            stopped[markers] += share * fumbles
            for more, count in enumerate((ways["miss"] - fumbles, ways["one_marker"], ways["two_markers"])):
                if count:
                    firing[markers + more] += share * count
    standing = [
        (markers - int(target.markers), chance) for part in (firing, stopped) for markers, chance in part.items()
    ]
    unharmed = sum(chance for taken, chance in standing if not taken)
    return Volley(1 - unharmed, out, sum(taken * chance for taken, chance in standing))


def is_emptied_by_fumble(state: Showdown, shooter: Model) -> bool:
    stand_in = shooter.copy()
    stand_in.gun = LOADED
    run_dry(state, stand_in)
    return stand_in.gun != LOADED
