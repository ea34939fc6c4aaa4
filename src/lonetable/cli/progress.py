"""A progress bar on stderr, shown only in a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from lonetable.bots.thinker import Thinker
from lonetable.common.terminal import Terminal
from lonetable.kit.terminal.console import PlainConsole


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float], None]]:
    """Show a bar, and yield a function to call with the share that is done."""
    progress = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        console=PlainConsole(stderr=True),
        auto_refresh=False,
        transient=True,
    )
    task = progress.add_task(title, total=1)
    with progress if sys.stderr.isatty() else nullcontext():
        yield lambda share: progress.update(task, completed=share, refresh=True)


def prepare(terminal: Terminal, bot: Thinker) -> None:
    """Do a bot's slow set-up, if it has any left, with a progress bar."""
    if not bot.is_prepared():
        with progress_bar(terminal.say("solve-building")) as show:
            for share in bot.preparation():
                show(share)
