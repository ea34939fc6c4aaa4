"""The screens around the table."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from page.fit import PHONES, misfits
from page.player import Player
from page.positions import BAT, ESCAPE, GAME, TWO_ZOMBIES, walk


def test_the_form_starts_the_game_that_it_shows(player: Player):
    player.visit("new", GAME)
    player.page.get_by_role("radio", name="Skater").check()
    player.page.get_by_role("radio", name="As written").check()
    player.page.get_by_role("radio", name="My own dice").check()
    player.page.get_by_text("House rules").click()
    player.page.get_by_role("switch", name="Loud guns").check()
    size = player.page.get_by_role("spinbutton", name="City size")
    size.fill("3")
    expect(player.page.locator(".verdict.refused")).to_contain_text("20")
    player.expect_refusal(422)

    size.fill("6")
    player.button("Start").click()
    player.follow_into_game()
    sight = player.sight()
    assert sight["dice"] == "real"
    assert sight["options"].items() >= {"character": "skater", "size": 6, "lives": 10, "loud_guns": True}.items()
    player.press("KeyQ")
    assert player.sight()["view"]["position"] == [4, 4]


def test_a_replay_steps_both_ways(player: Player):
    player.create(GAME, *ESCAPE, options={"size": 4})
    player.sit_down()
    player.link("Replay").click()
    expect(player.prompt).to_contain_text("Step 0 ")
    companions = player.page.locator(".companions .thing")

    for _ in range(3):
        player.button("Step forward").click()
    expect(companions).to_have_count(1)
    player.strike("ArrowLeft")
    expect(companions).to_have_count(0)
    expect(player.log).not_to_contain_text("joins you")
    player.page.get_by_role("slider").fill("12")
    expect(companions).to_have_count(4)

    player.button("Play").click()
    expect(player.prompt).to_have_text(player.sight()["outcome"]["title"])
    player.strike("Home")
    expect(companions).to_have_count(0)


def test_a_game_is_exported_deleted_and_imported(player: Player, tmp_path: Path):
    player.create(GAME, "move up", *BAT)
    player.visit("home")
    row = player.page.locator(f'.saved:has(a[href$="{player.id}"])')
    with player.page.expect_download() as download:
        row.get_by_role("button", name="Export").click()
    download.value.save_as(record := tmp_path / "record.json")
    row.get_by_role("button", name="Delete").click()
    player.dialog.get_by_role("button", name="Delete").click()
    expect(row).to_have_count(0)

    (cut_off := tmp_path / "cut.json").write_bytes(record.read_bytes()[:80])
    refusal = player.page.request.post("/page/records?lang=en", data=cut_off.read_bytes())
    player.page.locator("input[type=file]").set_input_files(cut_off)
    expect(player.page.get_by_role("alert")).to_have_text(refusal.json()["detail"])
    player.expect_refusal(refusal.status)

    player.page.locator("input[type=file]").set_input_files(record)
    player.follow_into_game()
    expect(player.log).to_contain_text("bat")


def test_the_results_count_a_win_and_its_rolls(new_player):
    player = new_player(phone=True)
    # The server is shared, and no other test finishes a game as the athlete.
    player.create(GAME, *ESCAPE, options={"size": 4, "character": "athlete"})
    player.visit("home")
    player.link("Your results").tap()
    ledger = player.page.locator(f'.results-game[data-game="{GAME}"]')
    expect(ledger.get_by_role("listitem").filter(has_text="Athlete")).to_contain_text("Won 1 of 1")
    expect(ledger).to_contain_text("Your own dice · 2d6")
    expect(ledger.locator(".results-key")).to_be_visible()
    assert player.serious_faults() == []


def test_a_link_to_nothing_says_so_and_leads_home(player: Player):
    player.visit("play", "gone")
    expect(player.page.get_by_role("heading")).to_have_text("That didn’t work")
    player.expect_refusal(404)
    player.page.get_by_role("main").get_by_role("link").click()
    expect(player.page.locator(".box").first).to_be_visible()


@pytest.mark.parametrize(("locale", "phone"), [("en-US", False), ("ru-RU", True)])
def test_axe_finds_nothing_serious_on_any_screen(new_player, locale: str, phone: bool):
    player = new_player(locale=locale, phone=phone)
    faults = {}
    player.create(GAME, *walk("up"), "move up", *BAT, options={"size": 4, "character": "swat"})
    for screen, *path in (["home"], ["rules", GAME], ["replay", player.id], ["new", GAME]):
        player.visit(screen, *path)
        if screen == "new":
            player.page.locator("summary").click()
        player.page.locator(".notebook, .sheet, .home").wait_for()
        faults[screen] = player.serious_faults()

    player.sit_down()
    faults["exploring"] = player.serious_faults()
    for name, key in {"menu": "Digit1", "settings": "Slash", "rule": "KeyR"}.items():
        player.strike(key)
        expect(player.dialog).to_be_visible()
        faults[name] = player.serious_faults()
        player.strike("Escape")
        expect(player.dialog).to_have_count(0)
    player.click("move up")
    faults["rolling"] = player.serious_faults()
    player.click(*TWO_ZOMBIES)
    faults["fighting"] = player.serious_faults()

    player.create(GAME, *ESCAPE, options={"size": 4})
    player.sit_down()
    expect(player.dialog).to_be_visible()
    faults["ending"] = player.serious_faults()
    found = [f"{screen}: {fault}" for screen in faults for fault in faults[screen]]
    assert not found, "\n".join(found)


def test_the_game_last_played_is_offered_without_scrolling(new_player):
    player = new_player(phone=True)
    player.create(GAME, options={"lives": 77})
    player.visit("home")
    latest = player.page.locator(".latest")
    expect(latest).to_be_in_viewport(ratio=1)
    expect(latest).to_contain_text("77 lives")
    assert player.serious_faults() == []
    latest.tap()
    player.wait_to_be_asked()


def test_a_complaint_does_not_follow_the_player_to_the_next_screen(player: Player):
    player.visit("home")
    player.page.locator("input[type=file]").set_input_files(
        {"name": "a.json", "mimeType": "text/plain", "buffer": b"1"}
    )
    expect(player.page.locator(".toast")).to_be_visible()
    player.expect_refusal(422)
    player.visit("rules", GAME)
    assert player.page.locator(".toast").count() == 0


def test_a_phones_first_screen_starts_any_game(new_player):
    player = new_player(locale="ru-RU", phone=True)
    player.create(GAME)
    player.visit("home")
    expect(player.page.locator("a.latest")).to_be_visible()
    starts = player.page.locator(".preset.leading")
    expect(starts).to_have_count(3)
    for width, height in PHONES:
        player.page.set_viewport_size({"width": width, "height": height})
        for start in starts.all():
            expect(start).to_be_in_viewport(ratio=1)
    assert misfits(player.page, PHONES) == []

    box = player.page.locator(".box").last
    box.get_by_role("button", name="Ещё").tap()
    expect(box.get_by_role("link", name="Правила")).to_be_visible()
    starts.last.tap()
    player.follow_into_game()
    assert player.sight()["seats"] == ["human", "steady"]


def test_a_scene_for_two_and_a_third_gang_give_way_to_each_other(player):
    page = player.page
    player.visit("new", "dead-mans-hand", "first-gunfight")
    page.get_by_role("radio", name="Any 3").check()
    expect(page.locator(".programme input").first).to_be_checked()
    page.locator(".programme input[value=feud]").check()
    expect(page.get_by_role("radio", name="Any 2")).to_be_checked()
    player.expect_refusal(422)
