"""Saved games, in one SQLite file in the user's data folder."""

import json
import re
import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from lonetable.adapters.sqlite.companions import Companions
from lonetable.adapters.sqlite.damage import game_numbers, past_bad_pages
from lonetable.adapters.sqlite.data_folder import STORE
from lonetable.adapters.sqlite.database import Database
from lonetable.adapters.sqlite.errors import store_errors
from lonetable.adapters.sqlite.history import past_games
from lonetable.adapters.sqlite.named import Gangs, Presets
from lonetable.adapters.sqlite.rows import StepRow, changing_columns, listed_from, rebuild, whole
from lonetable.adapters.sqlite.salvage import salvaged_record
from lonetable.adapters.sqlite.truncated import repair_cut_off
from lonetable.app.store import (
    GameDamaged,
    Listed,
    Merged,
    NoSuchGame,
    PastGame,
    SavedGame,
    StaleRevision,
    StoreError,
    hash_of,
)
from lonetable.common.errors import LonetableError
from lonetable.common.folders import data_folder
from lonetable.common.wording import wording
from lonetable.table.players import Players
from lonetable.table.record_files import DAMAGE
from lonetable.table.record_format import entry_data
from lonetable.table.table import Table

# The players' column is called `company`. Texts are read as bytes, so that one that is not UTF-8 is noticed.
PLAYERS = "CAST(company AS BLOB) AS company"
RECORD_COLUMNS = (
    "game",
    "pack",
    "steps",
    "CAST(header AS BLOB) AS header",
    "CAST(snapshot AS BLOB) AS snapshot",
    "(SELECT CAST(data AS BLOB) FROM packs WHERE hash = pack) AS data",
)
STEPS = "SELECT number, revision, CAST(data AS BLOB) FROM steps WHERE game = ? ORDER BY number"
LISTED = """
SELECT reason, steps, updated,
    CASE WHEN json_valid(CAST(summary AS TEXT)) THEN json_extract(CAST(summary AS TEXT), ?) END AS summary,
    CASE WHEN json_valid(CAST(header AS TEXT)) THEN json_extract(CAST(header AS TEXT), '$.adjusted') END AS adjusted
FROM games WHERE rowid = ?
"""
ENDING = """
SELECT company, json_extract(header, '$.seats') AS seats, json_extract(snapshot, '$.outcome.winners') AS winners
FROM games WHERE rowid = ? AND typeof(header) = 'text' AND typeof(snapshot) = 'text'
    AND json_valid(header) AND json_valid(snapshot)
"""
OF_A_LIST = "FROM games WHERE (reason IS NULL) = ?"
SOUND_ID = re.compile(r"[0-9a-f]+")
ROW_ID = re.compile(r"row-([0-9]{1,18})")  # stands in for an id that is itself damaged


