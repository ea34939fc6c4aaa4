"""Hints, odds, a thinking bot and the review, as a player meets them."""

import re

import pytest
from playwright.sync_api import Route, expect

from page.fit import PHONES, misfits
from page.player import Player
from page.positions import FUEL, GAME, ONE_ZOMBIE, walk

FRAIL = {"character": "swat", "size": 4, "lives": 1}


def test_a_hint_is_switched_on_pointed_at_made_and_counted(player: Player):
    player.create(GAME, "move up", *ONE_ZOMBIE, options=FRAIL)
    player.sit_down()
    hint = player.page.locator(".hint")
    player.strike("KeyH")
    expect(player.dialog).to_contain_text("marked in the game’s record")
    player.button("Cancel").click()
    assert (hint.is_visible(), player.sight()["hints"]) == (False, 0)

    player.button("Hint").click()
    player.button("Switch on").click()
    best = hint.locator(".hint-choice").first
    expect(best).to_contain_text(re.compile(r"M16.*≈[\d.]+%"))
    expect(player.page.locator(".pointed")).to_have_attribute("data-action", re.compile("m16"))
    assert (
        hint.evaluate("hint => hint.getBoundingClientRect().right") < player.page.locator(".scene").bounding_box()["x"]
    )
    hint.get_by_role("button", name="fists").hover()
    expect(player.page.locator(".pointed")).to_have_attribute("data-action", "attack fists")
    assert player.serious_faults() == []
    player.strike("KeyH")
    expect(player.page.locator(".pointed")).to_have_count(0)

    player.strike("KeyH")
    expect(best).to_be_focused()
    player.press("Enter")
    expect(hint).to_be_hidden()
    expect(player.button("Hint")).to_be_disabled()
    while not (sight := player.sight())["outcome"]:
        player.click("roll 1" if "roll 1" in sight["actions"] else "attack fists")
    expect(player.dialog).to_contain_text("1 hint taken.")


def test_attacks_and_molotovs_show_their_odds(player: Player):
    for steps, verb in ((ONE_ZOMBIE, "attack"), (FUEL, "burn")):
        player.create(GAME, "move up", *steps, options=FRAIL)
        player.page.goto("about:blank")
        player.sit_down()
        if verb == "burn":
            player.strike("KeyM")
        offer = next(offer for offer in player.sight()["offers"] if offer["verb"] == verb)
        expect(player.control(offer["action"])).to_contain_text(offer["odds"]["short"])
        expect(player.control(offer["action"])).to_have_accessible_name(re.compile(re.escape(offer["odds"]["text"])))


def test_a_review_points_at_the_better_choice_and_the_game_is_tried_again_from_there(player: Player):
    player.create(GAME, "move up", *ONE_ZOMBIE, "attack fists", "roll 2", options=FRAIL)
    player.sit_down()
    player.link("Review").click()
    expect(player.page.locator(".moment")).to_contain_text(re.compile(r"Played.*fists≈.*Better.*M16"))
    expect(player.page.locator(".pointed")).to_have_attribute("data-action", re.compile("m16"))
    expect(player.page.locator(".histogram")).to_have_count(2)
    assert player.serious_faults() == []

    chart, again = player.page.get_by_role("slider"), player.button("Try again from here")
    chart.press("End")
    expect(chart).to_have_attribute("aria-valuetext", re.compile(": 0%$"))
    expect(again).to_be_disabled()
    player.page.locator(".plot").click(position={"x": 1, "y": 1})
    expect(chart).to_have_attribute("aria-valuetext", re.compile("^Step 0 .*: ≈"))
    expect(player.page.locator(".pointed")).to_have_count(0)

    player.page.locator(".finding").first.click()
    expect(player.page.locator(".moment")).to_contain_text("Better")
    lost = player.id
    again.click()
    player.follow_into_game()
    assert (player.id != lost, player.sight()["take_backs"]) == (True, 1)
    player.click("attack m16", "roll 6")
    assert player.sight()["view"]["zombies"] == 0


def test_a_phone_turns_between_the_report_and_the_board(new_player):
    player = new_player(phone=True, locale="ru-RU")
    player.create(GAME, "move up", *ONE_ZOMBIE, "attack fists", "roll 2", options=FRAIL)
    player.visit("home")
    player.page.locator(f".saved-open[href*='{player.id}']").tap()
    player.button("Разбор").tap()
    expect(player.page.locator(".report")).to_be_visible()
    expect(player.table).to_be_hidden()
    player.page.locator(".finding").first.tap()
    expect(player.page.locator(".pointed")).to_be_in_viewport()
    expect(player.button("Переиграть отсюда")).to_be_in_viewport()
    assert player.serious_faults() == []
    assert misfits(player.page, PHONES) == []
    player.button("К разбору").tap()
    expect(player.table).to_be_hidden()


