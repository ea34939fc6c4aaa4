"""One damaged game hides no other, and can be salvaged and deleted."""

import json
from contextlib import closing
from dataclasses import asdict
from datetime import datetime

import pytest

import lonetable
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app.store import GameDamaged
from lonetable.core.snapshots import take_snapshot
from lonetable.table.record_files import export_record, import_record
from lonetable.table.table import Table
from support.ambushes import act
from support.records import STEPS, mid_fight
from support.stores import cause_of, sql

RUBBISH = ["'{'", "'{}'", "'null'", "'[7]'", "x'ff00'", "CAST(x'7bff22' AS TEXT)", "-1.5"]
VITAL = ["id", "pack", "seed", "company", "revision", "steps", "header", "snapshot"]
FOR_THE_LIST = ["game", "reason", "summary", "updated"]


def all_listed(store):
    games = store.listed("en", in_progress=True) + store.listed("en", in_progress=False)
    json.dumps([asdict(game) for game in games], ensure_ascii=False).encode()
    assert all(datetime.fromisoformat(game.updated) for game in games)
    return [game.id for game in games]


def salvaged(store, game_id):
    with pytest.raises(GameDamaged):
        store.load(game_id)
    text = store.salvage(game_id)
    return import_record(text.encode()), json.loads(text)["salvaged"]


@pytest.mark.parametrize("column", VITAL + FOR_THE_LIST)
def test_rubbish_in_any_column(store, column):
    sound = store.add(mid_fight())
    for rubbish in RUBBISH:
        saved = store.add(mid_fight())
        sql(store, f"UPDATE games SET {column} = {rubbish} WHERE id = ?", saved.id)
        (damaged,) = set(all_listed(store)) - {sound.id}
        table = salvaged(store, damaged)[0] if column in VITAL else store.load(damaged).table
        assert take_snapshot(table.state) == take_snapshot(saved.table.state), rubbish
        text = store.salvage(damaged)
        assert not any(str(secret) in text for secret in (saved.table.seed, *saved.tokens))
        store.delete(damaged)
        assert all_listed(store) == [sound.id]
    assert export_record(store.load(sound.id).table) == export_record(sound.table)


@pytest.mark.parametrize(
    ("damage", "lost"),
    [
        ("UPDATE games SET snapshot = '{}'", ["snapshot"]),
        ("UPDATE games SET header = substr(header, 1, length(header) - 30)", []),
        ("UPDATE games SET company = '{\"places\": []}'", []),
        ("UPDATE steps SET revision = 'x' WHERE number = 2", []),
        ("UPDATE steps SET data = replace(data, 'facts\"', x'ff') WHERE number = 2", []),
        ("UPDATE packs SET data = replace(data, '1', '2')", []),
        ("UPDATE packs SET data = x'ff'", []),
        ("DELETE FROM packs", []),
    ],
)
def test_while_its_steps_are_whole_the_salvaged_game_is_the_same(store, damage, lost):
    saved = store.add(mid_fight())
    sql(store, damage)
    table, told = salvaged(store, saved.id)
    assert (export_record(table), told) == (export_record(saved.table), lost)


@pytest.mark.parametrize("change", ["DELETE FROM steps", *[f"UPDATE steps SET data = {each}" for each in RUBBISH]])
def test_with_a_step_lost_it_plays_on_from_its_snapshot(store, change):
    saved = store.add(mid_fight())
    sql(store, f"{change} WHERE number = 2")
    table, lost = salvaged(store, saved.id)
    assert ([entry.action for entry in table.record.entries], lost) == (STEPS[:1] + STEPS[2:], ["steps"])
    assert take_snapshot(act(table, "shoot m16").state) == take_snapshot(act(saved.table, "shoot m16").state)


def test_with_the_snapshot_lost_too_it_goes_as_far_as_its_steps(store):
    saved = store.add(mid_fight())
    sql(store, "DELETE FROM steps WHERE number = 4")
    sql(store, "UPDATE games SET snapshot = ''")
    table, lost = salvaged(store, saved.id)
    assert ([entry.action for entry in table.record.entries], lost) == (STEPS[:3], ["steps", "snapshot"])


def test_with_its_header_lost_the_seats_are_told_from_the_steps(store):
    table = Table.open(lonetable.load("dead-mans-hand"), ["human", "steady"], seed=1)
    while not any(entry.by == "bot" for entry in table.record.entries):
        table.act(0, table.choices(0)[0].text())
    saved = store.add(table)
    sql(store, "UPDATE games SET header = ''")
    rescued, lost = salvaged(store, saved.id)
    assert (export_record(rescued), lost) == (export_record(table), ["rules", "options", "seats", "dice"])


def test_with_nothing_else_left_the_steps_are_still_written_out(store):
    saved = store.add(mid_fight())
    sql(store, "UPDATE games SET header = '', game = '', snapshot = '', pack = ''")
    assert [step["action"] for step in json.loads(store.salvage(saved.id))["steps"]] == STEPS


def test_a_new_game_mends_the_damaged_pack_that_it_shares(store):
    first = store.add(mid_fight())
    sql(store, "UPDATE packs SET data = '{'")
    second = store.add(mid_fight())
    assert [store.load(saved.id).table.steps for saved in (first, second)] == [5, 5]


def test_a_game_from_newer_rules_says_so_and_is_exported_as_it_is(store):
    saved = store.add(mid_fight())
    sql(store, "UPDATE games SET header = json_set(header, '$.rules', 99)")
    assert cause_of(store.load, saved.id) == "record-newer-rules"
    exported = json.loads(export_record(saved.table)) | {"rules": 99, "salvaged": []}
    assert json.loads(store.salvage(saved.id)) | {"adjusted": False} == exported


def test_a_bad_page_of_the_file_costs_only_the_game_on_it(store):
    damaged, sound = store.add(mid_fight()), store.add(mid_fight())
    sql(store, "UPDATE games SET summary = ? WHERE id = ?", "@" * 20_000, damaged.id)
    store.close()
    data = store.path.read_bytes()
    page = data.index(b"@" * 4092) - 4  # it opens with the number of the next
    store.path.write_bytes(data[:page] + b"\x7f" * 4 + data[page + 4 :])
    with closing(SqliteStore()) as store:
        (listed,) = set(all_listed(store)) - {sound.id}
        assert cause_of(store.load, listed) == "saved-game-damaged"
        assert [step["action"] for step in json.loads(store.salvage(listed))["steps"]] == STEPS
        assert store.load(sound.id).table.steps == 5
