import pytest

from support.crossings import ending, offered
from support.delves import LOSE, TIE, WIN, asked, delve, meet, monster, rolls_where, seen, sit, spot
from support.playing import play

HERON = {"monsters": {"heron": monster(1, melee=2, abilities=["retreat: wound 1"])}}


def lives(state):
    return seen(state, "life"), state.view(0)["fight"]["life"]


@pytest.mark.parametrize(("roll", "after"), [(2, (5, 3)), (3, (6, 3)), (4, (6, 2))])
def test_the_higher_roll_wounds_the_lower_and_a_tie_does_nothing(roll, after):
    assert lives(play(meet("ogre"), "roll 3", f"roll {roll}")) == after


def test_with_ties_both_a_tie_wounds_both():
    assert lives(play(meet("ogre", ties="both"), *TIE)) == (5, 2)


def test_each_side_adds_its_score():
    assert rolls_where(meet("ogre", gear=["sword"]), lambda state: lives(state) == (6, 2), "roll 4") == [4, 5, 6]


@pytest.mark.parametrize(("hero", "attack"), [("knight", "magic"), ("witch", "melee"), ("monk", "melee")])
def test_a_monster_attacks_where_its_lead_is_largest_and_melee_first(hero, attack):
    assert meet("imp", hero=hero).view(0)["fight"]["attack"] == attack


def test_magic_comes_before_speed():
    assert meet("imp", hero="monk", gear=["sword"]).view(0)["fight"]["attack"] == "magic"


def test_beating_a_speed_attack_only_dodges_it():
    assert [lives(play(meet("bat"), *rolls)) for rolls in (WIN, LOSE)] == [(6, 1), (5, 1)]


def test_the_hero_may_counterattack_once_for_a_point_in_melee_or_magic():
    state = play(meet("ogre"), *TIE)
    assert state.actions() == ["counter melee", "counter magic", "fight", "retreat west"]
    play(state, "counter melee", *WIN)
    assert (lives(state), seen(state, "points"), state.actions()) == ((6, 2), 1, ["fight", "retreat west"])


def test_a_counterattack_can_be_lost_and_a_score_that_the_monster_lacks_is_nothing():
    state = play(meet("ogre"), *TIE, "counter magic", "roll 4")
    assert [lives(play(state.copy(), f"roll {roll}")) for roll in (2, 3, 4)] == [(5, 3), (6, 3), (6, 2)]


def test_another_round_is_free_and_allows_another_counterattack_while_points_last():
    state = play(meet("ogre"), *TIE, *("counter melee", *TIE, "fight", *TIE) * 2)
    assert (seen(state, "points"), state.actions()) == (0, ["fight", "retreat west"])


def test_a_kill_gives_the_locations_glory_and_takes_off_its_peril():
    state = play(meet("rat", peril=3), *WIN)
    assert (seen(state, "glory", "peril", "points"), spot(state, "hall")["monster"]) == ((3, 2, 2), None)


def test_a_retreat_costs_no_point_and_has_no_checks():
    state = play(delve("gate blades vault^ cave", at="blades", variant="boss"), "move east", "roll 1", "draw imp", *WIN)
    play(state, "retreat west")  # through a locked door, into a hazard
    assert (asked(state), seen(state, "location", "points", "peril")) == ("choose-action", ("blades", 2, 3))


def test_the_monster_stays_with_its_wounds_and_its_slayer_is_rewarded():
    state = play(meet("ogre"), *WIN, "retreat west", "end")
    assert spot(state, "hall")["monster"] == {"id": "ogre", "life": 2}
    assert seen(play(state, "move east", *WIN, "fight", *WIN), "glory", "peril") == (3, 0)


def test_with_no_way_back_the_hero_retreats_to_any_neighbour_free_of_monsters():
    state = sit(sit(delve(". den\ngate hall cave", at="hall"), "ogre", "hall"), "rat", "cave")
    assert offered(play(state, "fight", *TIE), "retreat") == ["retreat north", "retreat west"]


def test_a_hero_who_cannot_retreat_may_end_the_turn_and_the_fight_resumes():
    state = play(meet("eel"), *WIN)
    assert state.actions() == ["counter melee", "counter magic", "fight", "end"]
    play(state, "end")
    assert (asked(state), lives(state), seen(state, "points"), state.view(0)["round"]) == ("roll-foe", (6, 2), 3, 2)


def test_monsters_on_every_side_or_a_pit_block_the_retreat():
    cornered = sit(sit(delve("gate hall cave", at="cave"), "ogre", "cave"), "rat", "hall")
    sunk = play(delve("gate chasm"), "move east", "roll 1", "roll 1", "draw ogre")
    for state in (play(cornered, "fight", *TIE), play(sunk, *TIE)):
        assert (offered(state, "retreat"), offered(state, "end")) == ([], ["end"])


def test_the_last_wound_loses_the_game():
    state = play(meet("ogre", hurt=5), *LOSE)
    assert (ending(state), state.outcome.winners) == ("killed", ())


def test_a_card_can_be_used_between_rolls():
    state = play(meet("ogre", gear=["potion"], hurt=3), *TIE, "use potion")
    assert (lives(state), asked(state), seen(state, "points")) == ((5, 3), "choose-in-fight", 2)


def test_a_hero_who_is_saved_from_a_parting_blow_gets_away():
    state = play(meet("heron", cards=HERON, hurt=5, gear=["grace"]), *TIE, "retreat west")
    assert seen(state, "location", "life", "fighting") == ("gate", 2, False)


def test_a_hero_who_dies_of_a_parting_blow_falls_where_they_fought():
    state = play(meet("heron", cards=HERON, hurt=5), *TIE, "retreat west")
    assert (ending(state), seen(state, "location")) == ("killed", "hall")


def test_a_parting_blow_that_kills_the_monster_leaves_nothing_to_run_from():
    cards = {"boons": {"kick": {"price": 1, "abilities": ["retreat: strike 1"]}}}
    state = play(meet("rat", cards=cards, gear=["kick"]), *TIE, "retreat west")
    assert seen(state, "location", "glory") == ("hall", 3)
