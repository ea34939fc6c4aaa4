from contextlib import closing

import pytest

import lonetable
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app.store import NoSuchGame, StaleRevision, StoreError
from lonetable.table.record_files import export_record
from lonetable.table.table import Table
from support.ambushes import UNARMED, act, table_dealt
from support.records import mid_fight, revise_the_rules
from support.stores import sql


@pytest.fixture
def other():
    """The same file, as another process would open it."""
    with closing(SqliteStore()) as store:
        yield store


def step(store, saved, action):
    act(saved.table, action)
    store.save(saved)


def test_the_store_lies_in_the_data_folder(store, home):
    assert (store.path.parent, store.path.is_file()) == (home, True)


def test_each_step_and_each_undo_is_on_disk_at_once(store, other):
    saved = store.add(mid_fight())
    for action in ("attack m16", "roll 1", "undo", "undo", "shoot m16"):
        if action == "undo":
            saved.table.undo(0, take_back=True)
        else:
            act(saved.table, action)
        store.save(saved)
        loaded = other.load(saved.id)
        assert export_record(loaded.table) == export_record(saved.table)
        assert (loaded.table.revision, loaded.tokens) == (saved.table.revision, saved.tokens)


def test_reloading_does_not_change_the_dice_to_come(store):
    saved = store.add(Table.open(lonetable.load("dead-and-alive")))
    assert export_record(act(store.load(saved.id).table, "move up")) == export_record(act(saved.table, "move up"))


def test_a_reloaded_game_knows_what_happened_since_each_revision(store):
    table = store.load(store.add(mid_fight()).id).table
    assert [event.kind for _, event in table.record.events(0, table.revision - 1)] == ["killed", "mauled"]


def test_a_pack_is_kept_once_and_goes_with_its_last_game(store):
    first, second = store.add(mid_fight()), store.add(mid_fight())
    assert sql(store, "SELECT count(*) FROM packs") == [(1,)]
    store.delete(first.id)
    assert store.load(second.id).table.steps == 5
    store.delete(second.id)
    assert sql(store, "SELECT * FROM packs") + sql(store, "SELECT * FROM steps") == []


def test_of_two_writers_the_second_is_refused(store, other):
    ours = store.add(mid_fight())
    theirs = other.load(ours.id)
    step(other, theirs, "shoot m16")
    with pytest.raises(StaleRevision):
        step(store, ours, "attack fists")
    assert export_record(store.load(ours.id).table) == export_record(theirs.table)


def test_a_writer_who_was_refused_stays_refused(store, other):
    ours = store.add(mid_fight())
    theirs = other.load(ours.id)
    step(other, theirs, "shoot m16")
    for action in ("attack fists", "roll 6"):
        with pytest.raises(StaleRevision):
            step(store, ours, action)
    assert export_record(store.load(ours.id).table) == export_record(theirs.table)


@pytest.mark.usefixtures("toy")
def test_steps_that_a_resumed_table_makes_by_itself_are_saved_too(store):
    scripted = act(table_dealt(UNARMED, ("human", "steady"), asks_always=True), "walk", "move 1,1", "rest")
    saved = store.load(store.add(scripted).id)
    saved.table.advance()
    assert saved.table.steps > scripted.steps
    step(store, saved, "walk")
    assert export_record(store.load(saved.id).table) == export_record(saved.table)


def test_after_a_failed_save_the_next_one_catches_up(store):
    saved = store.add(mid_fight())
    store.db.execute("PRAGMA query_only = ON")
    with pytest.raises(StoreError):
        step(store, saved, "attack m16")
    store.db.execute("PRAGMA query_only = OFF")
    step(store, saved, "roll 6")
    assert export_record(store.load(saved.id).table) == export_record(saved.table)


@pytest.mark.parametrize("game_id", ["nothing", "", "игра", "\ud800", "' OR 1 --", "\0", "row-1"], ids=ascii)
def test_an_unknown_id(store, game_id):
    store.add(mid_fight())
    for call in (store.load, store.delete, store.players_of, store.revision_of, store.salvage):
        with pytest.raises(NoSuchGame):
            call(game_id)


def test_games_are_listed_newest_first_and_the_ended_apart(store):
    first, second = store.add(mid_fight()), store.add(mid_fight())
    ended = store.add(Table.open(lonetable.load("dead-and-alive", lives=1), ["random"], seed=1))
    step(store, first, "shoot m16")
    assert [(game.id, game.steps) for game in store.listed("en", in_progress=True)] == [(first.id, 6), (second.id, 5)]
    assert [(game.id, game.reason) for game in store.listed("en", in_progress=False)] == [(ended.id, "killed")]
    assert "9 жизней" in store.listed("ru", in_progress=True)[0].summary


def test_a_game_saved_under_older_rules_is_migrated_once(store, monkeypatch):
    game_id = store.add(mid_fight()).id
    revise_the_rules(monkeypatch)
    step(store, store.load(game_id), "shoot m16")
    table = store.load(game_id).table
    assert (table.state.view(0)["lives"], table.steps, table.record.first) == (10, 6, 5)


def test_a_move_in_a_terminal_does_not_bring_back_a_withdrawn_token(store, other):
    ours = store.add(mid_fight())
    theirs = other.load(ours.id)
    ours.players.places[0].token = "reissued"
    store.save(ours)
    step(other, theirs, "shoot m16")
    assert store.players_of(ours.id).places[0].token == "reissued"


def test_the_company_is_read_without_opening_the_game(store):
    saved = store.add(mid_fight())
    sql(store, "UPDATE games SET snapshot = '{', header = '{'")
    assert store.players_of(saved.id) == saved.players


def test_the_list_marks_a_corrected_game_until_that_is_undone(store):
    saved, marks = store.add(mid_fight()), []
    for actions in (["adjust lives 3"], ["shoot m16"], ["undo", "undo", "shoot m16", "roll 1"], ["adjust lives 2"]):
        for action in actions:
            saved.table.undo(0, take_back=True) if action == "undo" else act(saved.table, action)
        store.save(saved)
        marks.append(store.listed("en", in_progress=True)[0].adjusted)
    assert marks == [True, True, False, True]
