"""Unpacks a backup, compares it with the store, and writes the difference in one transaction."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path

from lonetable.adapters.sqlite.backups import scratch_folder, unpack_stream
from lonetable.adapters.sqlite.merging.companions import plan_companions, write_companion
from lonetable.adapters.sqlite.merging.games import plan_games, write_game
from lonetable.adapters.sqlite.merging.named import merge_gangs, merge_packs, merge_presets
from lonetable.adapters.sqlite.schema import SCHEMA
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app.messages.backups import MergeReport, Outcome, Tally
from lonetable.app.store import Merged, StoreError
from lonetable.common.errors import LonetableError
from lonetable.common.files import MEGABYTE

LARGEST_UNPACKED = 4000 * MEGABYTE  # a browser can't say how much room it has
COLUMNS = """
SELECT tables.name, columns.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%'
"""


def merge_backup(ours: SqliteStore, backup: bytes, name: str) -> Merged:
    with opened(backup, name, type(ours)) as theirs:
        # Opening every game is the slow part, and is done before the transaction so that play can go on meanwhile.
        games, companions = plan_games(theirs, ours), plan_companions(theirs, ours)
        with removed_on_failure() as new_packs, ours.transaction():
            source, db = theirs.db, ours.db
            written = [(change, write_game(source, db, change)) for change in games.changes]
            for each in companions.changes:
                write_companion(source, db, each)
            report: MergeReport = {
                "games": tally(games.outcomes),
                "companions": tally(companions.outcomes),
                "presets": tally(merge_presets(source, db)),
                "gangs": tally(merge_gangs(source, db)),
                "packs": tally(merge_packs(theirs.path.parent, ours.path.parent, new_packs)),
            }
    return Merged(report, [game for change, game in written if change.earlier])


@contextmanager
def opened(backup: bytes, name: str, kind: type[SqliteStore]) -> Iterator[SqliteStore]:
    """Open a scratch copy of a backup's store, which migrates an older one. A browser has its own `kind` of store."""
    with scratch_folder() as scratch:
        unpack_stream(BytesIO(backup), Path(name), scratch, LARGEST_UNPACKED)
        try:
            store = kind(scratch)
        except StoreError as error:
            raise error if error.cause == "store-full" else LonetableError("backup-damaged", file=name) from None
        with closing(store):
            if columns_of(store.db) != todays_columns():
                raise LonetableError("backup-damaged", file=name)
            yield store


def columns_of(db: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(map(tuple, db.execute(COLUMNS)))


def todays_columns() -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(SCHEMA))
        return columns_of(db)


@contextmanager
def removed_on_failure() -> Iterator[list[Path]]:
    files: list[Path] = []
    try:
        yield files
    except BaseException:
        for file in files:
            file.unlink(missing_ok=True)
        raise


def tally(outcomes: list[Outcome]) -> Tally:
    return {
        "added": outcomes.count("added"),
        "moved_on": outcomes.count("moved_on"),
        "kept_twice": outcomes.count("kept_twice"),
        "further_here": outcomes.count("further_here"),
        "already_here": outcomes.count("already_here"),
        "damaged": outcomes.count("damaged"),
        "unsupported": outcomes.count("unsupported"),
    }
