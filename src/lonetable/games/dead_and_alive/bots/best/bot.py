"""The `best` bot. Its budget of `steps` is the number of cells in its table."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from lonetable.bots.thinker import Budget, Thinker, Weighed
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.games.dead_and_alive.bots.best.lookahead import Lookahead
from lonetable.games.dead_and_alive.bots.best.route import buildings_left
from lonetable.games.dead_and_alive.bots.best.trials import weigh_by_trials
from lonetable.games.dead_and_alive.bots.best.values import Values
from lonetable.games.dead_and_alive.bots.best.whole_fights import WholeFights
from lonetable.games.dead_and_alive.bots.steady import Steady, merit
from lonetable.games.dead_and_alive.rules.bag import Give, Take
from lonetable.games.dead_and_alive.rules.explore import EXPLORE, Move
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.solver.tables import WinTable, table_for
from lonetable.kit.table_size import are_tables_small

CELLS: Final = 36_000_000
SMALL_CELLS: Final = 8_000_000
ROUGH_CELLS: Final = 400_000
# The largest fight that is worked out whole, by `fight_work`. A bot must be quick; a hint or a review may take longer.
LARGEST_IN_PLAY: Final = 6_000
LARGEST_IN_ADVICE: Final = 300_000
LARGEST_LAST_IN_ADVICE: Final = 2_500_000
PARTY_ERROR: Final = 0.25  # in log-odds; to act on smaller gaps wins less than to follow `steady`
TRIALS: Final = 300  # of each attack in a larger fight, on the usual budget


class Best(Thinker):
    def __init__(self, game: DeadAndAlive) -> None:
        is_small = are_tables_small()
        super().__init__(game, SMALL_CELLS if is_small else CELLS)
        self.is_small = is_small
        self.game = game
        self.steady = Steady(game)
        self.in_play = WholeFights(LARGEST_IN_PLAY, LARGEST_IN_PLAY)
        self.in_advice = WholeFights(LARGEST_IN_ADVICE, LARGEST_LAST_IN_ADVICE)

    def table(self) -> WinTable:
        return table_for(self.game, min(self.steps, SMALL_CELLS if self.is_small else CELLS), self.is_small)

    def values(self) -> Values:
        is_hurried = self.seconds > 0 and not self.is_prepared()
        return (table_for(self.game, ROUGH_CELLS) if is_hurried else self.table()).values()

    def is_prepared(self) -> bool:
        return self.table().is_ready()

    def preparation(self) -> Iterator[float]:
        return self.table().build()

    def is_preparation_saved(self) -> bool:
        return not self.table().file.is_only_in_memory or self.table().is_quick

    def estimate(self, state: Crossing, seat: int) -> float:
        return Lookahead(self.values(), self.in_advice, state).chance(state)

    def is_exact(self, state: Crossing) -> bool:
        if state.fight.round > 0 and buildings_left(state) == 0 and self.in_advice.fits(state, 0):
            return True
        layout = self.values().layout
        left, healing = buildings_left(state), layout.kinds.unused_healing(state)
        if not layout.is_exact or left > layout.buildings or state.fight.zombies() >= layout.most_zombies:
            return False
        return state.hero.lives + healing <= layout.heights[left] and (healing == 0 or state.step is EXPLORE)

    def choose(self, state: Crossing, rng: Rng) -> Action:
        legal = state.legal()
        if len(legal) == 1:
            return legal[0]
        return self.choose_by(Lookahead(self.values(), self.in_play, state), state, rng)

    def choose_by(self, ahead: Lookahead, state: Crossing, rng: Rng) -> Action:
        legal = state.legal()
        if len(state.companions) <= 1 or ahead.is_solved(state):
            return best_of(ahead, state, legal)
        usual = self.steady.choose(state, rng)
        if state.fight.round > 0:
            return usual
        if isinstance(usual, Move):
            usual = best_of(ahead, state, [action for action in legal if isinstance(action, Move)])
        # Handing weapons about is left to `steady`, or the two might undo each other's choices for ever.
        rival = best_of(ahead, state, [usual] + [action for action in legal if not isinstance(action, (Give, Take))])
        worth = ahead.worth(state, rival)
        return rival if worth - ahead.worth(state, usual) > party_error(worth) else usual

    def weigh(self, state: Crossing, rng: Rng, budget: Budget, also: Action | None = None) -> list[Weighed]:
        ahead, legal = Lookahead(self.values(), self.in_advice, state), state.legal()
        if ahead.is_beyond_table(state) and state.companions and not ahead.is_solved(state):
            return weigh_by_trials(ahead, state, rng, budget, TRIALS * budget.steps // self.steps)
        best = self.choose_by(ahead, state, rng)
        most = ahead.worth(state, best)
        error = party_error(most) if len(state.companions) > 1 and state.fight.round == 0 else 0.0
        others = [action for action in legal if action.text() != best.text()]
        # Idle actions go last, since some are worth as much as the best on paper.
        order = sorted(
            [(ahead.is_idle(state, each), -ahead.worth(state, each), place) for place, each in enumerate(others)]
        )
        return [Weighed(best, most)] + [Weighed(others[place], -worth, 0.0, error) for _, worth, place in order]


def best_of(ahead: Lookahead, state: Crossing, actions: list[Action]) -> Action:
    best, best_worth = actions[0], -1.0
    for action in actions:
        if not ahead.is_idle(state, action):
            worth = ahead.worth(state, action)
            if worth > best_worth or (worth == best_worth and merit(state, action) > merit(state, best)):
                best, best_worth = action, worth
    return best


def party_error(chance: float) -> float:
    """Return the gap by which one choice may wrongly seem better than another, for a large party between fights."""
    return PARTY_ERROR * chance * (1 - chance)
