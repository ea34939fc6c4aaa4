"""The lab on the page, and the presets and odds that the new-game form takes from it."""

from pathlib import Path

from playwright.sync_api import expect

from lonetable.games.dead_and_alive import BOX
from page.player import Player
from support.example_pack import with_one_quest

GAME = "dead-and-alive"
NAME = '<img src> "Mine"'


def test_rules_are_found_saved_and_played(player: Player, backend: str):
    page, verdict = player.page, player.page.locator(".verdict")
    player.visit("home")
    player.link("The lab").click()
    page.get_by_role("radio", name="First night").check()
    page.get_by_role("radio", name="Which rules give me this chance?").check()
    for rule in ("City size", "Bag"):
        page.get_by_role("checkbox", name=rule).check()
    expect(verdict).to_contain_text("11,781 rule sets, and the limit is 5,000")
    for rule in ("City size", "Bag"):
        page.get_by_role("checkbox", name=rule).uncheck()
    for end, value in {"from": "40", "to": "20", "step": "19"}.items():
        page.get_by_role("spinbutton", name=f"Lives: {end}").fill(value)
    expect(verdict).to_contain_text("the lower first")
    page.get_by_role("spinbutton", name="Lives: from").fill("1")
    expect(verdict).to_contain_text("2 rule sets to search")

    player.shorten_lab_runs(150)
    player.button("Find out").click()
    expect(page.locator(".lab-results")).to_have_attribute("data-state", "done", timeout=60_000)
    expect(page.locator(".lab-headline")).to_contain_text("Lives = 20")
    with page.expect_download() as download:
        player.button("Report").click()
    assert "Lives = 20" in Path(download.value.path()).read_text(encoding="utf-8")
    page.reload()
    expect(page.locator(".lab-headline")).to_contain_text("Lives = 20")
    expect(player.button("Report")).to_have_count(1 if backend == "server" else 0)
    if backend == "site":
        player.expect_refusal(422)
    expect(page.get_by_role("spinbutton", name="Lives: step")).to_have_value("19")
    expect(page.locator(".lab-chart")).to_have_count(2)
    assert player.serious_faults() == []

    player.button("Save as a preset").click()
    page.get_by_role("textbox", name="Name").fill("Even")
    page.keyboard.press("Enter")
    expect(page.get_by_role("radio", name="Even", exact=True)).to_be_visible()
    player.button("Play these rules").click()
    player.follow_into_game()
    assert player.sight()["options"].items() >= {"character": "police", "lives": 20, "size": 8}.items()


def test_a_level_follows_the_character_and_any_rules_get_odds(player: Player):
    page, verdict = player.page, player.page.locator(".verdict")
    page.request.post(f"/page/presets/{GAME}", data={"name": NAME, "options": {"character": "swat", "lives": 77}})
    player.visit("new", GAME)
    page.get_by_text("House rules").click()
    lives = page.get_by_role("spinbutton", name="Lives").first
    page.get_by_role("radio", name="Hard").check()
    for character in ("skater", "citizen"):
        page.get_by_role("radio", name=character).check()
        expect(lives).to_have_value(str(BOX.preset("hard", {"character": character})["lives"]))
    expect(page.get_by_role("radio", name="Hard")).to_be_checked()
    page.get_by_role("radio", name="As written").check()
    expect(verdict).to_contain_text("wins about 1 game in")

    page.get_by_role("radio", name=NAME).check()
    expect(lives).to_have_value("77")
    page.locator(".option-number button").nth(1).click()
    expect(page.locator(".preset-caption")).to_contain_text("Your own rules: Character = SWAT trooper · Lives = 78")
    page.locator(".option-number button").first.click()
    expect(verdict).to_contain_text("An estimate")
    player.button("Delete").click()
    player.dialog.get_by_role("button", name="Delete").click()
    expect(page.get_by_role("radio", name=NAME)).to_have_count(0)

    player.button("Try in the lab").click()
    expect(page.get_by_role("combobox", name="Character")).to_have_value("swat")


def test_the_form_follows_a_head_count_and_a_small_pack_and_names_rules_in_its_own_words(new_player):
    player = new_player(locale="ru-RU")
    page, verdict = player.page, player.page.locator(".verdict")
    player.visit("new", "dungeon")
    for count, mode in {"2": "Кооперативный", "1": "Одиночный"}.items():
        page.get_by_role("radio", name=count, exact=True).check()
        expect(page.get_by_role("radio", name=mode)).to_be_checked()
        expect(verdict).to_contain_text(f"«{mode}»")
    page.locator("summary").click()
    page.get_by_role("spinbutton", name="Размер лавки").fill("120")
    expect(verdict).to_contain_text("«Размер лавки»")
    player.expect_refusal(422)

    player.visit("packs")
    page.locator("input[type=file]").set_input_files(
        {"name": "small.csv", "mimeType": "text/csv", "buffer": with_one_quest()}
    )
    player.button("Играть").click()
    expect(page.locator(".preset-caption")).to_contain_text("Задания = 1")
    expect(page.get_by_role("radio", name="Сообща")).to_have_count(0)
