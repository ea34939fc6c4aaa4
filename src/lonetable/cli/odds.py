"""`odds`: the chances in one situation, as the game's module `odds` works them out."""

from lonetable.catalog import find_box
from lonetable.cli.game_commands import game_commands
from lonetable.cli.setup import Setup
from lonetable.common.errors import BadOption, LonetableError, listing
from lonetable.common.terminal import Terminal
from lonetable.kit.terminal.odds_flags import Flags


def show_odds(terminal: Terminal, setup: Setup, flags: Flags, as_json: bool) -> None:
    game = setup.load()
    declared = {name: list(commands.odds_flags) for name, commands in game_commands().items() if commands.odds_flags}
    odds = find_box(game.id).part("odds")
    if odds is None:
        raise BadOption("odds-other-game", game=game.id, games=listing(declared))
    flags.check(game.id, declared.get(game.id, []))
    try:
        odds.answer(terminal.for_game(game.package), game, flags, as_json)
    except LonetableError as error:
        raise error.worded_by(f"{game.package}:terminal") from None
