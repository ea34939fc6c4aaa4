"""Lays one frame out to fit the window: a title, the board beside its sheet and the log, and a foot."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice, zip_longest

from rich.text import Text

from lonetable.common.terminal import Terminal
from lonetable.core.events import Event
from lonetable.kit.narrator import Offer
from lonetable.kit.terminal.board import View, board_for
from lonetable.kit.terminal.console import PlainConsole, fitted, styled
from lonetable.table.table import Table

FOOT = 8  # lines kept for the question, so that the board stays still from one turn to the next
LOWEST_BOARD = 7
USUAL_BOARD = 20
NARROWEST_SIDE = 30
WIDEST = 140
GAP = 2


class Screen:
    def __init__(self, terminal: Terminal, table: Table, console: PlainConsole) -> None:
        self.console = console
        self.narrator = table.narrator(terminal.lang)
        self.board = board_for(table.box, terminal, self.narrator)

    @property
    def width(self) -> int:
        return min(self.console.width, WIDEST) - 1  # some consoles wrap a line that fills the last column

    @property
    def height(self) -> int:
        return self.console.height - 1  # the last line is for typing

    @contextmanager
    def full_screen(self) -> Iterator[None]:
        """Switch to the alternate screen. What was in the terminal comes back afterwards."""
        with self.console.screen(hide_cursor=False):
            yield

    def show(self, lines: Sequence[Text]) -> None:
        with self.console:  # in one write, so that it does not flicker
            self.console.clear()
            self.write(lines)

    def write(self, lines: Sequence[Text]) -> None:
        for line in lines:
            line.rstrip()
            self.console.print(line, soft_wrap=True)

    def wrap(self, *lines: Text) -> list[Text]:
        return self.console.wrap(lines, self.width)

    def title(self, keys: str) -> Text:
        name, hint = styled(f" {self.narrator.words.say('game')} ", "bold reverse"), styled(keys, "dim")
        return fitted(name + " " * max(self.width - name.cell_len - hint.cell_len, GAP) + hint, self.width)

    def top(
        self, view: View, offers: Sequence[Offer], events: Sequence[tuple[int, Event]], read: int, foot: int
    ) -> list[Text]:
        """Draw all between the title and a foot of so many lines. Events after step `read` are news."""
        height = max(self.height - 1 - max(foot, FOOT), LOWEST_BOARD)
        picture = self.board.picture(view, offers, self.width - NARROWEST_SIDE - GAP, height)
        height = min(height, max(len(picture), USUAL_BOARD))
        left = max((line.cell_len + GAP for line in picture), default=0)
        side = self.console.wrap(self.board.sheet(view), self.width - left)
        side.append(styled("─" * (self.width - left), "dim"))
        room = max(height - len(side), 3)
        side += self.console.wrap(self.log(events, read, room), self.width - left)[-room:]
        side += [Text()] * (height - len(side))
        return [fitted(drawn, left) + beside for drawn, beside in zip_longest(picture, side, fillvalue=Text())]

    def log(self, events: Sequence[tuple[int, Event]], read: int, most: int | None = None) -> list[Text]:
        """Tell these events, or only as many of the last that have words."""
        told = ((step, self.narrator.event(event)) for step, event in reversed(events) if event.kind != "over")
        tones = self.board.tones
        lines = (
            styled(it["text"], tones.get(it["kind"], "") if step > read else "dim") for step, it in told if it["text"]
        )
        return list(islice(lines, most))[::-1]

    def ending(self, lines: Sequence[str]) -> list[Text]:
        return self.wrap(*(styled(line, "" if number else "bold yellow") for number, line in enumerate(lines)))
