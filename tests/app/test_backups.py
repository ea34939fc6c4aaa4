"""A backup carried between two devices, and merged."""

import json
import sqlite3
from contextlib import closing
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from lonetable import LonetableError
from lonetable.adapters.sqlite.merging import merge as merging
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app import companions, gangs, presets
from lonetable.app.backups import download_backup, merge_backup
from lonetable.app.messages.base import Revision
from lonetable.app.messages.lists import NewCompanion, SavedGang, Tap
from lonetable.app.open_games import Notifier
from lonetable.app.repeats import shared_steps, trace_repeats
from lonetable.catalog import find_box
from lonetable.core.rng import Rng
from lonetable.packs.loading import load_game
from lonetable.table.record_files import export_record
from lonetable.table.table import Table
from support.calls import host_call
from support.stores import cause_of, files_in, sql

FIXTURES = Path(__file__).parents[1] / "fixtures"
SOLO = "dead-and-alive"
LONG_LIVED = {SOLO: {"lives": 30}}
SEED = 6  # the hero lasts 25 moves, and often has a choice
STORE = "games.sqlite3"


class Device(Notifier):
    def __init__(self, store):
        self.store, self.call, self.folder = store, host_call(store, notifier=self), store.path.parent
        self.announced = []

    def announce(self, game_id, revision, players, again=None):
        self.announced.append((game_id, revision))

    def start(self, game=SOLO, moves=3, seed=SEED):
        game_id = self.call.app.games.add(Table.open(load_game(game, LONG_LIVED.get(game, {})), seed=seed)).id
        self.play(game_id, moves)
        return game_id

    def play(self, game_id, moves=3, first=None):
        """`first` picks the first of the moves from those on offer."""
        with self.call.app.games.open(game_id) as saved:
            table = saved.table
            for move in range(moves):
                while first is not None and not move and len(table.choices(table.awaited)) < 2:
                    table.act(table.awaited, table.choices(table.awaited)[0].text())
                action = table.box.bot("steady", table.game).decide(table.state, Rng(table.steps))
                table.act(table.awaited, (action if move or first is None else table.state.choices()[first]).text())

    def table(self, game_id):
        with self.call.app.games.open(game_id) as saved:
            return saved.table

    def games(self):
        return sorted(export_record(self.table(each)) for (each,) in sql(self.store, "SELECT id FROM games"))

    def backup(self):
        return download_backup(self.call).content

    def merge(self, backup):
        """The report without its zeros, once a second merge is seen to change nothing."""
        report, after = merge_backup(self.call, backup), self.contents()
        again = merge_backup(self.call, backup)
        assert self.contents() == after
        assert not any(tally[change] for tally in again.values() for change in ("added", "moved_on", "kept_twice"))
        counted = {kind: {name: count for name, count in tally.items() if count} for kind, tally in report.items()}
        return {kind: tally for kind, tally in counted.items() if tally}

    def contents(self):
        with closing(sqlite3.connect(self.store.path)) as db:
            return list(db.iterdump()), files_in(self.folder / "packs")

    def add_pack(self, name, text):
        (self.folder / "packs/dungeon").mkdir(parents=True, exist_ok=True)
        (self.folder / f"packs/dungeon/{name}.toml").write_text(text)

    def tap(self, companion_id, choice=0):
        view = companions.look_at_companion(self.call, companion_id)
        question = view["question"]
        tap = "begin" if not question else "chance" if question["chance"] else question["offers"][choice]["action"]
        return companions.tap_companion(self.call, companion_id, Tap(revision=view["revision"], tap=tap))


@pytest.fixture
def computer(store):
    return Device(store)


@pytest.fixture
def phone(tmp_path):
    with closing(SqliteStore(tmp_path / "phone")) as store:
        yield Device(store)


@pytest.fixture
def game(computer, phone):
    """The id of a game that both have."""
    game = computer.start()
    assert phone.merge(computer.backup()) == {"games": {"added": 1}}
    return game


