"""Saved games, in one SQLite file in the user's data folder."""

import hashlib
import json
import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from lonetable.catalog import find_box
from lonetable.core.errors import LonetableError
from lonetable.core.files import why
from lonetable.core.folders import data_folder
from lonetable.core.languages import LANGUAGES
from lonetable.core.snapshots import take_snapshot
from lonetable.table.company import Company
from lonetable.table.record_files import check_version, checked_state, game_of, take_up
from lonetable.table.record_format import EntryModel, HeaderModel, entry_data, header_data
from lonetable.table.table import Table

SCHEMA_VERSION = 1
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS packs (hash TEXT PRIMARY KEY, data TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    pack TEXT NOT NULL REFERENCES packs,
    seed INTEGER NOT NULL,
    company TEXT NOT NULL,
    revision INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    reason TEXT,
    summary TEXT NOT NULL,
    updated TEXT NOT NULL,
    header TEXT NOT NULL,
    snapshot TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS games_by_time ON games (reason IS NULL, updated);
CREATE TABLE IF NOT EXISTS steps (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS gangs (
    game TEXT NOT NULL,
    faction TEXT NOT NULL,
    name TEXT NOT NULL,
    members TEXT NOT NULL,
    PRIMARY KEY (game, faction, name)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS presets (
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    options TEXT NOT NULL,
    PRIMARY KEY (game, name)
) WITHOUT ROWID;
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""


class StoreError(LonetableError):
    """The store can't be read or written. What it held is as it was."""


class NoSuchGame(LonetableError, LookupError):
    """No saved game has that id."""


class StaleRevision(LonetableError):
    """Someone else has moved the game on."""


@dataclass
class SavedGame:
    id: str
    table: Table
    company: Company
    stored_revision: int = field(init=False)  # the one that this copy last read or wrote

    def __post_init__(self) -> None:
        self.stored_revision = self.table.revision

    @property
    def tokens(self) -> list[str | None]:
        return [place.token for place in self.company.places]


@dataclass(frozen=True)
class Listed:
    id: str
    game: str
    summary: str
    reason: str | None
    steps: int
    updated: str
    adjusted: bool


class Store:
    """Safe to share between threads, and between a server and a terminal."""

    def __init__(self, folder: Path | None = None) -> None:
        self.path = (folder or data_folder()) / "games.sqlite3"
        self.lock = threading.RLock()
        with self.guarded():
            self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            self.db = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
            self.db.row_factory = sqlite3.Row
            version = self.db.execute("PRAGMA user_version").fetchone()[0]
            if version > SCHEMA_VERSION:
                self.db.close()
                raise StoreError("store-newer", file=str(self.path))
            self.db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
            if version == 0 or not self.db.execute("SELECT 1 FROM sqlite_master WHERE name = 'presets'").fetchone():
                self.db.executescript(SCHEMA)

    def close(self) -> None:
        with self.lock:
            self.db.close()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            with self.lock:
                yield
        except (sqlite3.Error, OSError) as error:
            cause = why(error) if isinstance(error, OSError) else str(error)
            raise StoreError("store-failed", file=str(self.path), why=cause) from None

    @contextmanager
    def transaction(self, mode: str = "IMMEDIATE") -> Iterator[None]:
        with self.guarded(), self.db:
            self.db.execute(f"BEGIN {mode}")
            yield

    def add(self, table: Table, company: Company | None = None) -> SavedGame:
        saved = SavedGame(secrets.token_hex(5), table, company or Company.of(table.record.seats))
        pack = json.dumps(table.game.pack_data)
        fixed = {
            "id": saved.id,
            "game": table.game.id,
            "pack": hashlib.sha256(pack.encode()).hexdigest(),
            "seed": table.seed,
        }
        row = fixed | changing_columns(saved)
        with self.transaction():
            self.db.execute("INSERT OR IGNORE INTO packs VALUES (?, ?)", (fixed["pack"], pack))
            self.db.execute(
                f"INSERT INTO games ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [*row.values()]
            )
            self.write_steps(saved, 0)
        return saved

    def save(self, saved: SavedGame) -> None:
        """Commit the table's latest revision. Call it after each one."""
        table = saved.table
        row = changing_columns(saved)
        with self.transaction():
            revision, steps = self.row("SELECT revision, steps FROM games WHERE id = ?", saved.id)
            if revision != saved.stored_revision:
                raise StaleRevision("stale-revision", revision=revision)
            self.db.execute(f"UPDATE games SET {' = ?, '.join(row)} = ? WHERE id = ?", [*row.values(), saved.id])
            # A resumed table may have made steps of its own within the stored revision.
            self.write_steps(saved, min(steps, table.record.steps_at(revision)))
        saved.stored_revision = table.revision

    def write_steps(self, saved: SavedGame, kept: int) -> None:
        self.db.execute("DELETE FROM steps WHERE game = ? AND number > ?", (saved.id, kept))
        self.db.executemany(
            "INSERT INTO steps VALUES (?, ?, ?, ?)",
            [
                (saved.id, number, entry.revision, json.dumps(entry_data(entry)))
                for number, entry in enumerate(saved.table.record.entries[kept:], start=kept + 1)
            ],
        )

    def revision_of(self, game_id: str) -> int:
        return int(self.row("SELECT revision FROM games WHERE id = ?", game_id)["revision"])

    def row(self, query: str, game_id: str) -> sqlite3.Row:
        with self.guarded():
            row: sqlite3.Row | None = self.db.execute(query, (game_id,)).fetchone() if game_id.isascii() else None
        if row is None:
            raise NoSuchGame("no-such-game", id=game_id)
        return row

    def load(self, game_id: str) -> SavedGame:
        with self.transaction("DEFERRED"):
            row = self.row("SELECT games.*, data FROM games JOIN packs ON hash = pack WHERE id = ?", game_id)
            steps = self.db.execute("SELECT * FROM steps WHERE game = ? ORDER BY number", (game_id,)).fetchall()
        try:
            return SavedGame(game_id, rebuild(row, steps), Company.model_validate_json(row["company"]))
        except LonetableError:
            raise
        except (ValueError, AttributeError):
            raise StoreError("saved-game-damaged", id=game_id) from None

    def delete(self, game_id: str) -> None:
        with self.transaction():
            pack = self.row("SELECT pack FROM games WHERE id = ?", game_id)["pack"]
            self.db.execute("DELETE FROM games WHERE id = ?", (game_id,))
            self.db.execute(
                "DELETE FROM packs WHERE hash = :pack AND NOT EXISTS (SELECT 1 FROM games WHERE pack = :pack)",
                {"pack": pack},
            )

    def listed(self, lang: str, in_progress: bool, most: int = 50) -> list[Listed]:
        """Newest first."""
        with self.guarded():
            rows = self.db.execute(
                "SELECT id, game, CASE WHEN json_valid(summary) THEN json_extract(summary, ?) END,"
                " reason, steps, updated, CASE WHEN json_valid(header) THEN json_extract(header, '$.adjusted') END"
                " FROM games WHERE (reason IS NULL) = ? ORDER BY updated DESC LIMIT ?",
                (f"$.{lang}", in_progress, most),
            ).fetchall()
        return [
            Listed(game_id, game, summary or "", reason, steps, updated, bool(adjusted))
            for game_id, game, summary, reason, steps, updated, adjusted in rows
        ]


def changing_columns(saved: SavedGame) -> dict[str, object]:
    table, outcome = saved.table, saved.table.state.outcome
    return {
        "company": saved.company.model_dump_json(),
        "revision": table.revision,
        "steps": table.steps,
        "reason": outcome.reason if outcome else None,
        # Worded now, so that a list of games opens none of them.
        "summary": json.dumps({lang: table.narrator(lang).summary(table.state) for lang in LANGUAGES}),
        "updated": datetime.now(UTC).isoformat(timespec="microseconds"),
        "header": json.dumps(header_data(table.record, table.box.revision)),
        "snapshot": json.dumps(take_snapshot(table.state)),
    }


def rebuild(row: sqlite3.Row, step_rows: list[sqlite3.Row]) -> Table:
    """From the snapshot, with no replay."""
    if len(step_rows) != row["steps"]:
        raise ValueError("steps are missing")
    fields = json.loads(row["header"])
    check_version(fields)
    header, snapshot = HeaderModel.model_validate(fields), json.loads(row["snapshot"])
    game = game_of(header, json.loads(row["data"]))
    steps = [EntryModel.model_validate_json(step["data"]) for step in step_rows]
    if header.rules < find_box(game.id).revision:
        table = take_up(header, game, steps, snapshot)
    else:
        record = header.record(game, [step.entry() for step in steps])
        table = Table(record, checked_state(game, snapshot, "snapshot"))
    for entry, step in zip(table.record.entries, step_rows, strict=True):
        entry.revision = step["revision"]
    table.seed, table.revision = int(row["seed"]), int(row["revision"])
    return table
