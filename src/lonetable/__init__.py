"""Lonetable: a tabletop for people who play alone or with a few friends.

Only the names in `__all__` are public. Every submodule is private, and may change in any release.
"""

from lonetable.common.errors import BadOption, BadPack, IllegalAction, LonetableError, UnknownGame
from lonetable.core.events import Outcome
from lonetable.core.game import Game
from lonetable.core.state import State
from lonetable.core.steps import CHANCE

__version__ = "0.1.0"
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
    "load",
]


def load(game: str, /, **options: object) -> Game:
    """Set out the game with this id. Options that are not named keep their defaults."""
    # Imported here so that `lonetable --help` loads no game.
    from lonetable.packs.loading import load_game

    return load_game(game, options)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
