"""Every change to a game is saved and announced in one place."""

import pytest

import lonetable
from lonetable.app import advice, friends, playing
from lonetable.app.messages.base import Revision
from lonetable.app.messages.play import Act, Order, OwnSeatChange
from lonetable.app.open_games import Notifier
from lonetable.app.store import StoreError
from support.calls import host_call


class Listener(Notifier):
    """Notes each revision that is announced, beside the one that is on disk by then."""

    def __init__(self, store):
        self.store, self.heard = store, []

    def announce(self, game_id, revision, players, again=None):
        self.heard.append((revision, self.store.revision_of(game_id)))


@pytest.fixture
def seat(store):
    call = host_call(store, notifier=Listener(store))
    started = playing.start_game(call, Order(game="dead-and-alive", options={"size": 4, "lives": 1}, dice="real"))
    return call.with_token(started["tokens"][0]), started["id"]


def test_a_move_a_hint_and_a_name_are_each_saved_and_then_announced(store, seat):
    call, game_id = seat
    advice.hint(call, game_id, Revision(revision=1))
    assert store.load(game_id).table.record.hints == [0]
    friends.arrange_own_seat(call, game_id, OwnSeatChange(name="Аня"))
    assert store.players_of(game_id).places[0].name == "Аня"
    playing.act(call, game_id, Act(revision=1, action="move up"))
    assert call.app.notifier.heard == [(1, 1), (1, 1), (2, 2)]


def test_a_look_and_a_refusal_save_and_announce_nothing(store, seat):
    call, game_id = seat
    writes = store.db.total_changes
    playing.look(call, game_id)
    with pytest.raises(lonetable.IllegalAction):
        playing.act(call, game_id, Act(revision=1, action="fly"))
    assert (store.db.total_changes, call.app.notifier.heard) == (writes, [])


def test_a_change_that_cannot_be_saved_is_forgotten(store, seat):
    call, game_id = seat
    before = playing.look(call, game_id)
    store.db.execute("PRAGMA query_only = ON")
    with pytest.raises(StoreError):
        playing.act(call, game_id, Act(revision=1, action="move up"))
    with pytest.raises(StoreError):
        friends.arrange_own_seat(call, game_id, OwnSeatChange(name="Аня"))
    assert (playing.look(call, game_id), call.app.notifier.heard) == (before, [])
