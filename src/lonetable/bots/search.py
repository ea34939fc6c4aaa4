"""Corrects a bot's ratings of its best few choices by playing each forward many times, on the same dice."""

from __future__ import annotations

from collections.abc import Callable
from math import sqrt
from typing import Final

from lonetable.bots.thinker import Budget
from lonetable.core.actions import Action
from lonetable.core.rng import Rng

USUAL_SPREAD: Final = (
    0.25  # of a trial's result; it also counts as one imagined round, so that a few that agree settle nothing
)
SURE: Final = 1.3  # standard errors behind the leader, at which a choice is tried no more

Trial = Callable[[Action, Rng], float]
"""Plays a choice forward once, charges the budget for it, and returns the chance to win where it stopped."""


class Contender:
    def __init__(self, action: Action, prior: float) -> None:
        self.action = action
        self.prior = prior  # its chance as rated without trials; only the differences matter
        self.rating = prior
        # Of its results, each less the mean of its round, which takes out the luck that all shared.
        self.total = 0.0
        self.squares = 0.0


def search(contenders: list[Contender], doubt: float, trial: Trial, cost: int, rng: Rng, budget: Budget) -> None:
    """Move each `rating` from its prior towards what its trials show, as far as their number warrants.

    `doubt` is the priors' standard error, and `cost` the steps that one trial is expected to take. The ratings are
    sound after every round, so the budget may end at any. One that allows too few to outweigh the priors is not spent.
    """
    fewest_rounds = (USUAL_SPREAD / doubt) ** 2
    live, rounds, seed = contenders, 0, rng.below(1 << 30)
    while len(live) > 1 and budget.steps_left() >= max(1.0, fewest_rounds - rounds) * len(live) * cost:
        results = [trial(each.action, Rng(seed, rounds)) for each in live]
        rounds += 1
        for each, result in zip(live, results, strict=True):
            lead = result - mean(results)
            each.total += lead
            each.squares += lead * lead
        error = rate(live, rounds, doubt)
        most = max([each.rating for each in live])
        live = without_laggard(live, most - SURE * error, rounds)


def rate(live: list[Contender], rounds: int, doubt: float) -> float:
    """Update the ratings, and return the standard error of a difference between two."""
    scatter = sum([each.squares - each.total * each.total / rounds for each in live]) / (len(live) - 1)
    noise = (max(0.0, scatter) + USUAL_SPREAD * USUAL_SPREAD) / rounds / rounds
    trust = doubt * doubt / (doubt * doubt + noise)
    middle = mean([each.prior for each in live])
    for each in live:
        each.rating = each.prior + trust * (middle + each.total / rounds - each.prior)
    return doubt * sqrt(2 * (1 - trust))


def without_laggard(live: list[Contender], least: float, rounds: int) -> list[Contender]:
    """Drop the last contender if it is rated below `least`. The others' totals are centred again without it."""
    last = min(live, key=lambda each: each.rating)
    if last.rating >= least:
        return live
    rest = [each for each in live if each is not last]
    shift = last.total / len(rest)
    for each in rest:
        each.squares += shift * (2 * each.total + shift) / rounds
        each.total += shift
    return rest


def mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers)
