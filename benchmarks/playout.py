"""Measures how fast each bot plays on one core, by a game's default options."""

import argparse
import time

from arguments import add_games, chosen_boxes, positive
from lonetable.bots.playout import play_games
from lonetable.kit.box import Box
from lonetable.packs.loading import load_game
from report import report

SEED = 1
SHORTEST_RUN = 0.2


def speeds(box: Box, bot: str, runs: int) -> list[tuple[float, float]]:
    """Measure millions of steps a second, and milliseconds a game. Batches double until one is long enough to time."""
    game = load_game(box.id, {})
    bots = [box.bot(bot, game) for _ in range(game.seats)]
    found: list[tuple[float, float]] = []
    played, batch = 0, 1
    while len(found) < runs:
        started = time.perf_counter()
        tally = play_games(game, bots, SEED, played, batch)
        seconds = time.perf_counter() - started
        played += batch
        if seconds < SHORTEST_RUN:
            batch *= 2
        else:
            found.append((tally.steps / seconds / 1e6, 1000 * seconds / tally.games))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_games(parser)
    parser.add_argument("--runs", type=positive, default=15, help="how many timed batches (%(default)s)")
    given = parser.parse_args()
    for box in chosen_boxes(given):
        for bot in ("steady", "random"):
            rates, lengths = zip(*speeds(box, bot, given.runs), strict=True)
            if bot == "random":
                report(f"`{box.id}`: playouts by `{bot}`", rates, "million steps/s")
            else:
                report(f"`{box.id}`: a whole game by `{bot}`", lengths, "ms")


if __name__ == "__main__":
    main()
