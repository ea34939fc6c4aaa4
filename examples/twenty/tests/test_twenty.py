import lonetable
from lonetable.kit.testing import check_game


def play(*actions):
    state = lonetable.load("twenty").start()
    for action in actions:
        state.apply(action)
    return state


def test_it_conforms():
    check_game("twenty")
    check_game("twenty", goal=50)


def test_a_one_loses_the_turns_points_but_not_the_banked_ones():
    view = play("roll 5", "bank", "roll 6", "dare", "roll 1").view(0)
    assert (view["banked"], view["at_stake"], view["turns_left"]) == (5, 0, 1)


def test_reaching_the_goal_wins_at_once():
    state = play("roll 6", "dare", "roll 6", "bank", "roll 4", "dare", "roll 4")
    assert state.outcome == lonetable.Outcome((0,), "made-it")


def test_three_turns_are_all_that_you_get():
    assert play("roll 1", "roll 1", "roll 6", "bank").outcome == lonetable.Outcome((), "fell-short")
