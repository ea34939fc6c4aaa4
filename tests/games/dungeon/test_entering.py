"""Hazards, the peril roll, traps, curses, rewards and wards."""

import pytest

from support.crossings import offered
from support.delves import LOSE, TIE, WIN, asked, delve, drawable, equip, meet, rolls_where, seen, sit, spot
from support.playing import play


def warded(state, name):
    state.wards.append(state.game.pack.by_id[name].index)
    return state


@pytest.mark.parametrize(("peril", "danger"), [(0, 2), (2, 2), (4, 4), (6, 6), (9, 6)])
def test_the_danger_is_the_larger_of_the_locations_peril_and_the_heros(peril, danger):
    state = delve("gate cave", peril=peril)
    assert rolls_where(state, lambda after: asked(after) == "draw-peril", "move east") == list(range(1, danger + 1))


@pytest.mark.parametrize(
    ("options", "after_an_encounter"),
    [({}, 1), ({"variant": "boss"}, 3), ({"peril_gain": "always"}, 3), ({"variant": "boss", "peril_gain": "quiet"}, 1)],
)
def test_peril_grows_when_nothing_happens_or_else_always_after_the_roll(options, after_an_encounter):
    state = play(delve("gate cave", **options), "move east")
    assert seen(state, "peril") == 1
    assert seen(play(state.copy(), "roll 3"), "peril", "glory", "points") == (3, 1, 2)
    assert seen(play(state, "roll 2", "draw rat"), "peril") == after_an_encounter


@pytest.mark.parametrize(("gain", "peril"), [("quiet", 2), ("always", 3)])
def test_the_entrance_and_a_location_visited_this_turn_have_no_roll(gain, peril):
    state = play(delve(peril_gain=gain), "move east", "roll 6", "move west", "move east")
    assert (asked(state), seen(state, "peril")) == ("choose-action", peril)
    assert asked(play(state, "end", "move west")) == "choose-action"
    assert asked(play(state, "move east")) == "choose-action"
    assert asked(play(state, "move west", "end", "move east")) == "roll-peril"


@pytest.mark.parametrize(("gain", "peril"), [("quiet", 1), ("always", 3)])
def test_a_ward_stops_the_hazard_and_the_roll(gain, peril):
    state = play(warded(delve("gate blades", peril_gain=gain), "blades"), "move east")
    assert (asked(state), seen(state, "peril")) == ("choose-action", peril)


@pytest.mark.parametrize(("roll", "life"), [(3, 4), (4, 6)])
def test_a_hazard_comes_before_the_roll_and_gives_no_reward(roll, life):
    state = play(delve("gate blades"), "move east", f"roll {roll}")
    assert (asked(state), seen(state, "life", "glory")) == ("roll-peril", (life, 1))
    assert asked(play(state, "roll 6", "move west", "move east")) == "choose-action"


def test_a_hazard_comes_before_the_monster_that_sits_there():
    state = play(sit(delve("gate blades"), "rat", "blades"), "move east")
    assert (asked(state), asked(play(state, "roll 6"))) == ("roll-hazard", "roll-foe")


def test_whoever_falls_into_a_pit_climbs_out_at_a_point_a_try():
    state = play(delve("gate chasm"), "move east", "roll 2", "roll 6")
    assert (state.actions(), seen(state, "life")) == (["climb", "end"], 5)
    assert seen(play(state, "climb", "roll 2"), "in_pit", "life", "points") == (True, 5, 1)
    assert seen(play(state, "climb", "roll 3"), "in_pit", "points") == (False, 0)


def test_a_double_fights_with_the_heros_printed_scores_and_then_comes_the_roll():
    state = play(delve("gate mirror", gear=["sword"]), "move east")
    assert state.view(0)["fight"]["scores"] == {"melee": 2, "magic": 1}
    assert (asked(play(state, *WIN, "fight", *WIN)), seen(state, "glory")) == ("roll-peril", 1)


def test_a_hazards_monster_is_whole_again_after_a_retreat():
    state = play(delve("gate mirror"), "move east", *WIN, "retreat west")
    assert (asked(state), spot(state, "mirror")["monster"]) == ("choose-action", None)
    assert play(state, "end", "move east").view(0)["fight"]["life"] == 2


def test_a_hazards_fight_that_is_resumed_still_ends_in_the_roll_unless_a_ward_has_come():
    cards = {"curses": {"glue": {"abilities": ["always: no-retreat"]}}}
    state = play(delve("gate mirror", cards=cards, curses=["glue"], mode="coop"), "move east", *WIN, "end")
    assert asked(play(state.copy(), "end", *WIN)) == "roll-peril"
    assert asked(play(warded(state, "mirror"), "end", *WIN)) == "choose-action"


def test_passing_a_trap_gives_the_locations_glory_and_takes_off_its_peril():
    state = play(meet("darts", peril=4), "roll 3")
    assert (seen(state, "life", "glory", "peril"), offered(state, "ward")) == ((6, 3, 3), ["ward"])


