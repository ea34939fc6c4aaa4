"""The base class of bots, and the random bot, which plays any game."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.core.state import State

LEVELS: Final = ["random", "novice", "steady", "best"]  # the bots that each of our games has, the weakest first


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Chooses actions. It keeps nothing between decisions, so a saved game need not store it."""

    def __init__(self, game: Any) -> None:
        self.has_secrets: bool = game.has_secrets

    def choose(self, state: Any, rng: Rng) -> Action:
        """Pick a legal action without changing the state. The state holds nothing that the seat can't know."""
        raise NotImplementedError

    def decide(self, state: State, rng: Rng) -> Action:
        """Choose for the seat to act in a real game, after hiding from `choose` what that seat can't know."""
        if not self.has_secrets:
            return self.choose(state, rng)
        imagined = state.copy()
        imagined.redeal(state.step.seat, rng)
        return self.choose(imagined, rng)


class RandomBot(Bot):
    def choose(self, state: State, rng: Rng) -> Action:
        legal = state.legal()
        return legal[rng.below(len(legal))]
