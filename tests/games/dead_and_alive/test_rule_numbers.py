"""Each rule's number stands once: change it in a copy of the source, and the odds, the bot and the text follow."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import lonetable
from lonetable.games.dead_and_alive import BOX
from lonetable.games.dead_and_alive.bots.best.bot import Best
from lonetable.games.dead_and_alive.bots.best.layout import OWN_FIRE, SPREAD
from lonetable.games.dead_and_alive.chances.fire import fire_risk, linked
from lonetable.games.dead_and_alive.chances.rolls import CATCHES
from lonetable.games.dead_and_alive.chances.survival import Fighter, fight_state, survival
from lonetable.games.dead_and_alive.rules.city import cell_at
from lonetable.kit.rulebook import rulebook
from support.best_play import best_survival, best_win
from support.crossings import ending, small_city, street, walk_empty
from support.playing import play

CHANGES = {
    "rules/fight.py": {"FUMBLE_ON": 2, "NOISE_ON": 3},
    "rules/things.py": {"USUAL_WOUNDS": 2},
    "rules/fire.py": {"CATCHES_ON": 4},
    "rules/party.py": {"COMPANION_LIVES": 7},
}


def mean_after(state, value_of):
    ways = state.chances()
    return sum(weight * value_of(play(state.copy(), roll)) for roll, weight in ways) / sum(weight for _, weight in ways)


def fight_odds():
    game = lonetable.load("dead-and-alive", kill_on=4)
    party = [Fighter(6, [game.pack.items["pistol"]]), Fighter(2, [game.pack.items["bat"]])]
    return survival(game, 3, party).chance, best_survival(fight_state(game, 3, party))


def solver_odds():
    game = small_city(character="police", kill_on=4, lives=5)
    state = walk_empty(game.start(), "up", "up", "up", "left", "left")
    return Best(game).estimate(state, 0), best_win(state)


def lookahead_odds(*actions):
    game = small_city(character="police", kill_on=6, lives=9)
    state, bot = play(game.start(), "move up", "roll 7", "roll 2", *actions), Best(game)
    return bot.estimate(state, 0), mean_after(state, lambda after: bot.estimate(after, 0))


def fire_odds():
    """Only the four buildings in the hero's corner can burn, so every fire can be followed to its end."""
    state = street(["fuel"], size=4)
    for row, column in [(1, 2), (1, 3), (2, 1), (3, 1)]:
        state.burnt = state.burnt.plus(cell_at(row, column))

    def risk(after):
        return mean_after(after, risk) if after.chances() else ending(after) == "burnt"

    return fire_risk(state, state.read("burn up")), risk(play(state.copy(), "burn up"))


def findings():
    """Each figure as it is worked out and as the rules give it, and the rulebook's text."""
    narrator = BOX.narrate(lonetable.load("dead-and-alive"), "en")
    figures = {
        "fight": fight_odds(),
        "solver": solver_odds(),
        "attack roll": lookahead_odds("shoot pistol"),
        "noise roll": lookahead_odds("attack pistol", "roll 6"),
        "fire": fire_odds(),
    }
    return {"figures": figures, "rulebook": str(rulebook(narrator, []))}


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    """The findings of a plain copy of the package in which each of CHANGES is made on one line."""
    folder = tmp_path_factory.mktemp("changed")
    unwanted = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "page", "board")
    shutil.copytree(Path(lonetable.__file__).parent, folder / "lonetable", ignore=unwanted)
    for name, numbers in CHANGES.items():
        path = folder / "lonetable/games/dead_and_alive" / name
        for constant, number in numbers.items():
            text, count = re.subn(rf"(?m)^({constant}: Final = )\d+", rf"\g<1>{number}", path.read_text("utf-8"))
            assert count == 1
            path.write_text(text, "utf-8")
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(Path(__file__).parents[2])])}
    return json.loads(subprocess.check_output([sys.executable, __file__], env=env))


def test_the_odds_and_the_solver_follow_changed_rules(changed):
    for name, (worked_out, by_the_rules) in findings()["figures"].items():
        assert worked_out == pytest.approx(by_the_rules, rel=1e-5), name
        worked_out_after, by_the_changed_rules = changed["figures"][name]
        assert worked_out_after == pytest.approx(by_the_changed_rules, rel=1e-5), name
        assert 0 < by_the_changed_rules != pytest.approx(by_the_rules, rel=0.01), name


@pytest.mark.parametrize(
    "words", ["A 2 on the die always misses", "a 3 brings one more", "On a 4 it catches", "joins you with 7 lives"]
)
def test_the_rulebook_follows_changed_rules(changed, words):
    assert words in changed["rulebook"]


def test_the_solvers_estimates_of_fire_are_near_the_rules_chances():
    assert pytest.approx(linked((True,) * 30, 2), abs=0.005) == OWN_FIRE
    assert SPREAD[0] == pytest.approx((1 - CATCHES) ** 2, abs=0.01), "neither building ahead catches"


if __name__ == "__main__":
    print(json.dumps(findings()))
