"""The quarrel, the street fight and the rescue."""

import pytest

from lonetable import IllegalAction
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from support.playing import play
from support.scenes import (
    BAD,
    GOOD,
    activation_of,
    begun,
    cell_of,
    ending,
    gun_down,
    kill_each_other,
    models,
    mustered,
    numbers,
    sides,
    take_aim,
    until,
)

FRIEND, PRISONER = 4, 6


def test_the_dudes_are_placed_from_the_lowest_card_and_a_tie_is_redrawn():
    state = play(mustered("jailbreak-1"), "draw k", "draw 5", "draw 5", "draw a", "draw joker")
    assert sides(state, "deck") == [14, 14]
    order = []
    for _ in range(4):
        order.append((state.turn, state.actions()[0].split()[1]))
        state.apply(state.actions()[0])
    assert order == [(BAD, "4"), (GOOD, "2"), (GOOD, "1"), (BAD, "3")]


def test_the_quarrel_ends_when_a_deck_cannot_deal():
    log = []
    state = until(begun("jailbreak-1"), log=log)
    assert ending(state) == (None, "deck-out")
    assert (state.round, sides(state, "deck")) == (7, [0, 0])  # twelve cards last six turns
    assert "reshuffled" not in [event.kind for event in log]


def test_in_the_quarrel_fewer_losses_win_whatever_the_markers():
    state = gun_down(begun("jailbreak-1"), 1)
    state.model(3).markers = state.model(4).markers = 3
    assert ending(until(state)) == (BAD, "deck-out")


def test_with_equal_losses_fewer_markers_win():
    state = gun_down(begun("jailbreak-1"), 1, 3)
    state.model(4).markers = 1
    assert ending(until(state)) == (GOOD, "deck-out")


def test_the_quarrel_ends_when_a_side_is_out():
    assert ending(gun_down(begun("jailbreak-1"), 1, 3, 4)) == (GOOD, "wiped-out")


@pytest.mark.parametrize("scene", ["jailbreak-1", "jailbreak-2", "jailbreak-3"])
def test_the_bad_side_is_drunk_only_by_the_option(scene):
    assert sides(begun(scene), "drunk") == [False, False]
    assert sides(begun(scene, drunk=True), "drunk") == [False, True]


@pytest.mark.parametrize(("herd", "cattle"), [(False, 0), (True, 6)])
def test_the_herd_comes_only_by_consent(herd, cattle):
    obstacles = begun("jailbreak-2", herd=herd).view(GOOD)["town"]["obstacles"]
    assert [piece["kind"] for piece in obstacles].count("cattle") == cattle


@pytest.mark.parametrize(("gang", "half"), [("dude dude dude dude", 2), ("dude dude dude citizen citizen", 3)])
def test_the_street_fight_is_lost_with_half_the_models(gang, half):
    state = gun_down(begun("jailbreak-2", gang), *range(1, half))
    assert state.outcome is None
    assert ending(gun_down(state, half)) == (BAD, "losses")


def test_both_losing_half_at_once_is_a_draw():
    state = until(gun_down(begun("jailbreak-2"), 1, 5), "TurnUp")
    first, second = sorted((2, 6), key=lambda number: -until(state, "ChoosePlan").model(number).initiative)
    assert ending(kill_each_other(state, first, second)) == (None, "losses")


def test_when_a_deck_runs_out_twice_reputation_removed_decides():
    state = until(gun_down(begun("jailbreak-2", "dude dude dude citizen citizen"), 5, 6))
    assert (ending(state), max(sides(state, "run_outs"))) == ((GOOD, "deck-out"), 2)


def rescue(road="north"):
    state = mustered("jailbreak-3", "boss dude dude", "boss dude dude")
    assert state.turn == GOOD
    return until(play(state, f"road {road}"), "TurnUp")


def freed(road="north"):
    state = activation_of(rescue(road), FRIEND)
    cell = cell_of(state)
    state.model(FRIEND).spot = Spot(cell.x - 45, cell.y)
    return play(state, "declare free move move")


