"""Dungeon games that were played under revision 1 of its rules are reviewed by those rules."""

from contextlib import closing
from pathlib import Path

import pytest

from lonetable.adapters.sqlite.restoring import restore_backup
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app.advice import retry, review
from lonetable.app.messages.play import Retry
from lonetable.app.saved_games import upload_record
from support.calls import host_call

FIXTURES = Path(__file__).parents[1] / "fixtures"


def checked_review(call, game_id):
    """Review a game, and try its worst decision again."""
    while not (found := review(call, game_id)["review"]):
        pass
    table = call.app.store.load(game_id).table
    assert [point["steps"] for point in found["chart"]] == list(range(table.steps + 1))
    assert found["end"] == (0 in table.state.outcome.winners)
    for mistake in found["mistakes"][:1]:
        assert mistake["made"]["action"] == table.record.entries[mistake["steps"]].action
        again = call.app.store.load(retry(call, game_id, Retry(steps=mistake["steps"]))["id"]).table
        assert again.game.options == table.game.options
        again.act(0, mistake["better"]["action"])
    return found


@pytest.mark.parametrize("fixture", ["0.1.0", "0.1.0-repeats"])
def test_a_stored_game(home, fixture):
    restore_backup(home, FIXTURES / fixture / "backup.zip")
    with closing(SqliteStore()) as store:
        endings = {game.reason: game.id for game in store.listed("en", False) if game.game == "dungeon"}
        assert endings
        for game_id in endings.values():
            assert 0.1 < checked_review(host_call(store), game_id)["start"] < 0.9


def test_a_record_whose_hero_fled_from_a_guardian_and_walked_back_in_unharmed(store):
    call = host_call(store)
    game_id = upload_record(call, (FIXTURES / "0.1.0-repeats/dungeon-fled.json").read_bytes())["id"]
    assert checked_review(call, game_id)["mistakes"]
