"""Lonetable: a tabletop for people who play alone or with a few friends.

Only the names in `__all__` are public. Every submodule is private, and may change in any release.
"""

from collections.abc import Callable
from random import Random

from lonetable.common.errors import BadOption, BadPack, IllegalAction, LonetableError, UnknownGame
from lonetable.core.events import Outcome
from lonetable.core.game import Game
from lonetable.core.state import State
from lonetable.core.steps import CHANCE

__version__ = "0.2.0"
__all__ = [
    "CHANCE",
    "BadOption",
    "BadPack",
    "Game",
    "IllegalAction",
    "LonetableError",
    "Outcome",
    "State",
    "UnknownGame",
    "bot",
    "load",
]


def load(game: str, /, preset: str | None = None, **options: object) -> Game:
    """Set out the game with this id. Options that are not named take the preset's values, or else their defaults."""
    # Imported here so that `lonetable --help` loads no game.
    from lonetable.catalog import find_box
    from lonetable.packs.loading import load_game

    return load_game(game, options if preset is None else find_box(game).preset(str(preset), options) | options)


def bot(name: str) -> Callable[[State, Random], str]:
    """Return one of our bots as a function `choose(state, rng)`, which gives an action for the seat to act."""
    from lonetable.table.bot_functions import BotFunction

    return BotFunction(name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
