"""Reading past a store's damaged pages."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from lonetable.adapters.sqlite.errors import kind_of

# The table and each of its two indexes know the rows' numbers.
GAME_NUMBERS = (
    "SELECT rowid FROM games ORDER BY id",
    "SELECT rowid FROM games INDEXED BY games_by_time ORDER BY reason IS NULL, updated",
    "SELECT rowid FROM games NOT INDEXED",
)


@contextmanager
def past_bad_pages() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if kind_of(error) != sqlite3.SQLITE_CORRUPT:
            raise


def readable_rows(db: sqlite3.Connection, query: str) -> list[sqlite3.Row]:
    """Return a query's rows up to the first bad page."""
    rows: list[sqlite3.Row] = []
    with past_bad_pages():
        rows.extend(db.execute(query))
    return rows


def game_numbers(db: sqlite3.Connection) -> list[int]:
    """List the games' row numbers, the oldest first."""
    return sorted({number for query in GAME_NUMBERS for (number,) in readable_rows(db, query)})
