"""`best` for what the solver's table knows nothing of: scouting, fleeing, and a pack's abilities, traps and enemies.

It tries each choice on the same dice to the end of the next building, and judges that by a formula fitted to the game.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import hypot
from typing import Final

from lonetable.bots.evaluation import from_log_odds
from lonetable.bots.thinker import Budget, Thinker, Weighed
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.core.steps import CHANCE
from lonetable.games.dead_and_alive.bots.best.bot import Best
from lonetable.games.dead_and_alive.bots.best.features import features
from lonetable.games.dead_and_alive.bots.best.route import NO_WAY, buildings_left
from lonetable.games.dead_and_alive.bots.best.trials import gap_margin, margin
from lonetable.games.dead_and_alive.bots.steady import Steady
from lonetable.games.dead_and_alive.chances.by_the_rules import after
from lonetable.games.dead_and_alive.rules.bag import BagAction, Drop
from lonetable.games.dead_and_alive.rules.explore import Explore, Move
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.solver.fitting import weights_for

TRIALS: Final = 2000  # for all the choices of a hint together
SHARE_IN_PLAY: Final = 16  # a bot's own move gets so many times fewer
ERROR: Final = 0.13  # of an even estimate
FEWEST_TRIALS: Final = 8  # of each choice


class Sampler(Thinker):
    def __init__(self, game: DeadAndAlive) -> None:
        super().__init__(game, TRIALS)
        self.game = game
        self.steady = Steady(game)

    def preparation(self) -> Iterator[float]:
        weights_for(self.game)
        yield 1.0

    def estimate(self, state: Crossing, seat: int) -> float:
        if buildings_left(state) == NO_WAY:
            return 0.0
        merit = sum([weight * value for weight, value in zip(weights_for(self.game), features(state), strict=True)])
        return from_log_odds(merit)

    def error(self) -> float:
        return ERROR

    def choose(self, state: Crossing, rng: Rng) -> Action:
        usual = self.steady.choose(state, rng)
        rivals = [each for each in state.legal() if may_replace(self.game, each, usual)]
        if not rivals:
            return usual
        return self.ranked(state, [usual, *rivals], rng, Budget(self.steps // SHARE_IN_PLAY, self.seconds))[0].action

    def weigh(self, state: Crossing, rng: Rng, budget: Budget, also: Action | None = None) -> list[Weighed]:
        usual, kept = self.steady.choose(state, rng), "" if also is None else also.text()
        others = [each for each in state.legal() if each.text() != usual.text()]
        worthy = [each for each in others if not isinstance(each, Drop) or state.is_overfull() or each.text() == kept]
        return self.ranked(state, [usual, *worthy], rng, budget)

    def ranked(self, state: Crossing, actions: list[Action], rng: Rng, budget: Budget) -> list[Weighed]:
        """Rate the actions. The first is `steady`'s, and it stays first unless another is clearly better."""
        results: list[list[float]] = [[] for _ in actions]
        seed = rng.below(1 << 30)
        while len(results[0]) < FEWEST_TRIALS or budget.share_used() < 1:
            for place, action in enumerate(actions):
                results[place].append(self.trial(state, action, Rng(seed, len(results[place]))))
            budget.spent += len(actions)
        means, first = [sum(each) / len(each) for each in results], 0
        for place, action in enumerate(actions):
            is_clear = means[place] - means[0] > gap_margin(results[place], results[0])
            if is_clear and means[place] > means[first] and may_replace(self.game, action, actions[0]):
                first = place
        order = sorted([(place != first, -means[place], place) for place in range(len(actions))])
        return [
            Weighed(
                actions[place],
                means[place],
                hypot(margin(results[place]), self.margin(means[place])),
                gap_margin(results[place], results[first]),
            )
            for _, _, place in order
        ]

    def trial(self, start: Crossing, action: Action, rng: Rng) -> float:
        state, is_fight = after(start, action), start.fight.round > 0
        while state.outcome is None:
            if isinstance(state.step, Explore) and (is_fight or state.visit is not start.visit):
                break
            state.do(state.step.sample(state, rng) if state.turn == CHANCE else self.steady.choose(state, rng))
        return self.chance(state, 0)


def may_replace(game: DeadAndAlive, action: Action, usual: Action) -> bool:
    """The formula sees too little of the bag to overrule `steady` there, and unscouted ways differ only in length."""
    if action.text() == usual.text() or isinstance(action, BagAction) or isinstance(usual, BagAction):
        return False
    return game.scouts or not isinstance(action, Move)


def best_for(game: DeadAndAlive) -> Thinker:
    return Sampler(game) if game.is_beyond_solver else Best(game)
