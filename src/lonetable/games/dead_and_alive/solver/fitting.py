"""Fits the chance to win to games that `steady` plays, by logistic regression. The seed is fixed."""

from functools import lru_cache
from typing import cast

from lonetable.core.rng import Rng
from lonetable.core.steps import CHANCE
from lonetable.games.dead_and_alive.bots.best.features import features
from lonetable.games.dead_and_alive.bots.steady import Steady
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.state import Crossing, new_crossing

STEPS = 120_000
STRIDE = 11  # steps between the positions that are kept
RIDGE = 0.02  # keeps the weights finite where every game ends alike
ROUNDS = 12
DIGITS = 6  # later ones differ between machines


@lru_cache(maxsize=4)
def weights_for(game: DeadAndAlive) -> list[float]:
    import numpy as np  # it is slow to load

    rows, wins = (np.array(each) for each in positions(game))
    weights = np.zeros(rows.shape[1])
    for _ in range(ROUNDS):
        chances = 1 / (1 + np.exp(-np.clip(rows @ weights, -30, 30)))
        curvature = rows.T @ (rows * (chances * (1 - chances))[:, None]) + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ (wins - chances) - RIDGE * weights)
    return [round(float(weight), DIGITS) for weight in weights]


def positions(game: DeadAndAlive) -> tuple[list[list[float]], list[float]]:
    """Return some positions' features, and whether each one's game was won."""
    bot, rng, steps = Steady(game), Rng(1), 0
    rows, wins = [features(new_crossing(game))], list[float]()
    while steps < STEPS:
        state, steps = game.start(), steps + 1
        while state.outcome is None:
            if (steps := steps + 1) % STRIDE == 0:
                rows.append(features(cast(Crossing, state)))
            state.do(state.step.sample(state, rng) if state.turn == CHANCE else bot.decide(state, rng))
        wins += [float(bool(state.outcome.winners))] * (len(rows) - len(wins))
    return rows, wins
