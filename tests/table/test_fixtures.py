"""What earlier versions wrote still opens and plays on. Never change a set: scripts/write_fixtures.py adds one."""

import json
import shutil
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from lonetable.adapters.sqlite.restoring import restore_backup
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app.companions import look_at_companion, tap_companion
from lonetable.app.messages.lists import SavedGang, Tap
from lonetable.app.receiving import accept_rules
from lonetable.catalog import all_boxes
from lonetable.packs.loading import load_game
from lonetable.table.record_files import export_record, import_record, read_record
from lonetable.table.table import Table
from support.calls import host_call

SETS = sorted(path.parent for path in (Path(__file__).parents[1] / "fixtures").glob("*/contents.json"))
every_set = pytest.mark.parametrize("folder", SETS, ids=lambda folder: folder.name)


def read(folder, name):
    return json.loads((folder / f"{name}.json").read_text("utf-8"))


def play_on(table):
    rng, before = Random(1), table.steps
    table.seed = 1
    table.advance()
    for _ in range(5):
        if table.awaited is not None:
            table.act(table.awaited, rng.choice(table.choices(table.awaited)).text())
    assert table.steps > before
    assert import_record(export_record(table).encode()).steps == table.steps


def check_game(table, folder, name):
    written, expected = read(folder, name), read(folder, "contents")["games"][name]
    assert [entry.action for entry in table.record.entries] == [step["action"] for step in written["steps"]]
    assert (table.steps, table.state.outcome and table.state.outcome.reason) == (expected["steps"], expected["reason"])
    assert written["options"].items() <= table.game.options.items()
    # At a table the log may leave out minor events, but each must still have words.
    narrators = table.narrator("ru"), table.box.narrate(table.game, "ru")
    assert all(any(each.event(event)["text"] for each in narrators) for _, event in table.record.events(0))
    if expected["reason"] is None:
        play_on(table)


def check_store(folder):
    contents = read(folder, "contents")
    with closing(SqliteStore()) as store:
        listed = {game.id for in_progress in (True, False) for game in store.listed("en", in_progress)}
        assert listed == {game["id"] for game in contents["games"].values()}
        for name, game in contents["games"].items():
            saved = store.load(game["id"])
            assert saved.tokens == game["tokens"]
            check_game(saved.table, folder, name)
            store.save(saved)
            assert store.load(saved.id).table.steps == saved.table.steps
        assert store.gangs.of("dead-mans-hand") == [SavedGang(**contents["gang"])]
        assert store.presets.of("dead-and-alive") == {contents["preset"]: {"lives": 40}}
        call, companion = host_call(store), contents["companion"]
        before = look_at_companion(call, companion)
        tap = Tap(revision=before["revision"], tap=before["question"]["offers"][0]["action"])
        assert tap_companion(call, companion, tap)["sides"] != before["sides"]


def test_every_game_has_its_fixtures():
    names = {name for folder in SETS for name in read(folder, "contents")["games"]}
    assert names >= {f"{game}-{stage}" for game in all_boxes() for stage in ("unfinished", "finished")}


@every_set
def test_the_records(folder):
    for name in read(folder, "contents")["games"]:
        check_game(read_record(folder / f"{name}.json"), folder, name)


@every_set
def test_the_store(folder, home):
    home.mkdir()
    shutil.copyfile(folder / "games.sqlite3", home / "games.sqlite3")
    check_store(folder)


@every_set
def test_the_backup(folder, home):
    restore_backup(home, folder / "backup.zip")
    check_store(folder)
    play_on(Table.open(load_game("dungeon", {"pack": read(folder, "contents")["pack"]}), seed=1))


@every_set
def test_the_pack_in_both_forms(folder):
    games = [load_game("dungeon", {"pack": folder / name}) for name in ("pack.toml", "pack.csv")]
    assert games[0].pack_data == games[1].pack_data != load_game("dungeon", {}).pack_data
    play_on(Table.open(games[1], seed=1))


@pytest.mark.parametrize("path", sorted(SETS[0].parent.glob("*/rules.*")), ids=lambda path: path.name)
def test_rules_that_were_sent_as_a_file_or_a_link(path, store):
    options = accept_rules(host_call(store), path.read_bytes())["options"]
    game = load_game("dungeon", options)
    assert (game.options["life"], game.options["rest.on"]) == (9, True)
    play_on(Table.open(game, seed=1))
