from lonetable import Outcome
from support.crossings import BANDAGE, ending, offered, seen, street, walk
from support.playing import play


def rolls(state, *numbers):
    """Roll for the fire, and tell which building each die was for."""
    rolled_for = []
    for number in numbers:
        rolled_for.append(seen(state, "fire")["towards"])
        state.apply(f"roll {number}")
    return rolled_for


def in_the_open(**position):
    """At [9, 9], having come from the right."""
    return walk(street(**position), "up", "up", "left", "left")


def test_a_molotov_needs_fuel_and_the_house_rule():
    assert offered(street(bag=["fuel", "fuel"]), "burn") == ["burn left", "burn up"]
    assert offered(street(bag=["ammo", "chainsaw"]), "burn") == []
    assert offered(street(bag=["fuel"], molotovs=False), "burn") == []


def test_it_is_thrown_at_a_neighbour_neither_visited_nor_burnt():
    state = in_the_open(bag=["fuel", "fuel"], character="skater")
    assert offered(state, "burn") == ["burn down", "burn left", "burn up"]
    rolls(play(state, "burn up"), 2, 2, 2, 2)
    assert (offered(state, "burn"), seen(state, "items")) == (["burn down", "burn left"], ["fuel"])


def test_the_target_burns_and_each_neighbour_is_rolled_up_down_left_right():
    state = play(in_the_open(bag=["fuel"]), "burn left")
    assert state.chances() == [(f"roll {roll}", 1) for roll in range(1, 7)]
    assert rolls(state, 2, 3, 5, 6) == [[8, 8], [10, 8], [9, 7], [9, 9]]
    assert (state.turn, seen(state, "burnt", "position")) == (0, ([[9, 8]], [9, 9]))


def test_nothing_is_rolled_beyond_the_citys_edge():
    state = play(street(bag=["fuel"]), "burn up")
    assert (rolls(state, 2, 2, 2), state.turn) == ([[9, 11], [11, 11], [10, 10]], 0)


def test_burning_buildings_are_taken_first_in_first_out():
    state = play(in_the_open(bag=["fuel"]), "burn left")
    rolls(state, 1, 1, 2, 2)
    assert rolls(state, 1, 2, 2) == [[7, 8], [8, 7], [8, 9]]
    assert rolls(state, 2, 2, 2) == [[11, 8], [10, 7], [10, 9]]
    assert rolls(state, 2, 2, 2) == [[6, 8], [7, 7], [7, 9]]
    assert (state.turn, sorted(seen(state, "burnt"))) == (0, [[7, 8], [8, 8], [9, 8], [10, 8]])


def test_visited_buildings_catch_too():
    state = play(walk(street(bag=["fuel"]), "left", "up"), "burn right")
    assert rolls(state, 2, 1, 2) == [[9, 11], [11, 11], [10, 10]]
    assert (rolls(state, 2), state.turn) == ([[11, 10]], 0)


def test_when_the_heros_building_catches_the_game_ends_there():
    state = play(street(bag=["fuel"]), "burn up", "roll 1", "roll 1")
    assert (state.outcome, state.chances()) == (Outcome((), "burnt"), [])


def test_the_fire_can_come_round_to_the_hero():
    state = play(street(bag=["fuel"]), "burn up")
    assert rolls(state, 2, 2, 1, 2, 1, 2, 2, 1)[-1] == [11, 11]
    assert ending(state) == "burnt"


def test_a_burnt_building_is_empty_and_rolls_nothing():
    state = play(street(bag=["fuel"]), "burn up", "roll 2", "roll 2", "roll 2", "move up")
    assert (state.turn, seen(state, "position", "items", "zombies")) == (0, ([10, 11], [], 0))


def test_ruins_do_not_catch_again_so_a_throw_from_them_is_safe():
    state = play(street(bag=["fuel", "fuel"]), "burn up", "roll 2", "roll 2", "roll 2", "move up", "burn up")
    assert (rolls(state, 2, 2), state.turn) == ([[8, 11], [9, 10]], 0)


def test_a_burnt_exit_is_walked_through():
    state = walk(street(size=4, bag=["fuel"]), "up", "up", "up", "left", "left")
    assert ending(play(state, "burn left", "roll 2", "roll 2", "move left")) == "escaped"


def test_a_molotov_makes_room_in_an_overfull_bag():
    state = play(street(bag=["fuel"] * 4), "move up", *BANDAGE, "burn up", "roll 2", "roll 2", "roll 2")
    assert offered(state, "move") == ["move left", "move up"]


def test_ruins_are_crossed_only_once():
    state = play(street(bag=["fuel"]), "burn up", "roll 2", "roll 2", "roll 2", "move up")
    assert offered(walk(state, "up"), "move") == ["move left", "move up"]
