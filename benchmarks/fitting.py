"""Fits the weights of `lonetable.bots.evaluation` to positions and their results."""

import json
from array import array
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

BATCH = 512
RATE = 0.005
DECAY = 1e-5
DIGITS = 5
TRACE = 0.8  # λ, of the TD(λ) returns that a refit aims at

Weights = dict[str, Any]
Floats = NDArray[np.float32]


class Games:
    """Positions in the order of play."""

    def __init__(self) -> None:
        self.numbers = array("f")
        self.results: list[float] = []  # for a game's last position; -1 for the others

    def add(self, rows: list[list[float]], result: float) -> None:
        for row in rows:
            self.numbers.extend(row)
        self.results += [-1.0] * (len(rows) - 1) + [result] * bool(rows)

    def rows(self) -> Floats:
        return np.frombuffer(self.numbers, np.float32).reshape(len(self.results), -1)

    def returns(self, weights: Weights | None) -> list[float]:
        """Without weights, each position gets its game's result."""
        values = chances(weights, self.rows()).tolist() if weights else self.results
        trace, targets = TRACE if weights else 1.0, self.results.copy()
        for row in range(len(targets) - 2, -1, -1):
            if targets[row] < 0:
                targets[row] = trace * targets[row + 1] + (1 - trace) * values[row + 1]
        return targets


def chances(weights: Weights, rows: Floats) -> Floats:
    given = {name: np.asarray(each, np.float32) for name, each in weights.items()}
    levels = np.maximum(rows @ given["units"].T + given["unit_biases"], 0)
    logits = given["bias"] + rows @ given["direct"] + levels @ given["unit_outputs"]
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2), np.float32)


def refit(played: list[Games], weights: Weights | None, units: int, steps: int = 8000) -> Weights:
    targets = [target for games in played for target in games.returns(weights)]
    return fit(np.concatenate([games.rows() for games in played]), targets, units, steps)


def fit(features: ArrayLike, results: ArrayLike, units: int, steps: int = 20_000, seed: int = 0) -> dict[str, Any]:
    """Minimise the log loss with Adam. A result is 0 or 1, or any chance between."""
    rows, targets = np.asarray(features, np.float32), np.asarray(results, np.float32)
    centre, scale = rows.mean(axis=0), rows.std(axis=0)
    scale[scale < 1e-6] = 1
    rows = (rows - centre) / scale
    rng, width = np.random.default_rng(seed), rows.shape[1]
    weights = [
        np.zeros(1, np.float32),
        np.zeros(width, np.float32),
        np.zeros(units, np.float32),
        rng.normal(0, 0.1, units).astype(np.float32),
        rng.normal(0, width**-0.5, (units, width)).astype(np.float32),
    ]
    bias, direct, unit_biases, unit_outputs, unit_weights = weights
    firsts, seconds = [np.zeros_like(each) for each in weights], [np.zeros_like(each) for each in weights]
    for step in range(1, steps + 1):
        picked = rng.integers(len(rows), size=BATCH)
        batch = rows[picked]
        levels = np.maximum(batch @ unit_weights.T + unit_biases, 0)
        logits = bias + batch @ direct + levels @ unit_outputs
        errors = (0.5 + 0.5 * np.tanh(logits / 2) - targets[picked]) / BATCH
        blame = np.outer(errors, unit_outputs) * (levels > 0)
        slopes = [errors.sum(keepdims=True), errors @ batch, blame.sum(axis=0), errors @ levels, blame.T @ batch]
        rate = RATE * (1 - step / steps) * (1 - 0.999**step) ** 0.5 / (1 - 0.9**step)
        for weight, slope, first, second in zip(weights, slopes, firsts, seconds, strict=True):
            slope += DECAY * weight
            first += 0.1 * (slope - first)
            second += 0.001 * (slope * slope - second)
            weight -= rate * first / (np.sqrt(second) + 1e-8)
    # The scaling is folded in, so that play needs none.
    direct, unit_weights = direct / scale, unit_weights / scale
    return {
        "bias": rounded(bias[0] - direct @ centre),
        "direct": rounded(direct),
        "unit_biases": rounded(unit_biases - unit_weights @ centre),
        "unit_outputs": rounded(unit_outputs),
        "units": rounded(unit_weights),
    }


def rounded(weights: ArrayLike) -> Any:
    return np.round(np.asarray(weights, np.float64), DIGITS).tolist()


def write_weights(path: Path, weights: dict[str, Any]) -> None:
    lines = ",\n".join(f" {json.dumps(name)}: {json.dumps(value)}" for name, value in weights.items())
    path.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
