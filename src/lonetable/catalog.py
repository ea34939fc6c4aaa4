"""Finds the games, and loads each only when it is asked for.

Our own games are the folders of `lonetable.games`. An installed package may add one, a plug-in, through an entry
point. A plug-in that can't be used is skipped, and `skipped_plugins` says why.
"""

import re
from functools import cache, cached_property
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pkgutil import iter_modules

from lonetable import games
from lonetable.common.errors import LonetableError, UnknownGame, listing
from lonetable.common.languages import LANGUAGES
from lonetable.core.game import Game
from lonetable.kit.box import Box

ENTRY_POINTS = "lonetable.games"
GAME_ID = re.compile(r"[a-z][a-z0-9-]*")  # it goes into addresses and file names
LOADED: dict[str, Box] = {}


class Plugin:
    """A game that an installed package offers."""

    def __init__(self, entry: EntryPoint) -> None:
        self.entry = entry
        self.game = entry.name
        self.package = re.sub(r"[-_.]+", "-", str(entry.dist and entry.dist.name)).lower()  # as pip normalises it

    @cached_property
    def loaded(self) -> Box | UnknownGame:
        """The box, or why it can't be used. A failing import runs only once."""
        try:
            found = self.check()
        except (Exception, SystemExit) as error:
            found = LonetableError("plugin-raised", error=f"{type(error).__name__}: {error}")
        if isinstance(found, Box):
            return found
        return UnknownGame("plugin-broken", game=self.game, package=self.package, fault=found)

    def check(self) -> Box | LonetableError:
        """Import the box and try all that the list of games needs, so that one plug-in can't break that list."""
        if plugin_for(self.game) is not self:
            return LonetableError("plugin-id-taken", owner=plugin_name(self.game) or "Lonetable")
        if not GAME_ID.fullmatch(self.game):
            return LonetableError("plugin-bad-id")
        box = self.entry.load()
        if not isinstance(box, Box):
            return LonetableError("plugin-no-box", target=self.entry.value)
        if box.id != self.game:
            return LonetableError("plugin-other-id", id=str(box.id))
        if box.read_pack:
            return LonetableError("plugin-has-packs")
        if not box.presets:
            return LonetableError("plugin-no-presets")
        for options in box.presets.values():
            box.set_out(options, {}, None).start()
        game = box.set_out({}, {}, None)
        for lang in LANGUAGES:
            if missing := missing_messages(box, game, lang):
                return LonetableError("plugin-no-words", messages=listing(missing), lang=lang)
        return box


def missing_messages(box: Box, game: Game, lang: str) -> list[str]:
    """List the messages that a game lacks, of those that describe it before it is played."""
    narrator, keys = box.narrate(game, lang), ["game", "game.blurb"]
    for kind, names, attribute in (
        ("rules", narrator.sections, "title"),
        ("option", game.options, "help"),
        ("preset", box.presets, "hint"),
        ("bot", box.bots, "hint"),
    ):
        keys += [key for name in names for key in (f"{kind}-{name}", f"{kind}-{name}.{attribute}")]
    return [key for key in keys if narrator.words.maybe(key) is None]


@cache
def own_packages() -> dict[str, str]:
    return {each.name.replace("_", "-"): f"{games.__name__}.{each.name}" for each in iter_modules(games.__path__)}


@cache
def installed_plugins() -> list[Plugin]:
    """List them without loading any. They are sorted, so that the same one always wins an id that two claim."""
    return sorted(map(Plugin, entry_points(group=ENTRY_POINTS)), key=lambda plugin: (plugin.package, plugin.game))


def plugin_for(game: str) -> Plugin | None:
    if game in own_packages():
        return None
    return next((plugin for plugin in installed_plugins() if plugin.game == game), None)


def plugin_name(game: str) -> str | None:
    """Return the name of the package that adds this game. Our own games have none."""
    plugin = plugin_for(game)
    return plugin.package if plugin else None


def has_game(game: object) -> bool:
    """Tell whether a game is installed, without loading it."""
    return isinstance(game, str) and (game in LOADED or game in own_packages() or plugin_for(game) is not None)


def find_box(game: str) -> Box:
    """Load the game with this id, and no other."""
    if not has_game(game):
        raise UnknownGame("unknown-game", game=str(game), games=listing(all_boxes()))
    if game not in LOADED:
        plugin = plugin_for(game)
        found = plugin.loaded if plugin else import_module(own_packages()[game]).BOX
        if isinstance(found, UnknownGame):
            raise UnknownGame(found.cause, **found.facts)  # a new one, or its traceback would grow with each raise
        LOADED[game] = found
    return LOADED[game]


def all_boxes() -> dict[str, Box]:
    """Load every game that can be used. They come by id, in the order in which they are shown, plug-ins last."""
    added = [plugin.game for plugin in installed_plugins() if isinstance(plugin.loaded, Box)]
    boxes = [find_box(game) for game in {*own_packages(), *added, *LOADED}]
    return {box.id: box for box in sorted(boxes, key=lambda box: (box.id in added, box.order, box.id))}


def skipped_plugins() -> list[UnknownGame]:
    """Load every plug-in, and return an error for each that can't be used."""
    return [plugin.loaded for plugin in installed_plugins() if isinstance(plugin.loaded, UnknownGame)]
