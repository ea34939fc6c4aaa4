"""Fits the chance to win a scene of Dead Man's Hand to games of `best` against itself, and writes its weights.

The weights never sway a choice, so the games, and with them the fit, are the same whatever was there before.
It ends with the chances against what came of them, in games that were kept out of the fit.
"""

import argparse
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np

import lonetable
from arguments import positive
from fitting import fit, write_weights
from lonetable.bots.evaluation import Evaluation
from lonetable.core.rng import Rng
from lonetable.core.steps import CHANCE
from lonetable.games.dead_mans_hand.bots.best.bot import Best
from lonetable.games.dead_mans_hand.bots.best.features import (
    FITTED_SCENES,
    features_of,
    is_mustered,
    opening_features,
)
from lonetable.games.dead_mans_hand.bots.best.forecast import Forecast

WEIGHTS = Path(__file__).parents[1] / "src/lonetable/games/dead_mans_hand/bots/best/weights.json"
GANGS = list(product(("lawmen", "cowboys"), ("outlaws", "desperados")))
SEED = 7
STEPS = 200  # fewer than in play, for the sake of more games
EVERY = 12  # steps between the positions that are kept
OPENINGS = 3  # copies of the one position that a game has before its models are chosen
HELD_OUT = 5  # one game in so many
Row = tuple[list[float], bool]


def positions(scene: str, number: int) -> list[Row]:
    good, bad = GANGS[number % len(GANGS)]
    rare = {3: {"turn_limit": 3}, 7: {"victory": "points"}}.get(number % 13, {})
    game = lonetable.load("dead-mans-hand", scene=scene, good=good, bad=bad, **rare)
    state, bot, rng = game.start(), Best(game), Rng(SEED, len(FITTED_SCENES) * number + FITTED_SCENES.index(scene))
    bot.steps, steps = STEPS, 0
    seen = [(opening_features(state, state.scene, seat, 1 - seat), seat) for seat in (0, 1)] * OPENINGS
    while state.outcome is None:
        if is_mustered(state) and steps % EVERY == 0:
            forecast = Forecast(state, bot.tuning, bot.flanks)
            seen += [(features_of(forecast, seat, 1 - seat), seat) for seat in (0, 1)]
        state.do(state.step.sample(state, rng) if state.turn == CHANCE else bot.decide(state, rng))
        steps += 1
    return [(features, seat in state.outcome.winners) for features, seat in seen]


def calibration(evaluation: Evaluation, rows: list[Row]) -> Iterator[str]:
    chances = np.array([evaluation.chance(features) for features, _ in rows])
    won, bands = np.array([result for _, result in rows]), np.minimum(9, (10 * chances).astype(int))
    yield "called  won  positions"
    for band in np.unique(bands):
        yield f"{chances[bands == band].mean():6.0%} {won[bands == band].mean():4.0%} {(bands == band).sum():10}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=300, help="of each scene")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    fitted: list[Row] = []
    held_out: list[Row] = []
    for scene, number in product(FITTED_SCENES, range(given.games)):
        (held_out if number % HELD_OUT == HELD_OUT - 1 else fitted).extend(positions(scene, number))
    weights = fit([features for features, _ in fitted], [result for _, result in fitted], units=0, steps=6000)
    write_weights(given.output, weights)
    print(*calibration(Evaluation(weights), held_out), sep="\n")


if __name__ == "__main__":
    main()
