"""Compares a backup's companion games with ours, and copies their rows. They have moments, and no steps."""

import sqlite3
from dataclasses import dataclass
from functools import partial
from typing import Self

from lonetable.adapters.sqlite.merging.matching import SOUND_REVISIONS, Change, Plan, left_out, plan
from lonetable.adapters.sqlite.merging.tables import ids_in, read_row, write_row
from lonetable.adapters.sqlite.store import SqliteStore, is_sound
from lonetable.app.companions import restore
from lonetable.app.messages.backups import Outcome
from lonetable.app.store import hash_of
from lonetable.common.errors import LonetableError

MOMENTS = "SELECT number, data FROM companion_moments WHERE companion = ? ORDER BY number"
IS_WHOLE = "SELECT 1 FROM companions WHERE id = ? AND typeof(revision) = 'integer' AND typeof(updated) = 'text'"


@dataclass(frozen=True)
class CompanionVersion:
    id: str
    moments: list[tuple[int, str]]  # the number and the hash of each that is still kept
    revision: int

    def leads_to(self, other: Self) -> bool:
        return self.moments[-1] in other.moments


def read_companion(store: SqliteStore, companion_id: str) -> CompanionVersion | Outcome:
    try:
        saved = store.companions.load(companion_id)
        restore(saved)
    except LonetableError as error:
        if error.cause.startswith(("store-", "part-missing")):  # no fault of this game
            raise
        return left_out(error)
    with store.reading() as db:
        moments = [(number, hash_of(str(data).encode())) for number, data in db.execute(MOMENTS, (companion_id,))]
        is_whole = db.execute(IS_WHOLE, (companion_id,)).fetchone()
    if is_whole and is_sound(companion_id) and isinstance(saved.number, int) and saved.revision in SOUND_REVISIONS:
        return CompanionVersion(companion_id, moments, saved.revision)
    return "damaged"


def plan_companions(theirs: SqliteStore, ours: SqliteStore) -> Plan[CompanionVersion]:
    ids = ids_in(theirs, "companions"), ids_in(ours, "companions")
    return plan(*ids, partial(read_companion, theirs), partial(read_companion, ours))


def write_companion(source: sqlite3.Connection, db: sqlite3.Connection, change: Change[CompanionVersion]) -> None:
    theirs, earlier = change.theirs, change.earlier
    found = read_row(source, "companions", theirs.id)
    revision = max(earlier.revision, theirs.revision) + 1 if earlier else theirs.revision
    row = {column: found[column] for column in ("summary", "updated", "game")} | {"id": change.id, "revision": revision}
    write_row(db, "companions", row, earlier.revision if earlier else None)
    db.execute("DELETE FROM companion_moments WHERE companion = ?", (change.id,))
    moments = [(change.id, *moment) for moment in source.execute(MOMENTS, (theirs.id,))]
    db.executemany("INSERT INTO companion_moments VALUES (?, ?, ?)", moments)
