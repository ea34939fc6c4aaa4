"""The `best` bot."""

from __future__ import annotations

from typing import Any, Final

from lonetable.bots.search import Search
from lonetable.bots.thinker import Effort, Weighed
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.core.steps import CHANCE
from lonetable.games.dungeon.best.judge import Judge, stored_evaluations
from lonetable.games.dungeon.best.planner import Planner
from lonetable.games.dungeon.game import Dungeon
from lonetable.games.dungeon.lookahead import copy_of
from lonetable.games.dungeon.shop import Drop
from lonetable.games.dungeon.state import Delve
from lonetable.games.dungeon.turn import ChooseAction

STEPS: Final = 2000
SET_UPS: Final = 8
SHORTEST_TRIAL: Final = 6
LONGEST_TRIAL: Final = 40


class Best(Search):
    """It plays the planner's choice. Trials only put figures to the choices, for hints and reviews."""

    def __init__(self, game: Dungeon) -> None:
        self.judge = Judge(game, stored_evaluations())
        self.planner = Planner(game, self.judge, STEPS)
        super().__init__(game, STEPS, self.planner)
        self.doubt, self.lead = 3.0, 0.03

    def choose(self, state: Delve, rng: Rng) -> Action:
        self.planner.looks = self.steps
        return self.planner.choose(state, rng)

    def weigh(self, state: Any, rng: Rng, effort: Effort, also: Action | None = None) -> list[Weighed]:
        self.planner.looks = self.steps
        return super().weigh(state, rng, effort, also)

    def candidates(self, state: Delve, rng: Rng) -> list[Action]:
        return [action for action in state.legal() if not isinstance(action, Drop)]

    def is_far_enough(self, start: Delve, state: Delve, steps: int) -> bool:
        return steps >= LONGEST_TRIAL or (steps >= SHORTEST_TRIAL and isinstance(state.step, ChooseAction))

    def estimate(self, state: Delve, seat: int) -> float:
        if state.round > 0:
            return self.judge.chance(state, seat)
        return sum([self.chance(self.set_up(state, Rng(number)), seat) for number in range(SET_UPS)]) / SET_UPS

    def set_up(self, state: Delve, rng: Rng) -> Delve:
        """One way for the set-up to end. The same few are always used, so a position has one estimate."""
        ready = copy_of(state)
        while ready.round == 0 and ready.outcome is None:
            step = ready.step
            ready.do(step.sample(ready, rng) if step.turn == CHANCE else self.planner.steady.choose(ready, rng))
        return ready
