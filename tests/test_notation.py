"""docs/notation.md has every verb that play meets, in its game's section."""

import re
from pathlib import Path

import pytest

import lonetable
from lonetable.catalog import all_boxes
from lonetable.core.rng import Rng
from support.playing import any_step

PAGE = (Path(__file__).parents[1] / "docs/notation.md").read_text(encoding="utf-8")
SECTIONS = {section.partition("\n")[0]: section for section in PAGE.split("\n## ")}
MORE_OPTIONS = {
    "dead-and-alive": [{"character": "maniac", "lives": 60, "kill_on": 3}] * 10,
    "dungeon": [{"mode": "versus", "players": 4}, {"mode": "coop", "players": 3}] * 3,
}


def verbs_in(title):
    rows = re.findall(r"^\| (`.*?) \|", SECTIONS[title], re.MULTILINE)
    return {verb for row in rows for verb in re.findall(r"(?:^|, )`([a-z]+)", row)}


@pytest.mark.parametrize("box", all_boxes().values(), ids=all_boxes())
def test_every_verb_that_random_play_meets_is_on_the_page(box):
    met = set()
    for seed, options in enumerate([*box.presets.values(), *MORE_OPTIONS.get(box.id, [])]):
        short = {"turn_limit": 2} if box.id == "dead-mans-hand" else {}
        game, rng = lonetable.load(box.id, **options | short), Rng(seed)
        state = game.start()
        while state.outcome is None:
            step = any_step(state, rng)
            met |= {action.words()[0] for action in [step, *state.legal()]}
            state.do(step)
    assert met - verbs_in("Chance") - verbs_in(box.narrate(game, "en").words.say("game")) == set()
