"""The base of each game's `novice`: a sensible player who makes a beginner's mistakes."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from lonetable.bots.bot import Bot
from lonetable.core.actions import Action
from lonetable.core.rng import Rng

SLIPS_IN_TEN: Final = 5  # of the decisions at which a beginner could slip


@mypyc_attr(allow_interpreted_subclasses=True)
class Learner(Bot):
    def __init__(self, game: Any, teacher: Bot) -> None:
        super().__init__(game)
        self.teacher = teacher

    def slips(self, state: Any, sound: Action, rng: Rng) -> list[Action]:
        """List what a beginner might do in place of the sound choice. Nothing in it should look absurd."""
        raise NotImplementedError

    def choose(self, state: Any, rng: Rng) -> Action:
        sound = self.teacher.choose(state, rng)
        slips = self.slips(state, sound, rng) if rng.below(10) < SLIPS_IN_TEN else []
        return slips[rng.below(len(slips))] if slips else sound