def rezipped(backup, change):
    with ZipFile(BytesIO(backup)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(changed := BytesIO(), "w") as archive:
        for name, data in (members | change(members)).items():
            archive.writestr(name, data)
    return changed.getvalue()


def edited(backup, tmp_path, statement):
    def change(members):
        (path := tmp_path / "edited").write_bytes(members[STORE])
        sql(path, statement)
        return {STORE: path.read_bytes()}

    return rezipped(backup, change)


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("*/backup.zip")), ids=lambda file: file.parent.name)
def test_every_released_backup_comes_in_whole(computer, tmp_path, file):
    with ZipFile(file) as archive:
        archive.extractall(tmp_path / "restored")
    with closing(SqliteStore(tmp_path / "restored")) as store:
        restored = Device(store)
        report = computer.merge(file.read_bytes())
        assert {outcome for tally in report.values() for outcome in tally} == {"added"}
        assert computer.games() == restored.games() != []
        for table in ("presets", "gangs", "companions", "companion_moments", "steps"):
            assert sql(computer.store, f"SELECT * FROM {table}") == sql(store, f"SELECT * FROM {table}")
        assert files_in(computer.folder / "packs") == files_in(restored.folder / "packs")


def test_a_game_that_is_further_on_in_the_backup_moves_on(computer, phone, game):
    before = computer.table(game)
    steps, revision, tokens = before.steps, before.revision, computer.store.load(game).tokens
    phone.play(game)
    assert computer.merge(phone.backup()) == {"games": {"moved_on": 1}}
    after = computer.table(game)
    assert computer.games() == phone.games()
    assert (after.revision > revision, after.record.steps_at(revision), after.steps > steps) == (True, steps, True)
    assert (computer.announced[-1], computer.store.load(game).tokens) == ((game, after.revision), tokens)
    computer.play(game)
    phone.play(game)
    assert computer.games() == phone.games()


def test_a_revision_goes_up_even_where_ours_was_the_higher_and_our_hints_still_count(computer, phone, game):
    with computer.call.app.games.open(game) as saved:
        saved.table.revision += 100
        saved.table.record.note_hint("move up", False)
    phone.play(game)
    computer.merge(phone.backup())
    assert computer.table(game).revision == saved.table.revision + 1
    assert computer.table(game).record.hints == [saved.table.steps]


def test_a_game_that_is_further_on_here_stays(computer, phone, game):
    computer.play(game)
    before = computer.contents()
    assert (computer.merge(phone.backup()), computer.contents()) == ({"games": {"further_here": 1}}, before)


def test_a_take_back_is_not_undone_by_an_earlier_backup(computer, phone, game):
    with computer.call.app.games.open(game) as saved:
        while not saved.table.record.take_backs:
            saved.table.undo(0, take_back=True)
    assert computer.merge(phone.backup()) == {"games": {"kept_twice": 1}}
    assert computer.table(game).steps == saved.table.steps < phone.table(game).steps


def test_games_that_diverged_are_both_kept_however_often_they_travel(computer, phone, game):
    computer.play(game, first=0)
    phone.play(game, first=1)
    both = sorted(computer.games() + phone.games())
    assert computer.merge(phone.backup()) == {"games": {"kept_twice": 1}}
    assert phone.merge(computer.backup()) == {"games": {"kept_twice": 1, "already_here": 1}}
    assert computer.merge(phone.backup()) == {"games": {"already_here": 2}}
    assert computer.games() == phone.games() == both
    assert len({computer.store.load(each.id).tokens[0] for each in computer.store.listed("en", True)}) == 2

    phone.play(game)
    assert computer.merge(phone.backup()) == {"games": {"moved_on": 1, "already_here": 1}}
    assert computer.games() == phone.games()


