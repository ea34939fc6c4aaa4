from collections import Counter

import pytest

import lonetable
from lonetable.bots.bot import Bot, RandomBot
from lonetable.bots.playout import Tally, play_games, play_out
from lonetable.core.rng import Rng
from support.ambushes import ARMED, dealt

pytestmark = pytest.mark.usefixtures("toy")


def tally(seed, first, count):
    game = lonetable.load("ambush")
    return play_games(game, [RandomBot(game)] * 2, seed, first, count)


def test_a_bot_gets_only_imagined_states():
    real, shown = dealt(ARMED), []

    class Peeker(Bot):
        def choose(self, state, rng):
            shown.append((tuple(state.view(0)["hand"]), frozenset(state.view(1)["hand"])))
            return state.legal()[0]

    for seed in range(60):
        Peeker(real.game).decide(real, Rng(seed))
    own_hands, other_hands = map(set, zip(*shown, strict=True))
    assert (own_hands, len(other_hands)) == ({("snare", "ruby")}, 6)


def test_the_random_bot_favours_no_action():
    state, rng = dealt(ARMED), Rng(1)
    counts = Counter(RandomBot(state.game).decide(state, rng).text() for _ in range(1000))
    assert counts == pytest.approx({"walk": 500, "run": 500}, abs=65)


def test_a_playout_counts_decisions_and_chances():
    class Idler(Bot):
        def choose(self, state, rng):
            return state.legal()[-1]

    game = lonetable.load("ambush", rounds=1)
    state = game.start()
    assert play_out(state, [Idler(game)] * 2, Rng(1), Rng(2)) == 5 + 2 * len(["run", "move", "pass", "rest"])
    assert state.outcome.reason == "level"


def test_every_game_is_a_win_or_a_draw():
    counted = tally(seed=1, first=0, count=200)
    assert sum(counted.wins) + counted.draws == sum(counted.reasons.values()) == counted.games == 200
    assert counted.draws == counted.reasons["level"]


def test_a_lost_solo_game_is_no_draw():
    game = lonetable.load("dead-and-alive", lives=1)
    counted = play_games(game, [RandomBot(game)], 1, 0, 20)
    assert (counted.wins, counted.draws) == ([0], 0)


def test_batches_add_up_to_the_same_games():
    total = Tally(2)
    for first, count in ((25, 15), (0, 25)):
        total.add(tally(1, first, count).counts())
    assert total.counts() == tally(1, 0, 40).counts() != tally(2, 0, 40).counts()