def test_a_hint_fits_a_phone_and_opens_the_tab_that_holds_its_choice(new_player):
    player = new_player(phone=True, locale="ru-RU")
    player.create(GAME, "move up", *ONE_ZOMBIE, options=FRAIL)
    player.sit_down()
    player.page.locator(".card.fight-on ~ .card").evaluate_all(
        "cards => document.querySelector('.frame-more').append(...cards)"  # as when the hero has many weapons
    )
    player.button("Совет").tap()
    player.button("Включить").tap()
    expect(player.page.locator(".frame-more .pointed")).to_be_in_viewport()
    assert misfits(player.page, PHONES) == []


def hold_thoughts(player: Player) -> list[Route]:
    """Picks a town, and keeps the bot's thought from the server."""
    held: list[Route] = []
    player.create("dead-mans-hand", "draw lawmen", dice="real-cards", seats=["human", "best"])
    player.page.route("**/think*", lambda route: held.append(route))
    player.sit_down()
    with player.page.expect_request("**/think*"):
        player.control("town dry-gulch").click()
    player.page.locator("[data-stage=begin]").click()
    expect(player.prompt).to_have_text("The bot is thinking")
    return held


def test_a_thinking_bot_is_shown_and_thinks_on_after_a_reload(player: Player):
    hold_thoughts(player)
    expect(player.button("Hint")).to_be_disabled()
    player.page.goto("about:blank")
    player.page.unroute_all(behavior="ignoreErrors")
    player.sit_down()
    expect(player.prompt).to_contain_text("gang")


def test_a_bot_that_was_cut_off_goes_on_when_it_is_asked_to(player: Player):
    [thought] = hold_thoughts(player)
    thought.fulfill(status=503, json={"error": "worker-lost", "detail": "A worker ended."})
    expect(player.page.locator(".toast")).to_have_text("A worker ended.")
    player.expect_refusal(503)
    player.page.unroute_all()
    with player.moving():
        player.button("Let it play").click()
    expect(player.prompt).to_contain_text("gang")


def test_a_move_is_taken_back_while_the_bot_thinks(player: Player):
    [thought] = hold_thoughts(player)
    player.button("Undo").click()
    thought.continue_()
    with player.moving():
        player.button("Take back").click()
    expect(player.control("town dry-gulch")).to_be_visible()
    assert (player.sight()["awaited"], player.sight()["take_backs"]) == (0, 1)


def test_the_form_offers_three_levels_and_a_game_among_bots_is_played_out(player: Player):
    player.visit("new", "dead-mans-hand", "")
    player.page.get_by_role("radio", name="The duel").check()
    expect(player.page.locator(".levels dt")).to_contain_text(["Novice bot.", "Seasoned bot.", "Master bot."])
    for seat, level in enumerate(("Master", "Novice")):
        player.page.locator(".seating fieldset").nth(seat).get_by_role("radio", name=level).check()
    player.button("Start").click()
    expect(player.prompt).to_contain_text("Step 0 ")
    replay = player.page.request.get(f"/page/games/{player.page.url.split('/')[-2]}/replay").json()
    assert (replay["seats"], replay["outcome"] is not None) == (["best", "novice"], True)


def test_the_chart_is_scaled_to_its_chances_and_only_a_certainty_reads_100(player: Player):
    player.visit("home")
    low, won, sure, nearly = player.page.evaluate(
        """async () => {
            const { scaleFor } = await import("/static/shell/review/scale.js");
            const { percent } = await import("/static/shell/review/figures.js");
            const drawn = (chances) => [scaleFor(chances).ticks.length, chances.map(scaleFor(chances).height)];
            return [drawn([0.04, 0.05, 0]), drawn([0, 0.001, 0.01, 0.1, 1]), percent(1, true), percent(0.9996, false)];
        }"""
    )
    assert low == [3, pytest.approx([0.8, 1, 0])]
    assert won == [4, pytest.approx([0, 0.08, 0.387, 0.693, 1], abs=0.001)]
    assert (sure, nearly) == ("100%", "≈99.96%")


def test_a_rough_hint_says_so_and_companions_keep_their_names(new_player):
    player = new_player(phone=True)
    joined = (*walk("up up"), "adjust companion 1 0", "move up", *ONE_ZOMBIE)
    player.create(GAME, *joined, options={"character": "police", "size": 4})
    player.sit_down()
    expect(player.page.locator(".companions b")).to_have_text("B")
    expect(player.control("attack pistol")).to_contain_text("survive this fight")

    def roughen(route: Route):
        route.fulfill(json=route.fetch().json() | {"warning": "This hint is rough."})

    player.page.route("**/hint*", roughen)
    player.button("Hint").tap()
    player.button("Switch on").tap()
    expect(player.page.locator(".hint-warning")).to_be_in_viewport()
