"""Our bots in the form that programs use: a function `choose(state, rng)` that returns an action's notation."""

from functools import lru_cache
from random import Random

from lonetable.bots.bot import LEVELS, Bot
from lonetable.catalog import all_boxes, find_box
from lonetable.common.errors import BadOption, IllegalAction, listing
from lonetable.core.game import Game
from lonetable.core.rng import Rng
from lonetable.core.state import State


class BotFunction:
    """Plays any game that has a bot of this name. It is a class, and not a closure, so that it pickles."""

    def __init__(self, name: str) -> None:
        if name not in LEVELS:
            known = dict.fromkeys(each for box in all_boxes().values() for each in box.bot_names)
            if not isinstance(name, str) or name not in known:
                raise BadOption("unknown-bot", bot=str(name), bots=listing(known))
        self.name = name

    def __call__(self, state: State, rng: Random) -> str:
        if state.outcome is not None or state.step.chance():
            raise IllegalAction("bot-has-no-turn", is_over=state.outcome is not None)
        return bot_for(state.rules, self.name).decide(state, Rng(rng.getrandbits(62))).text()

    def __repr__(self) -> str:
        return f"lonetable.bot({self.name!r})"


@lru_cache(maxsize=16)
def bot_for(game: Game, name: str) -> Bot:
    return find_box(game.id).bot(name, game)
