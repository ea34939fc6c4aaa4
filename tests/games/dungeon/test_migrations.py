"""A game begun under the first rules keeps them, with its whole replay and its undo."""

import json
from contextlib import closing

import pytest

from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app.results import results
from lonetable.common.errors import BadRecord
from lonetable.core.snapshots import take_snapshot
from lonetable.table.record_files import export_record, import_record
from lonetable.table.table import Table
from support.calls import host_call
from support.delves import LOSE, TIE, asked, pack_data, passage, small_game

GUARDED = {"locations": {"hall": passage(hazard={"kind": "fight", "guardian": "troll"})}}
FLED_AND_BACK = ("move north", *TIE, "retreat south", "move north")
KILLED = ("move north", *LOSE)


def first_rules_record(actions, **options):
    """Write a record as revision 1 did, with a guardian north of the Entrance."""
    game = small_game(GUARDED, **options)
    state, steps = game.start(), []
    state.fleeing_visits = True
    while asked(state) != "choose-action":
        possible = state.actions() or [result for result, _ in state.chances()]
        steps.append("draw hall" if "draw hall" in possible else possible[0])
        state.do(state.read(steps[-1]))
    for action in actions:
        state.do(state.read(action))
    snapshot = take_snapshot(state)
    del snapshot["state"]["fleeing_visits"], snapshot["state"]["notes"]["fled"]
    return json.loads(export_record(Table.open(game, seed=1))) | {
        "rules": 1,
        "options": {name: value for name, value in game.options.items() if name != "last_alive"},
        "seats": ["human"] * game.seats,
        "steps": [{"action": action, "seat": 0, "by": "person"} for action in [*steps, *actions]],
        "snapshot": snapshot,
        "pack": pack_data(**GUARDED),
    }


def imported(fields):
    return import_record(json.dumps(fields).encode())


def add_as_it_was(store, fields):
    """Store a game with the record's own header and snapshot."""
    game_id = store.add(imported(fields)).id
    header = {name: value for name, value in fields.items() if name not in ("steps", "snapshot", "pack")}
    row = json.dumps(header), json.dumps(fields["snapshot"]), game_id
    store.db.execute("UPDATE games SET header = ?, snapshot = ? WHERE id = ?", row)
    return game_id


def stored(fields):
    with closing(SqliteStore()) as store:
        return store.load(add_as_it_was(store, fields)).table


def by_hand(fields):
    return imported(fields | {"snapshot": None})


every_way = pytest.mark.parametrize("opened", [imported, stored, by_hand])


@every_way
def test_a_game_that_slipped_past_a_guardian_replays_and_can_be_undone(opened):
    table = opened(first_rules_record(FLED_AND_BACK))
    for each in (table, import_record(export_record(table).encode())):
        assert (asked(each.state), each.record.first) == ("choose-action", 0)
        assert each.game.options["last_alive"] is False
        before = each.state_at(each.steps - 1)
        before.do(before.read("move north"))
        assert take_snapshot(before) == take_snapshot(each.state)
    steps = table.steps
    table.undo(0)
    assert table.steps == steps - 1


@every_way
@pytest.mark.parametrize("made", [1, len(KILLED)], ids=["unfinished", "finished"])
def test_in_an_old_versus_game_the_last_one_alive_wins(opened, made):
    table = opened(first_rules_record(KILLED[:made], mode="versus", life=1, last_alive=True))
    table = import_record(export_record(table).encode())
    state = table.state.copy()
    for action in KILLED[made:]:
        state.do(state.read(action))
    assert (state.outcome.reason, table.record.first) == ("last-alive", 0)


def test_an_old_record_with_a_damaged_snapshot_is_refused_by_name():
    with pytest.raises(BadRecord, match="snapshot"):
        imported(first_rules_record(KILLED[:1]) | {"snapshot": {"state": 3}})


def test_the_results_know_an_old_game_and_its_imported_copy_for_one():
    fields = first_rules_record(KILLED, life=1)
    with closing(SqliteStore()) as store:
        add_as_it_was(store, fields)
        store.add(imported(fields))
        [found] = results(host_call(store))
    assert [row["games"] for row in found["rows"]] == [1]
