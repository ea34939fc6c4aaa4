"""Quests, levels, the hidden quest, getting out and the finale."""

import pytest

from support.crossings import ending, offered
from support.delves import LOSE, TIE, WIN, asked, delve, drawable, equip, open_quests, rolls_where, seen, sit, spot
from support.playing import play


def in_the_cave(*quests, **position):
    return delve("gate cave den", at="cave", under_way=quests, **position)


def is_done(state):
    return bool(state.view(0)["finished"])


def at_the_finale(**position):
    """A knight of level 2 meets the ogre, and behind it the lich."""
    state = in_the_cave("tithe", variant="boss", quests=1, **position)
    return play(state, "attempt tithe", "move west")


def test_a_quest_is_attempted_only_in_its_room():
    assert offered(in_the_cave("hunt", "pray"), "attempt") == ["attempt hunt"]


def test_a_turns_first_try_is_free_and_each_further_one_costs_a_point():
    state, points = in_the_cave("seek"), []
    while "attempt seek" in state.actions():
        points.append(seen(play(state, "attempt seek", "roll 1"), "points"))
    assert points == [3, 2, 1, 0]


def test_the_free_try_needs_no_point():
    assert offered(equip(in_the_cave("seek"), 0, points=0), "attempt") == ["attempt seek"]


def test_a_threat_is_a_die_and_a_score_against_a_target_and_equal_passes():
    assert rolls_where(in_the_cave("lift"), is_done, "attempt lift") == [4, 5, 6]
    assert seen(play(in_the_cave("lift"), "attempt lift", "roll 3"), "life") == 5


def test_a_finished_quest_gives_a_level_and_its_reward_and_ends_the_turn():
    state = play(in_the_cave("lift", hurt=3), "attempt lift", "roll 4")
    assert seen(state, "level", "melee", "magic", "speed", "life", "points") == (2, 3, 2, 4, 6, 4)
    assert (state.view(0)["round"], open_quests(state)) == (2, {})


def test_four_is_the_highest_level():
    assert seen(play(equip(in_the_cave("tithe"), 0, level=4), "attempt tithe"), "level") == 4


def test_a_slain_guardian_gives_the_quests_reward_and_not_the_rooms():
    state = play(in_the_cave("hunt"), "attempt hunt", *WIN, "fight", *WIN)
    assert (is_done(state), seen(state, "glory", "peril")) == (True, (5, 1))


def test_a_guardian_keeps_its_wounds_but_does_not_sit_in_the_room():
    state = play(in_the_cave("hunt"), "attempt hunt", *WIN, "retreat west", "move east")
    assert (asked(state), spot(state, "cave")["monster"]) == ("choose-action", None)
    assert is_done(play(state, "attempt hunt", *WIN))


def test_a_sitting_monster_is_cleared_first():
    state = sit(in_the_cave("hunt"), "rat", "cave")
    assert offered(state, "attempt") == []
    assert offered(play(state, "fight", *WIN), "attempt") == ["attempt hunt"]


def test_a_search_adds_no_score_and_its_two_rooms_go_in_either_order():
    state = equip(in_the_cave("seek"), 0, at="den")
    assert open_quests(play(state.copy(), "attempt seek", "roll 3"))["seek"]["sites"] == ["cave", "den"]
    assert offered(play(state, "attempt seek", "roll 4"), "attempt") == []
    assert is_done(play(state, "move west", "attempt seek", "roll 4"))


def test_a_sacrifice_must_be_paid():
    assert offered(in_the_cave("tithe", "gift", glory=0, gear=["luck"]), "attempt") == []
    assert seen(play(in_the_cave("tithe"), "attempt tithe"), "glory", "level") == (0, 2)


def test_the_hero_chooses_which_treasure_to_give_up():
    state = play(in_the_cave("gift", gear=["sword", "coin"]), "attempt gift coin")
    assert seen(state, "treasures", "level") == (["sword"], 2)


def test_an_escort_is_fetched_from_one_room_and_led_to_the_other():
    assert offered(equip(in_the_cave("guide"), 0, at="den"), "attempt") == []
    state = play(in_the_cave("guide"), "attempt guide")
    assert (open_quests(state)["guide"]["escort"], offered(state, "attempt")) == ({"leader": 0, "life": 2}, [])
    assert is_done(play(state, "move east", "roll 6", "attempt guide"))


def test_a_dead_escort_starts_its_quest_again():
    state = play(in_the_cave("guide"), "attempt guide", "move east", "roll 1", "draw rat", *LOSE)
    assert open_quests(state)["guide"]["escort"] == {"leader": 0, "life": 1}
    guide = open_quests(play(state, "fight", *LOSE))["guide"]
    assert (guide["escort"], guide["sites"]) == ({"leader": None, "life": 2}, ["cave"])


def test_another_quests_failure_can_wound_the_escort():
    cards = {"quests": {"lift": {"kind": "search", "rooms": ["cave"], "threat": "die 4", "fail": "escort-wound 1"}}}
    state = play(in_the_cave("guide", "lift", cards=cards), "attempt guide", "attempt lift", "roll 1")
    assert open_quests(state)["guide"]["escort"]["life"] == 1


def test_a_hero_can_be_saved_from_a_reward_that_wounds():
    cards = {"quests": {"hunt": {"kind": "slay", "rooms": ["cave"], "guardian": "troll", "reward": "wound 1"}}}
    state = play(in_the_cave("hunt", cards=cards, hurt=5, gear=["grace"]), "attempt hunt", *WIN, "fight", *WIN)
    assert (ending(state), seen(state, "life")) == (None, 2)


def test_classic_is_won_on_the_entrance_with_every_quest_done():
    state = play(in_the_cave("tithe", "lift", quests=2), "attempt tithe", "move west")
    assert ending(state) is None
    assert ending(play(state, "move east", "attempt lift", "roll 6")) is None
    assert (ending(play(state, "move west")), state.outcome.winners) == ("escaped", (0,))


@pytest.mark.parametrize("first", [("attempt tithe",), ("attempt lift", "roll 6")])
def test_the_hidden_quest_turns_up_when_either_open_one_is_done(first):
    state = play(in_the_cave("tithe", "lift", variant="boss"), *first)
    assert drawable(state) == ["dig", "gift", "guide", "hunt", "pray", "seek", "sing"]
    assert (len(open_quests(play(state, "draw hunt"))), state.view(0)["quests_hidden"]) == (2, 0)
    assert asked(play(state, "attempt hunt", *WIN, "fight", *WIN)) == "choose-action"


def test_the_finale_starts_on_arrival_and_is_won_against_the_minion_and_then_the_boss():
    state = at_the_finale()
    assert state.view(0)["fight"]["monster"] == "ogre"
    play(state, *WIN, "fight", *WIN, "fight", *WIN)
    assert (state.view(0)["fight"]["monster"], ending(state)) == ("lich", None)
    assert (ending(play(state, *WIN, "fight", *WIN)), state.outcome.winners) == ("boss-slain", (0,))


def test_the_shop_is_shut_in_the_finale():
    assert offered(play(at_the_finale(glory=9), *TIE), "buy") == []


def test_the_hero_may_retreat_from_the_finale_and_its_wounds_stay():
    state = play(at_the_finale(), *WIN, "retreat east", "end", "move west")
    assert state.view(0)["fight"]["life"] == 2


def test_there_is_no_finale_while_a_quest_is_left():
    state = play(in_the_cave("tithe", variant="boss", quests=2), "attempt tithe", "draw hunt", "move west")
    assert asked(state) == "choose-action"
