"""The Novice stands well clear of both random play and `steady`."""

import pytest

import lonetable
from lonetable.bots.playout import play_games
from lonetable.catalog import find_box

LEVELS = ["random", "novice", "steady"]


@pytest.mark.parametrize(
    ("game", "options", "games"),
    [
        ("dead-and-alive", {"preset": "scout"}, 400),
        ("dungeon", {"quests": 2, "life": 4}, 150),
        ("dead-mans-hand", {"scene": "jailbreak-1", "setup": "quick"}, 60),
    ],
)
def test_it_wins_more_than_random_play_and_less_than_steady(game, options, games):
    loaded, box = lonetable.load(game, **options), find_box(game)
    rivals = [box.bot("steady", loaded)] * (loaded.seats - 1)
    wins = [play_games(loaded, [box.bot(name, loaded), *rivals], 1, 0, games).wins[0] for name in LEVELS]
    assert 2 * wins[0] < wins[1] < wins[2]
