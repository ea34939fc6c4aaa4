""" "Place for me" keeps every rule of every scene, so it never needs the rules that give way."""

from functools import cache

import pytest

import lonetable
from support.depth import by_depth
from support.gunfights import PACK
from support.scenes import CASTS, WHOLE, quiet_step, step_of
from support.set_ups import broken_rules, latecomers
from support.towns import OURS

DEALT = by_depth(brief=[1], usual=range(1, 6), full=range(1, 201))
CITIZENS = " citizen" * 4
# Lawmen and Desperados may have the most models.
SMALLEST = {"jailbreak-2": ("dude dude",) * 2, "feud-1": ("citizen",) * 2, "feud-2": ("dude dude",) * 2}
SMALLEST |= {"stranger-2": ("boss dude dude citizen",) * 2, "stranger-3": ("boss dude dude", "boss dude dude dude")}
LARGEST = {"jailbreak-2": ("dude dude" + CITIZENS,) * 2, "feud-2": ("dude " * 5 + CITIZENS,) * 2}
GANGS = {
    "usual": lambda scene: CASTS.get(scene, (WHOLE,) * 2),
    "smallest": lambda scene: (CASTS | SMALLEST).get(scene, ("boss dude dude",) * 2),
    "largest": lambda scene: (CASTS | LARGEST).get(scene, ("boss" + " dude" * 5 + CITIZENS,) * 2),
}


@cache
def game_of(scene, casts, setup, town):
    options = {"good_gang": casts[0], "bad_gang": casts[1], "bad": "desperados", "herd": setup == "quick"}
    return lonetable.load("dead-mans-hand", scene=scene, setup=setup, town=town, **options)


def play_up_to(state, is_there, script, order):
    while not is_there():
        events = state.do_aloud(state.read(script.get(step_of(state), lambda: quiet_step(state))()))
        order += [event.facts["model"] for event in events if event.kind == "placed"]


def faults_of(scene, casts, setup, town, end):
    state, order = game_of(scene, casts, setup, town if town in OURS else "new").start(), []
    script = {
        "DrawChooser": lambda: state.chances()[end][0],  # which also gives a quick game its ends
        "ChooseEnd": lambda: "end south",
        "DealTown": lambda: f"town {town}",
        "ChooseRoad": lambda: state.actions()[-1],  # a quick game takes the first
        "MayAppear": lambda: "appear",
    }
    play_up_to(state, lambda: step_of(state) in ("DrawToHand", "DrawHole"), script, order)
    assert state.view(0)["sides"][0]["end"] == ("north", "south")[end]
    faults = broken_rules(state.view(0), order)
    if scene == "stranger-3" and setup == "quick":
        play_up_to(state, lambda: state.round == 4, script, order)
        faults += broken_rules(state.view(0), order, latecomers)
    return faults


@pytest.mark.parametrize("scene", PACK.scenes)
@pytest.mark.parametrize(
    ("gangs", "setup"), [("usual", "manual"), ("usual", "quick"), ("smallest", "quick"), ("largest", "quick")]
)
def test_the_set_up_is_legal_on_every_town_at_both_ends(scene, gangs, setup):
    casts = GANGS[gangs](scene)
    if gangs != "usual" and casts == GANGS["usual"](scene):
        return
    towns = [*OURS, *DEALT]
    found = {(town, end): faults_of(scene, casts, setup, town, end) for town in towns for end in (0, 1)}
    faults = {where: faults for where, faults in found.items() if faults}
    assert not faults, f"{len(faults)} of {len(found)}: {list(faults.items())[:6]}"
