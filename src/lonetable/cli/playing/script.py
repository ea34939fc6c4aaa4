"""Play from a pipe: one line for each step, in the record's notation."""

import io
import sys
from collections.abc import Iterator
from typing import cast

from lonetable.cli.playing.saves import OpenGame
from lonetable.cli.playing.story import ending, story, viewer
from lonetable.common.errors import IllegalAction, LonetableError
from lonetable.common.files import encoding_of
from lonetable.common.terminal import Terminal
from lonetable.core.events import EVERYONE

LONGEST_LINE = 100_000
STRAY_MARKS = str.maketrans("", "", "\ufeff\u200b\x1a")  # byte order marks, pasted gaps, and DOS's end of file


class Script:
    def __init__(self, terminal: Terminal, game: OpenGame, is_quiet: bool) -> None:
        self.terminal = terminal
        self.game = game
        self.table = game.table
        self.is_quiet = is_quiet
        self.lines = read_lines(cast(io.BufferedReader, sys.stdin.buffer))

    def play(self) -> None:
        table, lang = self.table, self.terminal.lang
        seat = viewer(table) if len(table.record.people) < 2 else EVERYONE
        self.write(story(table, lang, table.record.events(seat)))
        while (awaited := table.awaited) is not None:
            number, action = next(self.lines, (0, ""))
            if not action:
                self.write([table.narrator(lang).prompt(table.state, awaited, awaited)["text"]])
                return
            revision = table.revision
            try:
                self.game.act(awaited, action)
            except IllegalAction as fault:
                raise LonetableError("script-line", line=str(number), fault=fault, id=self.game.saved.id) from None
            self.write(story(table, lang, table.record.events(seat, revision)))
        self.write(ending(self.terminal, table))

    def write(self, lines: list[str]) -> None:
        if not self.is_quiet:
            for line in lines:
                self.terminal.write(line)

    def note_unused(self) -> None:
        """Note the first unused line. It is no error: with computer dice a script can't know when the game ends."""
        if unused := next(self.lines, None):
            self.terminal.note("script-unused", line=str(unused[0]))


def read_lines(source: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """Yield the steps with their line numbers as they come, so that another program can play in turn."""
    # Steps are ASCII, so a comment in an old code page does no harm.
    text = io.TextIOWrapper(source, encoding_of(source.peek(2)), errors="replace")
    try:
        for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE), ""), start=1):
            if step := line.translate(STRAY_MARKS).partition("#")[0].strip():
                yield number, step
    finally:
        if not text.closed:
            text.detach()  # or it would close standard input
