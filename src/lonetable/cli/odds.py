"""`odds`: the chances of one fight, threat, shot or duel. Each game has a module, and flags of its own."""

from lonetable.catalog import find_box
from lonetable.cli.setup import Setup
from lonetable.common.errors import BadOption, LonetableError
from lonetable.common.terminal import Terminal
from lonetable.kit.terminal.odds_flags import Question


def show_odds(terminal: Terminal, setup: Setup, question: Question, as_json: bool) -> None:
    game = setup.load()
    odds = find_box(game.id).part("odds")
    if odds is None:
        raise BadOption("odds-other-game", game=game.id)
    try:
        odds.answer(terminal.for_game(game.package), game, question, as_json)
    except LonetableError as error:
        raise error.worded_by(f"{game.package}:terminal") from None
