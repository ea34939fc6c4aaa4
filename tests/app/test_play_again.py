"""An old link leads to the same people's latest game."""

from contextlib import closing

import pytest

import lonetable
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app import friends, playing
from lonetable.app.messages.play import SeatChange
from lonetable.table.players import Players
from lonetable.table.table import Table
from support.calls import host_call
from support.stores import played, sql


@pytest.fixture
def first(store):
    table = played(Table.open(lonetable.load("dead-and-alive", lives=1), seed=1))
    return store.add(table, Players.of(table.record.seats, away=[0]))


def led_to(saved):
    """Ask as the friend, after a restart."""
    with closing(SqliteStore()) as store:
        return playing.open_game(host_call(store).with_token(saved.tokens[0]), saved.id)["again"]


def test_a_link_leads_to_the_latest_game_for_as_long_as_its_token_is_good(store, first):
    call = host_call(store)
    assert led_to(first) is None
    second = playing.play_again(call, first.id)["id"]
    assert playing.play_again(call, first.id)["id"] == led_to(first) == second
    with call.app.games.open(second) as saved:
        played(saved.table)
    third = playing.play_again(call, first.id)["id"]
    assert led_to(first) == third != second
    friends.arrange_seat(call, third, 0, SeatChange(reissue=True))
    assert led_to(first) == second
    call.app.games.delete(second)
    assert led_to(first) is None
    call.app.games.delete(third)
    assert playing.play_again(call, first.id)["id"] == led_to(first)


def test_games_that_version_2_played_again_are_linked(store, first):
    stranger = store.add(first.table, Players.of(first.table.record.seats, away=[0]))
    second = store.add(first.table, first.players)
    sql(store, "PRAGMA user_version = 2")
    assert [led_to(saved) for saved in (first, stranger, second)] == [second.id, None, None]


def test_a_link_leads_past_a_game_that_was_deleted(store, first):
    call, chain = host_call(store), []
    for _ in range(3):
        chain.append(playing.play_again(call, first.id)["id"])
        with call.app.games.open(chain[-1]) as saved:
            played(saved.table)
    damaged = store.add(first.table)
    sql(store, "UPDATE games SET company = '[1' WHERE id = ?", damaged.id)
    for deleted in chain[:2]:
        call.app.games.delete(deleted)
        without_restart = playing.open_game(call.with_token(first.tokens[0]), first.id)["again"]
        assert led_to(first) == without_restart == chain[2]
    for deleted in (chain[2], damaged.id):
        call.app.games.delete(deleted)
    assert store.players_of(first.id).next_game is None
