"""The few statements that the games and the companion games share."""

import sqlite3
from collections.abc import Mapping

from lonetable.adapters.sqlite.database import Database
from lonetable.app.store import StaleRevision


def ids_in(store: Database, table: str) -> list[str]:
    """List a table's ids, the oldest first."""
    with store.reading() as db:
        return [str(each) for (each,) in db.execute(f"SELECT id FROM {table} ORDER BY rowid")]


def read_row(db: sqlite3.Connection, table: str, row_id: str) -> sqlite3.Row:
    row: sqlite3.Row = db.execute(f"SELECT * FROM {table} WHERE id = ?", (row_id,)).fetchone()
    return row


def write_row(db: sqlite3.Connection, table: str, row: Mapping[str, object], over: int | None) -> None:
    """Insert a row, or update the one that was read at the revision `over`."""
    if over is None:
        db.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [*row.values()])
        return
    update = f"UPDATE {table} SET {' = ?, '.join(row)} = ? WHERE id = ? AND revision = ?"
    if not db.execute(update, [*row.values(), row["id"], over]).rowcount:
        raise StaleRevision("backup-overtaken")
