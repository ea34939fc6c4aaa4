"""The `best` bot. Its budget of `steps` is the number of cells in its table."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from lonetable.bots.thinker import Budget, Thinker, Weighed
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.games.dead_and_alive.bots.best.lookahead import Lookahead
from lonetable.games.dead_and_alive.bots.best.route import buildings_left
from lonetable.games.dead_and_alive.bots.best.values import Values
from lonetable.games.dead_and_alive.bots.steady import Steady, merit
from lonetable.games.dead_and_alive.rules.explore import EXPLORE, Move
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.solver.tables import WinTable, table_for

CELLS: Final = 36_000_000
ROUGH_CELLS: Final = 400_000
# With more companions than this, `steady` fights and tidies the bag: the table holds too few such parties to beat it.
MOST_FORESEEN: Final = 1


class Best(Thinker):
    def __init__(self, game: DeadAndAlive) -> None:
        super().__init__(game, CELLS)
        self.game = game
        self.steady = Steady(game)

    def table(self) -> WinTable:
        return table_for(self.game, min(self.steps, CELLS))

    def values(self) -> Values:
        is_hurried = self.seconds > 0 and not self.is_prepared()
        return (table_for(self.game, ROUGH_CELLS) if is_hurried else self.table()).values()

    def is_prepared(self) -> bool:
        return self.table().is_ready()

    def preparation(self) -> Iterator[float]:
        return self.table().build()

    def estimate(self, state: Crossing, seat: int) -> float:
        return Lookahead(self.values(), state).chance(state)

    def is_exact(self, state: Crossing) -> bool:
        layout = self.values().layout
        left, healing = buildings_left(state), layout.kinds.unused_healing(state)
        if not layout.is_exact or left > layout.buildings or state.fight.zombies() >= layout.most_zombies:
            return False
        return state.hero.lives + healing <= layout.heights[left] and (healing == 0 or state.step is EXPLORE)

    def choose(self, state: Crossing, rng: Rng) -> Action:
        legal = state.legal()
        if len(legal) == 1:
            return legal[0]
        if len(state.companions) > MOST_FORESEEN:
            usual = self.steady.choose(state, rng)
            if not isinstance(usual, Move):
                return usual
            legal = [action for action in legal if isinstance(action, Move)]
        ahead = Lookahead(self.values(), state)
        best, best_worth = legal[0], -1.0
        for action in legal:
            if not ahead.is_idle(state, action):
                worth = ahead.worth(state, action)
                if worth > best_worth or (worth == best_worth and merit(state, action) > merit(state, best)):
                    best, best_worth = action, worth
        return best

    def weigh(self, state: Crossing, rng: Rng, budget: Budget, also: Action | None = None) -> list[Weighed]:
        ahead, best = Lookahead(self.values(), state), self.choose(state, rng)
        most = ahead.worth(state, best)
        others = [action for action in state.legal() if action.text() != best.text()]
        # Idle actions go last, since some are worth as much as the best on paper.
        order = sorted(
            [(ahead.is_idle(state, each), -ahead.worth(state, each), place) for place, each in enumerate(others)]
        )
        return [Weighed(best, most)] + [Weighed(others[place], min(most, -worth)) for _, worth, place in order]
