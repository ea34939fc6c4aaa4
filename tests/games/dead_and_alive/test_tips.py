"""Each rule that a first game needs is in a tip by the time it matters."""

import pytest

from lonetable.games.dead_and_alive import BOX
from support.crossings import BANDAGE, ZOMBIES, fight, street, walk


def tips(state, *actions):
    """Those of the events, and then of the prompt."""
    narrator = BOX.narrate(state.game, "en")
    told = [narrator.event(event) for action in actions for event in state.do_aloud(state.read(action))]
    return " ".join(each["tip"] or "" for each in [*told, narrator.prompt(state, 0, 0)])


@pytest.mark.parametrize(
    ("rolls", "lesson"),
    [
        (BANDAGE, "nobody can heal in a fight"),
        (("roll 7", "roll 3"), "adds its bonus"),
        (("roll 7", "roll 11"), "runs empty"),
        (("roll 4", "roll 3"), "Molotov"),
        (ZOMBIES[2], "each zombie that nobody attacks"),
    ],
)
def test_what_is_in_a_building_is_explained(rolls, lesson):
    assert lesson in tips(street(), "move up", *rolls)


def test_no_molotov_is_promised_where_the_house_rules_forbid_it():
    assert "Molotov" not in tips(street(molotovs=False), "move up", "roll 4", "roll 3")


@pytest.mark.parametrize("roll", ["roll 2", "roll 6"])
@pytest.mark.parametrize("weapon", ["rifle", "axe"])
def test_the_first_use_of_a_gun_tells_of_shooting_from_afar(weapon, roll):
    assert ("from afar" in tips(fight(zombies=2, bag=[weapon]), f"attack {weapon}", roll)) == (weapon == "rifle")


@pytest.mark.parametrize("spare", [["ammo"], []])
def test_loading_is_urged_only_when_there_is_something_to_load(spare):
    told = tips(fight(zombies=1, bag=["empty-rifle", *spare]), "attack fists", "roll 6")
    assert ("You can load" in told) == bool(spare)


@pytest.mark.parametrize("zombies", [1, 2])
def test_a_first_shot_has_no_lesson_but_its_own(zombies):
    """The page shows one new tip at a time, so any other would push these to a later fight."""
    state = fight(zombies=zombies, bag=["pistol"])
    narrator = BOX.narrate(state.game, "en")
    known = {None, narrator.prompt(state, 0, 0)["tip"]}
    events = [event for action in ("attack pistol", "roll 6", "roll 6") for event in state.do_aloud(state.read(action))]
    gun, noise = (tip for event in events if (tip := narrator.event(event)["tip"]) not in known)
    assert "from afar" in gun
    assert "noisy" in noise


def test_the_skater_hears_of_the_goal_and_then_of_the_diagonals():
    state = street(character="skater")
    assert "top left" in tips(state)
    assert "diagonally" in tips(walk(state, "up"))
    assert "diagonally" not in tips(walk(street(), "up"))
