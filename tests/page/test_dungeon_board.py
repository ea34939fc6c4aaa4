import json
import re
from collections.abc import Callable

import pytest
from playwright.sync_api import expect

from page.dungeon_player import GAME, INTO_A_FIGHT, LOPSIDED, MONSTER, PASSAGE, QUIET, TREASURE, Delver
from page.player import DESKTOP, Player

NewPlayer = Callable[..., Player]


def test_a_solo_game_is_played_to_its_end_and_replayed(player: Player):
    delver = Delver(player, quests=1)
    room, way_out = delver.sight()["view"]["quests"][0]["rooms"]
    player.sit_down()
    player.click("move north", QUIET, "end", f"draw {room}")
    expect(player.page.locator(".ghost .quest-seal").first).to_have_text("1")
    delver.carry_on()
    for goal in (room, way_out):
        while delver.hero()["location"] != goal:
            with player.moving():
                tile = player.page.locator(f'[data-location="{goal}"]')
                (tile if goal == room else player.button("Walk on")).press("Enter")
            delver.carry_on()
        player.click(next(action for action in delver.sight()["actions"] if action.startswith("attempt")))
        delver.carry_on()

    assert delver.sight()["outcome"]["reason"] == "escaped"
    expect(player.dialog).to_contain_text("Daylight")
    assert player.serious_faults() == []
    player.link("Replay").click()
    expect(player.prompt).to_contain_text("Step 0")
    expect(player.page.locator(".tile")).to_have_count(1)
    player.button("To the end").click()
    expect(player.page.locator(".entry.finished")).to_be_visible()


def test_the_end_screen_names_the_trap_that_killed(player: Player):
    delver = Delver(player, life=1)
    delver.send("move north", "roll 1", "draw portcullis")
    player.sit_down()
    player.click("roll 1")
    expect(player.dialog.locator(".tally")).to_contain_text("Portcullis")
    player.page.reload()
    expect(player.dialog.locator(".tally")).to_contain_text("Portcullis")


def test_two_heroes_trade_a_treasure(player: Player):
    delver = Delver(player, 2, mode="coop")
    price = delver.cards[TREASURE]["price"]
    delver.send("end")
    delver.deal()
    while delver.hero(1)["glory"] < price:
        delver.earn_glory()
    purses = [delver.hero(seat)["glory"] for seat in (0, 1)]

    player.sit_down()
    player.button("Trade").click()
    player.click(f"ask {TREASURE} gravedigger")
    expect(player.page.locator(".seat-badge")).to_have_text("Player 1")
    expect(player.page.locator(f'.spotlight [data-card="{TREASURE}"]')).to_be_visible()
    expect(player.page.locator('.spotlight [data-figure="glory"]')).to_have_text([str(price)])
    player.page.set_viewport_size({"width": 1280, "height": 800})
    expect(player.page.locator('.companion [data-figure="speed"]')).to_be_in_viewport(ratio=1)
    player.page.set_viewport_size(DESKTOP["viewport"])
    player.click("accept")
    assert TREASURE in delver.hero(1)["treasures"]
    assert [delver.hero(seat)["glory"] for seat in (0, 1)] == [purses[0] + price, purses[1] - price]


def test_rivals_duel(player: Player):
    delver = Delver(player, 2, mode="versus")
    delver.send("move north", QUIET, "end")
    delver.deal()
    delver.send("move north", QUIET)
    player.sit_down()
    player.button("Duel").click()
    player.click("duel gravedigger magic", "roll 6")
    expect(player.page.locator(".spotlight .card")).to_have_count(2)
    expect(player.page.locator(".throw.ours b")).to_have_text(f"= {6 + delver.hero(1)['magic']}")
    assert player.serious_faults() == []
    player.click("roll 1")
    assert delver.hero(0)["life"] == 29


def test_the_keyboard_moves_explores_lays_cards_and_fights(player: Player):
    delver = Delver(player)
    player.sit_down()
    chance = next(offer for offer in delver.sight()["offers"] if offer["action"] == "move north")["facts"]["encounter"]
    expect(player.control("move north").locator(".risk-chance")).to_have_text(f"{chance}%")
    player.press("KeyW")
    player.press("Digit1")
    player.click(f"draw {MONSTER}")
    player.press("Digit6")
    player.press("Digit1")
    player.press("KeyF")
    while delver.sight()["view"]["fight"]:
        player.press("Digit1")
        player.press("Digit6")
    player.press("Digit1")
    expect(player.page.locator(f'[data-location="{PASSAGE}"] .ward')).to_be_visible()

    player.press("KeyX")
    player.click(f"draw {LOPSIDED}")
    assert player.serious_faults() == []
    ghosts = player.page.locator(".ghost")
    expect(ghosts.first).to_contain_text("Lay here")
    expect(player.page.locator('.tile[tabindex="0"]')).to_have_count(0)
    before = [ghost.get_attribute("data-action") for ghost in ghosts.all()]
    player.strike("KeyT")
    assert [ghost.get_attribute("data-action") for ghost in ghosts.all()] != before
    player.press("ArrowUp")
    expect(player.page.locator(f'.tile[data-location="{LOPSIDED}"]')).to_be_visible()


