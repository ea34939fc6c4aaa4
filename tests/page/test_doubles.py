"""A double click or a double tap is one action, wherever it lands."""

import pytest
from playwright.sync_api import expect

from page.player import Player
from page.positions import ESCAPE, GAME, TWO_ZOMBIES

MECHANIC = {"character": "mechanic"}


@pytest.fixture(params=["mouse", "finger"])
def hand(request, new_player) -> Player:
    return new_player(phone=request.param == "finger")


def requests_to(player: Player, ending: str) -> list[str]:
    """A list that grows by each POST to such an address."""
    sent = []
    player.page.on("request", lambda each: each.method == "POST" and ending in each.url and sent.append(each.post_data))
    return sent


def test_a_double_enters_one_roll_and_the_next_press_counts(hand: Player):
    hand.create(GAME, "move up", options=MECHANIC)
    hand.sit_down()
    sent = requests_to(hand, "/actions")
    hand.double(hand.control("roll 7"), between=lambda: expect(hand.log).to_contain_text("ouse"))
    hand.wait_to_be_asked()
    assert len(sent) == 1
    hand.click(TWO_ZOMBIES[1])
    hand.double(hand.control("attack crowbar"), between=hand.control("roll 4").wait_for)
    hand.click("roll 4")
    assert len(sent) == 4


def test_a_stepper_counts_both_presses(hand: Player):
    hand.visit("new", GAME)
    hand.page.locator("summary").click()
    number = hand.page.locator(".option-number", has=hand.page.locator("input[value]")).first
    before = int(number.locator("input").input_value())
    hand.double(number.locator("button").last)
    expect(number.locator("input")).to_have_value(str(before + 2))


def test_a_double_on_a_slow_line_makes_one_game(player: Player):
    """The second press comes too late to count as a double, but before the first has been answered."""
    player.create(GAME, *ESCAPE, options={"size": 4})
    player.sit_down()
    held = []
    player.page.route("**/again*", lambda route: held.append(route))
    for _ in range(2):
        player.button("Play again").click()
    player.sight()  # by its answer, any request has been seen
    assert len(held) == 1
    held[0].continue_()
    expect(player.control("move up")).to_be_visible()


def test_a_double_on_a_preset_starts_one_game_and_makes_no_move(hand: Player):
    hand.visit("home")
    sent = requests_to(hand, "/page/games")
    hand.double(hand.page.locator(f'[data-game="{GAME}"] .preset').first, between=hand.wait_to_be_asked)
    hand.follow_into_game()
    assert (len([body for body in sent if body]), hand.sight()["steps"]) == (1, 0)


@pytest.mark.parametrize(("early", "late", "rolled"), [("1", "2", 12), ("7", "5", 5)])
def test_a_number_may_begin_while_the_last_roll_plays_out(player: Player, early, late, rolled):
    player.create(GAME, "move up")
    player.sit_down()
    sent, held = requests_to(player, "/actions"), []
    player.page.route("**/actions*", lambda route: held.append(route), times=1)
    with player.moving():
        player.page.keyboard.type(f"7{early}")
        while not held:
            player.sight()
        held[0].continue_()
    player.press(f"Digit{late}")
    assert f'"roll {rolled}"' in sent[1]