class SqliteStore(Database):
    """The store that `app/store.py` describes."""

    def __init__(self, folder: Path | None = None) -> None:
        path = (folder or data_folder()) / STORE
        self.notice: StoreError | None = None
        self.rescued: Path | None = None
        try:
            super().__init__(path)
        except StoreError as error:
            if error.cause != "store-damaged":
                raise
            self.open_repaired(path)
        self.presets, self.gangs, self.companions = Presets(self), Gangs(self), Companions(self)
        self.locks: WeakValueDictionary[str, threading.RLock] = WeakValueDictionary()  # each goes with its last user
        self.locks_lock = threading.Lock()

    def open_repaired(self, path: Path) -> None:
        try:
            with store_errors(path):
                if kept := repair_cut_off(path):
                    self.notice = StoreError("store-repaired", file=str(path), kept=str(kept))
            super().__init__(path)  # even so, since another process may have repaired it
        except StoreError as error:
            raise StoreError("store-unreadable", file=str(path)) if error.cause == "store-damaged" else error from None

    def rescue(self) -> Path:
        from lonetable.adapters.sqlite.backups import write_rescue

        if self.rescued is None or not self.rescued.exists():
            self.rescued = write_rescue(self.db, self.path.parent)
        return self.rescued

    @contextmanager
    def lock(self, name: str, waits: bool = True) -> Iterator[bool]:
        with self.locks_lock:
            lock = self.locks.setdefault(name, threading.RLock())
        is_held = lock.acquire(waits)
        try:
            yield is_held
        finally:
            if is_held:
                lock.release()

    def add(self, table: Table, players: Players | None = None) -> SavedGame:
        saved = SavedGame(secrets.token_hex(5), table, players or Players.of(table.record.seats))
        pack = json.dumps(table.game.pack_data)
        pack_hash = hash_of(pack.encode())
        fixed = {"id": saved.id, "game": table.game.id, "pack": pack_hash, "seed": table.seed}
        row = fixed | {"company": saved.stored_players} | changing_columns(table)
        with self.transaction():
            store_pack(self.db, pack_hash, pack)
            self.db.execute(
                f"INSERT INTO games ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [*row.values()]
            )
            self.write_steps(saved, 0)
        return saved

    def save(self, saved: SavedGame) -> None:
        table, players = saved.table, saved.players.model_dump_json()
        row = changing_columns(table)
        if players != saved.stored_players:  # or a terminal's move would bring back a token that the host withdrew
            row["company"] = players
        with self.transaction():
            with damage_of(saved.id):
                revision, steps = map(whole, find(self.db, saved.id, "revision, steps"))
            if revision != saved.stored_revision:
                raise StaleRevision("stale-revision", revision=revision)
            self.db.execute(f"UPDATE games SET {' = ?, '.join(row)} = ? WHERE id = ?", [*row.values(), saved.id])
            # A resumed table may have made steps of its own within the stored revision.
            self.write_steps(saved, min(steps, table.record.steps_at(revision)))
        saved.stored_revision, saved.stored_players = table.revision, players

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
        with self.reading() as db, damage_of(game_id):
            return whole(find(db, game_id, "revision")[0])

    def players_of(self, game_id: str) -> Players:
        with self.reading() as db, damage_of(game_id):
            return Players.model_validate_json(find(db, game_id, PLAYERS)[0])

    def load(self, game_id: str) -> SavedGame:
        with self.reading() as db, damage_of(game_id):
            row = dict(find(db, game_id, ", ".join([*RECORD_COLUMNS, PLAYERS, "seed", "revision"])))
            steps = db.execute(STEPS, (game_id,)).fetchall()
        with damage_of(game_id):
            saved = SavedGame(game_id, rebuild(row, steps), Players.model_validate_json(row["company"]))
            if len(saved.players.places) != saved.table.game.seats or not SOUND_ID.fullmatch(game_id):
                raise ValueError("the row is not this game's")
            return saved

    def salvage(self, game_id: str) -> str:
        """Make a record of what can be read. Like any record it has every hand, but no seed and no tokens."""
        row: dict[str, Any] = {}
        steps: list[StepRow] = []
        with self.reading() as db:
            for column in RECORD_COLUMNS:
                with past_bad_pages():
                    row |= dict(find(db, game_id, column))
            with past_bad_pages():
                steps.extend(db.execute(STEPS, (game_id,)))
        return salvaged_record(row, steps)

    def delete(self, game_id: str) -> None:
        with self.transaction():
            number, pack = find(self.db, game_id, "rowid, pack")
            with past_bad_pages():  # old links lead past it, to the game that "Play again" led to from it
                self.db.execute(
                    "UPDATE games SET company = json_set(company, '$.next_game', (SELECT json_extract(company,"
                    " '$.next_game') FROM games WHERE rowid = :number AND json_valid(company)))"
                    " WHERE CASE WHEN json_valid(company) THEN json_extract(company, '$.next_game') END = :id",
                    {"number": number, "id": game_id},
                )
            self.db.execute("DELETE FROM games WHERE rowid = ?", (number,))
            self.db.execute(
                "DELETE FROM packs WHERE hash = :pack AND NOT EXISTS (SELECT 1 FROM games WHERE pack = :pack)",
                {"pack": pack},
            )

    def listed(self, lang: str, in_progress: bool, most: int = 50) -> list[Listed]:
        """List games, newest first. Each is read apart, so that a damaged one hides no other."""
        games = []
        with self.reading() as db:
            for number in newest_games(db, in_progress, most):
                row: dict[str, Any] = {}
                with past_bad_pages():  # a row's first columns may be whole where the rest is not
                    row |= dict(db.execute("SELECT id, game FROM games WHERE rowid = ?", (number,)).fetchone() or {})
                    row |= dict(db.execute(LISTED, (f"$.{lang}", number)).fetchone() or {})
                    if not in_progress:
                        row |= dict(db.execute(ENDING, (number,)).fetchone() or {})
                if not isinstance(row.get("summary"), str):
                    row["summary"] = wording(lang).say("summary-damaged")
                game_id = row["id"] if is_sound(row.get("id")) else f"row-{number}"
                games.append(listed_from(game_id, row, in_progress))
        return games

    def count(self, in_progress: bool) -> int:
        with self.reading() as db:
            return len(newest_games(db, in_progress, -1))

    def past_games(self) -> Iterator[PastGame]:
        self.check_in_place()
        return past_games(self.path)

    def backup(self) -> bytes:
        from lonetable.adapters.sqlite.backups import backup_bytes

        self.check_in_place()
        return backup_bytes(self.path.parent)

    def merge(self, backup: bytes, name: str) -> Merged:
        from lonetable.adapters.sqlite.merging.merge import merge_backup

        with self.lock("merge"):  # two at once would each find the same games missing
            return merge_backup(self, backup, name)


