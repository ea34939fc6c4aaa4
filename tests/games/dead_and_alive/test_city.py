from pathlib import Path

import pytest

import lonetable
from lonetable import CHANCE, BadOption, IllegalAction, Outcome
from support.crossings import BANDAGE, SURVIVOR, ZOMBIES, ending, offered, seen, street, walk
from support.playing import play

ROLLS, *ROWS = (line.split() for line in Path(__file__).with_name("tables.txt").read_text().splitlines())
TABLES = {name: dict(zip(ROLLS[1:], cells, strict=True)) for name, *cells in ROWS}
BUILDINGS = TABLES.pop("buildings")
TO_THE_LAST_BUT_ONE = ("up", "up", "up", "left", "left")  # in a city of 4 by 4
INTO_THE_CORNER = ("up", "left", "left", "down")  # with one building to the right, walled in


def test_the_hero_starts_in_the_far_corner_with_ten_lives_and_nothing():
    state = lonetable.load("dead-and-alive").start()
    assert seen(state, "position", "lives", "zombies", "items", "companions") == ([11, 11], 10, 0, [], [])
    assert (state.turn, state.outcome, sorted(state.actions())) == (0, None, ["move left", "move up"])


@pytest.mark.parametrize(("way", "to"), [("up", [8, 9]), ("down", [10, 9]), ("left", [9, 8])])
def test_a_move_enters_a_neighbour(way, to):
    state = walk(street(), "up", "up", "left", "left")
    assert seen(play(state, f"move {way}"), "position") == to


def test_no_building_is_entered_twice_and_the_start_counts():
    state = walk(street(), "left", "up", "right")
    assert (seen(state, "position"), state.actions()) == ([10, 11], ["move up"])
    with pytest.raises(IllegalAction):
        state.apply("move down")


def test_entering_rolls_two_dice_for_the_building_and_two_for_what_is_inside():
    two_dice = list(zip([f"roll {total}" for total in range(2, 13)], [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], strict=True))
    state = play(street(), "move up")
    assert (state.turn, state.chances()) == (CHANCE, two_dice)
    assert play(state, "roll 7").chances() == two_dice
    assert play(state, "roll 9").turn == 0


@pytest.mark.parametrize("building_roll", BUILDINGS)
def test_every_cell_of_the_tables(building_roll):
    building = BUILDINGS[building_roll]
    for roll, cell in TABLES[building].items():
        state = play(street(), "move up", f"roll {building_roll}", f"roll {roll}")
        zombies, items, companions = seen(state, "zombies", "items", "companions")
        found = [f"zombies:{zombies}"] * bool(zombies) + items + ["survivor"] * len(companions)
        assert (seen(state, "route")[-1]["building"], found) == (building, [cell]), f"roll {roll}"


def test_the_last_building_is_rolled_like_any_other():
    state = play(walk(street(size=4), *TO_THE_LAST_BUT_ONE), "move left", *ZOMBIES[1])
    assert (seen(state, "position"), state.outcome) == ([0, 0], None)
    assert play(state, "attack fists", "roll 6").outcome == Outcome((0,), "escaped")


def test_to_die_in_the_last_building_is_no_escape():
    state = play(walk(street(size=4, lives=1), *TO_THE_LAST_BUT_ONE), "move left", *ZOMBIES[1])
    assert play(state, "attack fists", "roll 2").outcome == Outcome((), "killed")


def test_the_whole_city_takes_twenty_two_moves():
    state = walk(street(), *["up"] * 11, *["left"] * 10)
    assert (ending(state), ending(walk(state, "left"))) == (None, "escaped")


def test_with_no_new_neighbour_the_hero_is_trapped():
    state = walk(street(), *INTO_THE_CORNER, "right")
    assert (state.outcome, state.turn, state.actions()) == (Outcome((), "trapped"), None, [])


def test_a_dead_end_is_noticed_only_after_the_fight_and_death_comes_first():
    state = play(walk(street(lives=1), *INTO_THE_CORNER), "move right", *ZOMBIES[1], "attack fists")
    assert ending(play(state.copy(), "roll 6")) == "trapped"
    assert ending(play(state, "roll 2")) == "killed"


