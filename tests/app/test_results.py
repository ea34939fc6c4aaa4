from collections import Counter

import pytest

import lonetable
from lonetable.app.results import results
from lonetable.catalog import find_box
from lonetable.core.rng import Rng
from lonetable.lab.odds import known_odds
from lonetable.packs.loading import load_game
from lonetable.table.players import Players
from lonetable.table.table import Table
from support.calls import host_call


def played(table):
    bot = table.box.bot("steady", table.game)
    while (seat := table.awaited) is not None:
        table.act(seat, bot.decide(table.state, Rng(table.steps)).text())
    return table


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