def test_the_road_is_45_cm_or_more_from_the_jail():
    state = mustered("jailbreak-3")
    _, top, _, bottom = next(each["box"] for each in state.view(GOOD)["town"]["buildings"] if each["kind"] == "jail")
    assert state.actions() == ["road north"] * (top >= 450) + ["road south"] * (1200 - bottom >= 450)


def test_the_prisoner_gets_no_card_and_cannot_be_attacked():
    state = take_aim(rescue(), PRISONER)
    assert [(each["number"], each["weapon"], each["card"]) for each in models(state, role="prisoner")] == [
        (PRISONER, "pistol", None)
    ]
    assert f"shoot {PRISONER}" not in state.actions()


def test_a_friend_frees_him_for_one_action_and_he_acts_from_the_next_turn():
    state = freed()
    assert state.view(BAD)["activation"]["plan"] == ["move"]  # and the move that is being chosen
    assert numbers(state, role="prisoner", apart=False, ready=False) == [PRISONER]
    assert activation_of(state, PRISONER).round == 2


def test_nobody_frees_him_through_the_jails_wall():
    state = activation_of(rescue(), FRIEND)
    state.model(FRIEND).spot = Spot(state.town.building_of("jail").right + 14, cell_of(state).y)
    state.apply("declare free move move")
    assert numbers(state, apart=True) == [PRISONER]


def running(x, y, number=PRISONER):
    state = activation_of(freed(), number)
    state.model(number).spot = Spot(x, y)
    return play(state, "declare move move move")


def test_bad_wins_when_he_leaves_by_the_road():
    assert ending(until(play(running(500, 40), f"leave {PRISONER}"))) == (BAD, "escaped")


def test_any_of_the_gang_may_leave_by_the_road_and_is_no_loss():
    state = until(play(running(500, 40, FRIEND), f"leave {FRIEND}"), "ChoosePlan")
    assert (numbers(state, status="escaped"), sides(state, "losses")) == ([FRIEND], [0, 0])


def test_the_posse_comes_in_turn_5_and_the_law_wins_after_turn_7():
    state = rescue()
    assert (numbers(state, GOOD, status="in"), until(state, "ChoosePlace").round) == ([1], 5)
    assert (ending(until(state)), state.round) == ((GOOD, "lasted"), 7)


@pytest.mark.parametrize(
    ("x", "y", "number"),
    [(450, 1160, PRISONER), (60, 40, PRISONER), (500, 95, PRISONER), (500, 40, 1)],
    ids=["the other end", "off the street", "too far to clear the edge", "not of the gang"],
)
def test_there_is_no_other_way_out(x, y, number):
    with pytest.raises(IllegalAction):
        running(x, y, number).apply(f"leave {number}")


def test_tripped_at_the_very_edge_he_does_not_escape():
    state = running(500, 13)
    trip = next(card for card, trick in state.game.tricks[GOOD].items() if trick.effect == "trip")
    state.sides[GOOD].hand, state.sides[BAD].hand = [trip], []
    play(state, f"leave {PRISONER}").apply(next(reply for reply in state.actions() if reply.startswith("play")))
    assert numbers(state, status="escaped") == []


def test_good_wins_when_he_is_out():
    assert ending(gun_down(freed(), PRISONER)) == (GOOD, "prisoner-out")


def test_bad_wins_by_wiping_out_the_guards():
    state = until(until(gun_down(rescue(), 1), "ChoosePlace"), "TurnUp")
    assert ending(gun_down(state, 2, 3)) == (BAD, "wiped-out")


def test_the_jailed_man_counts_so_his_gang_ends_by_big_nerve():
    state = until(gun_down(rescue(), 4), "TurnUp")
    assert sides(state, "tests_nerve") == [False, False]
    assert ending(play(until(gun_down(state, 5), "RollBigNerve"), "roll 1")) == (GOOD, "big-nerve")
