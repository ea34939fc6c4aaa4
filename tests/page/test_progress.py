"""The daily deal, a challenge and the ladder, on a phone."""

import re

from playwright.sync_api import expect

from lonetable.app.progress import daily_table
from lonetable.catalog import find_box

GAME, DATE = "dead-and-alive", "2026-03-08"


def test_a_deal_is_the_same_here_as_in_cpython_and_goes_to_a_friend_as_a_challenge(new_player):
    phone, table = new_player(phone=True), daily_table(find_box(GAME), DATE, "steady")
    page, total = phone.page, table.narrator("en").score(table.state, 0)["total"]
    phone.visit("daily", GAME, DATE)
    assert phone.serious_faults() == []
    phone.button("Play the deal").tap()
    phone.follow_into_game()
    expect(page.locator(".menace")).to_have_count(2)
    phone.send(*(entry.action for entry in table.record.entries if not entry.chance))
    assert phone.sight()["view"] == table.state.view(0)

    page.reload()
    expect(phone.dialog).to_contain_text(f"Score {total}")
    expect(phone.dialog).to_contain_text(re.compile(r"the Master bot (won|lost), with a score of \d"))
    phone.button("Copy for a chat").tap()
    expect(page.get_by_label("Copy for a chat")).to_have_value(re.compile(f"{DATE}\n.* score {total}\n.*/#/daily/"))
    assert phone.serious_faults() == []
    phone.button("Challenge a friend").tap()
    link = page.get_by_label("The link", exact=True).input_value()

    friend = new_player(phone=True)
    friend.visit("open", link.partition("#/open/")[2])
    expect(friend.page.get_by_text(f"who scored {total}")).to_be_visible()
    friend.button("Play").tap()
    friend.follow_into_game()
    assert friend.sight()["view"]["scouted"] == table.state.view(0)["scouted"][:2]


def test_a_bad_date_offers_todays_deal_and_the_ladder_starts_with_the_chosen_character(new_player):
    phone = new_player(phone=True)
    page = phone.page
    phone.visit("daily", GAME, "2999-01-01")
    expect(page.get_by_text("has not begun anywhere")).to_be_visible()
    phone.expect_refusal(422)
    phone.link("Today’s deal").tap()
    expect(page.get_by_text("Everyone gets the same luck")).to_be_visible()
    phone.visit("ladder", GAME)
    expect(page.locator(".rung")).to_have_count(10)
    assert phone.serious_faults() == []
    page.get_by_label("Character").select_option(label="Maniac")
    page.locator(".rung").first.get_by_role("button").tap()
    phone.follow_into_game()
    assert (phone.sight()["options"]["character"], phone.sight()["options"]["lives"]) == ("maniac", 16)


def test_a_thing_is_picked_to_flee_with(new_player):
    phone = new_player(phone=True)
    phone.create(GAME, "roll 7", "roll 3", "move up", "roll 2", preset="scout")
    phone.sit_down()
    phone.button("Flee").tap()
    assert phone.serious_faults() == []
    phone.click("flee ammo")
    assert phone.sight()["view"]["items"] == ["pistol"]


def test_the_second_box_is_on_the_home_page_and_can_be_mixed_with_the_first(new_player):
    phone = new_player(phone=True)
    page = phone.page
    phone.visit("home")
    page.locator("[data-game=dungeon] .box-more").tap()
    phone.link("our second box").tap()
    expect(page.get_by_role("combobox", name="Pack")).to_have_value("wilds")
    page.get_by_role("combobox", name="Pack").select_option("standard")
    page.locator("[name=add-on-wilds]").check()
    expect(page.get_by_role("group", name="Entrance").get_by_role("radio")).to_have_count(2)
    page.locator(".launch .primary").tap()
    phone.follow_into_game()
    assert page.request.get(f"/page/games/{phone.id}/box").json()["pack"] == "standard+wilds"
