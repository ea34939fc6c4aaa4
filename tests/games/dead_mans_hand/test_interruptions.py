"""Ducking back and quick shots."""

from lonetable.games.dead_mans_hand.rules.pieces import EMPTY
from support.gunfights import MISS, asked, facing, parts, refusal, seen, shoot, street
from support.playing import play

RUN = "declare move move move"


def test_a_model_that_has_acted_cannot_interrupt():
    assert asked(shoot(facing(150))) == "roll-shot"


def test_only_the_target_ducks_but_anyone_in_sight_may_shoot():
    state = shoot(street("dude 450,1000", "dude 450,825; dude 600,1000; dude 200,450", ready=[2, 3, 4]))
    assert (state.turn, state.actions()) == (0, ["pass", "duck 2", "quick 2", "quick 3"])


def test_an_empty_gun_takes_no_quick_shot():
    state = facing(150, ready=[2])
    state.model(2).gun = EMPTY
    assert shoot(state).actions() == ["pass", "duck 2"]


def test_a_duck_spends_the_card_and_the_shot_is_taken_at_the_old_range():
    state = play(shoot(facing(100, ready=[2])), "duck 2")
    assert refusal(state, "move 2 to 450,774").cause == "path-too-far"
    play(state, "move 2 to 450,775")
    assert (parts(state), seen(state, 2, "ready")) == ({"point-blank": 2, "target-moved": -1}, False)


def test_one_who_ducks_out_of_sight_takes_that_shot_in_cover_and_no_more():
    state = play(street("dude 450,500", "dude 320,500", ready=[2]), "declare shoot shoot move", "shoot 2", "duck 2")
    assert parts(play(state, "move 2 to 275,450")) == {"target-moved": -1, "cover": -1}
    assert asked(play(state, MISS)) == "choose-move"


def test_a_mover_is_shot_at_anywhere_on_its_path():
    state = play(street("dude 450,450", "dude 250,500", ready=[2]), RUN, "move 1 to 450,550", "quick 2")
    assert (parts(state), seen(state, 2, "ready")) == ({"target-moved": -1}, False)
    assert seen(play(state, "roll 12"), 1, "spot", "markers") == ([450, 550, 0], 1)


def test_a_rider_who_is_shot_down_lies_where_he_was_hit_and_his_horse_stops_there():
    state = play(facing(100, "dude mounted", ready=[2]), RUN, "move 1 to 450,1180", "quick 2", "roll 20")
    assert (seen(state, 1, "status", "spot"), state.view(0)["horses"]) == (("out", [450, 1000, 0]), [[450, 1000, 0]])


def test_there_is_one_quick_shot_in_an_activation():
    state = street("dude 450,1000", "dude 450,825; dude 600,1000", ready=[2, 3])
    play(state, RUN, "move 1 to 450,1010", "quick 2", MISS, "move 1 to 450,1000")
    assert asked(state) == "choose-move"


def test_at_long_range_the_quick_shot_comes_first():
    state = play(shoot(facing(201, ready=[2])), "quick 2")
    assert parts(play(state.copy(), "roll 12")) == {"long-range": -1, "markers": -1}
    assert (asked(play(state, "roll 20")), seen(state, 1, "shots")) == ("choose-plan", 0)


def test_nearer_both_fire_at_the_same_moment_and_both_may_fall():
    state = play(shoot(facing(200, ready=[2], alone=True)), "quick 2")
    assert parts(play(state.copy(), "roll 12")) == {}
    play(state, "roll 20", "roll 20")
    assert (state.outcome.winners, state.outcome.reason) == ((), "wiped-out")


def test_a_shotguns_quick_shot_is_one_barrel():
    state = play(shoot(facing(50, "dude", "dude:shotgun", ready=[2])), "quick 2")
    assert (parts(state), seen(state, 2, "gun")) == ({"point-blank": 4}, "loaded")


def charged(gangs="outlaws lawmen"):
    return play(facing(90, gangs=gangs, ready=[2]), RUN, "charge 1 at 2")


def test_a_charged_model_loses_its_activation_even_if_it_does_nothing():
    state = charged()
    assert state.actions() == ["pass", "duck 2", "quick 2"]
    assert play(state, "pass", "roll 5", "roll 5").act.model == 4


def test_a_charged_model_that_ducks_gets_away_but_even_an_outlaw_loses_his_card():
    state = play(charged("lawmen outlaws"), "duck 2", "move 2 to 450,800")
    assert (state.brawls, asked(state), seen(state, 2, "ready")) == ([], "choose-move", False)


def test_a_charged_model_shoots_before_the_brawl():
    state = play(charged(), "quick 2")
    assert asked(play(state.copy(), MISS)) == "roll-blow"
    assert (play(state, "roll 20").brawls, state.act.model) == ([], 4)


def test_a_brawler_cannot_interrupt():
    state = street("dude 450,1000; dude 476,825", "dude 450,825", ready=[3])
    state.brawls = [(2, 3)]
    assert asked(play(state, RUN, "move 1 to 450,950")) == "choose-move"