def test_failing_a_trap_gives_nothing_but_its_harm():
    state = play(meet("darts", peril=4), "roll 2")
    assert (seen(state, "life", "glory", "peril"), offered(state, "ward")) == ((5, 1, 4), [])


def test_a_location_may_make_traps_harder():
    assert rolls_where(meet("darts", plan="gate oily"), lambda state: seen(state, "life") == 6) == [5, 6]


def test_peril_does_not_fall_below_nothing():
    assert seen(play(meet("rat", plan="gate cave"), *WIN), "glory", "peril") == (4, 0)


def test_a_curse_stays_for_its_printed_time_and_another_card_is_drawn():
    state = play(meet("limp"), "draw rat", *WIN)
    assert seen(state, "curses", "speed") == ([{"id": "limp", "turns": 2}], 2)
    assert seen(play(state, "end"), "curses", "points") == ([{"id": "limp", "turns": 1}], 2)
    assert seen(play(state, "end"), "curses", "points") == ([], 3)


def test_equal_curses_do_not_stack():
    state = play(meet("limp"), "draw limp")
    assert (seen(state, "speed"), asked(state)) == (2, "draw-peril")


def test_in_boss_a_consumable_is_free_loot_that_takes_no_slot_and_gives_no_reward():
    state = meet("potion", variant="boss", gear=["sword", "coin"])
    assert seen(state, "treasures", "glory") == (["sword", "coin", "potion"], 1)
    assert (asked(state), offered(state, "ward")) == ("choose-action", [])
    assert offered(play(state, "drop coin", "move west"), "buy") == []
    assert "buy crown" in equip(state, 0, glory=9).actions()


def test_an_empty_peril_deck_brings_nothing():
    state = play(delve(perils=[]), "move east", "roll 1")
    assert (asked(state), seen(state, "glory", "peril")) == ("choose-action", (1, 1))


def test_a_deck_with_nothing_to_play_has_its_discards_shuffled_in():
    state = play(meet("rat", perils=["rat", "spin"]), *WIN, "move east", "roll 1")
    assert drawable(state) == ["rat", "spin"]


def test_one_encounter_draws_each_card_at_most_once():
    state = meet("spin", perils=["spin", "limp"])
    assert asked(play(state, "draw limp")) == "choose-action"
    assert asked(
        play(equip(delve(perils=["limp", "limp"]), 0, curses=["limp"]), "move east", "roll 1", "draw limp")
    ) == ("choose-action")


def test_a_ward_is_set_after_a_win_and_stays_for_good():
    state = play(meet("rat"), *WIN, "ward")
    assert (seen(state, "wards", "points"), offered(state, "ward")) == ((2, 2), [])
    assert asked(play(state, "move west", "end", "move east")) == "choose-action"


@pytest.mark.parametrize("later", [("move west", "move east"), ("end",)])
def test_the_chance_to_ward_passes(later):
    assert offered(play(meet("rat"), *WIN, *later), "ward") == []


def test_no_ward_is_offered_without_a_win_or_a_token():
    assert offered(play(delve(), "move east", "roll 6"), "ward") == []
    assert offered(play(meet("rat", wards=0), *WIN), "ward") == []


def test_a_monster_that_sits_attacks_on_every_entry_with_no_roll():
    state = play(meet("ogre"), *TIE, "retreat west", "move east")
    assert (asked(state), seen(play(state, *LOSE), "life", "peril")) == ("roll-foe", (5, 1))


def test_a_fall_into_a_pit_does_not_spare_the_peril_roll():
    state = play(delve("gate chasm"), "move east", "roll 2")
    assert (seen(state, "in_pit"), asked(state)) == (True, "roll-peril")


def test_a_hazards_monster_is_fought_apart_from_the_one_that_sits_there():
    state = play(sit(delve("gate mirror"), "rat", "mirror"), "move east", *WIN, "fight", *WIN)
    assert (asked(state), seen(state, "glory"), spot(state, "mirror")["monster"]["id"]) == ("roll-foe", 1, "rat")
    assert seen(play(state, *WIN), "glory") == 4


@pytest.mark.parametrize("flight", [("retreat west",), ("use rope",)])
def test_a_hazards_monster_and_the_roll_wait_until_it_is_beaten(flight):
    cards = {"treasures": {"rope": {"price": 1, "abilities": ["use: recall, discard"]}}}
    state = play(delve("gate mirror", cards=cards, gear=["rope"]), "move east", *TIE, *flight)
    assert not spot(state, "mirror")["visited"]
    assert asked(play(state, "move east")) == "roll-foe"
    assert asked(play(state, *WIN, "fight", *WIN)) == "roll-peril"
    state.hero().points = 2
    assert asked(play(state, "roll 6", "move west", "move east")) == "choose-action"
