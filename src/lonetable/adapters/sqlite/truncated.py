"""Rebuilds a store whose end is cut off. SQLite opens no such file, though most of its rows may be whole."""

import json
import os
import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lonetable.adapters.sqlite.damage import game_numbers, past_bad_pages, readable_rows
from lonetable.adapters.sqlite.data_folder import flush, place_aside
from lonetable.adapters.sqlite.database import LOCK_TIMEOUT, checked_version, connect
from lonetable.common.languages import LANGUAGES
from lonetable.common.wording import wording

HEADER_BYTES = 100
REPAIR_LOCK = "repair.lock"
MOST_GROWTH = 1000  # a header that claims this many times the file's size is itself damaged


def full_size(path: Path) -> int:
    """Read the size that the file's header claims. See sqlite.org/fileformat.html."""
    with path.open("rb") as file:
        header = file.read(HEADER_BYTES)
    page_size = int.from_bytes(header[16:18])
    return (65536 if page_size == 1 else page_size) * int.from_bytes(header[28:32])


def repair_cut_off(path: Path) -> Path | None:
    """Replace a cut-off store by its readable rows, and return where the original is kept. Leave any other as it is."""
    from filelock import FileLock

    with FileLock(path.with_name(REPAIR_LOCK), timeout=LOCK_TIMEOUT):
        log, size = Path(f"{path}-wal"), path.stat().st_size
        if not size < full_size(path) < MOST_GROWTH * size or (log.exists() and log.stat().st_size):
            return None
        with TemporaryDirectory(prefix=".repair-", dir=path.parent) as drafts:
            padded, rebuilt = Path(shutil.copyfile(path, Path(drafts, "padded"))), Path(drafts, "rebuilt")
            os.truncate(padded, full_size(path))
            with closing(connect(padded)) as old, closing(connect(rebuilt)) as new:
                if not copy_readable(old, new, path):
                    return None
            kept = place_aside(path.parent, "cut-off") / path.name
            shutil.copyfile(path, kept)
            for written in (kept, kept.parent, rebuilt):
                flush(written)
            rebuilt.replace(path)
            flush(path.parent)
            return kept


def copy_readable(old: sqlite3.Connection, new: sqlite3.Connection, path: Path) -> bool:
    """Copy the tables in the version that they have. Tell whether any row could be read."""
    schema = readable_rows(old, "SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY rowid")
    if not schema:
        return False
    new.execute(f"PRAGMA user_version = {checked_version(old, path)}")
    new.execute("BEGIN")
    for _, _, statement in schema:
        new.execute(statement)
    tables = [name for kind, name, _ in schema if kind == "table"]
    for table in sorted(tables, key=lambda name: name != "games"):  # the steps are found by their games
        for row in rows_of(old, new, table):
            new.execute(f'INSERT OR IGNORE INTO "{table}" VALUES ({", ".join("?" * len(row))})', row)
    new.execute("COMMIT")
    return new.total_changes > 0


def rows_of(old: sqlite3.Connection, new: sqlite3.Connection, table: str) -> Iterator[Sequence[Any]]:
    if table == "games":
        yield from games(old)
    elif table == "steps":
        for (game_id,) in new.execute("SELECT id FROM games").fetchall():
            yield from from_both_ends(old, table, ["number"], "game = ?", game_id)
    else:
        key = old.execute("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", (table,)).fetchall()
        yield from from_both_ends(old, table, [name for (name,) in key])


def games(old: sqlite3.Connection) -> Iterator[Sequence[Any]]:
    """Yield every game that has left a trace, with blanks for what is lost, so that the list shows it as damaged."""
    columns = [name for (name,) in old.execute("SELECT name FROM pragma_table_info('games')")]
    ids = {number: game_id for game_id, number in readable_rows(old, "SELECT id, rowid FROM games ORDER BY id")}
    lost = json.dumps({lang: wording(lang).say("summary-damaged") for lang in LANGUAGES})
    for number in game_numbers(old):
        row = dict.fromkeys(columns, "") | {"id": ids.get(number, f"lost-{number}"), "summary": lost, "reason": None}
        for column in columns:
            with past_bad_pages():
                row |= dict(old.execute(f"SELECT {column} FROM games WHERE rowid = ?", (number,)).fetchone() or {})
        yield list(row.values())


def from_both_ends(
    db: sqlite3.Connection, table: str, key: list[str], where: str = "1", *values: object
) -> Iterator[Sequence[Any]]:
    """Read rows one at a time up to the first bad page, and then from the other end."""
    for beyond, direction in ((">", "ASC"), ("<", "DESC")):
        rows, order = f'SELECT * FROM "{table}" WHERE {where}', ", ".join(f"{name} {direction}" for name in key)
        following = f"{rows} AND ({', '.join(key)}) {beyond} ({', '.join('?' * len(key))}) ORDER BY {order} LIMIT 1"
        with past_bad_pages():
            row = db.execute(f"{rows} ORDER BY {order} LIMIT 1", values).fetchone()
            while row:
                yield tuple(row)
                row = db.execute(following, (*values, *(row[name] for name in key))).fetchone()
            return
