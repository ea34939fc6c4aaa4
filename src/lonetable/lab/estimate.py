"""Quickly estimates the win rate of rules that have no measured odds."""

from time import perf_counter

from lonetable.catalog import find_box
from lonetable.common.intervals import Rate
from lonetable.core.game import Game
from lonetable.lab.batches import Batch, Plan, play_batch
from lonetable.lab.experiment import words

SECONDS = 1.0
FEWEST_GAMES = 30
MOST_SECONDS = 4.0  # for those few, where games are slow
BATCHES = 200
TOO_FEW = 10


def estimate(plan: Plan) -> Rate:
    """Play for about a second, and return the first seat's win rate."""
    most, games, wins, started = find_box(plan.rules.game).usual_games, 0, 0, perf_counter()
    size = max(1, most // BATCHES)
    while games < most and perf_counter() - started < (SECONDS if games >= FEWEST_GAMES else MOST_SECONDS):
        (_, _, _, won, _, _), _ = play_batch(Batch(plan, games, size))
        games, wins = games + size, wins + won[0]
    return Rate(wins, games)


def estimate_words(game: Game, rate: Rate, lang: str) -> str | None:
    if rate.tries < TOO_FEW:
        return None
    margin = max(abs(end - rate.value) for end in rate.interval)
    who = "rivals" if game.has_rivals else "team" if game.seats > 1 else "alone"
    return words(lang).say("lab-estimate", who=who, chance=words(lang).percent(rate.value, margin), games=rate.tries)
