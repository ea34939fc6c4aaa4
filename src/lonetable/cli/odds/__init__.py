"""`odds`: the chances of one fight, threat, shot or duel. Each game has a module, and flags of its own."""

from lonetable.cli.odds import dead_and_alive, dead_mans_hand, dungeon
from lonetable.cli.odds.question import Question
from lonetable.cli.setup import Setup
from lonetable.cli.terminal import Terminal
from lonetable.core.errors import BadOption
from lonetable.games.dead_and_alive.game import DeadAndAlive
from lonetable.games.dead_mans_hand.game import DeadMansHand
from lonetable.games.dungeon.game import Dungeon


def show_odds(terminal: Terminal, setup: Setup, question: Question, as_json: bool) -> None:
    game = setup.load()
    if isinstance(game, DeadAndAlive):
        dead_and_alive.answer(terminal, game, question, as_json)
    elif isinstance(game, Dungeon):
        dungeon.answer(terminal, game, question, as_json)
    elif isinstance(game, DeadMansHand):
        dead_mans_hand.answer(terminal, game, question, as_json)
    else:
        raise BadOption("odds-other-game", game=game.id)
