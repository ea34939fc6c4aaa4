"""Initiative, the order of activation, declared actions, and how a gunfight ends."""

import pytest

from lonetable import CHANCE
from lonetable.games.dead_mans_hand.rules.nerve import put_out
from support.gunfights import MISS, asked, facing, gunfight, idle, new_turn, refusal, seen, shoot, street
from support.playing import choices, play

LAWMEN, DESPERADOS = 0, 1


def two_a_side():
    return new_turn("dude 450,300; dude 500,300", "dude 450,1000; dude 500,1000", "lawmen desperados")


def order(state):
    acted = []
    while state.round == 1:
        acted.append(state.act.model)
        idle(state)
    return acted


def ending(state):
    return state.outcome.winners, state.outcome.reason


def test_a_full_deck_has_a_suit_a_joker_and_a_second_two_to_ten():
    numbers = {f"draw {value}": 2 for value in range(2, 11)}
    assert dict(two_a_side().chances()) == numbers | {f"draw {card}": 1 for card in ("joker", "j", "q", "k", "a")}


def test_each_side_starts_with_five_cards():
    state = gunfight(setup="quick").start()
    while state.round == 0:
        state.apply(choices(state)[0])
    assert [(side["hand"], side["deck"]) for side in state.view(0)["sides"]] == [(5, 18), (5, 18)]


def test_models_act_from_the_ace_down_and_the_joker_last():
    state = play(two_a_side(), "draw joker", "give 1", "draw 2", "give 4", "draw k", "draw a", "pass")
    assert (state.initiative, order(state)) == (DESPERADOS, [3, 2, 4, 1])


@pytest.mark.parametrize(("good", "bad", "acted"), [("k", "q", [1, 3, 2, 4]), ("q", "k", [3, 1, 4, 2])])
def test_the_higher_first_card_wins_the_turns_ties(good, bad, acted):
    state = play(two_a_side(), f"draw {good}", "give 1", f"draw {bad}", "give 3", "draw 5", "draw 5", "pass")
    assert order(state) == acted


def test_equal_first_cards_are_decided_by_drawing_again_and_stay_with_their_models():
    state = play(two_a_side(), "draw 9", "give 1", "draw 9", "give 3", "draw 4", "draw 4", "draw 2", "draw 3")
    play(state, "draw 5", "draw 6", "pass")
    assert (seen(state, 1, "card"), order(state)) == ("9", [3, 1, 4, 2])


def test_only_the_side_without_the_initiative_swaps_and_only_once():
    state = play(two_a_side(), "draw k", "give 1", "draw 3", "give 3", "draw 5", "draw a")
    assert (state.turn, state.actions()) == (DESPERADOS, ["pass", "swap 4"])
    assert (order(play(state.copy(), "swap 4")), play(state, "swap 4").initiative) == ([3, 1, 2, 4], LAWMEN)


def test_a_side_picks_between_its_own_equal_cards():
    state = play(two_a_side(), "draw 9", "give 1", "draw 3", "give 3", "draw 9", "draw 4", "pass")
    assert state.actions() == ["activate 1", "activate 2"]
    assert order(play(state, "activate 2")) == [2, 1, 4, 3]


def test_an_empty_deck_is_reshuffled():
    state = facing(150, alone=True)
    side = state.sides[LAWMEN]
    side.discards, side.deck.shuffled = side.deck.shuffled, []
    assert sum(weight for _, weight in idle(state).chances()) == 23


def test_a_model_declares_three_actions_and_keeps_to_their_order():
    state = facing(150)
    assert {len(action.split()) for action in state.actions()} == {4}
    assert refusal(state, "declare move").cause == "illegal-action"
    assert refusal(play(state, "declare move shoot move"), "shoot 2").cause == "move-needed"


def test_a_shot_with_no_target_left_is_lost():
    state = play(facing(150), "declare shoot shoot move", "shoot 2", "roll 20")
    assert (asked(state), seen(state, 1, "shots")) == ("choose-move", 1)


def test_move_and_shot_counts_are_cleared_at_the_turns_end():
    state = play(shoot(facing(150, alone=True)), MISS, "move 1 to 450,1050")
    assert (state.round, seen(state, 1, "moves", "shots", "card")) == (2, (0, 0, None))


def depleted(ours, theirs, lost, **options):
    """The turn ends, with these models out. Ours are Desperados."""

    def in_line(ranks, y):
        return ";".join(
            f"{word} {100 + 50 * n},{y} {more}" for n, (word, _, more) in enumerate(it.partition(" ") for it in ranks)
        )

    state = street(in_line(ours, 1100), in_line(theirs, 50), "desperados cowboys", alone=True, **options)
    for number in lost:
        put_out(state, state.model(number))
    return idle(state)


def test_a_gang_that_has_lost_less_than_half_takes_no_big_nerve_test():
    assert depleted(["dude"] * 3, ["dude"], lost=[2]).round == 2


def test_a_gang_at_half_tests_its_best_model_and_loses_if_it_fails():
    state = depleted(["dude", "boss", "gunhand 2*", "dude"], ["dude"], lost=[2, 4])
    assert (state.turn, state.step.model) == (CHANCE, 3)
    held = play(state.copy(), "roll 5")
    assert (held.round, seen(held, 3, "markers")) == (2, 2)
    assert ending(play(state, "roll 4")) == ((0,), "big-nerve")


def test_a_natural_one_fails_any_nerve_test():
    assert ending(play(depleted(["boss", "dude"], ["dude"], lost=[2]), "roll 1")) == ((0,), "big-nerve")


def test_both_gangs_breaking_at_once_is_a_draw():
    state = depleted(["dude"] * 2, ["dude"] * 2, lost=[2, 4])
    assert ending(play(state, "roll 1", "roll 1")) == ((), "big-nerve")


def test_the_last_gang_on_the_table_wins_at_once():
    assert ending(play(shoot(facing(150, alone=True)), "roll 19")) == ((1,), "wiped-out")


def test_by_points_a_gang_that_runs_may_still_win():
    state = depleted(["dude"] * 2, ["boss", "dude", "dude"], lost=[2, 3], victory="points")
    assert ending(play(state, "roll 1")) == ((1,), "points")


@pytest.mark.parametrize(("lost", "winners"), [([], ()), ([2, 4], (1,)), ([2, 6], (0,)), ([2, 5], ())])
def test_at_the_turn_limit_reputation_removed_decides(lost, winners):
    state = depleted(["dude"] * 3, ["boss", "dude", "citizen"], lost, turn_limit=1)
    assert (ending(state), gunfight().turn_limit) == ((winners, "turn-limit"), 30)


def test_the_drunk_have_two_actions_and_go_last_among_equals_until_their_first_loss():
    state = two_a_side()
    state.sides[DESPERADOS].is_drunk = True
    play(state, "draw 2", "give 1", "draw 3", "give 3", "draw 9", "draw 9", "pass")
    assert state.act.model == 2
    assert {len(action.split()) for action in idle(state).actions()} == {3}
    put_out(state, state.model(3))
    assert {len(action.split()) for action in state.actions()} == {4}


def test_the_surprised_act_last_and_cannot_interrupt():
    state = facing(150, ready=[2])
    state.model(2).is_surprised = True
    assert play(shoot(state), MISS, "skip").act.model == 4