@pytest.mark.parametrize("box", [SOLO, "dungeon", "dead-mans-hand"])
def test_the_results_count_the_shared_steps_once(computer, phone, box):
    game = computer.start(box, moves=4)
    phone.merge(computer.backup())
    computer.play(game, first=0)
    phone.play(game, first=1)
    computer.merge(phone.backup())
    original, copy = trace_repeats(computer.store.past_games())
    assert (copy.family, original.repeated) == (original.family, 0)
    assert 4 <= copy.repeated == shared_steps(original.game.steps, copy.game.steps) < len(copy.game.steps)


def test_games_with_one_seed_are_not_taken_for_each_other(computer, phone):
    computer.start(moves=1)
    phone.start(moves=2)
    assert (computer.merge(phone.backup()), len(computer.games())) == ({"games": {"added": 1}}, 2)


@pytest.mark.parametrize(
    ("change", "outcome"),
    [
        ("snapshot = '{'", "damaged"),
        ("steps = steps + 1", "damaged"),
        ("revision = 9223372036854775807", "damaged"),
        ("id = 'not an id'", "damaged"),
        ("header = json_set(header, '$.rules', 999)", "unsupported"),
        ("header = json_set(header, '$.game', 'pig', '$.plugin', 'lonetable-pig')", "unsupported"),
    ],
)
def test_a_game_that_cannot_be_opened_is_counted_and_stops_no_other(computer, phone, tmp_path, change, outcome):
    phone.start()
    sound = phone.start(seed=2)
    backup = edited(phone.backup(), tmp_path, f"UPDATE games SET {change} WHERE rowid = 1")
    assert computer.merge(backup) == {"games": {"added": 1, outcome: 1}}
    assert computer.games() == [export_record(phone.table(sound))]


def test_a_game_whose_code_cannot_be_fetched_is_not_called_damaged(computer, phone, monkeypatch):
    def offline(*_):
        raise LonetableError("part-missing")

    phone.start()
    monkeypatch.setattr("lonetable.adapters.sqlite.store.rebuild", offline)
    with pytest.raises(LonetableError) as refused:
        merge_backup(computer.call, phone.backup())
    assert refused.value.cause == "part-missing"


def test_a_game_that_is_damaged_here_comes_back_beside_it(computer, phone, game):
    sql(computer.store, "UPDATE games SET snapshot = '{'")
    assert computer.merge(phone.backup()) == {"games": {"kept_twice": 1}}
    [(copy,)] = sql(computer.store, "SELECT id FROM games WHERE id != ?", game)
    assert [export_record(computer.table(copy))] == phone.games()


def test_a_companion_game_moves_on_stays_or_is_kept_twice(computer, phone):
    started = companions.start_companion(computer.call, NewCompanion())["id"]
    early = computer.backup()
    assert phone.merge(early) == {"companions": {"added": 1}}
    there = phone.tap(started)
    assert phone.merge(early) == {"companions": {"further_here": 1}}
    assert computer.merge(phone.backup()) == {"companions": {"moved_on": 1}}
    here = companions.look_at_companion(computer.call, started)
    assert here.items() >= (there | {"revision": there["revision"] + 1}).items()

    companions.undo_in_companion(computer.call, started, Revision(revision=here["revision"]))
    computer.tap(started, choice=1)
    assert computer.merge(phone.backup()) == {"companions": {"kept_twice": 1}}
    assert phone.merge(computer.backup()) == {"companions": {"kept_twice": 1, "already_here": 1}}


@pytest.mark.parametrize(
    "change", ["companion_moments SET data = '[]'", "companions SET updated = x'ff'", "companions SET revision = 'x'"]
)
def test_a_damaged_companion_game_is_left_out(computer, phone, change):
    companions.start_companion(phone.call, NewCompanion())
    sql(phone.store, f"UPDATE {change}")
    assert (computer.merge(phone.backup()), companions.companions(computer.call)) == (
        {"companions": {"damaged": 1}},
        [],
    )


