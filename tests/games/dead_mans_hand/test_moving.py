"""Moves, refused points, stairs, horses, charges and brawls."""

import pytest

from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from support.gunfights import asked, brawling, facing, idle, refusal, seen, shoot, street
from support.playing import play

RUN = "declare move move move"


def moving(ours, theirs="dude 450,1150"):
    return play(street(ours, theirs), RUN)


def test_a_move_is_up_to_10_cm():
    assert seen(play(moving("dude 450,900"), "move 1 to 510,980"), 1, "spot", "moves") == ([510, 980, 0], 1)


def test_a_move_finds_its_way_through_a_door():
    state = moving("dude 320,470")
    assert state.read("move 1 to 280,470").words()[2] == "via"


@pytest.mark.parametrize(
    ("start", "action", "words"),
    [
        ("450,900", "to 450,1001", "10.1 cm along the path, 0.1 cm more than the 10 cm"),
        ("450,900", "via 500,900 to 500,960", "11 cm along the path, 1 cm more"),
        ("320,560", "to 280,560", "more than the 10 cm"),
        ("320,430", "to 305,430", "inside a wall"),
        ("320,430", "via 300,430 to 280,430", "through a wall"),
        ("450,250", "to 450,200", "inside an obstacle"),
        ("450,1050", "to 450,1110", "1.5 cm from enemy 2"),
        ("450,1050", "to 457,1106", "1.9 cm from enemy 2"),
        ("450,1050", "to 450,1140", "Model 2 already stands there"),
        ("405,1120", "via 450,1120 to 495,1120", "within 2 cm of an enemy"),
        ("50,1000", "to 5,1000", "off the table"),
        ("450,900", "to 450,900", "already there"),
        ("450,900", "to here", "not a point"),
        ("450,900", "450,950", "not a path"),
        ("330,500 mounted", "to 270,500", "horse stays outdoors"),
        ("650,480 roof", "to 580,480", "no roof"),
    ],
)
def test_an_illegal_point_says_why(start, action, words):
    assert words in str(refusal(moving(f"dude {start}"), f"move 1 {action}"))


def test_a_model_may_stop_exactly_2_cm_from_an_enemy_or_touching_a_friend():
    state = moving("dude 450,1050; dude 400,1050")
    state.read("move 1 to 450,1105")
    state.read("move 1 to 425,1050")


def test_stairs_take_one_move_each_way():
    stairs = street("dude 450,900", "dude 450,1150").town.stairs[-1]
    state = moving(f"dude {stairs.foot}")
    play(state, f"climb 1 to {stairs.top.x},{stairs.top.y}")
    assert seen(state, 1, "spot", "moves") == (stairs.top.data(), 1)
    assert seen(play(state, f"climb 1 to {stairs.foot}"), 1, "spot", "moves") == (stairs.foot.data(), 2)


def test_neither_a_horse_nor_a_model_with_no_room_at_the_top_climbs():
    stairs = street("dude 450,900", "dude 450,1150").town.stairs[-1]
    for state in (moving(f"dude {stairs.foot} mounted"), moving(f"dude {stairs.foot}", f"dude {stairs.top}")):
        assert not [action for action in state.actions() if action.startswith("climb")]


def test_mounting_and_dismounting_take_a_move_and_a_horse_goes_20_cm():
    state = street("dude 450,900", "dude 450,300")
    state.horses = [Spot(495, 900)]
    play(state, RUN, "mount 1")
    assert (state.horses, refusal(state, "move 1 to 450,1101").facts["over"]) == ([], 0.1)
    play(state, "move 1 to 450,1100", "dismount 1")
    assert (seen(state, 1, "mounted", "moves"), state.view(0)["horses"]) == ((False, 3), [[450, 1100, 0]])


def test_a_horse_more_than_2_cm_off_cannot_be_mounted():
    state = street("dude 450,900", "dude 450,300")
    state.horses = [Spot(496, 900)]
    assert "mount 1" not in play(state, RUN).actions()


def test_a_fallen_rider_leaves_his_horse():
    assert play(shoot(facing(150, "dude", "dude mounted")), "roll 18").view(0)["horses"] == [[450, 825, 0]]


@pytest.mark.parametrize(("ours", "theirs", "markers"), [(7, 5, (0, 2)), (5, 8, (3, 0)), (6, 6, (0, 0))])
def test_a_charge_is_a_brawl_whose_loser_takes_the_difference(ours, theirs, markers):
    state = play(facing(90), "declare move shoot shoot", "charge 1 at 2", f"roll {ours}", f"roll {theirs}")
    assert (seen(state, 1, "markers"), seen(state, 2, "markers")) == markers
    assert (state.brawls, state.act.model) == ([(1, 2)], 4)


def test_markers_count_against_a_brawler_and_enough_put_him_out():
    state = play(facing(90, "dude", "dude 2*"), RUN, "charge 1 at 2", "roll 5", "roll 5")
    assert (seen(state, 2, "status"), state.brawls) == ("out", [])


def test_a_charge_must_reach():
    assert refusal(play(facing(110), RUN), "charge 1 at 2").cause == "charge-short"


def test_a_charge_may_be_a_second_move_but_not_a_third():
    state = play(facing(50), RUN, "move 1 to 460,1000")
    state.read("charge 1 at 2")
    assert refusal(play(state, "move 1 to 450,1000"), "charge 1 at 2").cause == "charge-barred"


def test_nobody_charges_through_a_wall():
    assert refusal(moving("dude 313,430", "dude 287,430"), "charge 1 at 2").cause == "charge-short"


def test_a_pair_fights_once_a_turn_when_the_first_of_them_acts():
    state = play(brawling(ready=[2]), "declare brawl", "roll 5", "roll 5")
    assert state.act.model == 2
    play(idle(play(state, "declare brawl")), "draw k", "give 2", "draw 3", "give 1", "draw 2", "draw 2", "pass")
    assert asked(play(state, "declare brawl")) == "roll-blow"


def test_a_brawler_cannot_shoot_without_breaking_off():
    assert {action.split()[1] for action in brawling().actions()} == {"brawl", "move"}
    assert asked(play(brawling(), "declare move shoot shoot", "skip")) == "roll-blow"


def test_breaking_off_takes_a_move_and_a_nerve_test():
    state = play(brawling(), "declare move shoot shoot", "move 1 to 450,1080", "roll 4")
    assert (state.brawls, seen(state, 1, "spot"), asked(state)) == ([], [450, 1080, 0], "choose-target")


def test_failing_to_break_off_costs_a_marker_and_the_brawl_is_fought():
    state = play(brawling(), "declare move shoot shoot", "move 1 to 450,1080", "roll 3")
    assert (seen(state, 1, "spot", "markers"), asked(state)) == (([450, 1000, 0], 1), "roll-blow")
