"""First tries, bests, streaks, rungs and challenges, all worked out from the stored games."""

import json
from contextlib import closing

import pytest

from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app import progress, receiving, sending
from lonetable.app.playing import add_table
from lonetable.app.results import results
from lonetable.catalog import all_boxes, find_box
from lonetable.common.errors import BadOption
from lonetable.common.languages import LANGUAGES
from lonetable.core.rng import Rng
from lonetable.packs.loading import load_game
from lonetable.table.table import Table
from support.calls import host_call

GAME, DATE = "dead-and-alive", "2026-03-08"
BOX = find_box(GAME)


@pytest.fixture
def call():
    with closing(SqliteStore()) as store:
        yield host_call(store)


def finish(call, game_id, bot="steady"):
    with call.app.games.open(game_id) as saved:
        table = saved.table
        while table.state.outcome is None:
            table.act(0, table.box.bot(bot, table.game).decide(table.state, Rng(table.steps)).text())
    return progress.final_score_of(call, table, game_id, 0, DATE)


def played(call, seed, options, bot="steady"):
    return finish(call, add_table(call, Table.open(load_game(GAME, options), seed=seed)).id, bot)


def has_won(final_score):
    return final_score["score"]["parts"][0]["label"] == "A win"


def test_only_the_first_try_at_a_deal_counts_and_a_hint_marks_it(call):
    first = progress.start_daily(call, GAME, DATE)["id"]
    assert progress.daily_page(call, GAME, DATE)["first"]["points"] is None
    with call.app.games.open(first) as saved:
        saved.table.record.note_hint("move up", is_rough=False)
    later = finish(call, progress.start_daily(call, GAME, DATE)["id"], "random")
    own = finish(call, first)
    assert [(each["is_first_try"], each["is_marked"]) for each in (own, later)] == [(True, True), (False, False)]
    assert own["lines"][1].endswith(f"score {own['score']['total']}, with help")
    page = progress.daily_page(call, GAME, "2026-03-09")
    assert (page["first"], [each["points"] for each in page["others"]]) == (None, [own["score"]["total"]])


def test_a_score_is_the_sum_of_its_parts_and_bests_and_streaks_follow_the_games(call):
    games = [played(call, seed, BOX.preset("scout")) for seed in range(8)]
    totals, wins = [each["score"]["total"] for each in games], "".join("-w"[has_won(each)] for each in games)
    assert totals == [sum(part["count"] * part["each"] for part in each["score"]["parts"]) for each in games]
    assert [each["best"] for each in games] == [max(totals[:number], default=None) for number in range(8)]
    assert played(call, 1, BOX.preset("scout") | {"character": "swat"})["best"] is None
    runs = [len(run) for run in wins.split("-")]
    expected = {"games": 8, "best": max(totals), "streak": runs[-1], "longest_streak": max(runs), "rung": 0}
    assert set(wins) == {"w", "-"}
    assert results(call)[0]["standings"][0] == {"role": "Police officer", **expected}


def test_a_win_opens_the_next_rung_and_a_loss_does_not(call):
    def opened():
        return sum(rung["is_open"] for rung in progress.ladder(call, GAME))

    assert not has_won(played(call, 1, BOX.preset("ladder-1"), "random"))
    assert opened() == 1
    won = next(
        filter(has_won, (played(call, seed, BOX.preset("ladder-1") | {"character": "swat"}) for seed in range(9)))
    )
    assert (opened(), won["next"]) == (2, {"kind": "rung", "number": 2, "name": "The long way"})
    assert progress.ladder(call, GAME)[0]["won_by"] == ["SWAT trooper"]


@pytest.mark.parametrize("box", all_boxes().values(), ids=all_boxes())
def test_each_ladder_has_ten_different_rungs_that_load_and_have_words(call, box):
    for lang in LANGUAGES:
        rungs = progress.ladder(host_call(call.app.store, lang), box.id)
        assert len({rung["name"] for rung in rungs if rung["hint"]}) == 10
    assert len({json.dumps(load_game(box.id, box.preset(rung["preset"])).options) for rung in rungs}) == 10


def test_the_master_plays_the_same_deal_alike_each_time(call):
    assert progress.masters_result(call, "dungeon", DATE) == progress.masters_result(call, "dungeon", DATE)


@pytest.fixture
def challenge(call):
    saved = add_table(call, Table.open(load_game(GAME, {"pack": "example", "size": 5}), seed=3))
    with pytest.raises(BadOption, match="Only a finished game"):
        sending.challenge_file(call, saved.id)
    total = finish(call, saved.id)["score"]["total"]
    return json.loads(sending.challenge_file(call, saved.id).content), total


def test_a_challenge_brings_the_same_game_and_the_score_to_beat(call, challenge):
    fields, total = challenge
    final_score = finish(call, receiving.accept_challenge(call, json.dumps(fields).encode())["id"])
    assert (fields["packs"], final_score["to_beat"], final_score["score"]["total"]) == (["example"], total, total)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"rules": 9}, "newer rules"),
        ({"rules": 0}, "older rules"),
        ({"deal": 1}, "damaged"),
        ({"deal": {"key": "", "date": "2999-01-01"}}, "not begun"),
    ],
)
def test_a_challenge_that_cannot_be_played_says_why_and_still_offers_its_rules(call, challenge, change, told):
    content = json.dumps(challenge[0] | {"challenge": challenge[0]["challenge"] | change}).encode()
    assert told in receiving.preview_rules(call, content)["challenge"]["trouble"]
    assert receiving.accept_rules(call, content)["options"] == {"size": 5, "pack": "example"}
    with pytest.raises(BadOption, match=told):
        receiving.accept_challenge(call, content)


def test_a_challenge_names_the_pack_that_is_missing(call, challenge):
    with pytest.raises(BadOption, match='needs the pack "moors"'):
        receiving.preview_rules(call, json.dumps(challenge[0] | {"packs": ["moors"]}).encode())


def test_a_link_whose_packs_are_all_add_ons_is_refused_in_words(call):
    add_on = {"game": "dungeon", "format": 1, "rules": {"rest": {"name": {"en": "Rest"}}}}
    content = json.dumps({"format": "lonetable-rules", "game": "dungeon", "packs": [add_on]}).encode()
    with pytest.raises(BadOption, match="only add-ons"):
        receiving.preview_rules(call, content)
