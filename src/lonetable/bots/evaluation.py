"""Turns a position's features into a chance to win, by weights that `benchmarks/fitting.py` fits to played games."""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files
from math import exp
from typing import Any


class Evaluation:
    """Logistic regression, with one layer of rectified units beside it if the weights have any."""

    def __init__(self, weights: dict[str, Any]) -> None:
        self.bias = float(weights["bias"])
        self.direct = [float(weight) for weight in weights["direct"]]
        self.unit_biases = [float(weight) for weight in weights["unit_biases"]]
        self.unit_outputs = [float(weight) for weight in weights["unit_outputs"]]
        self.units = [[float(weight) for weight in unit] for unit in weights["units"]]

    def chance(self, features: list[float]) -> float:
        present = [place for place in range(len(features)) if features[place] != 0.0]
        logit = self.bias + dot(self.direct, features, present)
        for unit in range(len(self.units)):
            level = self.unit_biases[unit] + dot(self.units[unit], features, present)
            if level > 0.0:
                logit += self.unit_outputs[unit] * level
        return 1.0 / (1.0 + exp(-max(-30.0, logit)))


@cache
def stored_evaluation(package: str) -> Evaluation:
    return Evaluation(json.loads((files(package) / "weights.json").read_text(encoding="utf-8")))


def dot(weights: list[float], features: list[float], present: list[int]) -> float:
    total = 0.0
    for place in present:
        total += weights[place] * features[place]
    return total
