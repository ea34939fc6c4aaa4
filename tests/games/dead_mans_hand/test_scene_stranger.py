"""The welcome, the ambush and the showdown."""

import random
from collections import Counter

import pytest

from lonetable import IllegalAction
from lonetable.games.dead_mans_hand.rules.ground import from_end
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from support.playing import play
from support.scenes import (
    BAD,
    GOOD,
    activation_of,
    begun,
    ending,
    gun_down,
    models,
    mustered,
    numbers,
    sides,
    step_of,
    take_aim,
    until,
)

BAD_BOSS = 8
HIDDEN_MAN = 3


def acting_order(state):
    log = []
    until(state, "TurnUp", turn=state.round + 1, log=log)
    return [event.facts["model"] for event in log if event.kind == "activated"]


def test_only_the_stranger_may_ride():
    state = until(mustered("stranger-1"), "ChoosePlace")
    with pytest.raises(IllegalAction):
        state.apply(f"{state.actions()[0]} mounted")
    until(state, "ChoosePlace", seat=GOOD).apply(f"{state.actions()[0]} mounted")
    assert numbers(state, mounted=True) == [1]


def test_the_stranger_draws_two_cards_keeps_either_and_discards_the_other():
    state = play(begun("stranger-1"), "draw 5", "give 1", "draw k")
    assert set(state.actions()) == {"keep 5", "keep k"}
    state.apply("keep 5")
    assert (models(state)[0]["card"], sides(state, "discards")[GOOD]) == ("5", ["k"])


def test_against_one_foe_he_draws_one():
    state = until(gun_down(begun("stranger-1"), 2, 3), "TurnUp", seat=GOOD)
    deck = sides(state, "deck")[GOOD]
    assert sides(until(state, "ChoosePlan"), "deck")[GOOD] == deck - 1


def test_the_drunks_have_two_actions_and_are_last_among_equal_cards():
    state = play(begun("stranger-1"), "draw 5", "give 1", "draw 4", "keep 5", "draw k", "give 2", "draw 5", "draw 2")
    assert state.view(GOOD)["initiative"] == BAD
    assert {len(plan.split()) - 1 for plan in until(state, "ChoosePlan").actions() if "declare" in plan} == {2}
    assert acting_order(state) == [1, 3, 4]


def test_the_first_loss_sobers_them():
    state = until(gun_down(begun("stranger-1"), 2), "ChoosePlan", seat=BAD)
    assert "declare move move move" in state.actions()


def test_when_the_strangers_deck_ends_it_is_a_draw_though_the_drunks_deck_is_reshuffled():
    state = until(begun("stranger-1"))
    assert (ending(state), state.round, sides(state, "run_outs")) == ((None, "deck-out"), 7, [1, 1])


def test_bad_wins_when_he_is_out():
    assert ending(gun_down(begun("stranger-1"), 1)) == (BAD, "wiped-out")


def test_he_wins_when_all_three_are_out():
    assert ending(gun_down(begun("stranger-1"), 2, 3, 4)) == (GOOD, "wiped-out")


@pytest.mark.parametrize(("roll", "end"), [(3, (GOOD, "ran")), (4, None)])
def test_the_last_drunk_runs_if_he_fails_a_nerve_test_at_a_turns_end(roll, end):
    state = until(gun_down(begun("stranger-1"), 2, 3), "RollBigNerve")
    assert ending(play(state, f"roll {roll}")) == end


def ambushed():
    """The good side gives its three cards to 2, 4 and 6, and the lowest is a 6."""
    state = play(begun("stranger-2"), "draw 6", "give 2", "draw 2", "give 9", "draw 7", "give 4", "draw 8", "give 6")
    return until(state, "ChoosePreparation")


def test_three_good_models_get_cards_and_the_surprised_act_last_of_all():
    state = ambushed()
    assert [each["number"] for each in models(state, GOOD) if each["card"]] == [2, 4, 6]
    assert numbers(state, surprised=True) == [1, 3, 5, 7]
    assert acting_order(state)[-5:] == [9, 1, 3, 5, 7]
    assert all(each["card"] and not each["surprised"] for each in models(until(state, "ChoosePlan"), GOOD))


