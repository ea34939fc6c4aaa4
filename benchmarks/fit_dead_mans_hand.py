"""Rewrites the weights by which Dead Man's Hand's `best` judges a position. Run it compiled.

Most games are between `steady` bots, which are quick. The rest have `best` against each level, so that the chances
allow for who is playing.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

import lonetable
from arguments import positive
from fitting import Games, Weights, refit, write_weights
from lonetable.catalog import find_box
from lonetable.core.rng import Rng
from lonetable.core.steps import CHANCE
from lonetable.games.dead_mans_hand.bots.best.bot import Best
from lonetable.games.dead_mans_hand.bots.best.features import (
    FITTED_SCENES,
    NAMED,
    features_of,
    is_mustered,
    opening_features,
)
from lonetable.games.dead_mans_hand.bots.best.forecast import Forecast
from lonetable.games.dead_mans_hand.bots.best.gangs import Recruiter
from lonetable.games.dead_mans_hand.rules.mustering import ChooseGang
from lonetable.games.dead_mans_hand.rules.state import Showdown

WEIGHTS = Path(__file__).parents[1] / "src/lonetable/games/dead_mans_hand/bots/best/weights.json"
SEED = 7
SCENES = [*FITTED_SCENES, "gunfight"]
SHORT_SCENES = ["standoff", "jailbreak-1", "jailbreak-2", "feud-2", "stranger-1", "stranger-2", "raid-1"]
BEST_SCENES = SCENES + 6 * SHORT_SCENES  # these are cheap to play, and skill counts for less in them
RIVALS = ["steady"] * 6 + ["best"] * 2 + ["novice"] * 2 + ["random"]
RARE_RULES: list[dict[str, Any]] = [{}] * 18 + [{"turn_limit": 3}, {"victory": "points"}]
UNNAMED = 0.2  # the share of games in which the scene and the factions are hidden
EVERY = 20  # steps between the positions that are kept
STEPS = 300  # too few to search, for the sake of more games
UNITS = 12
BATCH = 200


def gang_for(state: Showdown, player: str, dice: Random) -> Any:
    """Give either player a ready gang or a strong one, so that the fit can tell a gang's part from its player's."""
    is_own = dice.random() < (0.7 if player == "best" else 0.15)
    return Recruiter(state).hire() if is_own else dice.choice(state.legal())


def play(number: int, has_best: bool, played: Games) -> None:
    dice, scenes = Random(2 * number + has_best), BEST_SCENES if has_best else SCENES
    gangs = {"good": dice.choice(["lawmen"] * 2 + ["cowboys"]), "bad": dice.choice(["outlaws"] * 2 + ["desperados"])}
    game = lonetable.load(
        "dead-mans-hand", None, scene=scenes[number % len(scenes)], **gangs, **dice.choice(RARE_RULES)
    )
    judge = Best(game)
    judge.steps = STEPS
    judge.players = dice.sample(["best", dice.choice(RIVALS)], 2) if has_best else ["steady"] * 2
    bots = [judge if name == "best" else find_box(game.id).bot(name, game) for name in judge.players]
    state, rng, steps, hidden = game.start(), Rng(SEED, 2 * number + has_best), 0, NAMED * (dice.random() < UNNAMED)
    assert isinstance(state, Showdown)
    rows = [[opening_features(state, state.scene, seat, 1 - seat)] for seat in (0, 1)]
    while state.outcome is None:
        steps += 1
        if is_mustered(state) and dice.random() < (1 if steps > 100 else 2) / EVERY:
            forecast = Forecast(state, judge.tuning, judge.flanks)
            for seat in (0, 1):
                rows[seat].append(features_of(forecast, seat, 1 - seat))
        step = state.step
        if isinstance(step, ChooseGang):
            state.do(gang_for(state, judge.players[step.seat], dice))
        else:
            state.do(step.sample(state, rng) if step.turn == CHANCE else bots[step.turn].decide(state, rng))
    for seat in (0, 1):
        players = judge.handicap(seat) + judge.handicap(1 - seat)
        played.add([[0.0] * hidden + row[hidden:] + players for row in rows[seat]], seat in state.outcome.winners)


def play_batch(first: int, has_best: bool) -> Games:
    played = Games()
    for number in range(first, first + BATCH):
        play(number, has_best, played)
    return played


def fit_games(played: list[Games]) -> Weights:
    return refit(played, refit(played, refit(played, None, 4, 4000), UNITS), UNITS, 16_000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=positive, default=15_000, help="with `best` in them, and as many without (%(default)s)"
    )
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        steady = [pool.submit(play_batch, first, False) for first in range(0, given.games, BATCH)]
        best = [pool.submit(play_batch, first, True) for first in range(0, given.games, BATCH)]
    write_weights(given.output, fit_games([each.result() for each in steady + best]))


if __name__ == "__main__":
    main()
