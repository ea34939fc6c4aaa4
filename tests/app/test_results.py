import json
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

import lonetable
from lonetable.adapters.sqlite.restoring import restore_backup
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app.packs import stored_pack_id
from lonetable.app.results import results
from lonetable.app.saved_games import saved_games, store_summary, upload_record
from lonetable.catalog import find_box
from lonetable.lab.odds import known_odds
from lonetable.packs.loading import load_game
from lonetable.table.players import Players
from lonetable.table.record_files import export_record, import_record
from lonetable.table.table import Table
from support.calls import host_call
from support.stores import played


def test_wins_stand_by_character_beside_the_odds_and_a_corrected_game_is_left_out(store):
    box = find_box("dead-and-alive")
    fair = load_game(box.id, box.preset("fair", {"character": "swat"}))
    tables = [played(Table.open(fair, seed=seed)) for seed in range(8)]
    corrected = Table.open(fair, seed=1)
    corrected.act(0, "adjust lives 1")
    own_rules = played(Table.open(lonetable.load(box.id, lives=2), seed=1))
    for table in (*tables, played(corrected), own_rules, Table.open(fair)):
        store.add(table)
    (found,) = results(host_call(store, "en"))
    wins = sum(len(table.state.outcome.winners) for table in tables)
    assert (0 < wins < 8, found["left_out"]) == (True, 1)
    assert [(row["preset"], row["games"], row["wins"], row["odds"]) for row in found["rows"]] == [
        (box.narrate(fair, "en").words.say("preset-fair"), 8, wins, known_odds(fair).rate),
        (None, 1, 0, None),
    ]
    assert found["rows"][0]["role"] != found["rows"][1]["role"]


def test_a_seat_of_a_lineup_is_named_by_its_own_faction(store):
    game = lonetable.load("dead-mans-hand", factions="desperados,cowboys", setup="quick", turn_limit=1)
    store.add(played(Table.open(game, ["human", "random"], seed=1)))
    assert results(host_call(store, "en"))[0]["rows"][0]["role"] == "Desperados"


def test_a_game_from_before_scenes_were_data_still_has_the_standard_pack(store):
    table = import_record((Path(__file__).parents[1] / "fixtures/0.1.0/dead-mans-hand-finished.json").read_bytes())
    store.add(table)
    assert "scenes" not in table.game.pack_data
    assert stored_pack_id(table.box, table.game.pack_data) == "standard"
    assert [row["own_pack"] for row in results(host_call(store, "en"))[0]["rows"]] == [False]


def test_each_sides_rolls_are_counted_apart(store):
    game = lonetable.load("dungeon", mode="coop", players=3)
    table = played(Table.open(game, ["human", "human", "steady"], seed=3))
    store.add(table, Players.of(table.record.seats, away=[1]))
    expected = {side: Counter() for side in ("you", "friends", "bots", "foes")}
    for entry in table.record.entries:
        if entry.chance == "d6":
            side = "foes" if entry.events[0].kind.startswith("foe-") else list(expected)[entry.seat]
            expected[side][int(entry.action[-1])] += 1
    counted = {
        each["side"]: {face["roll"]: face["count"] for face in each["faces"]}
        for each in results(host_call(store, "en"))[0]["dice"]
    }
    assert {side: +Counter(faces) for side, faces in counted.items()} == expected


@pytest.mark.parametrize("column", ["header", "snapshot", "company"])
def test_a_damaged_game_hides_no_other(store, column):
    first, _ = (store.add(played(Table.open(lonetable.load("dead-and-alive"), seed=seed))) for seed in (1, 2))
    store.db.execute(f"UPDATE games SET {column} = '[1' WHERE id = ?", (first.id,))
    assert results(host_call(store, "ru"))[0]["rows"][0]["games"] == 1


GAMES = {
    "dead-and-alive": {"lives": 30},
    "dungeon": {},
    "dead-mans-hand": {"setup": "quick"},
}


def finished(game, seed=1, **options):
    rules = lonetable.load(game, **GAMES[game] | options)
    return played(Table.open(rules, ["human"] + ["steady"] * (rules.seats - 1), seed=seed))


def rolls_in(entries):
    return sum(entry.action.startswith("roll ") and entry.chance != "card" for entry in entries)


