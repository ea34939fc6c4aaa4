"""Rich, set up so that it never reads markup or control codes in a text."""

import errno
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from lonetable.common.streams import printable

WIDEST_PROSE = 100


class PlainConsole(Console):
    def __init__(self, stderr: bool = False, widest: int | None = None) -> None:
        super().__init__(stderr=stderr, markup=False, emoji=False, highlight=False)
        if widest and self.width > widest:
            self.width = widest

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError(errno.EPIPE, "")

    def wrap(self, lines: Iterable[Text], width: int) -> list[Text]:
        return [part for line in lines for part in line.wrap(self, max(width, 1))]

    def command(self, text: str) -> None:
        """Print a line for the user to copy, without wrapping it."""
        self.print(styled(text, "dim"), soft_wrap=True)


def styled(text: str, style: str = "") -> Text:
    """Make a styled text that is safe to print."""
    return Text.assemble((printable(text), style))


def fitted(line: Text, width: int) -> Text:
    """Cut or pad a line to exactly this width."""
    line = line.copy()
    line.rstrip()
    if line.cell_len > width:
        dots = styled("…", "dim")
        line.truncate(max(width - dots.cell_len, 0), overflow="crop")
        line += dots
    line.truncate(width, overflow="crop", pad=True)
    return line


def grid(head: Sequence[str], rows: Iterable[Sequence[str]], numbers: Sequence[int] = ()) -> Table:
    """Make a table with no frame. The columns in `numbers` are aligned right."""
    table = Table(box=None, pad_edge=False, header_style="bold underline")
    cells = [[styled(cell) for cell in row] for row in rows]
    for number, title in enumerate(head):
        # Ids and names are typed or copied from here, so only columns of prose may wrap.
        is_prose = any(" " in row[number].plain and len(row[number]) > 24 for row in cells)
        table.add_column(
            styled(title), justify="right" if number in numbers else "left", no_wrap=not is_prose, overflow="fold"
        )
    for row in cells:
        table.add_row(*row)
    return table
