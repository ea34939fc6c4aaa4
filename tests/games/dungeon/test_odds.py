"""The chances that an offer states, against every way that the dice can fall."""

from itertools import product

import pytest

from lonetable.games.dungeon import BOX
from support.delves import TIE, asked, delve, equip, meet, room, seen, sit
from support.playing import play


def offer(state, action):
    return BOX.narrate(state.game, "en").offer(state, state.read(action))


def share(state, steps, dice, is_so):
    """In percent."""
    throws = list(product([f"roll {face}" for face in range(1, 7)], repeat=dice))
    return round(100 * sum(is_so(play(state.copy(), *steps, *throw)) for throw in throws) / len(throws))


def is_hurt(state):
    return seen(state, "life") < 6


@pytest.mark.parametrize("peril", [0, 3, 8])
@pytest.mark.parametrize("ability", ["always: locks +1", "always: danger -1", "enter: peril +2"])
def test_an_encounter(peril, ability):
    state = delve("gate cave", cards={"locations": {"cave": room(abilities=[ability])}}, peril=peril)
    chance = share(state, ["move east"], 1, lambda after: asked(after) == "draw-peril")
    hint = "An encounter is certain." if chance == 100 else f"Encounter: {chance}%."
    assert offer(state, "move east")["hint"] == hint + (" Cave: +2 peril." if ability.startswith("enter") else "")
    assert offer(state, "move east")["facts"]["encounter"] == chance


def test_no_encounter_is_promised_only_where_there_is_no_roll():
    state = play(delve(), "move east", "roll 6", "move east", "roll 6")
    assert offer(state, "move west")["hint"] == "No encounter."
    assert offer(sit(state, "rat", "hall"), "move west")["facts"]["monster"] == "rat"


@pytest.mark.parametrize("curses", [[], ["limp"]])
def test_doors_hazards_and_climbing(curses):
    state = delve(". chasm\ngate vault cave", at="vault", curses=curses)
    opens = share(state, ["move east"], 1, lambda after: seen(after, "location") == "cave")
    assert offer(state, "move east")["facts"]["door"]["chance"] == opens
    for side, part in (("west", "door"), ("north", "hazard")):
        unhurt = share(state, [f"move {side}"], 1, lambda after: not is_hurt(after))
        assert offer(state, f"move {side}")["facts"][part]["chance"] == unhurt
    play(state, "move north", "roll 1", "roll 6")
    assert offer(state, "climb")["facts"]["chance"] == share(
        state, ["climb"], 1, lambda after: not seen(after, "in_pit")
    )


def test_a_quest():
    state = delve("gate cave", at="cave", under_way=["lift"], gear=["sword"])
    done = share(state, ["attempt lift"], 1, lambda after: seen(after, "level") == 2)
    assert offer(state, "attempt lift")["facts"]["chance"] == done == 67


@pytest.mark.parametrize("ties", ["none", "both"])
@pytest.mark.parametrize("action", ["fight", "counter melee", "counter magic"])
def test_a_round_or_a_counterattack(ties, action):
    state = equip(play(meet("ogre", ties=ties), *TIE), 0, life=6)
    life = state.view(0)["fight"]["life"]
    hit = share(state, [action], 2, lambda after: after.view(0)["fight"]["life"] < life)
    assert f"You hit {hit}%, and are hit {share(state, [action], 2, is_hurt)}%." in offer(state, action)["hint"]


@pytest.mark.parametrize(("ties", "hurt"), [("none", 42), ("both", 58)])
def test_a_dodge(ties, hurt):
    state = sit(delve(at="hall", ties=ties), "bat", "hall")
    assert share(state, ["fight"], 2, is_hurt) == hurt
    assert f"You dodge 42%, and are hit {hurt}%." in offer(state, "fight")["hint"]


@pytest.mark.parametrize("score", ["melee", "magic", "speed"])
def test_a_duel(score):
    state, action = equip(delve(mode="versus", at="hall"), 1, at="hall"), f"duel witch {score}"
    facts = offer(state, action)["facts"]
    assert facts["win"] == share(state, [action], 2, lambda after: seen(after, "life", seat=1) < 6)
    assert facts["lose"] == share(state, [action], 2, is_hurt)
