"""Corrections by hand and naming cards, in the terminal."""

import pytest

from lonetable.kit.terminal.menu import search_actions


def test_a_piped_correction_is_told_marked_and_replayed(cli):
    played = cli("play dead-and-alive --save game.json", pipe="adjust add axe\nadjust position 0,0\n")
    assert "Adjusted by hand. Into the bag: axe." in played.out
    assert "its result doesn't count" in played.out
    assert cli("replay game.json --json").json["adjusted"] is True
    assert cli("games --json").json["saved"][0]["adjusted"] is True
    assert "(adjusted)" in " ".join(cli("games").out.split())


def test_at_the_keyboard_adjust_lists_the_dials_and_a_correction_is_undone(at_keyboard):
    screens = at_keyboard("play dead-and-alive", "adjust", "", "adjust lives 200", "поправить lives -3", "u")
    assert "adjust lives 10  Lives  0 to 99" in screens[1]
    assert "from 0 to 99" in screens[3]
    assert "Your lives: 10 → 7." in screens[4]
    assert "10 → 7" not in screens[5]


def test_the_others_at_the_keyboard_are_asked(at_keyboard, cli):
    cli("play dungeon --seed 1 --set mode=coop", pipe="")
    for _ in range(4):
        standing = cli("play --resume last --json").json
        if standing["view"]["round"] == 0:
            cli("play --resume last", pipe=standing["actions"][0])
    text = f"adjust glory {standing['view']['heroes'][0]['id']} 9"
    screens = at_keyboard("play --resume last", text, "n", text, "y")
    assert "do you agree?" in screens[1]
    assert "nothing has changed." in screens[2]
    assert "Adjusted by hand." in screens[4]


def test_a_drawn_card_is_named_by_a_few_letters_in_either_language(at_keyboard, cli):
    screens = at_keyboard("play dungeon --dice real-cards --set hero=random", "zzz", "er", "звон")
    assert 'fits "zzz"' in screens[1]
    assert "That fits several" in screens[2]
    assert cli("replay last --json").json["view"]["heroes"][0]["id"] == "bellringer"


@pytest.mark.parametrize(
    ("typed", "found"),
    [("rat", "a"), ("ra", "ab"), ("king r", "b"), ("еж", "c"), ("irat", "c"), ("pirates", "c"), ("-", ""), ("x", "")],
)
def test_the_best_kind_of_fit_wins(typed, found):
    assert search_actions(typed, {"a": ["Rat"], "b": ["Rat-king"], "c": ["Pirate's pet", "Ёж"]}) == list(found)
