"""Weighs the attacks in a fight that is too large to work out, by playing it many times as `steady` would."""

from __future__ import annotations

from math import sqrt
from typing import Final

from lonetable.bots.thinker import Budget, Weighed
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.core.steps import CHANCE
from lonetable.games.dead_and_alive.bots.best.lookahead import Lookahead
from lonetable.games.dead_and_alive.bots.steady import Steady
from lonetable.games.dead_and_alive.chances.by_the_rules import after
from lonetable.games.dead_and_alive.rules.state import Crossing

FEWEST_TRIALS: Final = 50  # however short the time
Z: Final = 1.96  # for margins at 95%


def weigh_by_trials(ahead: Lookahead, state: Crossing, rng: Rng, budget: Budget, trials: int) -> list[Weighed]:
    """Try every attack on the same dice. `steady`'s comes first, unless another is clearly better."""
    steady, legal = Steady(state.game), state.legal()
    results: list[list[float]] = [[] for _ in legal]
    seed = rng.below(1 << 30)
    for trial in range(max(FEWEST_TRIALS, trials)):
        if trial >= FEWEST_TRIALS and budget.share_used() >= 1:
            break
        for place, attack in enumerate(legal):
            results[place].append(play_out(ahead, steady, state, attack, Rng(seed, trial)))
    means = [sum(each) / len(each) for each in results]
    usual, top = legal.index(steady.choose(state, rng)), means.index(max(means))
    first = top if means[top] - means[usual] > gap_margin(results[top], results[usual]) else usual
    order = sorted([(place != first, -means[place], place) for place in range(len(legal))])
    return [
        Weighed(legal[place], means[place], margin(results[place]), gap_margin(results[place], results[first]))
        for _, _, place in order
    ]


def play_out(ahead: Lookahead, steady: Steady, start: Crossing, attack: Action, rng: Rng) -> float:
    state = after(start, attack)
    while state.outcome is None and state.fight.round > 0:
        state.do(state.step.sample(state, rng) if state.turn == CHANCE else steady.choose(state, rng))
    return ahead.onward(state, 0)


def margin(results: list[float]) -> float:
    """The mean's margin of error. It is never 0, since a result that no trial gave may still be possible."""
    count, mean = len(results), sum(results) / len(results)
    return max(Z * sqrt(sum([(each - mean) ** 2 for each in results]) / (count - 1) / count), 1 / count)


def gap_margin(one: list[float], other: list[float]) -> float:
    return margin([one[trial] - other[trial] for trial in range(len(one))])