def totals(store):
    (found,) = results(host_call(store))
    games, wins = (sum(row[name] for row in found["rows"]) for name in ("games", "wins"))
    return games, wins, found["repeats"], sum(side["count"] for side in found["dice"])


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_is_tried_again_or_imported_again_counts_once(store, game):
    table = next(table for seed in range(20) if (table := finished(game, seed)).revision > 5)
    original = store.add(table)
    games, wins, _, rolls = totals(store)
    assert (games, rolls > 0) == (1, True)
    upload_record(host_call(store), export_record(table).encode())
    assert totals(store) == (1, wins, 1, rolls)

    choices = [number for number, entry in enumerate(table.record.entries) if entry.by == "person"]
    for repeats, steps in enumerate((choices[1], choices[-1]), start=2):
        again = table.branch(steps)
        again.seed = steps
        saved = store.add(again)
        played(again)
        store.save(saved)
        rolls += rolls_in(again.record.entries[steps:])
        assert totals(store) == (1, wins, repeats, rolls)

    store.delete(original.id)
    assert totals(store) == (1, wins, 2, rolls), "the imported copy stands in"


@pytest.mark.parametrize("game", ["dungeon", "dead-mans-hand"])
def test_a_game_that_is_tried_again_from_its_first_decision_counts_once(store, game):
    table = finished(game)
    again = table.branch(next(number for number, entry in enumerate(table.record.entries) if entry.by == "person"))
    store.add(table)
    saved = store.add(again)
    again.seed = 2
    played(again)
    store.save(saved)
    assert totals(store)[::2] == (1, 1)


def test_repeats_that_the_release_stored_count_once(home):
    """It has two games of each kind. One was imported twice, and tried again from its start and from its end."""
    folder = Path(__file__).parents[1] / "fixtures/0.1.0-repeats"
    restore_backup(home, folder / "backup.zip")
    with closing(SqliteStore()) as store:
        counted = {
            found["game"]: {name: sum(row[name] for row in found["rows"]) for name in ("games", "wins")}
            | {"repeats": found["repeats"], "rolls": sum(side["count"] for side in found["dice"])}
            for found in results(host_call(store))
        }
    assert counted == json.loads((folder / "totals.json").read_text("utf-8"))


def test_games_that_only_begin_alike_all_count(store):
    tables = [finished("dead-and-alive", seed) for seed in range(12)]
    assert len({table.record.entries[0].action for table in tables}) < 6
    for table in tables[:6]:
        store.add(table)
    for table in tables[6:]:
        upload_record(host_call(store), export_record(table).encode())
    wins, rolls = sum(len(t.state.outcome.winners) for t in tables), sum(rolls_in(t.record.entries) for t in tables)
    assert totals(store) == (12, wins, 0, rolls)


def test_a_game_that_was_finished_elsewhere_counts_its_win_and_each_roll_once(store):
    table = Table.open(lonetable.load("dead-and-alive", lives=5), seed=2)
    table.act(0, table.choices(0)[0].text())
    store.add(table)
    elsewhere = import_record(export_record(table).encode())
    elsewhere.seed = 1
    upload_record(host_call(store), export_record(played(elsewhere)).encode())
    assert totals(store) == (1, len(elsewhere.state.outcome.winners), 0, rolls_in(elsewhere.record.entries))


def test_different_house_rules_have_rows_of_their_own(store):
    for seed, lives in enumerate((2, 2, 3)):
        store.add(finished("dead-and-alive", seed, lives=lives))
    rows = results(host_call(store))[0]["rows"]
    assert [(row["games"], row["rules"].split(" = ")[1]) for row in rows] == [(2, "2"), (1, "3")]


def test_the_list_says_who_won(store):
    def listed(table, lang="en", **how):
        players = Players.of(table.record.seats, **how)
        players.places[-1].name = "Аня"
        game_id = store.add(table, players).id
        return next(game["winners"] for game in saved_games(host_call(store, lang)) if game["id"] == game_id)

    assert listed(Table.open(lonetable.load("dead-and-alive"))) == ""
    for lives in (1, 60):
        alone = finished("dead-and-alive", lives=lives, size=4)
        assert listed(alone, "ru") == ("Вы победили" if alone.state.outcome.winners else "Вы проиграли")
    duel = finished("dead-mans-hand")
    (winner,) = duel.state.outcome.winners
    assert listed(duel) == ["Winner: you", "Winner: player 2 (bot)"][winner]
    duel.record.seats = ["human", "human"]
    assert listed(duel) == ["Winner: player 1", "Winner: Аня"][winner]
    assert listed(duel, away=[0]) == ["Winner: player 1", "Winner: you"][winner]


def test_the_list_tells_how_many_there_are_and_reaches_them_all(store):
    table, call = Table.open(lonetable.load("dead-and-alive")), host_call(store)
    ids = [store.add(table).id for _ in range(53)]
    assert store_summary(call) == {"in_progress": 53, "finished": 0, "notice": None}
    assert len(saved_games(call)) == 50
    assert {game["id"] for game in saved_games(call, most=10**30)} == set(ids)
