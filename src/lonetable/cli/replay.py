"""`replay`: a game's story, to step through or to read."""

import re
import sys
from contextlib import suppress

import typer
from rich.text import Text

from lonetable.app.saved_games import find_saved
from lonetable.app.store import GameDamaged
from lonetable.cli.application import open_app
from lonetable.cli.playing.saves import names_a_file
from lonetable.cli.playing.screen import Screen
from lonetable.cli.playing.story import ending, standing, story, viewer
from lonetable.common.errors import LonetableError, one_line
from lonetable.common.files import expanded, write_text
from lonetable.common.terminal import Terminal
from lonetable.kit.terminal.console import PlainConsole, styled
from lonetable.kit.terminal.menu import latin_key
from lonetable.table.record_files import read_record, write_record
from lonetable.table.table import Table

FAR = sys.maxsize
# A letter, then the key's last letter in a terminal's escape code, then its scan code on Windows.
STRIDES = {
    1: ("d", " ", "\r", "\n", "\x1bC", "\xe0M"),
    -1: ("a", "\x7f", "\b", "\x1bD", "\xe0K"),
    10: ("s", "\x1bB", "\x1b6~", "\xe0P", "\xe0Q"),
    -10: ("w", "\x1bA", "\x1b5~", "\xe0H", "\xe0I"),
    FAR: ("e", "\x1bF", "\x1b4~", "\x1b8~", "\xe0O"),
    -FAR: ("b", "\x1bH", "\x1b1~", "\x1b7~", "\xe0G"),
}
KEY = re.compile(r"\x1b[\[O][0-9;]*.|[\x00\xe0].|.", re.DOTALL)


def replay_game(terminal: Terminal, name: str | None, save: str | None, as_json: bool) -> None:
    if name is None:
        raise LonetableError("no-record-named")
    try:
        table = find_table(name)
    except GameDamaged as damage:
        if save is None:
            raise
        save_what_is_left(terminal, damage.facts["id"], save, as_json)
        return
    if save is not None:
        write_record(table, expanded(save))
    seat = viewer(table)
    if as_json:
        terminal.write_json(standing(table, seat) | {"story": story(table, terminal.lang, table.record.events(seat))})
    elif save is not None:
        terminal.note("replay-saved", file=save)
    elif sys.stdin.isatty() and sys.stdout.isatty():
        step_through(terminal, table)
    else:
        last = ending(terminal, table) or [terminal.say("replay-unfinished", steps=table.steps)]
        for line in story(table, terminal.lang, table.record.events(seat)) + last:
            terminal.write(line)


def find_table(name: str) -> Table:
    if names_a_file(name):
        return read_record(expanded(name))
    with open_app() as call:
        return find_saved(call, name).table


def save_what_is_left(terminal: Terminal, game_id: str, file: str, as_json: bool) -> None:
    with open_app() as call:
        write_text(expanded(file), call.app.store.salvage(game_id))
    terminal.note("replay-salvaged", file=one_line(file))
    if as_json:
        terminal.write_json({"salvaged": True, "file": file})


def step_through(terminal: Terminal, table: Table) -> None:
    screen = Screen(terminal, table, PlainConsole())
    steps = table.record.first
    with screen.full_screen(), suppress(EOFError):
        while True:
            screen.show(frame(terminal, screen, table, steps))
            for key in read_keys():
                if key in ("q", "\x1b"):
                    return
                stride = next((stride for stride, keys in STRIDES.items() if key in keys), 0)
                steps = max(table.record.first, min(steps + stride, table.steps))


def read_keys() -> list[str]:
    """Wait for keys. A key that is held down comes several at a time."""
    keys = KEY.findall(typer.getchar())
    return [
        latin_key(key.lower()) if len(key) == 1 else re.sub(r"(?<=\x1b)[\[O]", "", key).replace("\0", "\xe0")
        for key in keys
    ]


def frame(terminal: Terminal, screen: Screen, table: Table, steps: int) -> list[Text]:
    seat, width = viewer(table), min(screen.width, 60)
    done = width * steps // max(table.steps, 1)
    foot = [
        Text(),
        styled("█" * done, "cyan") + styled("·" * (width - done), "dim"),
        styled(terminal.say("replay-step", step=steps, steps=table.steps), "bold"),
    ]
    if steps == table.steps:
        foot += screen.ending(ending(terminal, table) or [terminal.say("replay-unfinished", steps=steps)])
    foot += screen.wrap(styled(terminal.say("replay-keys"), "dim"))
    events = [(step, event) for step, event in table.record.events(seat) if step <= steps]
    top = screen.top(table.state_at(steps).view(seat), [], events, steps - 1, len(foot))
    return [screen.title(""), *top, *foot]