def test_a_reload_in_mid_fight_keeps_the_cards_and_both_dice(player: Player):
    Delver(player)
    player.sit_down()
    player.click(*INTO_A_FIGHT)
    scene = player.page.locator(".spotlight")
    before = scene.inner_text()
    player.page.reload()
    player.wait_to_be_asked()
    assert scene.inner_text() == before
    expect(scene.locator(".die")).to_have_count(2)
    player.click("retreat south")
    expect(player.page.locator(f'[data-location="{PASSAGE}"] .lurker')).to_be_visible()


def test_one_click_walks_until_something_happens(player: Player):
    delver = Delver(player)
    goal = delver.to_a_far_location()
    player.sit_down()
    with player.moving():
        player.page.locator(f'[data-location="{goal}"]').press("Enter")
    player.click(QUIET)
    assert delver.hero()["location"] == goal

    delver = Delver(player)
    goal = delver.to_a_far_location()
    player.sit_down()
    with player.moving():
        player.page.locator(f'[data-location="{goal}"]').press("Enter")
    player.click(*INTO_A_FIGHT[1:], "retreat south")
    assert delver.hero()["location"] == "water-gate"
    expect(player.button("Walk on")).to_be_visible()
    player.click("end", "move west", QUIET)
    expect(player.button("Walk on")).to_have_count(0)


def test_a_spent_turn_ends_itself_and_undo_steps_back_over_that(player: Player):
    delver = Delver(player)
    delver.send("move north", QUIET)
    while delver.hero()["points"] > 1:
        delver.send("explore")
        delver.deal()
    delver.send("explore", f"draw {LOPSIDED}")
    player.sit_down()
    player.click(delver.sight()["actions"][0])
    assert delver.sight()["view"]["round"] == 2
    player.press("Escape", "KeyU")  # the search for the next card has the keyboard
    expect(player.page.locator(".ghost").first).to_be_visible()


def test_a_bot_takes_its_turns(player: Player):
    options = {"mode": "versus", "turn_limit": 2, "life": 30}
    player.create(GAME, dice="computer", seats=["human", "steady"], options=options)
    player.sit_down()
    while not (sight := player.sight())["outcome"]:
        player.click(sight["actions"][-1 if "end" in sight["actions"] else 0])
    expect(player.log.locator('[data-kind=turn][data-seat="1"]')).to_have_count(2)
    expect(player.dialog).to_contain_text(sight["outcome"]["title"])
    expect(player.page.locator(".ending-winners")).to_have_text("Nobody won")


@pytest.mark.parametrize(("locale", "phone"), [("en-US", False), ("ru-RU", True)])
def test_axe_finds_nothing_serious(new_player: NewPlayer, locale: str, phone: bool):
    player = new_player(locale=locale, phone=phone)
    Delver(player, variant="boss")
    player.sit_down()
    expect(player.control("move north")).to_be_in_viewport(ratio=0.8)
    expect(player.control("move north").locator(".risk-name").last).to_be_visible()
    assert player.serious_faults() == []
    player.click(*INTO_A_FIGHT)
    assert player.serious_faults() == []
    if phone:
        expect(player.page.locator(".foe-rules")).to_be_in_viewport(ratio=1)
        for tab in ("hero", "quests", "log", "shop"):
            player.page.locator(f"[data-tab={tab}]").tap()
            assert player.serious_faults() == []
    player.page.locator(".price-list button").first.click()
    expect(player.page.locator(".ware").first).to_be_visible()
    assert player.serious_faults() == []


def test_a_card_from_a_strangers_pack_is_plain_text_with_a_stand_in_picture(player: Player):
    Delver(player).send(*INTO_A_FIGHT)
    exported = player.page.request.get(f"/page/games/{player.id}/record").text()
    record = json.loads(exported.replace(MONSTER, "no-such-picture"))
    name = "<script>alert(1)</script>"
    record["pack"]["monsters"]["no-such-picture"]["name"]["en"] = name
    answer = player.page.request.post("/page/records", data=json.dumps(record))
    assert answer.ok, answer.text()
    player.id = answer.json()["id"]
    player.sit_down()
    card = player.page.locator('[data-card="no-such-picture"]')
    expect(card.locator(".card-name")).to_have_text(name)
    expect(card.locator(".card-art use")).to_have_attribute(
        "href", re.compile("/boards/dungeon/art/monsters.svg#bone-warden$")
    )
    expect(player.log).to_contain_text(name)
    expect(player.table.locator("script")).to_have_count(0)


def test_the_form_seats_heroes_and_the_mode_follows_the_head_count(player: Player):
    player.visit("new", GAME)
    player.page.get_by_role("radio", name="3", exact=True).check()
    expect(player.page.get_by_role("radio", name="Co-op")).to_be_checked()
    player.page.get_by_role("group", name="Player 3").get_by_role("radio", name="Diver").check()
    assert player.serious_faults() == []

    player.page.get_by_role("radio", name="Solo").check()
    expect(player.page.get_by_role("radio", name="1", exact=True)).to_be_checked()
    player.page.get_by_role("radio", name="Pilgrim").check()
    player.button("Start").click()
    player.follow_into_game()
    assert [hero["id"] for hero in player.sight()["view"]["heroes"]] == ["pilgrim"]
    player.expect_refusal(422)  # met on the way, while the mode and the head count differ
