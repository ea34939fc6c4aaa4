from collections import Counter

import pytest

import lonetable
from lonetable.advice.dice import against_fair
from lonetable.advice.hints import hint_question, weigh, worded_hint
from lonetable.advice.review import review_game
from lonetable.bots.thinker import Budget
from lonetable.catalog import all_boxes
from lonetable.common.languages import LANGUAGES
from lonetable.core.rng import Rng
from lonetable.games.dungeon.bots.best.bot import Best as DungeonBest
from lonetable.table.record_files import export_record, import_record
from lonetable.table.table import Table

EXACT = {"survivors": False, "molotovs": False, "size": 4, "bag": 2, "character": "swat"}
STEPS = 10**6


def reviewed(table, seat=0, **more):
    *before, last = review_game(table, seat, "en", **more)
    shares = [progress.share for progress in before]
    assert shares == sorted(shares)
    return last.review


def test_a_blunder_is_found_priced_and_kept_apart_from_luck():
    table = Table.open(lonetable.load("dead-and-alive", **EXACT), dice="real")
    for step in ["drop m16", "move up", "roll 5", "roll 3", *["attack fists", "roll 2"] * 3]:
        table.act(0, step)
    found = reviewed(table, steps=STEPS)
    (mistake,) = found["mistakes"]
    chart = [point["chance"] for point in found["chart"]]
    assert (found["exact"], found["end"], mistake["steps"], mistake["made"]["action"]) == (True, 0, 0, "drop m16")
    assert mistake["cost"] == pytest.approx(chart[0] - chart[1]) == pytest.approx(-found["play"])
    assert found["luck"] == pytest.approx(-chart[1])
    assert "4 zombies" in found["swings"][0]["text"]


def test_best_play_has_no_mistakes():
    game = lonetable.load("dead-and-alive", **EXACT)
    table = Table.open(game, ["best"], seed=1, pauses=True)
    table.bots[0].steps = STEPS
    table.advance()
    found = reviewed(table, steps=STEPS)
    assert (found["mistakes"], found["play"]) == ([], pytest.approx(0, abs=1e-6))


def give_hint(table, seat, lang):
    weighing = weigh(*hint_question(table, seat))
    table.record.note_hint(weighing.choices[0][0], weighing.is_rough)
    return worded_hint(table, weighing, lang)


@pytest.mark.parametrize("game", all_boxes())
def test_every_game_has_hints_with_reasons_and_a_review(game):
    table, rng = Table.open(lonetable.load(game), seed=3), Rng(3)
    while table.state.outcome is None and table.steps < 60:
        for lang in LANGUAGES if table.steps % 3 == 0 else ():
            hint = give_hint(table, table.awaited, lang)
            assert hint["reason"]
            assert all(each["figure"].startswith("≈") and 0 <= each["chance"] <= 1 for each in hint["choices"])
        table.act(table.awaited, table.box.bot("steady", table.game).decide(table.state, rng).text())
    found = reviewed(table)
    assert found["end"] - found["start"] == pytest.approx(found["luck"] + found["play"])
    assert found["hints"] == len(import_record(export_record(table).encode()).record.hints) > 0


def test_a_hint_is_counted_once_and_changes_no_roll():
    plain, helped = (Table.open(lonetable.load("dead-and-alive"), seed=4) for _ in range(2))
    assert [give_hint(helped, 0, "en")["hints"] for _ in range(2)] == [1, 1]
    for table in (plain, helped):
        table.act(0, "move up")
    assert plain.state.view(0) == helped.state.view(0)


def test_trying_again_keeps_the_past_and_counts_as_a_take_back():
    table = Table.open(lonetable.load("dead-and-alive"), ["steady"], seed=2)
    again = table.branch(3)
    assert (again.steps, again.record.take_backs, again.state.view(0)) == (3, 1, table.state_at(3).view(0))
    assert table.record.take_backs == 0


@pytest.mark.parametrize(
    ("rolls", "verdict"),
    [
        ([6] * 9, "few"),
        ([1, 2, 3, 4, 5, 6] * 5, "fair"),
        ([5, 6] * 6, "high"),
        ([1] * 12, "low"),
        ([3, 4] * 20, "uneven"),
    ],
)
def test_rolls_are_judged_against_fair_dice(rolls, verdict):
    assert against_fair("d6", Counter(rolls))["verdict"] == verdict


def test_in_dungeon_a_choice_that_rates_above_the_advised_one_keeps_its_figure():
    game = lonetable.load("dungeon")
    bot = DungeonBest(game)

    def is_outranked(seed):
        table = Table.open(game, seed=seed)
        while table.state.outcome is None and table.steps < 150:
            first, *others = bot.weigh(table.state, Rng(0), Budget(bot.steps))
            if any(each.chance > first.chance + 1e-6 for each in others):
                return True
            table.act(0, first.action.text())
        return False

    assert any(map(is_outranked, range(10)))
