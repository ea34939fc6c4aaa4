"""The odds beside a choice, held against the rules."""

import pytest

from lonetable.games.dead_and_alive import BOX
from lonetable.games.dead_and_alive.chances.fire import fire_risk, linked
from support.best_play import best_survival
from support.crossings import ending, fight, street
from support.playing import play


def odds(state, action, lang="en"):
    return BOX.narrate(state.game, lang).offer(state, state.read(action))["odds"]


def risk_by_the_rules(state, chance=1.0):
    """The least that it can be, and the chance of the fires too large to follow."""
    if not state.chances():
        return chance * (ending(state) == "burnt"), 0.0
    if chance < 1e-6:
        return 0.0, chance
    ways = [risk_by_the_rules(play(state.copy(), f"roll {roll}"), chance * n / 6) for roll, n in ((1, 1), (2, 5))]
    return ways[0][0] + ways[1][0], ways[0][1] + ways[1][1]


@pytest.mark.parametrize(
    ("position", "before"),
    [
        ({"bag": ["pistol", "bat"], "hurt": 7}, []),
        ({"bag": ["rifle"], "companions": [(1, "pistol")], "hurt": 8}, ["shoot rifle", "roll 2"]),
        ({"bag": ["rifle"], "hurt": 8, "kill_on": 5, "loud_guns": True}, []),
    ],
)
def test_each_attack_shows_the_chance_to_survive_after_it(position, before):
    state = play(fight(2, **position), *before)
    for action in state.actions():
        shown = odds(state, action)
        assert (shown["chance"], shown["margin"]) == (pytest.approx(best_survival(play(state.copy(), action))), 0)


def test_too_large_a_fight_shows_no_figure():
    state = fight(4, bag=["pistol", "axe", "rifle"], companions=[(5, "pistol")] * 4, lives=99, hurt=0)
    assert odds(state, "attack axe") is None


def test_the_first_molotov_has_the_known_risk():
    shown = odds(street(["fuel"]), "burn up")
    assert shown["chance"] == pytest.approx(0.171, abs=0.002)
    assert shown["text"] == "17% that the fire kills you."


@pytest.mark.parametrize("throw", ["burn up", "burn left"])
def test_the_risk_follows_the_rules_among_ruins(throw):
    state = play(street(["fuel"] * 2, size=4), "move up", "roll 7", "roll 3", "burn left", *["roll 2"] * 4)
    state = play(state, "move up", "roll 7", "roll 3")
    least, unknown = risk_by_the_rules(play(state.copy(), throw))
    assert least - 0.00001 <= fire_risk(state, state.read(throw)) <= least + unknown < least + 0.002


def test_from_ruins_there_is_no_risk():
    state = play(street(["fuel"] * 2), "burn up", *["roll 2"] * 3, "move up")
    assert odds(state, "burn up")["chance"] == 0


def test_fire_that_goes_far_and_comes_back_hardly_counts():
    assert 0 < linked((True,) * 56, 3) - linked((True,) * 30, 2) < 0.00001
