"""A bot that can also say how good each choice is. Hints and reviews ask the game's `best`, which is one."""

from __future__ import annotations

from collections.abc import Iterator
from math import sqrt
from time import perf_counter
from typing import Any

from mypy_extensions import mypyc_attr

from lonetable.bots.bot import LEVELS, Bot
from lonetable.core.actions import Action
from lonetable.core.rng import Rng


class Budget:
    """The budget for one decision, in steps and perhaps seconds. With steps alone, a seed gives the same choices."""

    def __init__(self, steps: int, seconds: float = 0.0) -> None:
        self.steps = steps
        self.seconds = seconds
        self.spent = 0
        self.started = perf_counter() if seconds > 0 else 0.0

    def share_used(self) -> float:
        share = self.spent / max(1, self.steps)
        return max(share, (perf_counter() - self.started) / self.seconds) if self.seconds > 0 else share

    def steps_left(self) -> float:
        """Return how many more steps it allows. Under a clock, that goes by the pace so far."""
        return float(self.steps) if self.spent == 0 else float(self.spent) * (1 / self.share_used() - 1)


class Weighed:
    """A choice, and the seat's chance to win after it. The margins are at 95%."""

    def __init__(self, action: Action, chance: float, margin: float = 0.0, gap_margin: float = 0.0) -> None:
        self.action = action
        self.chance = chance
        self.margin = margin
        self.gap_margin = gap_margin  # of the difference from the first choice, tried on the same dice


@mypyc_attr(allow_interpreted_subclasses=True)
class Thinker(Bot):
    def __init__(self, game: Any, steps: int) -> None:
        super().__init__(game)
        self.steps = steps  # for one decision
        self.seconds = 0.0  # a time limit as well, for play against people
        self.players: list[str] = []  # by seat, a bot's name or "human". They sway its estimates, never its choices.

    def handicap(self, seat: int) -> list[float]:
        """Describe a seat's player as features: a flag for each of the weaker bots. Any other counts as this one."""
        player = self.players[seat] if self.players else ""
        return [1.0 if player == level else 0.0 for level in LEVELS[:-1]]

    def error(self) -> float:
        """Return how far an even estimate may be from the true chance, at 95%. `benchmarks/margins.py` measures it."""
        return 0.0

    def margin(self, chance: float) -> float:
        return self.error() * 2 * sqrt(max(0.0, chance * (1 - chance)))

    def estimate(self, state: Any, seat: int) -> float:
        """Estimate this seat's chance to win an unfinished game, at any step. It is quick, and samples nothing."""
        raise NotImplementedError

    def weigh(self, state: Any, rng: Rng, budget: Budget, also: Action | None = None) -> list[Weighed]:
        """Rate the promising choices, best first. `also` is always among them.

        The state may be the real one, so the answer must not depend on anything that its seat can't know.
        """
        raise NotImplementedError

    def is_exact(self, state: Any) -> bool:
        """Tell whether the chances here are those of perfect play, and not estimates."""
        return False

    def is_prepared(self) -> bool:
        """Tell whether its slow set-up, such as building a table, is done. With a time limit it plays without."""
        return True

    def preparation(self) -> Iterator[float]:
        """Do the slow set-up, yielding the share that is done."""
        shares: list[float] = []
        return iter(shares)

    def is_preparation_saved(self) -> bool:
        """Tell whether other processes can use the finished set-up without doing it again."""
        return True

    def chance(self, state: Any, seat: int) -> float:
        """Return this seat's chance to win a game that may be over. A draw counts as 0."""
        outcome = state.outcome
        if outcome is None:
            return self.estimate(state, seat)
        return 1.0 if seat in outcome.winners else 0.0

    def choose(self, state: Any, rng: Rng) -> Action:
        legal: list[Action] = state.legal()
        return legal[0] if len(legal) == 1 else self.weigh(state, rng, Budget(self.steps, self.seconds))[0].action
