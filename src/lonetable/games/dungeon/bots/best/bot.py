"""The `best` bot."""

from __future__ import annotations

from typing import Final

from lonetable.bots.thinker import Budget, Thinker, Weighed
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.core.steps import CHANCE
from lonetable.games.dungeon.bots.best.evaluator import Evaluator, log_odds, stored_evaluations
from lonetable.games.dungeon.bots.best.planner import Planner
from lonetable.games.dungeon.bots.best.weighing import chance_from, merits_of
from lonetable.games.dungeon.chances.lookahead import copy_of
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.shop import Drop
from lonetable.games.dungeon.rules.state import Delve

STEPS: Final = 2000  # positions judged for one decision; it seldom needs a tenth of them
SET_UPS: Final = 8


class Best(Thinker):
    def __init__(self, game: Dungeon) -> None:
        super().__init__(game, STEPS)
        self.evaluator = Evaluator(game, stored_evaluations())
        self.planner = Planner(game, self.evaluator, STEPS)

    def choose(self, state: Delve, rng: Rng) -> Action:
        self.planner.budget = self.steps
        return self.planner.choose(state, rng)

    def weigh(self, state: Delve, rng: Rng, budget: Budget, also: Action | None = None) -> list[Weighed]:
        """Weigh each choice. The bot's own gets the position's estimate, and each other differs by its merit."""
        self.planner.budget = budget.steps
        choice = self.planner.choose(state, rng).text()
        kept = [choice] if also is None else [choice, also.text()]
        legal = [action for action in state.legal() if not isinstance(action, Drop) or action.text() in kept]
        merits, now = merits_of(self.evaluator, state, legal, budget.steps), self.estimate(state, int(state.step.seat))
        chosen = [action.text() for action in legal].index(choice)
        losses = [merits[chosen] - merit for merit in merits]
        order = sorted([(place != chosen, losses[place], place) for place in range(len(legal))])
        return [Weighed(legal[place], chance_from(log_odds(now) - loss)) for _, loss, place in order]

    def estimate(self, state: Delve, seat: int) -> float:
        if state.round > 0:
            return self.evaluator.chance(state, seat)
        return sum([self.chance(self.set_up(state, Rng(number)), seat) for number in range(SET_UPS)]) / SET_UPS

    def set_up(self, state: Delve, rng: Rng) -> Delve:
        """Play a copy to the end of the set-up. `estimate` passes fixed seeds, so a position has one estimate."""
        ready = copy_of(state)
        while ready.round == 0 and ready.outcome is None:
            step = ready.step
            ready.do(step.sample(ready, rng) if step.turn == CHANCE else self.planner.steady.choose(ready, rng))
        return ready
