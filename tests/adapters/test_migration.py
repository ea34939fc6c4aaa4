"""Stores from older and newer versions."""

import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from lonetable.adapters.sqlite import schema as store_schema
from lonetable.adapters.sqlite.schema import SCHEMA_VERSION
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.table.record_files import export_record
from support.records import mid_fight
from support.stores import cause_of, files_in, sql

VERSION_1 = """
PRAGMA journal_mode = WAL;
CREATE TABLE packs (hash TEXT PRIMARY KEY, data TEXT NOT NULL);
CREATE TABLE games (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, pack TEXT NOT NULL REFERENCES packs, seed INTEGER NOT NULL,
    tokens TEXT NOT NULL, revision INTEGER NOT NULL, steps INTEGER NOT NULL, reason TEXT, summary TEXT NOT NULL,
    updated TEXT NOT NULL, header TEXT NOT NULL, snapshot TEXT NOT NULL
);
CREATE INDEX games_by_time ON games (reason IS NULL, updated);
CREATE TABLE steps (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL, revision INTEGER NOT NULL,
    data TEXT NOT NULL, PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE gangs (
    game TEXT NOT NULL, faction TEXT NOT NULL, name TEXT NOT NULL, members TEXT NOT NULL,
    PRIMARY KEY (game, faction, name)
) WITHOUT ROWID;
PRAGMA user_version = 1;
"""
PRESETS = """
CREATE TABLE presets (game TEXT NOT NULL, name TEXT NOT NULL, options TEXT NOT NULL, PRIMARY KEY (game, name))
WITHOUT ROWID
"""


@pytest.fixture
def old(home, tmp_path):
    """A store of version 1, with a sound game and one whose tokens are damaged."""
    with closing(SqliteStore(tmp_path / "today")) as today:
        sound, damaged = today.add(mid_fight()), today.add(mid_fight())
    home.mkdir()
    with closing(sqlite3.connect(home / "games.sqlite3")) as db, db:
        db.executescript(VERSION_1)
        db.execute("ATTACH ? AS today", (str(today.path),))
        for table in ("packs", "games", "steps"):
            db.execute(f"INSERT INTO {table} SELECT * FROM today.{table}")
        db.execute("UPDATE games SET tokens = iif(id = ?, ?, x'5bff')", (sound.id, json.dumps(sound.tokens)))
    return sound, damaged


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return [*db.iterdump(), *db.execute("PRAGMA user_version")]


def shape(store):
    return sorted(sql(store, "SELECT m.name, c.* FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c"), key=str)


@pytest.mark.parametrize("has_presets", [False, True])
def test_version_1_is_copied_aside_and_then_migrated(old, home, tmp_path, has_presets):
    (sound, damaged), presets = old, [("dungeon", "Mine", "{}")] * has_presets
    for preset in presets:
        sql(home / "games.sqlite3", PRESETS)
        sql(home / "games.sqlite3", "INSERT INTO presets VALUES (?, ?, ?)", *preset)
    before = dump(home / "games.sqlite3")
    with closing(SqliteStore()) as store:
        loaded = store.load(sound.id)
        assert (export_record(loaded.table), loaded.players) == (export_record(sound.table), sound.players)
        assert cause_of(store.load, damaged.id) == "saved-game-damaged"
        assert sql(store, "SELECT * FROM presets") == presets
        assert shape(store) == shape(tmp_path / "today" / "games.sqlite3")
    assert [dump(copy) for copy in home.glob("kept/*-version-1/*")] == [before]


def test_many_may_open_an_old_or_a_new_store_at_once(old, home, tmp_path):
    with ThreadPoolExecutor(8) as pool:
        for store in list(pool.map(SqliteStore, [home, tmp_path / "new"] * 4)):
            assert sql(store, "PRAGMA user_version") == [(SCHEMA_VERSION,)]
            store.close()
    assert len(list(home.glob("kept/*"))) == 1
    assert not (tmp_path / "new" / "kept").exists()


def test_a_migration_that_fails_changes_nothing(old, home, monkeypatch):
    before = dump(home / "games.sqlite3")
    monkeypatch.setattr(store_schema, "MIGRATIONS", [*store_schema.MIGRATIONS, lambda db: db.execute("nonsense")])
    assert cause_of(SqliteStore) == "store-failed"
    assert (dump(home / "games.sqlite3"), list(home.glob("kept/*"))) == (before, [])


def test_nothing_is_migrated_without_a_copy(old, home):
    (home / "kept").write_text("in the way")
    before = dump(home / "games.sqlite3")
    assert cause_of(SqliteStore) == "store-failed"
    assert dump(home / "games.sqlite3") == before


def test_a_newer_store_is_refused_and_left_untouched_even_after_a_crash(store, home, tmp_path):
    store.add(mid_fight())
    sql(store, f"PRAGMA user_version = {SCHEMA_VERSION + 1}")
    assert cause_of(store.add, mid_fight()) == "store-newer"
    crashed = shutil.copytree(home, tmp_path / "crashed", ignore=shutil.ignore_patterns("*-shm"))
    store.close()
    for folder in (home, crashed):
        before = files_in(folder)
        assert cause_of(SqliteStore, folder) == "store-newer"
        assert files_in(folder) == before
    assert before["games.sqlite3-wal"]
