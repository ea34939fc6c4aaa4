"""What a bot is, and the one that plays any game."""

from typing import Any

from mypy_extensions import mypyc_attr

from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.core.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Keeps nothing between decisions, so a saved game needs no bot's memory."""

    def __init__(self, game: Any) -> None:
        self.has_secrets: bool = game.has_secrets

    def choose(self, state: Any, rng: Rng) -> Action:
        """Pick a legal action, leaving the state as it is. It holds nothing that the seat can't know."""
        raise NotImplementedError

    def decide(self, state: State, rng: Rng) -> Action:
        """Choose for the seat whose turn it is in a real game."""
        if not self.has_secrets:
            return self.choose(state, rng)
        imagined = state.copy()
        imagined.redeal(state.step.seat, rng)
        return self.choose(imagined, rng)


class RandomBot(Bot):
    def choose(self, state: State, rng: Rng) -> Action:
        legal = state.legal()
        return legal[rng.below(len(legal))]
