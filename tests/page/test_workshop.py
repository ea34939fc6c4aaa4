"""A house rule and a card are made on a phone, compared, sent to a second browser and played there."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from page.card_maker import CardMaker


@pytest.fixture
def phone(new_player):
    return new_player(phone=True)


def test_a_rule_and_a_card_are_made_compared_sent_and_played(phone, new_player, backend):
    page, maker = phone.page, CardMaker(phone, "Dungeon", f"Hard times {backend}")
    face = page.locator(".card-preview")
    maker.add("House rule", "Lucky six")
    maker.pick("When", "Always")
    maker.pick("Condition", "If your die shows … or more", 6)
    maker.pick("Effect", "Your blows deal … more", 1)
    expect(face).to_contain_text("die shows 6: your blows deal 1 more")
    assert phone.serious_faults() == []
    maker.back()

    maker.add("Treasure", "Sword <of> dawn")
    maker.pick("Effect", "+… Melee", 3)
    maker.choose_picture("dawn.png", page.screenshot())
    expect(face.locator("[src^='data:image/'], [href^='data:image/']")).to_have_count(1)
    expect(face).to_contain_text(re.compile(r"Sword <of> dawn.*\+3 Melee"))
    phone.button("Remove the picture").tap()  # it would not fit in a link
    maker.settle()

    phone.shorten_lab_runs(6)
    phone.button("What does it change?").tap()
    expect(page.locator(".lab-results")).to_have_attribute("data-state", "done")
    expect(page.locator(".lab-headline")).to_contain_text(re.compile("Sword <of> dawn.*Without this pack"))
    page.go_back()
    maker.back()
    phone.button("Send").tap()
    expect(phone.dialog.get_by_label("The link", exact=True)).to_be_visible()
    # A code that led to the sender's own computer would open nothing.
    expect(phone.dialog.get_by_role("img", name="The link as a QR code")).to_have_count(int(backend == "site"))
    assert phone.serious_faults() == []
    link = phone.dialog.get_by_label("The link", exact=True).input_value()

    with page.expect_download() as download:
        phone.button("Save as a file").tap()

    friend = new_player(phone=True)
    friend.visit("home")
    friend.button("Open a file").wait_for()
    friend.choose_file("sent.lonetable.json", Path(download.value.path()).read_bytes())
    expect(friend.page.locator(".pack-gallery")).to_contain_text("Lucky six")
    before = friend.page.request.get("/page/packs").json()
    friend.visit("open", link.partition("#/open/")[2])
    expect(friend.page.locator(".pack-gallery")).to_contain_text(re.compile("Lucky six.*Sword <of> dawn"))
    assert (friend.page.request.get("/page/packs").json(), friend.serious_faults()) == (before, [])
    friend.button("Play").tap()
    friend.follow_into_game()
    assert friend.sight()["options"]["lucky-six.on"] is True


def test_a_draft_saves_itself_is_undone_and_is_tried_with_its_card_at_hand(phone):
    page, maker = phone.page, CardMaker(phone, "Dead & Alive", "Spades")
    face = page.locator(".card-preview")
    maker.add("Thing", "spade", copy="Axe")
    maker.field("Bonus, if it is a weapon").fill("7")
    expect(face).to_contain_text("+7")
    phone.button("Undo").tap()
    expect(maker.field("Bonus, if it is a weapon")).to_have_value("2")
    phone.button("Redo").tap()
    expect(face).to_contain_text("+7")
    page.reload()
    expect(face).to_contain_text("+7")

    maker.choose_picture("spade.png", b"not a picture")
    expect(page.get_by_role("alert")).to_contain_text("spade.png can’t be used")
    page.get_by_role("alert").tap()
    phone.button("Try it").tap()
    phone.follow_into_game()
    assert "spade" in phone.sight()["view"]["items"]


def test_every_shape_of_ability_is_written_as_it_was_built_and_a_fault_stops_the_trial(phone):
    page, maker = phone.page, CardMaker(phone, "Dungeon", "Shapes")
    text, remarks = page.locator(".builder-text"), page.locator(".card-remarks")
    maker.add("Boon", "Gamble")
    maker.pick("When", "When you choose to use it")
    page.get_by_label("Once a turn").uncheck()
    expect(remarks).to_contain_text("could be used without end")
    expect(phone.button("Try it")).to_be_disabled()
    phone.button("Add a cost").tap()
    phone.button("Add a condition").tap()
    maker.pick("Condition", "If you are cursed")
    maker.pick("Whether it holds", "… is not so")
    maker.pick("How", "The player picks one of two")
    maker.pick("Effect", "+… glory", 2)
    expect(text).to_have_text(re.compile(r"unless you are cursed.*paying 1 .*choose: heal 1; or \+2 glory"))
    maker.pick("How", "By a roll of the die")
    maker.pick("The roll", "A die + Magic, to reach …", 7)
    expect(text).to_contain_text("roll 7 or more with Magic. If you pass: heal 1")
    built = text.inner_text()
    page.reload()
    maker.pick("The roll", "A die + Magic, to reach …", 8)
    expect(text).to_have_text(built.replace("7", "8"))


def test_a_cut_link_says_so_and_a_preset_brings_its_pack(phone, backend):
    page, name = phone.page, f"Robots {backend}"
    preset = {"name": name, "options": {"pack": "example", "character": "engineer", "lives": 33}}
    assert page.request.post("/page/presets/dead-and-alive", data=preset).ok
    phone.visit("new", "dead-and-alive")
    page.get_by_role("radio", name=name).check()
    expect(page.get_by_role("heading", name="Iron Night")).to_be_visible()
    expect(page.get_by_role("radio", name="Engineer")).to_be_checked()
    phone.button("Delete").tap()
    phone.dialog.get_by_role("button", name="Delete").tap()
    phone.button("Send").tap()
    with page.expect_download() as download:
        phone.button("Save as a file").tap()

    phone.visit("packs")
    page.get_by_label("Or paste a friend’s link").fill("https://example.org/#/open/1.eNqrVkpPzE1V")
    expect(page.get_by_role("alert")).to_contain_text("cut off")
    phone.expect_refusal(422)
    phone.choose_file(download.value.suggested_filename, download.value.path().read_bytes())
    expect(page.locator(".pack-report")).to_contain_text(re.compile("Iron Night.*Engineer.*Drone"))
