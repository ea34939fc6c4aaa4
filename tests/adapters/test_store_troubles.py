"""Each trouble has its own words, and the last good state stays."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from lonetable.adapters.sqlite import database as store_file
from lonetable.adapters.sqlite.data_folder import folder_lock
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.table.record_files import export_record
from support.ambushes import act
from support.records import mid_fight
from support.stores import cause_of, files_in, sql

NOBODY = 65534
HOLD = """
import pathlib, sys
from lonetable.adapters.sqlite.data_folder import folder_lock
with folder_lock(pathlib.Path(sys.argv[1])):
    input("held\\n")
"""
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


@contextmanager
def no_pages_left(store):
    store.db.execute("PRAGMA max_page_count = 1")
    yield
    store.db.execute("PRAGMA max_page_count = 1000000")


@contextmanager
def no_file_may_grow(store):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (Path(f"{store.path}-wal").stat().st_size + 5000, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def locked(store):
    store.db.execute("PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def without_root():
    """Root may write anywhere."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        (no_pages_left, "store-full"),
        pytest.param(no_file_may_grow, "store-full", marks=posix_only),
        (locked, "store-locked"),
    ],
)
def test_a_write_that_fails_keeps_the_last_good_state_and_can_be_made_later(store, trouble, cause):
    saved = store.add(mid_fight())
    good = export_record(saved.table)
    act(saved.table, *["adjust lives 5", "adjust lives 6"] * 40)
    with trouble(store):
        assert cause_of(store.save, saved) == cause_of(store.add, saved.table) == cause
        assert export_record(store.load(saved.id).table) == good
        assert len(store.listed("en", in_progress=True)) == 1
    store.save(saved)
    assert export_record(store.load(saved.id).table) == export_record(saved.table)
    assert sql(store, "PRAGMA integrity_check") == [("ok",)]


def test_a_store_that_is_locked_as_it_opens(store, monkeypatch):
    monkeypatch.setattr(store_file, "LOCK_TIMEOUT", 0.01)
    store.close()
    with closing(sqlite3.connect(store.path)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        assert cause_of(SqliteStore) == "store-locked"


@posix_only
@pytest.mark.parametrize("folder_mode", [0o555, 0o777], ids=oct)
def test_a_read_only_store(folder_mode):
    def add_a_game():
        with without_root(), closing(SqliteStore(folder)) as store:
            store.add(table)

    with TemporaryDirectory() as name:  # pytest's own folders are closed to other users
        folder, table = Path(name), mid_fight()
        with closing(SqliteStore(folder)) as store:
            store.add(table)
        before = store.path.read_bytes()
        store.path.chmod(0o444)
        folder.chmod(folder_mode)
        assert cause_of(add_a_game) == "store-read-only"
        assert store.path.read_bytes() == before


def test_a_file_that_is_not_ours_is_left_untouched(home):
    (home / "text").mkdir(parents=True)
    (home / "text" / "games.sqlite3").write_text("shopping list " * 20)
    sql(home / "games.sqlite3", "CREATE TABLE recipes (name)")
    before = files_in(home)
    assert cause_of(SqliteStore, home) == cause_of(SqliteStore, home / "text") == "store-foreign"
    assert cause_of(SqliteStore, home / "games.sqlite3") == "store-failed"
    assert files_in(home) == before


def test_any_name_may_be_the_folders(tmp_path):
    with closing(SqliteStore(tmp_path / "мои игры #1 %20 &")) as store:
        store.add(mid_fight())
    assert sql(tmp_path / "мои игры #1 %20 &" / "games.sqlite3", "SELECT count(*) FROM games") == [(1,)]


def test_a_second_server_is_refused_until_the_first_dies(home, store):
    serve = [sys.executable, "-m", "lonetable", "serve", "--no-browser", "--port=0", "--lang=en"]
    with subprocess.Popen([sys.executable, "-c", HOLD, home], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        try:
            assert first.stdout.readline()
            second = subprocess.run(serve, capture_output=True, text=True, timeout=60)
            assert store.load(store.add(mid_fight()).id).table.steps == 5, "a terminal may play beside it"
        finally:
            first.kill()
    assert (second.returncode, second.stderr.count("\n")) == (2, 1)
    assert f"already using {home}" in second.stderr
    with folder_lock(home):
        assert cause_of(folder_lock(home).__enter__) == "folder-in-use"
