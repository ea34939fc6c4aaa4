"""Sessions in the store. Each keeps its own pack, and its latest moments for undo."""

import json
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, cast

from lonetable.adapters.sqlite.store import NoSuchGame, StaleRevision, Store, StoreError
from lonetable.catalog import find_box
from lonetable.common.errors import LonetableError
from lonetable.common.languages import LANGUAGES
from lonetable.core.game import Game
from lonetable.core.snapshots import restore_snapshot, take_snapshot
from lonetable.games.dead_mans_hand.companion.session import GAME, PACKAGE, Notes, Session
from lonetable.games.dead_mans_hand.companion.view import narrator_of
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.packs.loading import load_with_pack

FORMAT = 1
MOST_UNDOS = 200
TABLES = (
    """CREATE TABLE IF NOT EXISTS companions (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        summary TEXT NOT NULL,
        updated TEXT NOT NULL,
        game TEXT NOT NULL
    )""",
    """CREATE TABLE IF NOT EXISTS companion_moments (
        companion TEXT NOT NULL REFERENCES companions ON DELETE CASCADE,
        number INTEGER NOT NULL,
        data TEXT NOT NULL,
        PRIMARY KEY (companion, number)
    )""",
)


@dataclass
class Kept:
    id: str
    session: Session
    revision: int
    number: int  # of its moment
    can_undo: bool


@contextmanager
def opened(store: Store) -> Iterator[sqlite3.Connection]:
    """One transaction. The functions below take its connection."""
    with store.transaction():
        for table in TABLES:
            store.db.execute(table)
        yield store.db


def add(db: sqlite3.Connection, session: Session) -> str:
    game, kept = session.state.game, Kept(secrets.token_hex(5), session, 0, 0, False)
    fixed = json.dumps({"options": game.options, "pack": game.pack_data})
    db.execute("INSERT INTO companions VALUES (?, 0, '', '', ?)", (kept.id, fixed))
    save(db, kept, is_new_moment=False)
    return kept.id


def save(db: sqlite3.Connection, kept: Kept, is_new_moment: bool) -> None:
    session = kept.session
    kept.revision += 1
    kept.number += is_new_moment
    kept.can_undo |= is_new_moment
    moment = {
        "format": FORMAT,
        "rules": find_box(GAME).revision,
        "snapshot": take_snapshot(session.state),
        "notes": session.notes.model_dump(),
    }
    db.execute("INSERT OR REPLACE INTO companion_moments VALUES (?, ?, ?)", (kept.id, kept.number, json.dumps(moment)))
    db.execute("DELETE FROM companion_moments WHERE companion = ? AND number < ?", (kept.id, kept.number - MOST_UNDOS))
    # Worded now, so that the list opens none of them.
    summary = {lang: narrator_of(session, lang).summary(session.state) for lang in LANGUAGES}
    db.execute(
        "UPDATE companions SET revision = ?, summary = ?, updated = ? WHERE id = ?",
        (kept.revision, json.dumps(summary | {"over": session.phase == "over"}), now(), kept.id),
    )


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def find(db: sqlite3.Connection, session_id: str) -> sqlite3.Row:
    query = "SELECT * FROM companions WHERE id = ?"
    row: sqlite3.Row | None = db.execute(query, (session_id,)).fetchone() if session_id.isascii() else None
    if row is None:
        raise NoSuchGame("no-such-game", id=session_id)
    return row


def load(db: sqlite3.Connection, session_id: str, revision: int | None = None) -> Kept:
    """`revision` is the one that the caller has seen."""
    row = find(db, session_id)
    if revision not in (None, row["revision"]):
        raise StaleRevision("stale-revision", revision=row["revision"])
    query = "SELECT number, data FROM companion_moments WHERE companion = ? ORDER BY number DESC LIMIT 2"
    moments = db.execute(query, (session_id,)).fetchall()
    try:
        session = rebuild(row["game"], json.loads(moments[0]["data"]))
    except LonetableError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError):
        raise StoreError("companion-damaged", id=session_id).worded_by(PACKAGE) from None
    return Kept(session_id, session, row["revision"], moments[0]["number"], len(moments) > 1)


@lru_cache(maxsize=8)
def game_from(fixed: str) -> Game:
    fields = json.loads(fixed)
    return load_with_pack(GAME, fields["options"], fields["pack"])


def rebuild(fixed: str, moment: dict[str, Any]) -> Session:
    box = find_box(GAME)
    if moment["format"] > FORMAT or moment["rules"] > box.revision:
        raise StoreError("companion-newer").worded_by(PACKAGE)
    state = restore_snapshot(game_from(fixed), box.migrate(moment["snapshot"], moment["rules"]))
    return Session(cast(Showdown, state), Notes.model_validate(moment["notes"]))


def undo(db: sqlite3.Connection, kept: Kept) -> Kept:
    if not kept.can_undo:
        raise LonetableError("nothing-to-undo")
    db.execute("DELETE FROM companion_moments WHERE companion = ? AND number = ?", (kept.id, kept.number))
    earlier = load(db, kept.id)
    save(db, earlier, is_new_moment=False)
    return earlier


def delete(db: sqlite3.Connection, session_id: str) -> None:
    db.execute("DELETE FROM companions WHERE id = ?", (find(db, session_id)["id"],))


def listed(db: sqlite3.Connection, lang: str) -> list[dict[str, Any]]:
    """Newest first."""
    rows = db.execute(
        "SELECT id, updated, CASE WHEN json_valid(summary) THEN json_extract(summary, ?) END AS summary,"
        " CASE WHEN json_valid(summary) THEN json_extract(summary, '$.over') END AS over"
        " FROM companions ORDER BY updated DESC",
        (f"$.{lang}",),
    )
    return [{**row, "summary": row["summary"] or row["id"], "over": bool(row["over"])} for row in rows]
