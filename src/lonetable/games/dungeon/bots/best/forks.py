"""Plays through the tests, choices and replies that cards bring, since the evaluation can't see what is pending."""

from __future__ import annotations

from typing import Final

from lonetable.core.actions import Action
from lonetable.games.dungeon.bots.best.evaluator import Evaluator
from lonetable.games.dungeon.bots.steady.replies import choose_effect, choose_reply
from lonetable.games.dungeon.chances.lookahead import after
from lonetable.games.dungeon.chances.rolls import FACES
from lonetable.games.dungeon.rules.forks import ChooseEffect, RollTest
from lonetable.games.dungeon.rules.replies import KEEP, ChooseReply, HeroRoll
from lonetable.games.dungeon.rules.scores import sum_of
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.using import Use
from lonetable.games.dungeon.rules.vocabulary import REROLL

MOST_ROLLS: Final = 1  # looked ahead, after a reroll's own
MOST_STEPS: Final = 6

Results = list[tuple[float, Delve]]  # positions, each with its chance


def played_through(state: Delve, rolls: int = MOST_ROLLS, steps: int = MOST_STEPS) -> Results:
    """List where the pending tests lead, with choices and replies made as `steady` would make them."""
    step = state.step
    if steps > 0 and isinstance(step, ChooseReply):
        return results_after(state, choose_reply(state, step, state.legal()), rolls, steps - 1)
    if steps > 0 and isinstance(step, ChooseEffect):
        return results_after(state, choose_effect(state, state.legal()), rolls, steps - 1)
    return rolled(state, rolls - 1, steps - 1) if rolls > 0 and isinstance(step, RollTest) else [(1.0, state)]


def results_after(state: Delve, action: Action, rolls: int = MOST_ROLLS, steps: int = MOST_STEPS) -> Results:
    done = after(state, action)
    is_reroll = isinstance(action, Use) and sum_of(action.ability.effects, REROLL) > 0
    if is_reroll and isinstance(done.step, HeroRoll):
        return rolled(done, 0, 0 if steps < MOST_STEPS else steps - 1, keeps=steps < MOST_STEPS)
    return played_through(done, rolls, steps)


def rolled(state: Delve, rolls: int, steps: int, keeps: bool = False) -> Results:
    """List where the hero's pending roll leads. With `keeps`, it is not answered again."""
    results: Results = []
    for roll, _ in state.step.results(state):
        done = after(state, roll)
        if keeps and isinstance(done.step, ChooseReply):
            done.do(KEEP)
        results += [(chance / FACES, result) for chance, result in played_through(done, rolls, steps)]
    return results


def mean_alone(evaluator: Evaluator, results: Results, seat: int) -> float:
    return sum([chance * evaluator.alone(result, seat) for chance, result in results])
