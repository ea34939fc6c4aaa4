"""`play`: sets out or resumes a game, and hands it to the keyboard or to a script."""

import sys
from contextlib import closing
from dataclasses import dataclass, replace

from lonetable.adapters.sqlite.store import SavedGame, Store
from lonetable.advice.adviser import has_adviser
from lonetable.catalog import find_box
from lonetable.cli.playing.hints import think_briefly
from lonetable.cli.playing.saves import Keeper, find_saved, names_a_file
from lonetable.cli.playing.script import Script
from lonetable.cli.playing.sitting import Sitting
from lonetable.cli.playing.story import standing, viewer
from lonetable.cli.setup import Setup
from lonetable.common.errors import BadOption, listing
from lonetable.common.files import expanded
from lonetable.common.terminal import Terminal
from lonetable.core.rng import seed_from
from lonetable.kit.terminal.console import Paper
from lonetable.packs.loading import load_with_pack
from lonetable.table.record_files import read_record, write_record
from lonetable.table.table import Table

STARTER = "starter"


@dataclass(frozen=True)
class Seating:
    seats: list[str] | None
    dice: str | None
    tips: bool = True


def play_game(
    terminal: Terminal, setup: Setup, seating: Seating, resume: str | None, save: str | None, as_json: bool
) -> None:
    is_script = not sys.stdin.isatty()
    file = None if save is None else expanded(save)
    with closing(Store()) as store:
        saved = None
        if resume is None:
            dice = "computer" if seating.dice is None else seating.dice
            table = Table.open(setup.load(), seating.seats, dice, setup.seed, is_script, pauses=True)
        else:
            table, saved = take_up(store, resume, setup, is_script)
            check_same_game(table, setup, seating)
        if setup.seed is None and not is_script:
            table.mind = think_briefly
        if saved is None:
            table.advance()
        elif table.think():  # the page left it in a bot's turn
            store.save(saved)
        if file:
            write_record(table, file)
        keeper = Keeper(store, saved or store.add(table), file)
        if is_script:
            script = Script(terminal, keeper, is_quiet=as_json)
            script.play()
            part(terminal, keeper, as_json)
            script.note_unused()
        else:
            try:
                Sitting(terminal, keeper, Paper(stderr=as_json), seating.tips).play()
            except KeyboardInterrupt:
                part(terminal, keeper, as_json)
                raise
            part(terminal, keeper, as_json)
            if not as_json and table.state.outcome and has_adviser(table.game):
                terminal.tell("parting-review", id=keeper.saved.id)
            if not as_json and needs_a_gentler_game(table):
                terminal.tell("parting-gentler", game=table.game.id, preset=STARTER)


def needs_a_gentler_game(table: Table) -> bool:
    """Lost alone with no option changed: this player may not know that there is a first game."""
    game, outcome = table.game, table.state.outcome
    if outcome is None or outcome.winners or game.seats > 1 or STARTER not in table.box.presets:
        return False
    return game.options == load_with_pack(game.id, {}, game.pack_data).options


def take_up(store: Store, name: str, setup: Setup, is_script: bool) -> tuple[Table, SavedGame | None]:
    game = None if setup.game is None else find_box(setup.game).id
    saved = None if names_a_file(name) else find_saved(store, name, game, in_progress=True)
    table = saved.table if saved else read_record(expanded(name))
    table.asks_always = is_script
    if setup.seed is not None:
        table.seed = seed_from(setup.seed)
    return table, saved


def check_same_game(table: Table, setup: Setup, seating: Seating) -> None:
    """The first command's flags may be repeated with `--resume`, but they can't change a game under way."""
    game, record = table.game, table.record
    if setup.game not in (None, game.id):
        raise BadOption("resume-other-game", found=game.id, game=setup.game)
    given = {name: value for name, value in setup.options(table.box).items() if name != "pack"}
    changes = {
        "--set/--preset": load_with_pack(game.id, game.options | given, game.pack_data).options != game.options,
        "--set pack": "pack" in setup.settings and replace(setup, game=game.id).load().pack_data != game.pack_data,
        "--seat": seating.seats and seating.seats != record.seats,
        "--dice": seating.dice not in (None, record.dice),
    }
    if any(changes.values()):
        raise BadOption("resume-changes", flags=listing(flag for flag, differs in changes.items() if differs))


def part(terminal: Terminal, keeper: Keeper, as_json: bool) -> None:
    table = keeper.table
    if as_json:
        seat = viewer(table) if table.awaited is None else table.awaited
        terminal.write_json({"id": keeper.saved.id, **standing(table, seat)})
    else:
        terminal.tell("parting-over" if table.state.outcome else "parting-saved", id=keeper.saved.id)
