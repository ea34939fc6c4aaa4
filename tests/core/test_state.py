"""The contract, on the toy game."""

import copy
import random

import pytest

import lonetable
from lonetable import CHANCE, IllegalAction, LonetableError, Outcome
from support.ambushes import ARMED, UNARMED, dealt
from support.playing import play, portrait

pytestmark = pytest.mark.usefixtures("toy")


def test_a_draw_is_a_chance_step_over_the_cards_still_in_the_deck():
    state = play(lonetable.load("ambush").start(), "draw ruby")
    assert (state.turn, state.actions()) == (CHANCE, [])
    assert state.chances() == [("draw snare", 1), ("draw opal", 1), ("draw jade", 1)]
    with pytest.raises(IllegalAction):
        state.apply("draw ruby")


def test_a_chance_step_and_its_events_say_whose_card_it_is_and_who_sees_it():
    state = dealt(ARMED[:2])
    assert (state.step.chance(), state.step.seat, state.step.seen_by()) == ("card", 1, 1)
    dealing, drawing = state.do_aloud(state.read("draw onyx"))
    assert (dealing.chance, dealing.is_seen_by(0), dealing.facts) == ("card", True, {})
    assert (drawing.is_seen_by(0), drawing.is_seen_by(1), drawing.facts) == (False, True, {"card": "onyx"})


def test_a_seats_view_is_the_same_whatever_the_other_holds():
    one, other = dealt(ARMED), dealt(ARMED[:2] + UNARMED[2:])
    assert (one.view(0) == other.view(0), one.view(1) == other.view(1)) == (True, False)


def test_an_imagined_hand_is_any_that_is_possible_and_owes_nothing_to_the_real_one():
    def imagined(state):
        rng = random.Random(1)
        return [frozenset(state.imagine(0, rng).view(1)["hand"]) for _ in range(60)]

    assert len(set(imagined(dealt(ARMED)))) == 6
    assert imagined(dealt(ARMED)) == imagined(dealt(ARMED[:2] + UNARMED[2:]))


def test_a_reply_opens_out_of_turn_whatever_the_hand_holds():
    for cards, replies in ((ARMED, ["play pitfall", "pass"]), (UNARMED, ["pass"])):
        state = play(dealt(cards), "walk", "move 2,0")
        assert (state.turn, state.actions(), state.view(0)["pawns"][0]) == (1, replies, [0, 0])
        assert (play(state, "pass").turn, state.view(0)["pawns"][0]) == (0, [2, 0])


def test_a_reply_can_cancel_what_was_pending():
    state = play(dealt(ARMED), "walk", "move 2,0", "play pitfall")
    assert (state.turn, state.actions(), state.view(0)["pawns"][0]) == (1, ["walk", "run"], [0, 0])


def test_any_legal_point_is_taken_though_few_are_listed():
    state = play(dealt(ARMED), "run")
    assert state.actions() == ["move 5,0", "move 0,5"]
    with pytest.raises(IllegalAction):
        state.apply("move 3,3")
    assert play(state, "move 3,2", "pass").view(1)["pawns"][0] == [3, 2]


def test_case_and_spacing_do_not_matter():
    assert portrait(play(dealt(ARMED), " WALK\n", "Move   2,0")) == portrait(play(dealt(ARMED), "walk", "move 2,0"))


def test_a_roll_that_the_dice_cannot_show_names_those_they_can():
    state = play(dealt(ARMED), "walk", "move 2,0", "pass", "dig")
    for text in ("roll 7", "roll 0", "roll x", "dig"):
        with pytest.raises(IllegalAction, match="roll 1 to roll 6"):
            state.apply(text)


def test_an_ended_game_tells_who_won_and_takes_no_more():
    state = lonetable.load("ambush", rounds=1).start()
    play(state, *ARMED, "walk", "move 2,0", "pass", "rest", "run", "move 5,0", "pass", "rest")
    assert (state.turn, state.outcome) == (None, Outcome((1,), "ahead"))
    with pytest.raises(IllegalAction, match="end of the game"):
        state.apply("walk")


@pytest.mark.parametrize("seat", [-1, 2])
def test_there_is_no_view_for_a_seat_that_is_not_there(seat):
    for ask in (lambda state: state.view(seat), lambda state: state.imagine(seat, random.Random(1))):
        with pytest.raises(LonetableError, match="from 0 to 1"):
            ask(dealt(ARMED))


@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy])
def test_pythons_own_copies_are_whole_copies(copier):
    state = dealt(ARMED)
    play(copier(state), "walk", "move 2,0", "play pitfall")
    assert portrait(state) == portrait(dealt(ARMED))
