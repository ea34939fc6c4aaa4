"""A form is found as it was left, and a choice that failed is not made behind the player's back."""

import json

import pytest
from playwright.sync_api import expect

from page.player import Player
from page.positions import ESCAPE, GAME, ONE_ZOMBIE


def started(player: Player) -> tuple:
    player.button("Start").click()
    player.follow_into_game()
    sight = player.sight()
    return sight["options"], sight["seats"], sight["dice"]


@pytest.mark.parametrize("preset", ["", "first-night"])
def test_the_form_outlasts_the_rules_and_a_reload(player: Player, preset):
    page = player.page
    player.visit("new", GAME, preset)
    page.get_by_role("radio", name="My own dice").check()
    page.locator("summary").click()
    page.get_by_role("spinbutton", name="Lives").fill("17")
    player.link("Rules").click()
    expect(page.locator(".rules")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("spinbutton", name="Lives")).to_have_value("17")
    page.get_by_role("spinbutton", name="Bag").fill("5")
    page.reload()
    options, _, dice = started(player)
    assert (options["lives"], options["bag"], dice) == (17, 5, "real")

    player.visit("new", GAME, "first-night")
    expect(page.get_by_role("radio", name="Scout")).to_be_checked()


def test_changing_the_set_up_begins_from_the_game_just_played(player: Player):
    player.create(GAME, *ESCAPE, options={"size": 4, "character": "mechanic"})
    played = player.sight()
    player.sit_down()
    expect(player.dialog).not_to_contain_text("Winner")
    player.button("Change the set-up").click()
    assert started(player) == (played["options"], ["human"], "real")


def test_a_choice_that_failed_in_an_outage_waits_to_be_made_again(player: Player):
    page = player.page
    player.create(GAME, "move up", *ONE_ZOMBIE)
    steps = player.sight()["steps"]
    # With an invitation the page listens for live updates, and so learns when the line is back.
    passes = json.dumps({f"game {player.id}": player.token})
    page.add_init_script(f"sessionStorage['lonetable-passes'] = {json.dumps(passes)}")
    page.route("**/actions*", lambda route: route.abort())
    held = []
    page.route("**/games/*/live*", lambda route: held.append(route))
    player.sit_down()
    player.control("attack fists").click()
    player.wait_to_be_asked()
    expect(page.locator(".toast")).to_contain_text("isn’t answering")

    page.unroute("**/actions*")
    with page.expect_response(f"**/games/{player.id}"):
        held[0].continue_()
    player.wait_to_be_asked()
    assert player.sight()["steps"] == steps
    player.click("attack fists")
    player.errors[:] = [error for error in player.errors if "net::ERR_" not in error]
