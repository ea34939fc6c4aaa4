"""The application as the terminal runs it."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from lonetable.adapters.process_jobs import ProcessJobs
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app.application import App, Call
from lonetable.app.open_games import Notifier


@contextmanager
def open_app(lang: str = "en", is_repeatable: bool = False) -> Iterator[Call]:
    """Open the store, and give the host's call. Bots and hints think in this process, since nobody else waits."""
    with closing(SqliteStore()) as store:
        if store.notice:
            print(store.notice.words(lang), file=sys.stderr)
        yield Call(App(store, ProcessJobs(inline=["moves"]), Notifier(), is_repeatable=is_repeatable), lang)
