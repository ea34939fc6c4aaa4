"""The engine against figures that a separate implementation of the rules computed."""

import json
from math import sqrt

import pytest

from lonetable import CHANCE
from lonetable.bots.bot import RandomBot
from lonetable.core.rng import Rng
from lonetable.core.snapshots import take_snapshot
from support.crossings import ending, fight, street
from support.playing import play


def is_settled(state):
    return state.outcome is not None or state.fight.round == 0


def best_survival(start):
    """Walk every state of the fight, then iterate their values: a shot from afar can lead back to the same one."""
    places, nodes, waiting = {}, [], []

    def place_of(state):
        snapshot = take_snapshot(state)
        snapshot["state"]["fight"]["round"] = snapshot["state"]["kills"] = 0
        key = json.dumps(snapshot)
        if key not in places:
            places[key] = len(places)
            waiting.append(state)
        return places[key]

    place_of(start)
    for state in waiting:
        ways = [] if is_settled(state) else state.chances() or [(action, None) for action in state.actions()]
        nodes.append((state.turn, [(place_of(play(state.copy(), way)), weight) for way, weight in ways]))
    values = [float(is_settled(state) and state.outcome is None) for state in waiting]
    before = None
    while values != before:
        before = values.copy()
        for place, (turn, ways) in reversed(list(enumerate(nodes))):
            if turn == CHANCE:
                values[place] = sum(values[to] * weight for to, weight in ways) / sum(weight for _, weight in ways)
            elif ways:
                values[place] = max(values[to] for to, _ in ways)
    return values[0]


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
