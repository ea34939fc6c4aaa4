"""A double click or a double tap is one action, wherever it lands."""

import pytest
from playwright.sync_api import expect

from page.player import Player
from page.positions import GAME, TWO_ZOMBIES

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
