"""A store whose files are emptied, cut off, spoilt or deleted."""

import os
import secrets
import shutil
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

import lonetable
from lonetable.adapters.sqlite.backups import write_backup
from lonetable.adapters.sqlite.restoring import restore_backup
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app.results import results
from lonetable.app.saved_games import download_record, saved_games, store_summary
from lonetable.app.store import GameDamaged, StoreError
from lonetable.table.record_files import export_record
from lonetable.table.table import Table
from support.calls import host_call
from support.records import mid_fight
from support.stores import cause_of, files_in, played, sql

PAGE = 4096
posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows deletes no open file")


@pytest.fixture
def records(store, monkeypatch):
    """Six finished games' records, by id. The ids decide which pages their steps lie in."""
    ids = Random(1)
    monkeypatch.setattr(secrets, "token_hex", lambda size: ids.randbytes(size).hex())
    tables = [played(Table.open(lonetable.load("dead-and-alive", lives=20), seed=seed)) for seed in range(6)]
    return {store.add(table).id: export_record(table) for table in tables}


def whole_games(store, records):
    """Open every game that opens, and see that it is as it was."""
    found = []
    for game in store.listed("en", False, -1) + store.listed("en", True, -1):
        try:
            assert export_record(store.load(game.id).table) == records[game.id]
            found.append(game.id)
        except GameDamaged:
            assert download_record(host_call(store), game.id).content
    return found


@pytest.mark.parametrize("harm", [lambda path: path.write_bytes(b""), os.unlink], ids=["emptied", "deleted"])
def test_a_log_without_its_store_is_left_untouched(store, records, home, tmp_path, harm):
    write_backup(home, tmp_path / "good.zip")
    crashed = shutil.copytree(home, tmp_path / "crashed")
    harm(crashed / "games.sqlite3")
    before = files_in(crashed)
    assert cause_of(SqliteStore, crashed) == "store-emptied"
    assert cause_of(write_backup, crashed, tmp_path / "bad.zip") in ("store-emptied", "backup-nothing")
    assert files_in(crashed) == before
    counts, aside = restore_backup(crashed, tmp_path / "good.zip")
    assert (counts.games, files_in(aside)) == (6, before)


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("cut", [PAGE, 2 * PAGE + 100])
def test_a_store_that_is_cut_off_is_salvaged_and_the_original_kept(store, records, home, cut, version):
    sql(store, f"PRAGMA user_version = {version}")
    store.close()
    os.truncate(store.path, store.path.stat().st_size - cut)
    before = store.path.read_bytes()
    with closing(SqliteStore()) as repaired:
        assert repaired.count(True) + repaired.count(False) == 6, "a lost game is listed as damaged"
        assert 3 <= len(whole_games(repaired, records)) < 6
        (kept,) = home.glob("kept/*-cut-off/*")
        assert kept.read_bytes() == before
        assert str(kept) in store_summary(host_call(repaired, "ru"))["notice"]
        assert repaired.load(repaired.add(mid_fight()).id).table.steps == 5
    assert sql(store, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("size", [1000, 2 * PAGE])
def test_a_store_with_nothing_left_to_read_is_refused_untouched(store, records, home, size):
    store.close()
    os.truncate(store.path, size)
    before = files_in(home)
    assert cause_of(SqliteStore) == "store-unreadable"
    assert files_in(home) == before


def test_no_one_damaged_page_fails_the_results_or_the_list(store, records):
    store.close()
    sound, counts = store.path.read_bytes(), []
    for start in range(PAGE, len(sound), PAGE):
        store.path.write_bytes(sound[:start] + bytes(PAGE) + sound[start + PAGE :])
        with closing(SqliteStore()) as damaged:
            call = host_call(damaged)
            counts.append(sum(row["games"] for game in results(call) for row in game["rows"]))
            assert len(saved_games(call)) == 6
    assert sorted(counts)[2] >= 3, "only a table's root takes all the games with it"
    assert {5, 6} <= set(counts)


@posix_only
@pytest.mark.parametrize("deleted", ["", "games.sqlite3", "games.sqlite3-wal", "games.sqlite3-shm"])
def test_a_store_that_is_deleted_while_open_refuses_all_and_rescues_its_games(store, records, home, deleted):
    call, game_id = host_call(store), next(iter(records))
    download_record(call, game_id)
    (home / deleted).unlink() if deleted else shutil.rmtree(home)
    for request in (lambda: download_record(call, game_id), lambda: results(call), lambda: store.add(mid_fight())):
        assert cause_of(request) == "store-gone"
    with pytest.raises(StoreError) as refusal:
        store.presets.of("dungeon")
    store.close()
    (rescued,) = home.glob("kept/*/*.zip")
    assert f'lonetable restore "{rescued}"' in refusal.value.words("en")
    restore_backup(home, rescued)
    with closing(SqliteStore()) as restored:
        assert len(whole_games(restored, records)) == 6


@posix_only
def test_a_rescue_that_fails_says_so_and_is_tried_again(store, records, home):
    shutil.rmtree(home)
    home.write_text("in the way")
    assert cause_of(store.count, True) == "store-gone-unsaved"
    home.unlink()
    store.close()
    assert restore_backup(home, next(home.glob("kept/*/*.zip")))[0].games == 6


def test_a_python_without_lzma_backs_up_and_restores(store, records, tmp_path):
    store.close()
    program = (
        "import sys, runpy; sys.modules.update(_lzma=None, lzma=None); runpy.run_module('lonetable', {}, '__main__')"
    )
    for command in ("backup", "restore"):
        subprocess.run([sys.executable, "-c", program, command, tmp_path / "all.zip"], check=True, timeout=60)
    assert sql(store, "SELECT count(*) FROM games") == [(6,)]
