"""`play`: sets out or resumes a game, and hands it to the keyboard or to a script."""

import sys
from dataclasses import dataclass, replace

from lonetable.advice.adviser import has_adviser
from lonetable.app import playing
from lonetable.app.application import Call
from lonetable.app.progress import daily_table, final_score_of, masters_result
from lonetable.app.saved_games import find_saved
from lonetable.app.store import SavedGame
from lonetable.catalog import find_box
from lonetable.cli.application import open_app
from lonetable.cli.bot_failures import saving_bot_failures
from lonetable.cli.playing.interactive import InteractivePlay
from lonetable.cli.playing.saves import OpenGame, names_a_file
from lonetable.cli.playing.script import Script
from lonetable.cli.playing.story import standing, viewer
from lonetable.cli.setup import Setup
from lonetable.common.errors import BadOption, listing
from lonetable.common.files import expanded
from lonetable.common.terminal import Terminal
from lonetable.core.rng import seed_from
from lonetable.kit.terminal.console import PlainConsole
from lonetable.packs.loading import load_with_pack
from lonetable.table.own_bots import is_own_bot
from lonetable.table.record import HUMAN
from lonetable.table.record_files import read_record, write_record
from lonetable.table.table import Table

STARTER = "starter"


@dataclass(frozen=True)
class Seating:
    seats: list[str] | None
    dice: str | None
    bots: list[str] | None = None
    tips: bool = True
    daily: str | None = None  # the date of its deal

    def players(self, count: int) -> list[str] | None:
        """Fill the seats that `--seat` leaves with the bots. Without `--seat`, a person keeps the first if it can."""
        if not self.bots:
            return self.seats
        first = self.seats or [HUMAN] * (len(self.bots) < count)
        return first + self.bots * (max(1, count - len(first)) if len(self.bots) == 1 else 1)


@saving_bot_failures()
def play_game(
    terminal: Terminal, setup: Setup, seating: Seating, resume: str | None, save: str | None, as_json: bool
) -> None:
    is_script = not sys.stdin.isatty()
    file = None if save is None else expanded(save)
    with open_app(terminal.lang, is_repeatable=setup.seed is not None or is_script) as call:
        saved = None
        if seating.daily is not None:
            check_daily_flags(setup, seating, resume)
            table = daily_table(find_box(setup.load().id), seating.daily, HUMAN, pauses=True, asks_always=is_script)
        elif resume is None:
            dice = "computer" if seating.dice is None else seating.dice
            game = setup.load()
            table = Table.open(game, seating.players(game.seats), dice, setup.seed, is_script, pauses=True)
        else:
            table, saved = take_up(call, resume, setup, is_script)
            seat_own_bots(table, [*(seating.seats or []), *(seating.bots or [])])
            check_same_game(table, setup, seating)
        if file:  # first, so that a file that can't be written leaves no game behind
            write_record(table, file)
        if saved is None:
            saved = playing.add_table(call, table, pauses=False)
        else:
            playing.resume(call, saved.id)
        if file:
            write_record(table, file)
        opened = OpenGame(call, saved, file)
        if is_script:
            script = Script(terminal, opened, is_quiet=as_json)
            script.play()
            part(terminal, opened, as_json)
            script.note_unused()
        else:
            try:
                InteractivePlay(terminal, opened, PlainConsole(stderr=as_json), seating.tips).play()
            except KeyboardInterrupt:
                part(terminal, opened, as_json)
                raise
            part(terminal, opened, as_json)
            if not as_json and table.state.outcome and seating.daily is not None:
                tell_daily(terminal, call, opened.saved)
            if not as_json and table.state.outcome and has_adviser(table.game):
                terminal.tell("parting-review", id=opened.saved.id)
            if not as_json and needs_a_gentler_game(table):
                terminal.tell("parting-gentler", game=table.game.id, preset=STARTER)


def check_daily_flags(setup: Setup, seating: Seating, resume: str | None) -> None:
    flags = {"--set": setup.settings, "--preset": setup.preset, "--seat": seating.seats, "--dice": seating.dice}
    flags |= {"--bot": seating.bots, "--resume": resume, "--seed": None if setup.seed is None else str(setup.seed)}
    if any(flags.values()):
        raise BadOption("daily-flags", flags=listing(flag for flag, value in flags.items() if value))


def needs_a_gentler_game(table: Table) -> bool:
    """Tell whether it was lost alone with no option changed: the player may not know that there is a first game."""
    game, outcome = table.game, table.state.outcome
    if outcome is None or outcome.winners or game.seats > 1 or STARTER not in table.box.presets:
        return False
    return game.options == load_with_pack(game.id, {}, game.pack_data).options


def tell_daily(terminal: Terminal, call: Call, saved: SavedGame) -> None:
    result = final_score_of(call, saved.table, saved.id, 0)
    if result:
        terminal.tell("ending-master", **masters_result(call, saved.table.game.id, result["date"]))
        terminal.tell("ending-to-paste", lines="\n".join(result["lines"]))


def take_up(call: Call, name: str, setup: Setup, is_script: bool) -> tuple[Table, SavedGame | None]:
    game = None if setup.game is None else find_box(setup.game).id
    saved = None if names_a_file(name) else find_saved(call, name, game, in_progress=True)
    table = saved.table if saved else read_record(expanded(name))
    table.asks_always = is_script
    if setup.seed is not None:
        table.seed = seed_from(setup.seed)
    return table, saved


def seat_own_bots(table: Table, named: list[str]) -> None:
    """Give a resumed game its player's own bots. They must be named again, since a record never runs code."""
    given = {name: name for name in named}
    for name in table.record.seats:
        if is_own_bot(name) and name not in given and table.state.outcome is None:
            raise BadOption("own-bot-needed", bot=name)
    table.record.seats = [given.get(name, name) for name in table.record.seats]
    table.bots = table.seat_bots()


def check_same_game(table: Table, setup: Setup, seating: Seating) -> None:
    """Refuse flags that would change a resumed game. Repeating the first command's flags is fine."""
    game, record = table.game, table.record
    if setup.game not in (None, game.id):
        raise BadOption("resume-other-game", found=game.id, game=setup.game)
    given = {name: value for name, value in setup.options(table.box).items() if name != "pack"}
    changes = {
        "--set/--preset": load_with_pack(game.id, game.options | given, game.pack_data).options != game.options,
        "--set pack": "pack" in setup.settings and replace(setup, game=game.id).load().pack_data != game.pack_data,
        "--seat": seating.seats and seating.seats != record.seats,
        "--bot": seating.bots and not set(seating.bots) <= set(record.seats),
        "--dice": seating.dice not in (None, record.dice),
    }
    if any(changes.values()):
        raise BadOption("resume-changes", flags=listing(flag for flag, differs in changes.items() if differs))


def part(terminal: Terminal, opened: OpenGame, as_json: bool) -> None:
    table = opened.table
    if as_json:
        seat = viewer(table) if table.awaited is None else table.awaited
        terminal.write_json({"id": opened.saved.id, **standing(table, seat)})
    else:
        terminal.tell("parting-over" if table.state.outcome else "parting-saved", id=opened.saved.id)
