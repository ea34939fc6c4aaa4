"""First-time tips, and lines of the log that depend on the moment."""

from collections import defaultdict

import pytest

import lonetable
from lonetable.common.languages import LANGUAGES
from lonetable.core.events import Event
from lonetable.games.dungeon import BOX
from support.delves import LOSE, TIE, WIN, delve, equip, meet, monster
from support.playing import play

QUIET_STEP = ("move east", "roll 6")
MOMENTS = {
    "Choose a lit card": lambda: delve(glory=9),
    "A card is laid where": lambda: to_lay("den"),
    "A quest needs this room": lambda: to_lay("cave"),
    "Another round is free": lambda: play(meet("rat"), *LOSE),
    "This monster wins more rounds": lambda: play(
        meet("ogre", cards={"monsters": {"ogre": monster(3, melee=4)}}), *LOSE
    ),
    "There is no retreat": lambda: play(delve("gate chasm"), "move east", "roll 2", "roll 1", "draw ogre", *LOSE),
    "A move costs a point": lambda: play(delve(), *QUIET_STEP),
    "You can afford a card": lambda: play(delve(glory=9), "end"),
    "You may leave a ward": lambda: play(meet("rat", plan="gate cave", under_way=["hunt"]), *WIN),
    "A quest can be attempted": lambda: play(delve("gate cave", under_way=["hunt"]), *QUIET_STEP),
    "No monster comes": lambda: play(delve(), *QUIET_STEP * 3),
    "Climbing out": lambda: play(delve("gate chasm"), "move east", "roll 2", "roll 6"),
    "A rival is here": lambda: play(equip(delve(mode="versus"), 1, at="hall"), *QUIET_STEP),
    "Heroes who stand together": lambda: play(equip(delve(mode="coop", gear=["coin"]), 1, at="hall"), *QUIET_STEP),
}


def to_lay(room):
    return play(delve("gate", unbuilt=["cave", "den"], under_way=["hunt"]), f"draw {room}")


def tip(state, lang="en"):
    return BOX.narrate(state.game, lang).prompt(state, state.turn, state.turn)["tip"]


def last_told(state, kind, *steps):
    events = [event for step in steps for event in state.do_aloud(state.read(step)) if event.kind == kind]
    return BOX.narrate(state.game, "en").event(events[-1])


@pytest.mark.parametrize("opening", MOMENTS)
def test_the_tip_is_about_what_can_be_done_now(opening):
    assert tip(MOMENTS[opening]()).startswith(opening)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_moment_has_a_tip_of_its_own(lang):
    assert len({tip(moment(), lang) for moment in MOMENTS.values()}) == len(MOMENTS)


def test_the_free_try_is_pointed_out_when_no_points_are_left():
    state = play(delve("gate hall lane cave", under_way=["hunt"]), *QUIET_STEP * 3)
    assert tip(state).startswith("A quest can be attempted")


def test_a_dodge_says_how_to_wound_the_monster():
    assert "counterattack" in last_told(meet("bat"), "clash", *WIN)["tip"]
    assert "counterattack" not in last_told(meet("ogre"), "clash", *TIE)["tip"]


@pytest.mark.parametrize(
    ("foe", "fate"), [("ogre", "whoever enters"), ("double", "shakes off its wounds"), ("troll", "your next try")]
)
def test_a_retreat_says_what_becomes_of_this_monster(foe, fate):
    retreat = Event("retreated", {"hero": "knight", "location": "gate", "monster": foe})
    assert fate in BOX.narrate(delve().game, "en").event(retreat)["tip"]


def test_the_ending_names_the_monster_that_holds_the_place():
    state = play(meet("ogre", hurt=5), *LOSE)
    assert ", where the ogre still waits. 1 round" in BOX.narrate(state.game, "en").outcome(state)["text"]


def test_the_last_wound_does_not_count_the_life_left():
    assert last_told(meet("ogre"), "wounded", *LOSE)["text"] == "The knight takes 1 wound, with 5 life left."
    assert last_told(meet("ogre", hurt=5), "wounded", *LOSE)["text"] == "The knight takes 1 wound."


def test_a_location_with_a_plural_name_is_not_made_the_subject():
    narrator = BOX.narrate(lonetable.load("dungeon"), "ru")
    told = narrator.event(Event("died", {"hero": "diver", "location": "water-gate"}))
    assert told["text"] == "Водолаз погибает в локации «Речные ворота»."


def test_a_roll_names_each_card_that_sways_it():
    bare, armed = (last_told(meet("rat", gear=gear), "clash", "roll 1", "roll 4") for gear in ([], ["sword"]))
    own = bare["facts"]["bonus"]
    assert f"4 + {own} Melee = {4 + own} against" in bare["text"]
    assert f"4 + {own} Melee + 1 sword = {5 + own} against" in armed["text"].replace("Sword", "sword")


def test_a_steps_hint_gives_the_chance_of_the_bad_result_as_the_map_does():
    state = delve("gate chasm")
    offer = BOX.narrate(state.game, "en").offer(state, state.read("move east"))
    assert offer["facts"]["hazard"]["chance"] != 50
    assert f"{100 - offer['facts']['hazard']['chance']}% to fall in" in offer["hint"]


def test_a_door_that_asks_only_on_the_way_back_is_explained():
    state = delve("gate vault")
    hint = BOX.narrate(state.game, "en").offer(state, state.read("move east"))["hint"]
    assert hint.endswith("only the way back.")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_with_real_cards_each_draw_of_the_set_up_says_where_it_goes_or_whose_it_is(lang):
    state = lonetable.load("dungeon", mode="versus", players=2).start()
    narrator, prompts = BOX.narrate(state.game, lang), defaultdict(set)
    while state.chances():
        prompts[state.step.name()].add(narrator.prompt(state, 0, 0)["text"])
        state.apply(state.chances()[0][0])
    assert [len(prompts[f"draw-{deck}"]) for deck in ("hero", "passage", "quest")] == [2, 4, 3]
    assert {"en": "shop", "ru": "лавку"}[lang] in prompts["draw-stock"].pop()


@pytest.mark.parametrize(
    ("card", "asked"),
    [
        ("spin", "the location that swings round"),
        ("slide", "the location that slides, and where to"),
        ("swap", "changes places with the hall"),
        ("whirl", "where the knight is carried"),
    ],
)
def test_a_lot_says_what_it_decides(card, asked):
    state = meet(card, plan="vault gate hall cave", variant="boss")
    assert asked in BOX.narrate(state.game, "en").prompt(state, 0, 0)["text"]