def store_pack(db: sqlite3.Connection, pack_hash: str, pack: str) -> None:
    """Store a game's pack. A damaged copy of it is replaced, or it would spoil this game too."""
    db.execute(
        "INSERT INTO packs VALUES (?, ?)"
        " ON CONFLICT (hash) DO UPDATE SET data = excluded.data WHERE data != excluded.data",
        (pack_hash, pack),
    )


def newest_games(db: sqlite3.Connection, in_progress: bool, most: int) -> list[int]:
    """List the games' row numbers, newest first. If the index is damaged, ask each row."""
    with past_bad_pages():
        rows = db.execute(f"SELECT rowid {OF_A_LIST} ORDER BY updated DESC LIMIT ?", (in_progress, most))
        return [number for (number,) in rows]
    times = {}
    for number in game_numbers(db):
        with past_bad_pages():
            if row := db.execute(f"SELECT updated {OF_A_LIST} AND rowid = ?", (in_progress, number)).fetchone():
                times[number] = str(row[0])
    return sorted(times, key=times.__getitem__, reverse=True)[: None if most < 0 else most]


def is_sound(game_id: object) -> bool:
    return isinstance(game_id, str) and SOUND_ID.fullmatch(game_id) is not None


def find(db: sqlite3.Connection, game_id: str, columns: str) -> sqlite3.Row:
    row: sqlite3.Row | None = None
    if is_sound(game_id):
        row = db.execute(f"SELECT {columns} FROM games WHERE id = ?", (game_id,)).fetchone()
    elif found := ROW_ID.fullmatch(game_id):
        stored_id = None
        with past_bad_pages():
            stored_id = db.execute("SELECT max(id) FROM games WHERE rowid = ?", (found[1],)).fetchone()[0]
        if not is_sound(stored_id):  # a sound game answers only to its own id, which can't be guessed
            row = db.execute(f"SELECT {columns} FROM games WHERE rowid = ?", (found[1],)).fetchone()
    if row is None:
        raise NoSuchGame("no-such-game", id=game_id)
    return row


@contextmanager
def damage_of(game_id: str) -> Iterator[None]:
    """Report whatever is wrong within one game's rows as that game's damage."""
    try:
        with past_bad_pages():
            yield
            return
    except NoSuchGame:
        raise
    except LonetableError as fault:
        if fault.cause == "part-missing":  # a browser could not fetch the game's code
            raise
        if fault.cause.startswith(("record-newer", "plugin-")):  # whole, but this installation can't open it
            raise GameDamaged(fault.cause, **fault.facts | {"id": game_id}) from None
    except DAMAGE:
        pass
    raise GameDamaged("saved-game-damaged", id=game_id)
