"""Measures how far `best`'s estimates are from the true chances, by playing sampled positions out many times.

The figure in the last column is `ERROR` in the game's bot.
"""

from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from random import Random
from statistics import fmean, stdev, variance

from arguments import chosen_boxes, trial_arguments
from lonetable.common.intervals import Z_95
from lonetable.core.rng import Rng
from lonetable.games.dead_and_alive import BOX as CITY
from lonetable.games.dead_mans_hand.bots.best.features import FITTED_SCENES
from report import head, row
from trials import SEED, Match, Trial

PLAYOUTS = 16
# Here a trial's `games` counts positions. `best` has few steps, for the sake of more of them.
TRIALS = {
    "dead-and-alive": [Trial(CITY.preset("scout"), 120, steps=500)],
    "dungeon": [Trial({"variant": "classic"}, 120, steps=200), Trial({"variant": "boss"}, 40, steps=200)],
    "dead-mans-hand": [Trial({"scene": scene}, 16, steps=150) for scene in FITTED_SCENES],
}


def position_errors(game_id: str, trial: Trial, count: int) -> list[tuple[float, float]]:
    """For each position, return its estimate's squared error, less what the playouts' own luck adds, and 4p(1 - p)."""
    match, errors = Match(game_id, trial), []
    for number in range(count):
        seat, rng, seen = number % match.game.seats, Rng(SEED, number), []
        state = match.start(seat)
        while state.outcome is None:
            seen += [state.copy()] * (state.turn == seat)
            match.advance(state, seat, rng, rng)
        if not seen:
            continue
        start, results = Random(number).choice(seen), []
        for _ in range(PLAYOUTS):
            state = start.copy()
            state.redeal(seat, rng)
            while state.outcome is None:
                match.advance(state, seat, rng, rng)
            results.append(seat in state.outcome.winners)
        called = match.adviser.estimate(start, seat)
        errors.append(((fmean(results) - called) ** 2 - variance(results) / PLAYOUTS, 4 * called * (1 - called)))
    return errors


def margin_row(game_id: str, errors: list[tuple[float, float]]) -> str:
    squares, scale = [square for square, _ in errors], fmean([spread for _, spread in errors])
    spread = Z_95 * stdev(squares) / sqrt(len(squares))
    middle, low, high = (100 * Z_95 * sqrt(max(0, fmean(squares) + each) / scale) for each in (0, -spread, spread))
    return row(f"`{game_id}`", len(errors), f"±{middle:.0f} points ({low:.0f}–{high:.0f})")


def main() -> None:
    given, table = trial_arguments(__doc__), head("Game", "Positions", "The margin of an even chance")
    with ProcessPoolExecutor(given.jobs) as pool:
        jobs = {
            box.id: [pool.submit(position_errors, box.id, each, given.games or each.games) for each in TRIALS[box.id]]
            for box in chosen_boxes(given)
        }
    table += "".join(margin_row(game, [error for job in its for error in job.result()]) for game, its in jobs.items())
    print(table)


if __name__ == "__main__":
    main()
