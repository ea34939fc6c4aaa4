import pytest

from support.crossings import BANDAGE, SURVIVOR, fight, offered, seen, street
from support.playing import play

GUNS = ["pistol", "rifle", "shotgun", "m16"]


@pytest.mark.parametrize(("item", "heals"), {"fruit": 1, "bandage": 1, "food": 1, "fruits": 2, "medkit": 3}.items())
def test_a_healing_item_is_spent_and_lives_have_no_upper_limit(item, heals):
    state = street(bag=[item, item], companions=[5])
    assert seen(play(state, f"use {item}"), "lives", "items") == (10 + heals, [item])
    assert seen(play(state, f"use {item} 1"), "lives", "items", "companions") == (10 + heals, [], [(5 + heals, None)])


def test_only_healing_items_are_used():
    assert offered(street(bag=["axe", "ammo", "fuel", "fruit"], companions=[5]), "use") == ["use fruit", "use fruit 1"]


def test_under_a_life_cap_healing_stops_at_the_starting_lives():
    state = street(life_cap=True, lives=12, hurt=1, bag=["medkit", "medkit"], companions=[3])
    assert seen(play(state, "use medkit", "use medkit 1"), "lives", "companions") == (12, [(5, None)])


def test_under_a_life_cap_the_item_is_still_offered_and_spent():
    state = play(street(life_cap=True, bag=["fruit", "food"], companions=[5]), "use fruit", "use food 1")
    assert seen(state, "lives", "companions", "items") == (10, [(5, None)], [])


def test_a_find_goes_into_a_full_bag_and_then_nobody_moves_or_takes():
    state = play(street(bag=["axe", "bat", "ammo", "fuel"], companions=[(5, "rifle")]), "move up", *BANDAGE)
    assert seen(state, "items") == ["axe", "bat", "ammo", "fuel", "bandage"]
    assert offered(state, "move") + offered(state, "take") == []
    play(state, "drop bat")
    assert offered(state, "move") + offered(state, "take") == ["move left", "move up", "take 1"]


@pytest.mark.parametrize("way_out", ["use bandage", "give axe 1", "load pistol", "drop fuel"])
def test_anything_that_makes_room_lets_the_hero_move_on(way_out):
    state = play(street(bag=["axe", "empty-pistol", "ammo", "fuel"], companions=[5]), "move up", *BANDAGE)
    assert offered(play(state, way_out), "move") == ["move left", "move up"]


@pytest.mark.parametrize("holds", [2, 8])
def test_the_size_of_the_bag_is_a_house_rule(holds):
    state = play(street(bag_holds=holds, bag=["ammo"] * (holds - 1)), "move up", *BANDAGE)
    assert offered(play(state, "move up", *BANDAGE), "move") == []


def test_the_state_asks_even_when_one_action_is_legal():
    state = play(street(bag=["bandage"] * 4), "move up", *BANDAGE, "drop bandage", "move up", "roll 7", "roll 7")
    assert (state.turn, state.actions()) == (0, ["attack fists"])


def test_each_action_is_listed_once_for_each_distinct_item():
    state = street(bag=["fruit", "fruit", "axe", "axe"], companions=[5])
    assert sorted(state.actions()) == [
        *["drop axe", "drop fruit", "give axe 1", "move left", "move up", "use fruit", "use fruit 1"]
    ]


def test_nothing_is_done_with_the_bag_in_a_fight():
    state = fight(zombies=1, bag=["medkit", "empty-pistol", "ammo", "fuel"], companions=[5, (5, "axe")])
    assert state.actions() == ["attack fists"]


@pytest.mark.parametrize(("weapon", "supply"), [*((gun, "ammo") for gun in GUNS), ("chainsaw", "fuel")])
def test_loading_spends_the_weapons_own_supply(weapon, supply):
    other = "ammo" if supply == "fuel" else "fuel"
    state = play(street(bag=[f"empty-{weapon}", other, supply]), f"load {weapon}")
    assert seen(state, "items") == [weapon, other]
    assert offered(street(bag=[f"empty-{weapon}", other]), "load") == []


def test_a_loaded_weapon_takes_no_more():
    assert offered(street(bag=["pistol", "ammo"], companions=[(5, "rifle")]), "load") == []


def test_a_companions_weapon_is_loaded_from_the_bag():
    state = street(bag=["ammo"], companions=[(5, "empty-chainsaw"), (5, "empty-m16")])
    assert offered(state, "load") == ["load 2"]
    assert seen(play(state, "load 2"), "items", "companions") == ([], [(5, "empty-chainsaw"), (5, "m16")])


def test_any_weapon_empty_or_not_goes_to_an_unarmed_companion():
    state = street(bag=["axe", "empty-pistol", "ammo", "fruit"], companions=[(5, "bat"), 5])
    assert offered(state, "give") == ["give axe 2", "give empty-pistol 2"]
    play(state, "give empty-pistol 2")
    assert seen(state, "items", "companions") == (["axe", "ammo", "fruit"], [(5, "bat"), (5, "empty-pistol")])
    assert offered(state, "give") == []


def test_a_weapon_is_taken_back_even_into_a_full_bag():
    state = street(bag=["ammo"] * 4, companions=[5, (5, "axe")])
    assert offered(state, "take") == ["take 2"]
    assert seen(play(state, "take 2"), "items", "companions") == (["ammo"] * 4 + ["axe"], [(5, None), (5, None)])
    assert offered(state, "move") == []


def test_what_is_dropped_is_gone_for_good():
    state = play(street(bag=["empty-rifle"]), "drop empty-rifle")
    assert (seen(state, "items"), sorted(state.actions())) == ([], ["move left", "move up"])


def test_a_survivor_joins_last_with_five_lives_and_no_weapon():
    state = play(street(companions=[(2, "axe")]), "move up", *SURVIVOR)
    assert seen(state, "companions") == [(2, "axe"), (5, None)]


def test_later_companions_move_up_when_one_dies():
    state = fight(zombies=1, bag=["medkit", "m16"], companions=[1, 4])
    play(state, "attack fists", "roll 2", "attack fists", "roll 2", "attack fists", "roll 6", "attack m16", "roll 2")
    assert offered(state, "use") == ["use medkit", "use medkit 1"]
    assert seen(play(state, "use medkit 1"), "companions") == [(7, None)]
