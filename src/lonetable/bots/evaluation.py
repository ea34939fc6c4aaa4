"""Turns a position's features into a chance to win, by weights that `benchmarks/fitting.py` fits to played games."""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files
from math import exp, log
from struct import Struct
from typing import Any, Final

FEATURE_SCALE: Final = 2048.0  # features and weights are rounded to whole numbers of these parts
WEIGHT_SCALE: Final = 8192.0


class Evaluation:
    """Logistic regression, with one layer of rectified units beside it if the weights have any.

    For speed, a feature's weights to all the units are packed side by side in one long integer, so that a single
    multiplication updates every unit. Only the features that differ from the last call's are looked at. The sums are
    whole numbers, so a result never depends on the calls before it.
    """

    def __init__(self, weights: dict[str, Any]) -> None:
        rows = [weights["direct"], *weights["units"]]
        self.outputs = [float(weight) for weight in weights["unit_outputs"]]
        self.columns = [packed([row[place] * WEIGHT_SCALE for row in rows]) for place in range(len(rows[0]))]
        self.lanes = Struct(f"<{len(rows)}q")
        self.signs = packed([2.0**63] * len(rows))
        biases = [bias * WEIGHT_SCALE * FEATURE_SCALE for bias in [weights["bias"], *weights["unit_biases"]]]
        # The last features and their sums. With the sign bits set, a negative sum borrows nothing from the next one.
        self.last = ([0.0] * len(self.columns), packed(biases) + self.signs)

    def chance(self, features: list[float]) -> float:
        before, sums = self.last
        for place in range(len(features)):
            value, old = features[place], before[place]
            if value != old:
                sums += (int(value * FEATURE_SCALE) - int(old * FEATURE_SCALE)) * self.columns[place]
        self.last = (features.copy(), sums)
        levels: tuple[int, ...] = self.lanes.unpack((sums ^ self.signs).to_bytes(self.lanes.size, "little"))
        logit = float(levels[0])
        for unit in range(len(self.outputs)):
            level = levels[unit + 1]
            if level > 0:
                logit += self.outputs[unit] * float(level)
        return from_log_odds(logit / (WEIGHT_SCALE * FEATURE_SCALE))


def packed(numbers: list[float]) -> int:
    return sum([round(number) << 64 * lane for lane, number in enumerate(numbers)])


def log_odds(chance: float) -> float:
    return log((chance + 1e-9) / (1 - chance + 1e-9))


def from_log_odds(merit: float) -> float:
    return 1.0 / (1.0 + exp(-max(-30.0, merit)))


def flag(is_so: bool) -> float:
    return 1.0 if is_so else 0.0


@cache
def stored_weights(package: str) -> dict[str, Any]:
    weights: dict[str, Any] = json.loads((files(package) / "weights.json").read_text(encoding="utf-8"))
    return weights