@pytest.mark.parametrize(("target", "may_interrupt"), [(2, True), (3, False)])
def test_the_surprised_cannot_interrupt(target, may_interrupt):
    state = play(take_aim(ambushed(), target), f"shoot {target}")
    replies = [reply for reply in state.actions() if reply.split()[0] in ("duck", "quick")]
    assert any(reply.split()[1] == str(target) for reply in replies) == may_interrupt


def test_the_boss_waits_and_cannot_be_attacked_until_the_turn_after_a_loss():
    state = until(ambushed(), "TurnUp", turn=2)
    assert BAD_BOSS not in acting_order(state)
    gun_down(state, 9)
    assert f"shoot {BAD_BOSS}" not in take_aim(state, BAD_BOSS).actions()
    assert (state.round, BAD_BOSS in acting_order(state)) == (3, False)
    assert BAD_BOSS in acting_order(state.copy())
    assert f"shoot {BAD_BOSS}" in take_aim(state, BAD_BOSS).actions()


@pytest.mark.parametrize(("last", "winner"), [(3, BAD), (10, GOOD)])
def test_three_good_or_two_bad_out_end_the_ambush(last, winner):
    state = gun_down(ambushed(), 1, 2, 9)
    assert state.outcome is None
    assert ending(gun_down(state, last)) == (winner, "losses")