@pytest.mark.parametrize("name", ["Mine", "Mine (2)", "я" * 33 + " " + "я" * 6])
def test_other_contents_under_one_name_are_kept_under_a_legal_one(computer, phone, name):
    for device, lives in ((computer, 3), (phone, 4)):
        device.store.presets.add(SOLO, name, {"lives": lives})
        device.store.gangs.save(SOLO, SavedGang(faction="lawmen", name=name, members=f"boss {lives}"))
        device.add_pack("mine", f"lives = {lives}")
    kinds = ("presets", "gangs", "packs")
    assert computer.merge(phone.backup()) == {kind: {"kept_twice": 1} for kind in kinds}
    assert phone.merge(computer.backup()) == {kind: {"kept_twice": 1, "already_here": 1} for kind in kinds}
    assert computer.merge(phone.backup()) == {kind: {"already_here": 2} for kind in kinds}

    kept = computer.store.presets.of(SOLO)
    assert kept.pop(name) == {"lives": 3}
    [(new_name, options)] = kept.items()
    assert (presets.check_name(find_box(SOLO), new_name), options) == (new_name, {"lives": 4})
    members = {gang.name: gang.members for gang in computer.store.gangs.of(SOLO)}
    assert (members.pop(name), [*members.values()]) == ("boss 3", ["boss 4"])
    assert max(map(len, members)) <= gangs.LONGEST_NAME
    assert files_in(computer.folder / "packs/dungeon") == {"mine.toml": b"lives = 3", "mine-copy-2.toml": b"lives = 4"}


def test_a_damaged_preset_is_left_out(computer, phone):
    phone.store.presets.add(SOLO, "Sound", {})
    sql(phone.store, "INSERT INTO presets VALUES (?, 'Cut', '{\"li')", SOLO)
    assert computer.merge(phone.backup()) == {"presets": {"added": 1, "damaged": 1}}
    assert computer.store.presets.of(SOLO) == {"Sound": {}}


def test_a_failure_at_the_end_leaves_everything_as_it_was(computer, phone, game):
    phone.play(game)
    phone.start(seed=2)
    phone.store.presets.add(SOLO, "Mine", {})
    phone.add_pack("a", "")
    phone.add_pack("b", "")
    (computer.folder / "packs/dungeon/b.toml").mkdir(parents=True)
    before = computer.contents()
    assert cause_of(merge_backup, computer.call, phone.backup()) == "cannot-write"
    assert computer.contents() == before


def test_a_move_made_while_the_backup_is_read_is_not_overwritten(computer, phone, game, monkeypatch):
    phone.play(game, first=1)
    plan_companions = merging.plan_companions
    monkeypatch.setattr(
        merging, "plan_companions", lambda *both: computer.play(game, first=0) or plan_companions(*both)
    )
    assert cause_of(merge_backup, computer.call, phone.backup()) == "backup-overtaken"
    assert computer.games() != phone.games()


def test_a_bad_file_is_refused_by_name_and_changes_nothing(computer, phone, game, tmp_path):
    def newer(members):
        return {"lonetable-backup.json": json.dumps(json.loads(members["lonetable-backup.json"]) | {"version": 2})}

    phone.play(game)
    backup, before = phone.backup(), computer.contents()
    bad = [
        ("backup-foreign", b"{}"),
        ("backup-damaged", backup[: len(backup) // 2]),
        ("backup-damaged", rezipped(backup, lambda members: {STORE: members[STORE][:-5000]})),
        ("backup-damaged", edited(backup, tmp_path, "DROP TABLE gangs")),
        ("backup-damaged", edited(backup, tmp_path, "ALTER TABLE presets ADD COLUMN more")),
        ("backup-newer", rezipped(backup, newer)),
        ("backup-newer", edited(backup, tmp_path, "PRAGMA user_version = 99")),
    ]
    assert [cause_of(merge_backup, computer.call, content) for _, content in bad] == [cause for cause, _ in bad]
    assert computer.contents() == before
