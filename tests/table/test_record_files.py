import copy
import json
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from lonetable import IllegalAction, LonetableError
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app.seat_view import seat_view
from lonetable.catalog import find_box
from lonetable.common.errors import BadRecord
from lonetable.games.dungeon.rules.turn import end_turn
from lonetable.packs.loading import standard_pack
from lonetable.table.record_files import export_record, import_record, read_record, write_record
from support.ambushes import ARMED, act, table_dealt
from support.calls import host_call
from support.playing import portrait
from support.records import STEPS, mid_fight, revise_the_rules

FIXTURES = Path(__file__).parents[1] / "fixtures" / "0.1.0"
ODD_VALUES = [None, "x", -1, 10**30, 0.5, [], {}, [[]], True]


@pytest.fixture
def fields():
    return json.loads(export_record(mid_fight()))


def imported(fields):
    return import_record(json.dumps(fields).encode())


def refusal(data):
    with pytest.raises(LonetableError) as refused:
        import_record(data if isinstance(data, bytes) else json.dumps(data).encode())
    return refused.value


def test_a_record_holds_the_game_its_steps_and_a_snapshot_but_no_seed(fields):
    assert (fields["game"], fields["version"], fields["options"]["character"]) == ("dead-and-alive", 1, "swat")
    assert [step["action"] for step in fields["steps"]] == STEPS
    assert all(fields[name] for name in ("rules", "pack", "snapshot"))
    table = mid_fight()
    assert str(table.seed) not in export_record(table)


def test_a_file_is_read_back_and_played_on(tmp_path):
    write_record(mid_fight(), tmp_path / "game.json")
    table = act(read_record(tmp_path / "game.json"), "attack m16", "roll 1")
    assert export_record(table) == export_record(act(mid_fight(), "attack m16", "roll 1"))


@pytest.mark.usefixtures("toy")
def test_secrets_stay_with_their_seats_after_an_import():
    table = import_record(export_record(table_dealt(ARMED)).encode())
    cards = [event.facts["card"] for _, event in table.record.events(seat=1) if event.facts]
    assert cards == ["pitfall", "pearl", "sun"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_record_is_read_as_any_editor_saves_it(encoding, newline):
    text = export_record(mid_fight())
    assert export_record(import_record(text.replace("\n", newline).encode(encoding))) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_cut_off_at_any_byte_is_called_so(encoding):
    data = export_record(mid_fight()).strip().encode(encoding)
    causes = {refusal(data[:length]).cause for length in range(2, len(data))}
    assert causes | {"record-empty"} == {"record-broken", "record-empty"}


@pytest.mark.parametrize(
    "data",
    [b"hello", b"[]", b"null", b'{"name": "x"}', b'{"format": "other"}', b"[" * 100_000, b"9" * 5000, b"<html>"],
    ids=lambda data: data[:20].decode(),
)
def test_a_foreign_file_is_called_so(data):
    assert refusal(data).cause == "record-foreign"


def test_a_newer_record_asks_for_an_update_whatever_else_it_holds(fields):
    assert refusal({"format": fields["format"], "version": 2}).cause == "record-newer"
    assert refusal(fields | {"rules": 999}).cause == "record-newer-rules"


def test_an_illegal_step_is_named_with_the_file(fields, tmp_path):
    fields["steps"][2]["action"] = "roll 13"
    (tmp_path / "game.json").write_text(json.dumps(fields))
    with pytest.raises(BadRecord, match=r'game\.json: Step 3 .*"roll 13".*roll 2 to roll 12'):
        read_record(tmp_path / "game.json")


def test_steps_that_lead_elsewhere_are_noticed(fields):
    fields["steps"][-1]["action"] = "roll 1"
    assert refusal(fields).cause == "record-astray"


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"game": "chess"}, "chess"),
        ({"options": {"lives": 0}}, "1 to 99"),
        ({"seats": ["hal"]}, "hal"),
        ({"steps": [{"action": 7}]}, "steps[1].action"),
        ({"pack": {}}, "missing"),
        ({"origin": {"steps": 99, "snapshot": {}}}, "origin"),
    ],
)
def test_a_wrong_field_is_named(fields, change, named):
    assert named in str(refusal(fields | change))


def test_a_number_too_large_for_json_is_refused(fields):
    fields["opening"][0]["facts"]["lives"] = "HUGE"
    assert refusal(json.dumps(fields).replace('"HUGE"', "1e999").encode()).cause == "record-foreign"


def test_an_older_record_resumes_from_its_migrated_snapshot_and_tells_its_past(fields, monkeypatch):
    past = [(step, event.kind, event.facts) for step, event in mid_fight().record.events(0)]
    fields["steps"][0]["action"] = "stroll north"
    revise_the_rules(monkeypatch)
    table = imported(fields)
    assert (table.state.view(0)["lives"], table.steps) == (10, len(STEPS))
    assert [(step, event.kind, event.facts) for step, event in table.record.events(0)] == past


def test_an_older_game_is_migrated_once_and_undone_no_further_than_where_it_resumed(fields, monkeypatch):
    revise_the_rules(monkeypatch)
    resumed = portrait(imported(fields).state)
    table = import_record(export_record(act(imported(fields), "shoot m16")).encode())
    table.undo(0)
    assert portrait(table.state) == resumed
    with pytest.raises(IllegalAction, match="nothing to undo"):
        table.undo(0, take_back=True)


def test_an_older_record_needs_its_snapshot(fields, monkeypatch):
    revise_the_rules(monkeypatch)
    assert "snapshot" in str(refusal(fields | {"snapshot": None}))