@pytest.mark.parametrize("count", [1, 2, 6])
def test_the_plotters_make_any_number_of_even_groups(count):
    state = until(mustered("stranger-2"), "ChooseSize")
    assert (state.turn, sorted(state.actions())) == (BAD, [f"groups {each}" for each in range(1, 7)])
    until(play(state, f"groups {count}"), "TurnUp")
    bands = Counter(model.band for model in state.active(BAD))
    assert list(bands.values()) == [6 // count] * count


def test_a_plotter_may_stand_anywhere_15_cm_from_the_occupied_building():
    state = play(until(mustered("stranger-2"), "ChooseSize"), "groups 6")
    state.apply(state.actions()[0])  # the boss
    home = state.town.building_at(state.model(1).spot)
    far = max(state.active(GOOD), key=lambda model: home.gap(model.spot)).spot
    x, y = (home.right + 162, home.centre.y) if home.right < 450 else (home.left - 162, home.centre.y)
    with pytest.raises(IllegalAction, match=r"from a building that holds enemies\. Place it 15 cm or more away"):
        state.apply(f"place 9 at {x},{y}")
    state.copy().apply(f"place 9 at {x + (1 if x > home.right else -1)},{y}")
    state.apply(f"place 9 at {far.x + 90},{far.y}")  # within 15 cm of an enemy


@pytest.mark.parametrize(
    ("gang", "starting", "hidden", "reserve"),
    [
        ("dude citizen boss dude gunhand dude dude citizen", ["boss", "gunhand"], 2, 8),
        ("citizen boss" + " dude" * 7, ["boss", "dude"], 5, 8),
        ("boss" + " dude" * 7, ["boss", "dude"], 4, 8),
        ("boss gunhand dude dude", ["boss", "gunhand"], 2, 2),
    ],
)
def test_good_starts_with_up_to_13_and_never_holds_more_than_8_in_reserve(gang, starting, hidden, reserve):
    state = begun("stranger-3", gang)
    assert [each["rank"] for each in models(state, GOOD, status="in")] == starting
    assert [sum(each["rep"] for each in models(state, status=status)) for status in ("hidden", "reserve")] == [
        hidden,
        reserve,
    ]
    assert [each["rank"] for each in models(state, role="hidden")] == ["dude"]


def test_those_who_make_up_the_13_come_in_at_their_own_end_in_turn_2():
    state = until(begun("stranger-3", "citizen boss" + " dude" * 7), "MayAppear")
    late = models(state, role="latecomers", status="in")
    assert (state.round, sum(each["rep"] for each in late)) == (2, 3)
    assert all(from_end(state.town, Spot(*each["spot"]), state.ends[GOOD]) < 100 for each in late)


@pytest.mark.parametrize("size", [2, 3])
def test_bad_chooses_the_sizes_of_its_two_groups(size):
    state = mustered("stranger-3")
    assert (state.turn, state.actions()) == (BAD, ["split 2", "split 3"])
    until(play(state, f"split {size}"), "TurnUp")
    assert (len(numbers(state, role="rear", apart=True)), len(numbers(state, role="crowd", apart=False))) == (
        size,
        7 - size,
    )


def test_in_the_first_turn_good_counts_as_aces_and_the_small_group_sits_out():
    state = begun("stranger-3")
    state.sides[BAD].hand, state.sides[BAD].deck.shuffled = [], [14] * 20
    small = numbers(state, apart=True)
    assert sides(until(state.copy(), "ChoosePlan"), "deck")[GOOD] == 23 - 5
    assert acting_order(state) == [1, 2, *(number for number in range(8, 15) if number not in small)]
    assert all(each["card"] for each in models(until(state, "ChoosePlan"), status="in"))
    assert numbers(state, apart=True) == []


def test_the_hidden_man_is_nowhere_until_he_steps_out_from_the_second_turn():
    log = []
    state = until(mustered("stranger-3"), "MayAppear", log=log)
    assert (state.round, set(state.actions())) == (2, {"appear", "pass"})
    assert not [event for event in log if event.facts.get("model") == HIDDEN_MAN]
    for world in (state, state.imagine(BAD, random.Random(1))):
        assert world.view(BAD)["models"][HIDDEN_MAN - 1]["spot"] is None
    assert HIDDEN_MAN not in acting_order(until(play(state.copy(), "pass"), "TurnUp"))
    assert activation_of(play(until(play(state, "pass"), "MayAppear"), "appear"), HIDDEN_MAN).round == 3


def test_with_both_friends_down_the_game_goes_on_and_he_must_step_out():
    state = until(gun_down(begun("stranger-3"), 1, 2), "MayAppear")
    assert state.actions() == ["appear"]


def calling(good_hand, bad_hand):
    state = begun("stranger-3")
    state.sides[GOOD].hand, state.sides[BAD].hand = good_hand, bad_hand
    return until(state, "MayCall")


def test_a_gang_card_brings_the_rest_in_mounted_if_they_wish():
    state = calling([1, 10, 11, 14], [2])
    assert (state.round, state.actions()) == (1, ["pass", "call j", "call a"])
    play(state, "call j", "pass")
    state.apply(next(place for place in state.actions() if place.endswith("mounted")))
    assert {4, 5, 6, 7} <= set(acting_order(until(state, "TurnUp")))
    assert numbers(state, mounted=True) == [4]


def test_the_call_can_be_cancelled():
    state = until(play(calling([11], [11]), "call j", "cancel"), "TurnUp")
    assert numbers(state, status="reserve") == [4, 5, 6, 7]


def test_the_game_stops_for_a_call_whatever_the_hand_holds():
    assert calling([2], [2]).actions() == ["pass"]


def test_uncalled_they_come_after_the_third_turn():
    state = until(begun("stranger-3"), "ChoosePlace", seat=GOOD)
    assert (state.round, step_of(state), numbers(state, ready=True)) == (3, "ChoosePlace", [])
    assert {4, 5, 6, 7} <= set(acting_order(until(state, "TurnUp")))


def test_the_showdown_ends_with_a_wipe_out_that_counts_the_hidden_man():
    state = gun_down(begun("stranger-3", "boss dude dude"), 1, 2)
    play(until(state, "MayAppear"), "appear")
    assert ending(gun_down(state, HIDDEN_MAN)) == (BAD, "wiped-out")


def test_the_showdown_ends_by_big_nerve():
    state = until(gun_down(begun("stranger-3", None, "boss dude dude dude"), 8, 9), "RollBigNerve")
    assert ending(play(state, "roll 1")) == (GOOD, "big-nerve")


def test_reserves_count_against_big_nerve():
    assert sides(gun_down(begun("stranger-3"), 1, 2), "tests_nerve") == [False, False]
