"""Plays a choice forward for the search, with `steady` on every side and the rivals' cards dealt afresh."""

from __future__ import annotations

from typing import Final, cast

from lonetable.bots.thinker import Budget
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.core.steps import CHANCE
from lonetable.games.dead_mans_hand.bots.best.evaluator import Evaluator, won
from lonetable.games.dead_mans_hand.bots.steady.bot import Steady
from lonetable.games.dead_mans_hand.rules.scenes.casting import present_cast
from lonetable.games.dead_mans_hand.rules.state import Showdown

STEPS_A_MODEL: Final = 12  # in a trial, on average
POINTS_A_MODEL: Final = 2
AS_STEADY: Final = [0.0, 0.0, 1.0]  # its handicap


class Trials:
    def __init__(self, state: Showdown, steady: Steady, evaluator: Evaluator, budget: Budget) -> None:
        self.start = state
        self.seat = int(state.step.seat)
        self.steady = steady
        self.evaluator = evaluator
        self.budget = budget

    def cost(self) -> int:
        """Guess the steps of one trial, from the number of models."""
        state, models = self.start, 0
        for seat in range(state.seats):
            gang = [model for model in state.gang_of(seat) if not model.is_gone()]
            models += len(gang) if gang or state.round > 0 else int(present_cast(state, seat).points) // POINTS_A_MODEL
        return STEPS_A_MODEL * models * (1 if state.round > 0 else 2)

    def play(self, action: Action, rng: Rng) -> float:
        """Play to the end of the next turn or of the scene, and judge the position there."""
        state, scenes_over = cast(Showdown, self.start.copy()), len(self.start.story.verdicts)
        last_turn = max(1, state.round) + 1
        state.redeal(self.seat, rng)
        state.do(action)
        while len(state.story.verdicts) == scenes_over and state.round <= last_turn:
            step = state.step
            state.do(step.sample(state, rng) if step.turn == CHANCE else self.steady.choose(state, rng))
            self.budget.spent += 1
        self.budget.spent += 1
        if len(state.story.verdicts) > scenes_over:
            return won(state.story.verdicts[-1].winner, self.seat)
        return self.evaluator.scene_chance(state, self.seat, [AS_STEADY] * state.seats)
