"""A player's own bot: a Python function that the command line names as MODULE:FUNCTION."""

import re
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from traceback import extract_tb

from lonetable.bots.bot import Bot
from lonetable.common.errors import BadOption, IllegalAction, LonetableError
from lonetable.core.actions import Action, Adjustment
from lonetable.core.game import Game
from lonetable.core.rng import Rng
from lonetable.core.state import State
from lonetable.kit.box import Box

OWN_BOT = re.compile(r"[\w.]{1,100}:[\w.]{1,100}")
MOST_DECISIONS = 10_000  # in one game; a bot that makes more is going round in circles


class BotFailed(LonetableError):
    """A player's bot raised, or chose what it may not."""

    record = ""  # of the game up to that decision


class ImportableBot(str):
    """The name of a bot that may be imported.

    Only `read_bots` makes one. The same name in a record or a request is a plain string, and so never runs code.
    """

    __slots__ = ()

    @property
    def module(self) -> str:
        return self.partition(":")[0]

    def load(self) -> Callable[[State, Random], object]:
        """Import the function. The current folder is searched first, as `python -m` does."""
        if str(Path.cwd()) not in sys.path:
            sys.path.insert(0, str(Path.cwd()))
        try:
            with redirect_stdout(sys.stderr):
                function = resolve_name(self)
        except (Exception, SystemExit) as error:
            raise BadOption("own-bot-import", bot=str(self), error=described(error, self.module)) from None
        if not callable(function):
            raise BadOption("own-bot-not-function", bot=str(self))
        return function  # type: ignore[no-any-return]


def is_own_bot(name: str) -> bool:
    return OWN_BOT.fullmatch(name) is not None


def read_bots(names: Sequence[str] | None) -> list[str] | None:
    """Read the names that were typed on the command line, and check that each own bot can be imported."""
    return None if names is None else [importable(name) if ":" in name else name for name in names]


def importable(typed: str) -> ImportableBot:
    name = ImportableBot(typed.strip().removeprefix("./").replace(".py:", ":"))
    if not is_own_bot(name):
        raise BadOption("own-bot-form", bot=typed)
    name.load()
    return name


def described(error: BaseException, module: str) -> str:
    """Name an exception, and the last line of the bot's own module that it passed through."""
    name = module.rpartition(".")[2]
    frames = [frame for frame in extract_tb(error.__traceback__) if Path(frame.filename).stem == name]
    place = f" ({name}.py:{frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}".removesuffix(": ") + place


class OwnBot(Bot):
    """Asks a player's function. It gets an imagined copy, so it can neither peek nor change the game."""

    def __init__(self, game: Game, name: ImportableBot) -> None:
        super().__init__(game)
        self.name = name
        self.function = name.load()
        self.playing: State | None = None
        self.decisions = 0

    def decide(self, state: State, rng: Rng) -> Action:
        self.decisions = self.decisions + 1 if state is self.playing else 1
        self.playing = state
        if self.decisions > MOST_DECISIONS:
            raise BotFailed("own-bot-endless", bot=str(self.name), decisions=MOST_DECISIONS)
        imagined = state.copy()
        imagined.redeal(state.step.seat, rng)
        try:
            with redirect_stdout(sys.stderr):  # or its debugging would spoil `--json`
                text = self.function(imagined, Random(rng.below(2**31 - 1)))
        except (Exception, SystemExit) as error:
            raise BotFailed("own-bot-raised", bot=str(self.name), error=described(error, self.name.module)) from None
        return self.read(state, text)

    def read(self, state: State, text: object) -> Action:
        try:
            action = state.read(text)
        except IllegalAction as fault:
            raise BotFailed("own-bot-illegal", bot=str(self.name), fault=fault).worded_by(state.rules.package) from None
        if isinstance(action, Adjustment):
            raise BotFailed("own-bot-corrects", bot=str(self.name), action=action.text())
        return action


def make_bot(box: Box, name: str, game: Game) -> Bot:
    """Make a seat's bot. The game's usual one stands in for an own bot whose name came from a record."""
    if isinstance(name, ImportableBot):
        return OwnBot(game, name)
    return box.bot(box.usual_bot if is_own_bot(name) else name, game)
