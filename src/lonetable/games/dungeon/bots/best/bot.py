"""The `best` bot."""

from __future__ import annotations

from typing import Final

from lonetable.bots.thinker import Budget, Thinker, Weighed
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.core.steps import CHANCE
from lonetable.games.dungeon.bots.best.evaluator import Evaluator, stored_evaluations
from lonetable.games.dungeon.bots.best.forks import results_after
from lonetable.games.dungeon.bots.best.planner import Planner
from lonetable.games.dungeon.bots.best.weighing import chances_after
from lonetable.games.dungeon.chances.lookahead import copy_of
from lonetable.games.dungeon.rules.fights import ChooseInFight
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.shop import Drop
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.turn import ChooseAction

STEPS: Final = 2000  # positions judged for one decision
SET_UPS: Final = 8
ERROR: Final = 0.25  # of an even estimate


class Best(Thinker):
    def __init__(self, game: Dungeon) -> None:
        super().__init__(game, STEPS)
        self.evaluator = Evaluator(game, stored_evaluations())
        self.planner = Planner(game, self.evaluator, STEPS)

    def choose(self, state: Delve, rng: Rng) -> Action:
        self.planner.steps, self.planner.seconds = self.steps, self.seconds
        return self.planner.choose(state, rng)

    def weigh(self, state: Delve, rng: Rng, budget: Budget, also: Action | None = None) -> list[Weighed]:
        """Give each choice its own chance. The bot's choice comes first, though it need not rate highest."""
        self.planner.steps, self.planner.seconds = budget.steps, budget.seconds / 2  # the rest is for the chances
        self.note_players(state)
        choice = self.planner.choose(state, rng).text()
        kept = [choice] if also is None else [choice, also.text()]
        legal = [action for action in state.legal() if not isinstance(action, Drop) or action.text() in kept]
        if isinstance(state.step, (ChooseAction, ChooseInFight)):
            chances = chances_after(self.evaluator, state, legal, Budget(budget.steps, budget.seconds / 2))
        else:
            seat = int(state.step.seat)
            chances = [
                sum([share * self.chance(result, seat) for share, result in results_after(state, action)])
                for action in legal
            ]
        order = sorted([(legal[place].text() != choice, -chances[place], place) for place in range(len(legal))])
        return [Weighed(legal[place], chances[place], self.margin(chances[place])) for _, _, place in order]

    def note_players(self, state: Delve) -> None:
        self.evaluator.handicaps = [self.handicap(seat) for seat in range(state.seats)]

    def error(self) -> float:
        return ERROR

    def estimate(self, state: Delve, seat: int) -> float:
        self.note_players(state)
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
