"""The shop, and the cards that a hero holds."""

from support.crossings import ending, offered
from support.delves import LOSE, TIE, WIN, asked, delve, drawable, in_shop, meet, passage, seen
from support.playing import play

SHOP = ["sword", "coin", "luck"]


def holding(*abilities, copies=1, **fields):
    card = {"price": 1, "copies": copies, "abilities": list(abilities)} | fields
    return {"cards": {"treasures": {"charm": card}}, "gear": ["charm"] * copies}


def test_buying_costs_glory_but_no_point_and_the_slot_refills_at_once():
    state = play(delve(shop=SHOP, glory=4), "buy sword", "draw cup")
    assert seen(state, "treasures", "glory", "points", "melee") == (["sword"], 1, 3, 3)
    assert (in_shop(state), offered(state, "buy")) == (["coin", "cup", "luck"], ["buy coin"])


def test_the_shop_is_only_on_the_entrance():
    assert offered(delve(shop=SHOP, glory=9, at="hall"), "buy") == []


def test_buying_respects_each_of_the_heros_limits():
    assert offered(delve(shop=SHOP, glory=9, gear=["cup", "potion"]), "buy") == ["buy luck"]
    assert offered(delve(shop=SHOP, glory=9, gear=["grace"]), "buy") == ["buy coin", "buy sword"]


def test_a_treasure_can_be_dropped_for_free_but_never_a_boon():
    state = delve(gear=["sword", "luck"])
    assert offered(state, "drop") == ["drop sword"]
    assert seen(play(state, "drop sword"), "treasures", "melee", "points") == ([], 2, 3)


def test_an_empty_glory_deck_leaves_a_gap_until_something_is_discarded():
    state = delve(shop=SHOP)
    state.glory_pile.deck.shuffled = []
    assert (in_shop(play(state, "buy coin")), asked(state)) == (["luck", "sword"], "choose-action")
    assert drawable(play(state, "drop coin")) == ["coin"]


def test_healing_never_passes_the_printed_life_and_a_consumable_is_gone_once_used():
    assert seen(play(delve(gear=["potion"], hurt=1), "use potion"), "life", "treasures", "points") == (6, [], 3)


def test_a_card_that_would_change_nothing_is_not_offered():
    assert offered(delve(gear=["potion"]), "use") == []


def test_a_consumable_that_fires_by_itself_is_gone_too():
    state = play(meet("ogre", hurt=5, **holding("dying: heal 1", consumable=True)), *LOSE)
    assert seen(state, "life", "treasures") == (1, [])


def test_a_consumable_that_says_discard_takes_no_second_copy_with_it():
    state = delve(**holding("use: glory +1, discard", consumable=True, copies=2))
    assert seen(play(state, "use charm"), "treasures") == ["charm"]


def test_once_is_once_a_turn_and_a_boost_ends_with_the_turn():
    state = play(delve(**holding("use once: melee +2")), "use charm")
    assert (seen(state, "melee"), offered(state, "use")) == (4, [])
    assert (seen(play(state, "end"), "melee"), offered(state, "use")) == (2, ["use charm"])


def test_a_cost_must_be_there_and_is_never_the_last_life():
    cards = holding("use pay 2 glory: wards +1", "use pay 2 life: wards +1")
    assert offered(delve(hurt=4, **cards), "use") == []
    assert offered(delve(hurt=3, glory=2, **cards), "use") == ["use charm", "use charm 2"]


def test_no_ability_makes_a_turn_endless():
    state = play(delve(**holding("enter: points +1")), "move east", "roll 6", *["move west", "move east"] * 11)
    assert offered(state, "move") == []
    state = play(meet("ogre", hurt=5, **holding("dying: heal 1")), *LOSE, *("fight", *LOSE) * 20)
    assert ending(state) == "killed"


def test_a_free_card_with_no_room_gives_its_price():
    state = delve(**holding("use once: loot", copies=2))
    assert seen(play(state, "use charm", "draw sword"), "glory", "treasures") == (4, ["charm", "charm"])


def test_no_discount_makes_a_card_free_and_no_score_or_blow_falls_too_low():
    state = delve(shop=SHOP, **holding("always: price -5, speed -9, damage -2, harm -2"))
    assert [card["price"] for card in state.view(0)["shop"]] == [1, 1, 1]
    assert seen(state, "speed", "points") == (0, 1)
    play(state, "move east", "roll 1", "draw ogre", *WIN, "fight", *LOSE)
    assert (seen(state, "life"), state.view(0)["fight"]["life"]) == (5, 2)


def test_a_locations_ability_waits_until_its_monster_is_gone():
    state = play(meet("rat", cards={"locations": {"hall": passage(abilities=["use once: glory +1"])}}), *TIE)
    assert offered(state, "use") == []
    assert offered(play(state, "fight", *WIN), "use") == ["use hall"]


def test_a_floor_on_glory_has_no_ceiling():
    assert seen(delve(glory=5000, **holding("always if glory >= 3: melee +1")), "melee") == 3