def test_escape_comes_before_being_trapped():
    state = walk(street(size=4), "left", "left", "left", "up", "up", "right", "right", "up", "left", "left")
    assert ending(state) == "escaped"


def test_the_game_can_end_with_the_bag_overfull():
    state = play(walk(street(size=4, bag=["axe"] * 4), *TO_THE_LAST_BUT_ONE), "move left", *BANDAGE)
    assert (ending(state), len(seen(state, "items"))) == ("escaped", 5)
    state = play(walk(street(bag=["axe"] * 4), *INTO_THE_CORNER), "move right", *BANDAGE)
    assert (ending(state), len(seen(state, "items"))) == ("trapped", 5)


@pytest.mark.parametrize(
    ("character", "items"),
    {
        "maniac": ["chainsaw", "shotgun"],
        "swat": ["m16", "ammo"],
        "police": ["pistol", "ammo"],
        "athlete": ["golf-club"],
        "citizen": [],
        "mechanic": ["crowbar"],
        "skater": [],
    }.items(),
)
def test_each_character_has_their_kit_and_only_the_skater_cuts_corners(character, items):
    state = street(character=character)
    assert seen(state, "items", "lives") == (items, 10)
    assert ("move up-left" in state.actions()) == (character == "skater")


def test_the_skater_has_four_diagonal_moves_in_any_direction():
    state = walk(street(character="skater"), "up", "up", "left", "left", "left")
    for way, to in [("up-left", [8, 7]), ("down-left", [9, 6]), ("down-right", [10, 7])]:
        assert seen(walk(state, way), "position") == to
    assert seen(walk(state, "right", "down", "up-right"), "position") == [10, 9]
    assert offered(state, "move") == ["move down", "move right"]


def test_a_skater_is_not_trapped_while_a_diagonal_is_left():
    # Four sides of the last building are visited, and its upper left corner is not.
    way_in = ("left", "left", "up", "up-right", "right", "down", "left")
    state = walk(street(character="skater"), *way_in)
    assert (seen(state, "position"), state.actions()) == ([10, 10], ["move up-left"])


def test_without_survivors_their_building_is_empty():
    state = play(street(survivors=False), "move up", *SURVIVOR)
    assert (seen(state, "companions", "items", "zombies"), state.turn) == (([], [], 0), 0)


def test_a_safe_exit_is_not_rolled():
    state = walk(street(size=4, safe_exit=True), *TO_THE_LAST_BUT_ONE)
    assert ending(play(state, "move left")) == "escaped"


def test_the_defaults_are_the_rules_as_written():
    assert lonetable.load("dead-and-alive").options == {
        "character": "citizen",
        "lives": 10,
        "size": 12,
        "bag": 4,
        "kill_on": 6,
        "at_hand": "",
        "scouting": "off",
        "flee": False,
        **dict.fromkeys(["survivors", "molotovs"], True),
        **dict.fromkeys(["life_cap", "safe_exit", "afar_is_safe", "loud_guns"], False),
    }


@pytest.mark.parametrize(
    ("option", "low", "high"), [("lives", 1, 99), ("size", 4, 20), ("bag", 2, 8), ("kill_on", 2, 6)]
)
def test_the_ranges_of_the_house_rules(option, low, high):
    for value in (low, high):
        assert lonetable.load("dead-and-alive", **{option: value}).options[option] == value
    for value in (low - 1, high + 1):
        with pytest.raises(BadOption, match=f"{option} .* {low} to {high}"):
            lonetable.load("dead-and-alive", **{option: value})


def test_the_largest_city_has_its_edges_and_its_exit():
    state = street(size=20, lives=99)
    assert seen(state, "position", "lives") == ([19, 19], 99)
    assert offered(walk(state, *["up"] * 19), "move") == ["move left"]
    assert ending(walk(state, *["left"] * 19)) == "escaped"
