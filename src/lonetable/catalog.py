"""Finds the games, and loads each only when it is asked for.

Our own games are the folders of `lonetable.games`. Any installed package may add one through an entry point.
"""

from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pkgutil import iter_modules

from lonetable import games
from lonetable.common.errors import UnknownGame, listing
from lonetable.kit.box import Box

ENTRY_POINTS = "lonetable.games"
LOADED: dict[str, Box] = {}


@cache
def own_packages() -> dict[str, str]:
    return {each.name.replace("_", "-"): f"{games.__name__}.{each.name}" for each in iter_modules(games.__path__)}


@cache
def plug_ins() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group=ENTRY_POINTS)}


def has_game(game: object) -> bool:
    """Tell whether a game is installed, without loading it."""
    return isinstance(game, str) and (game in LOADED or game in own_packages() or game in plug_ins())


def find_box(game: str) -> Box:
    """Load the game with this id, and no other."""
    if not has_game(game):
        raise UnknownGame("unknown-game", game=str(game), games=listing(all_boxes()))
    if game not in LOADED:
        LOADED[game] = import_module(own_packages()[game]).BOX if game in own_packages() else plug_ins()[game].load()
    return LOADED[game]


def all_boxes() -> dict[str, Box]:
    """Load every game. They come by id, in the order in which they are shown."""
    boxes = [find_box(game) for game in {*own_packages(), *plug_ins(), *LOADED}]
    return {box.id: box for box in sorted(boxes, key=lambda box: (box.order, box.id))}
