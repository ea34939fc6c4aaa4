"""The engine against figures that a separate implementation of the rules computed."""

from math import sqrt

import pytest

from lonetable import CHANCE
from lonetable.bots.bot import RandomBot
from lonetable.core.rng import Rng
from support.best_play import best_survival, is_settled
from support.crossings import ending, fight, street
from support.playing import play


@pytest.mark.parametrize(
    ("position", "survives"),
    [
        ({"zombies": 1}, 0.838494417),
        ({"zombies": 2}, 0.357750439),
        ({"zombies": 2, "bag": ["axe"]}, 0.740767681),
        ({"zombies": 1, "lives": 1, "bag": ["pistol"]}, 5 / 11),
        ({"zombies": 2, "companions": [5]}, 0.605340117),
    ],
)
def test_the_exact_chance_to_survive_a_fight(position, survives):
    assert best_survival(fight(**position)) == pytest.approx(survives, abs=1e-9)


def four_sigmas(rate, tries):
    return 4 * sqrt(rate * (1 - rate) / tries)


@pytest.mark.parametrize(("zombies", "survives"), [(1, 0.838494417), (2, 0.357750439)])
def test_simulated_fist_fights_agree(zombies, survives):
    start, rng, tries, lived = fight(zombies=zombies), Rng(zombies), 10_000, 0
    bot = RandomBot(start.game)
    for _ in range(tries):
        state = start.copy()
        while not is_settled(state):
            state.do(state.step.sample(state, rng) if state.turn == CHANCE else bot.decide(state, rng))
        lived += state.outcome is None
    assert lived / tries == pytest.approx(survives, abs=four_sigmas(survives, tries))


def share_burnt(start, tries):
    rng, burnt = Rng(1), 0
    for _ in range(tries):
        state = start.copy()
        while state.turn == CHANCE:
            state.do(state.step.sample(state, rng))
        burnt += ending(state) == "burnt"
    return burnt / tries


def test_simulated_fire_from_the_start_corner_agrees():
    thrown = play(street(bag=["fuel"]), "burn up")
    assert share_burnt(thrown, 20_000) == pytest.approx(0.171, abs=0.002 + four_sigmas(0.171, 20_000))


def test_the_fire_that_comes_round_makes_up_the_rest_of_the_figure():
    """One die in six kills at once. Taking that part exactly leaves so little noise that 1/6 alone would fail."""
    thrown = play(street(bag=["fuel"]), "burn up")
    ahead_spared, ahead_caught = (play(thrown.copy(), roll, "roll 2") for roll in ("roll 2", "roll 1"))
    later = 5 / 6 * share_burnt(ahead_spared, 20_000) + 1 / 6 * share_burnt(ahead_caught, 5_000)
    assert 1 / 6 + 5 / 6 * later == pytest.approx(0.171, abs=0.002)
