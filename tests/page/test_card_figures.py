"""A card's figure is changed in the form, and searched in the lab."""

import re

from playwright.sync_api import expect


def test_a_changed_card_is_played_and_named_in_the_rules(new_player):
    phone = new_player(phone=True)
    page = phone.page
    phone.visit("new", "dungeon")
    page.get_by_text("House rules").tap()
    page.get_by_label("Change a card").select_option(label="Gravedigger")
    life = page.get_by_role("spinbutton", name="Gravedigger: life")
    life.fill("31")
    expect(page.locator(".verdict")).to_contain_text("Gravedigger: life” can't be")
    phone.expect_refusal(422)
    life.fill("9")
    expect(page.locator(".preset-caption")).to_contain_text("Gravedigger: life\u00a0=\u00a09")
    page.reload()
    expect(life).to_have_value("9")
    assert phone.serious_faults() == []
    page.locator(".launch .primary").tap()
    phone.follow_into_game()
    assert phone.sight()["options"]["gravedigger.life"] == 9


def test_the_lab_searches_a_cards_figure(new_player):
    phone = new_player(phone=True)
    page = phone.page
    phone.visit("lab", "dead-and-alive")
    page.get_by_role("radio", name="Which rules give me this chance?").check()
    page.get_by_role("checkbox", name="Lives").uncheck()
    page.get_by_role("combobox", name="Change a card").select_option(label="Axe")
    page.get_by_role("checkbox", name="Axe: bonus").check()
    page.get_by_role("spinbutton", name="Axe: bonus: from").fill("8")
    expect(page.locator(".verdict")).to_contain_text("2 rule sets to search")
    phone.shorten_lab_runs(50)
    phone.button("Find out").tap()
    expect(page.locator(".lab-results")).to_have_attribute("data-state", "done", timeout=60_000)
    expect(page.locator(".lab-headline")).to_contain_text(re.compile("Axe: bonus = [89]"))
