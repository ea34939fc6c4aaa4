"""A deal gives everyone the same luck, whatever they choose."""

from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

import lonetable
from lonetable.app.progress import daily_table
from lonetable.catalog import find_box
from lonetable.common.errors import BadOption
from lonetable.core.dice import TWO_D6
from lonetable.table.daily import read_date
from lonetable.table.deal import Deal
from lonetable.table.record_files import export_record, import_record
from lonetable.table.table import Table

GAMES = ["dead-and-alive", "dungeon", "dead-mans-hand"]
DATE = "2026-03-08"


def actions(table):
    return [entry.action for entry in table.record.entries]


def test_a_deals_results_have_their_true_odds():
    counts = Counter(Deal("a").result("here", number, TWO_D6.results).text() for number in range(3600))
    assert all(abs(counts[roll.text()] - 100 * weight) < 35 * weight**0.5 for roll, weight in TWO_D6.results)


@pytest.mark.parametrize("game", GAMES)
def test_a_date_has_one_deal_and_the_next_has_another(game):
    first, second, other = (daily_table(find_box(game), day, "steady") for day in (DATE, DATE, "2026-03-09"))
    assert actions(first) == actions(second) != actions(other)


def test_a_building_and_its_contents_do_not_depend_on_the_way_there():
    game = lonetable.load("dead-and-alive", size=4, lives=99, kill_on=2, bag=8)

    def city(*ways):
        table = Table.open(game, deal=Deal("a"))
        for way in ways:
            table.act(0, f"move {way}")
            while table.state.view(0)["fight"]:
                table.act(0, "attack fists")
        return {tuple(stop["position"]): stop for stop in table.state.view(0)["route"]}

    one, other = city("up", "left", "up", "left", "up"), city("left", "up", "left", "up", "up")
    shared = one.keys() & other.keys()
    assert len(shared) == 4
    assert [one[place] for place in shared] == [other[place] for place in shared]


def test_dungeons_decks_come_in_one_order_for_any_player():
    def drawn(table, step):
        return [entry.action for entry, place in table.places() if place.startswith(step)]

    one, other = (daily_table(find_box("dungeon"), DATE, bot) for bot in ("steady", "random"))
    for step in ("draw-hero", "draw-quest", "draw-location"):
        pairs = list(zip(drawn(one, step), drawn(other, step), strict=False))
        assert pairs
        assert all(ours == theirs for ours, theirs in pairs), step


def test_a_deal_outlasts_a_take_back_and_a_record():
    table = daily_table(find_box("dead-and-alive"), DATE, "human")
    copy = import_record(export_record(table).encode())
    table.act(0, "move up")
    seen = actions(table)
    table.undo(0, take_back=True)
    for each in (table, copy):
        each.act(0, "move up")
        assert actions(each) == seen


@pytest.mark.parametrize("game", GAMES)
def test_any_finished_game_becomes_a_deal_that_brings_the_same_luck(game):
    box = find_box(game)
    loaded = lonetable.load(game, **box.daily)
    played = Table.open(loaded, ["steady"] * loaded.seats, seed=5)
    again = Table.open(loaded, deal=played.deal_so_far(), asks_always=True)
    for entry in played.record.entries:
        if not entry.chance:
            again.act(entry.seat, entry.action)
    assert actions(again) == actions(played)


def test_a_date_is_taken_once_it_has_begun_anywhere():
    latest = datetime.now(UTC) + timedelta(hours=13, minutes=59)
    assert read_date(f" {latest.date()} ") == str(latest.date())
    assert read_date("Today") <= str((latest + timedelta(minutes=1)).date())
    with pytest.raises(BadOption, match="has not begun anywhere"):
        read_date(str(latest.date() + timedelta(days=2)))


@pytest.mark.parametrize("text", ["", "8.3.2026", "2026-02-30", "20260308", "2026-W10-7", "２０２６-03-08"])
def test_a_malformed_date_is_refused_with_an_example(text):
    with pytest.raises(BadOption, match="such as 2026-03-08"):
        read_date(text)
