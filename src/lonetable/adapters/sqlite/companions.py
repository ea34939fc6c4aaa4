"""Games that are played with real pieces. Each keeps its latest moments, for undo."""

import json
import secrets
import sqlite3
from dataclasses import dataclass
from typing import Any

from lonetable.adapters.sqlite.database import Database
from lonetable.adapters.sqlite.rows import now
from lonetable.app.messages.lists import ListedCompanion
from lonetable.app.store import NoSuchGame, SavedCompanion, StaleRevision, StoreError

MOST_UNDOS = 200
MOMENTS = "SELECT number, data FROM companion_moments WHERE companion = ? ORDER BY number DESC LIMIT 2 OFFSET ?"
LISTED = """
SELECT id, updated,
    CASE WHEN json_valid(summary) THEN json_extract(summary, ?) END,
    CASE WHEN json_valid(summary) THEN json_extract(summary, '$.over') END
FROM companions ORDER BY updated DESC
"""


@dataclass(frozen=True)
class Companions:
    store: Database

    def add(self, setup: str, moment: str, summary: dict[str, Any]) -> str:
        new_id, db = secrets.token_hex(5), self.store.db
        with self.store.transaction():
            db.execute("INSERT INTO companions VALUES (?, 1, ?, ?, ?)", (new_id, json.dumps(summary), now(), setup))
            db.execute("INSERT INTO companion_moments VALUES (?, 0, ?)", (new_id, moment))
        return new_id

    def load(self, companion_id: str, previous: bool = False) -> SavedCompanion:
        with self.store.reading() as db:
            row = find(db, companion_id)
            moments = db.execute(MOMENTS, (companion_id, previous)).fetchall()
        if not moments:
            raise StoreError("companion-damaged", id=companion_id)
        number, moment = moments[0]
        return SavedCompanion(companion_id, row["game"], moment, number, row["revision"], len(moments) > 1)

    def save(self, saved: SavedCompanion, summary: dict[str, Any]) -> None:
        db = self.store.db
        with self.store.transaction():
            if (revision := find(db, saved.id)["revision"]) != saved.revision:
                raise StaleRevision("stale-revision", revision=revision)
            db.execute(
                "DELETE FROM companion_moments WHERE companion = ? AND number NOT BETWEEN ? AND ?",
                (saved.id, saved.number - MOST_UNDOS, saved.number - 1),
            )
            db.execute("INSERT INTO companion_moments VALUES (?, ?, ?)", (saved.id, saved.number, saved.moment))
            db.execute(
                "UPDATE companions SET revision = ?, summary = ?, updated = ? WHERE id = ?",
                (revision + 1, json.dumps(summary), now(), saved.id),
            )

    def delete(self, companion_id: str) -> None:
        with self.store.transaction():
            self.store.db.execute("DELETE FROM companions WHERE id = ?", (find(self.store.db, companion_id)["id"],))

    def listed(self, lang: str) -> list[ListedCompanion]:
        with self.store.reading() as db:
            return [
                {"id": each, "updated": updated, "summary": summary or each, "over": bool(over)}
                for each, updated, summary, over in db.execute(LISTED, (f"$.{lang}",))
            ]


def find(db: sqlite3.Connection, companion_id: str) -> sqlite3.Row:
    query = "SELECT * FROM companions WHERE id = ?"
    row: sqlite3.Row | None = db.execute(query, (companion_id,)).fetchone() if companion_id.isascii() else None
    if row is None:
        raise NoSuchGame("no-such-game", id=companion_id)
    return row