def damaged(data):
    """Copies of this JSON, each with one part replaced by something odd."""
    yield from copy.deepcopy(ODD_VALUES)
    parts = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else []
    for key, part in parts:
        for odd in damaged(part):
            changed = copy.copy(data)
            changed[key] = odd
            yield changed


def test_a_damaged_snapshot_is_refused_or_else_plays_on(fields):
    store, refused = SqliteStore(), 0
    for snapshot in damaged(fields.pop("snapshot")):
        try:
            table = imported(fields | {"origin": {"steps": len(STEPS), "snapshot": snapshot}, "dice": "computer"})
        except BadRecord:
            refused += 1
            continue
        table.advance()
        saved = store.add(table)
        for _ in range(3):
            json.dumps(seat_view(host_call(None), saved, 0, since=0, with_frames=True))
            if table.state.outcome is None:
                table.act(0, table.choices(0)[0].text())
    store.close()
    assert refused > 100


def test_a_record_with_too_many_steps_is_refused_before_any_is_read(fields):
    assert "up to 50,000" in str(refusal(fields | {"steps": [0] * 50_001}))
    assert "steps[1]" in str(refusal(fields | {"steps": [0] * 50_000}))


def taken_up(game, *path, value):
    """A kept record with one value changed. Its snapshot and events are believed, as under older rules."""
    fields = json.loads((FIXTURES / f"{game}-unfinished.json").read_text("utf-8"))
    fields["origin"] = {"steps": len(fields["steps"]), "snapshot": fields.pop("snapshot")}
    reduce(getitem, path[:-1], fields["origin"]["snapshot"]["state"])[path[-1]] = value
    return fields


@pytest.mark.parametrize(
    ("game", "path", "value"),
    [
        ("dungeon", ["piles", "glory", "shuffled", 0], None),
        ("dungeon", ["piles", "glory", "shuffled", 0], 10**6),
        ("dungeon", ["piles", "glory", "shuffled"], "❣"),
        ("dungeon", ["piles", "glory", "discards"], [[0]]),
        ("dungeon", ["piles", "glory", "discards"], [0]),
        ("dungeon", ["heroes", 0, "gear"], [0]),
        ("dungeon", ["heroes", 1, "in_pit"], 37),
        ("dungeon", ["heroes", 0, "glory"], 10**30),
        ("dungeon", ["notes", "visited"], ["x"]),
        ("dungeon", ["quests", 0, "owner"], "x"),
        ("dungeon", ["spoils"], [["x", 0]]),
        ("dungeon", ["finished"], [[0, "x"]]),
        ("dead-and-alive", ["kills"], "x"),
        ("dead-and-alive", ["hero", "diagonals"], 0.5),
        ("dead-and-alive", ["fight", "hero_shot"], "x"),
        ("dead-mans-hand", ["verdicts"], [["x", "losses"]]),
        ("dead-mans-hand", ["town_id"], []),
        ("dead-mans-hand", ["act", "path"], [[100, 100, 0], [100, 10**6, 0]]),
    ],
)
def test_a_wrong_value_deep_in_a_snapshot_is_refused(game, path, value):
    assert "origin" in str(refusal(taken_up(game, *path, value=value)))


def test_a_snapshot_whose_heroes_are_all_dead_does_not_hang():
    fields = taken_up("dungeon", "heroes", 0, "is_dead", value=True)
    fields["origin"]["snapshot"]["state"]["heroes"][1]["is_dead"] = True
    state = imported(fields).state
    before = state.round
    for _ in range(len(state.heroes)):
        end_turn(state)
    assert state.round > before


def test_an_event_with_damaged_facts_is_passed_over_in_silence():
    fields = taken_up("dead-mans-hand", "road", value=0)
    step, event = next((n, e) for n, s in enumerate(fields["steps"]) for e in s["events"] if "parts" in e["facts"])
    event["facts"]["parts"] = [[-2]]
    table = imported(fields)
    told = [table.narrator("en").event(each) for each in table.record.entries[step].events]
    assert [each["text"] for each in told if each["kind"] == event["kind"]] == [""]


def test_a_picture_is_no_record_but_one_in_an_old_code_page_only_needs_saving_again():
    causes = []
    for content in (
        b"\x89PNG\xff\xd8 pixels",
        '{"format": "lonetable-record", "name": "Эрпы и другие"}'.encode("cp1251"),
    ):
        with pytest.raises(BadRecord) as refused:
            import_record(content)
        causes.append(refused.value.cause)
    assert causes == ["record-foreign", "file-not-text"]


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*finished.json")), ids=lambda path: path.stem)
def test_a_record_with_its_keys_sorted_is_the_same_game(path):
    exported = export_record(read_record(path))
    for text in (path.read_text("utf-8"), exported):
        table = import_record(json.dumps(json.loads(text), sort_keys=True).encode())
        assert json.loads(export_record(table))["snapshot"] == json.loads(exported)["snapshot"]


def test_a_sorted_record_of_an_unknown_pack_needs_the_order_that_it_carries():
    fields = json.loads(export_record(read_record(FIXTURES / "dungeon-finished.json")).replace("stage-door", "zone"))
    fields = json.loads(json.dumps(fields, sort_keys=True))
    assert list(imported(fields).game.pack_data["locations"])[:2] == ["zone", "wings"]
    del fields["order"]
    assert refusal(fields).cause == "record-sorted"


def test_a_waiting_monsters_life_must_be_a_number():
    novice = standard_pack(find_box("dungeon"))[1].by_id["drowned-novice"].index
    assert imported(taken_up("dungeon", "foes", value=[[0, novice, 1]])).steps
    assert "origin" in str(refusal(taken_up("dungeon", "foes", value=[[0, novice, []]])))
