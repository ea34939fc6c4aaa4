"""The reckoning, the final battle, and the single gunfight that is placed like it."""

import pytest

from lonetable import CHANCE
from support.playing import play
from support.scenes import (
    BAD,
    GOOD,
    begun,
    ending,
    gun_down,
    kill_each_other,
    models,
    mustered,
    numbers,
    step_of,
    until,
)

THREE = "boss dude dude"
battles = pytest.mark.parametrize("scene", ["gunfight", "feud-3"])


def placing_order(state):
    seats = ""
    while step_of(state) == "ChoosePlace":
        seats += "GB"[state.turn]
        state.apply(state.actions()[0])
    return seats


def test_the_higher_reputation_places_first_and_the_duellists_last():
    assert placing_order(mustered("feud-2", "dude dude citizen citizen", "gunhand dude dude")) == "BBGGGBG"


def test_with_equal_reputation_a_lot_decides():
    state = mustered("feud-2", "dude dude dude", "dude dude citizen citizen")
    assert (state.turn, state.chances()) == (CHANCE, [("draw lawmen", 1), ("draw outlaws", 1)])
    assert placing_order(play(state, "draw outlaws")) == "BBBGGBG"


def test_the_duellist_is_a_dude_with_a_pistol():
    state = begun("feud-2", "gunhand dude dude:rifle citizen", "dude dude:shotgun")
    assert [(each["rank"], each["weapon"]) for each in models(state, role="duellist")] == [("dude", "pistol")] * 2


def test_in_the_first_turn_only_the_duellists_act_with_one_shot_each():
    state = until(begun("feud-2"), "ChoosePlan")
    duellists = numbers(state, role="duellist")
    assert [each["number"] for each in models(state) if each["card"]] == duellists
    for target in duellists:
        assert state.actions() == ["declare shoot"]
        play(state, "declare shoot", f"shoot {target}", "roll 2")
    assert state.round == 2
    assert all(each["card"] for each in models(until(state, "ChoosePlan")))
    assert "declare shoot shoot shoot" in state.actions()


@pytest.mark.parametrize(("victims", "winner"), [((6, 7, 1), BAD), ((6, 7, 8), GOOD)])
def test_a_side_that_has_lost_two_loses_the_reckoning(victims, winner):
    state = gun_down(begun("feud-2"), *victims[:2])
    assert state.outcome is None
    assert ending(gun_down(state, victims[2])) == (winner, "losses")


def test_both_losing_a_second_model_at_once_draws_the_reckoning():
    state = until(gun_down(begun("feud-2"), 6, 7), "TurnUp")
    assert ending(kill_each_other(state, 2, 9)) == (None, "losses")


def test_the_turn_limit_holds_in_a_storys_scene_too():
    state = gun_down(begun("feud-2", turn_limit=2), 7)
    assert (ending(until(state)), state.round) == ((GOOD, "turn-limit"), 2)


@battles
def test_with_eight_models_against_six_the_larger_gang_places_three_first(scene):
    eight, six = "boss" + " dude" * 7, "boss" + " dude" * 5
    assert placing_order(mustered(scene, eight, six)) == "GGG" + "BG" * 5 + "B"
    assert placing_order(mustered(scene, six, eight)) == "BBB" + "GB" * 5 + "G"


@battles
def test_equal_gangs_draw_lots_and_take_turns(scene):
    assert placing_order(play(mustered(scene, THREE, THREE), "draw outlaws")) == "BGBGBG"


@battles
def test_a_battle_ends_with_a_wipe_out(scene):
    assert ending(gun_down(begun(scene, THREE, THREE), 4, 5, 6)) == (GOOD, "wiped-out")


@battles
def test_the_last_two_falling_together_is_a_draw(scene):
    state = until(until(gun_down(begun(scene, THREE, THREE), 2, 5, 3, 6), "TurnUp"), "ChoosePlan")
    assert ending(kill_each_other(state, state.act.model, 5 - state.act.model)) == (None, "wiped-out")


@battles
@pytest.mark.parametrize(
    ("rolls", "end"),
    [((1, 10), (BAD, "big-nerve")), ((10, 1), (GOOD, "big-nerve")), ((1, 1), (None, "big-nerve")), ((2, 2), None)],
)
def test_a_gang_that_fails_big_nerve_loses_and_both_failing_is_a_draw(scene, rolls, end):
    state = until(until(gun_down(begun(scene, THREE, THREE), 2, 5, 3, 6), "TurnUp"), "RollBigNerve")
    assert ending(play(state, *(f"roll {roll}" for roll in rolls))) == end


@pytest.mark.parametrize(("victory", "end"), [("last", (GOOD, "wiped-out")), ("points", (BAD, "points"))])
def test_by_points_the_last_gang_standing_may_still_lose(victory, end):
    state = begun("gunfight", "boss gunhand dude dude", THREE, victory=victory)
    assert ending(gun_down(state, 1, 2, 5, 6, 7)) == end  # 11 reputation lost, against 10


def test_after_30_turns_reputation_removed_decides():
    state = until(gun_down(begun("feud-3", THREE, THREE), 1, 5))
    assert (state.round, ending(state)) == (30, (BAD, "turn-limit"))


@pytest.mark.parametrize(("scene", "gang"), [("jailbreak-1", "dude dude"), ("feud-2", "dude dude")])
def test_earlier_scenes_have_no_big_nerve(scene, gang):
    log = []
    until(gun_down(begun(scene, gang, gang), 2), "TurnUp", turn=3, log=log)
    assert "big-nerve" not in [event.kind for event in log]
