import re

from playwright.sync_api import expect

from page.player import Player
from page.positions import AMMO, BAT, FRUIT, FUEL, GAME, HOUSE, SURVIVOR, walk


def test_a_move_that_walls_off_the_exit_asks_first(player: Player):
    player.create(GAME, *walk("left left up up right right"))
    player.sit_down()
    player.control("move down").click()
    expect(player.dialog).to_contain_text("no longer win")
    player.strike("Enter")
    expect(player.dialog).to_have_count(0)
    assert player.sight()["view"]["position"] == [9, 11]

    player.press("KeyS", "KeyY")
    assert player.sight()["view"]["position"] == [10, 11]


def test_a_molotov_is_aimed_on_the_map_and_asks_first(player: Player):
    player.create(GAME, "move up", *FUEL)
    player.sit_down()
    player.button("Throw a Molotov").click()
    expect(player.control("move left")).to_have_count(0)
    player.control("burn left").click()
    expect(player.dialog).to_contain_text("kills you")
    with player.moving():
        player.dialog.get_by_role("button", name="Throw a Molotov").click()

    player.click("roll 2", "roll 2", "roll 2", "roll 1")
    expect(player.dialog).to_contain_text(player.sight()["outcome"]["title"])
    assert player.sight()["outcome"]["reason"] == "burnt"
    expect(player.dialog.locator(".tally div").last).to_have_text(re.compile(r"^\D*0\D*$"))


def test_an_overfull_bag_blocks_the_way_until_something_goes(player: Player):
    player.create(GAME, "move up", *BAT, "move up", *FRUIT, "move up", *AMMO, options={"bag": 2})
    player.sit_down()
    expect(player.control("move up")).to_have_count(0)
    player.click("drop ammo")
    expect(player.prompt).to_be_focused()
    player.click("move up")
    assert player.sight()["view"]["items"] == ["bat", "fruit"]


def test_a_weapon_goes_to_a_companion_and_back(player: Player):
    player.create(GAME, "move up", *BAT, *walk("up up", SURVIVOR))
    player.sit_down()
    player.page.locator(".bag button").click()
    player.click("give bat 2")
    assert [companion["weapon"] for companion in player.sight()["view"]["companions"]] == [None, "bat"]

    player.button("Companion B").click()
    player.click("take 2")
    assert player.sight()["view"]["items"] == ["bat"]


def test_fighting_on_repeats_the_attack_until_the_weapon_fails(player: Player):
    player.create(GAME, "move up", HOUSE, "roll 2", options={"character": "maniac"})
    player.sit_down()
    player.click("attack shotgun", "roll 5")
    player.press("KeyF")
    player.click("roll 2", "roll 1")
    expect(player.control("attack chainsaw")).to_be_visible()
    assert player.sight()["view"]["items"] == ["chainsaw", "empty-shotgun"]

    expect(player.control("attack chainsaw")).to_contain_text("noisy")
    player.click("attack chainsaw", "roll 6", "roll 4")
    expect(player.page.locator(".tray")).to_contain_text(re.compile(r"killed\..*noise goes unheard"))


def test_on_a_phone_the_ways_on_are_big_and_a_drag_chooses_nothing(new_player):
    player = new_player(phone=True)
    player.create(GAME, options={"size": 20})
    player.sit_down()
    way = player.control("move left")
    expect(way).to_be_in_viewport(ratio=1)
    box = way.bounding_box()
    assert min(box["width"], box["height"]) >= 48

    way.hover()
    player.page.mouse.down()
    player.page.mouse.move(box["x"] + 60, box["y"] + 60, steps=4)
    player.page.mouse.up()
    assert way.bounding_box()["x"] > box["x"]
    assert player.sight()["steps"] == 0

    with player.moving():
        player.control("move up").tap()

    player.click(*SURVIVOR)
    expect(player.page.locator(".beacon")).to_have_text("Way out")


def test_on_a_phone_both_dice_keep_clear_of_their_caption(new_player):
    player = new_player(phone=True)
    player.create(GAME, "move up", HOUSE, "roll 6", options={"character": "swat"})
    player.sit_down()
    tray = player.page.locator(".tray-dice")
    tray.evaluate("tray => tray.append(tray.firstChild.cloneNode(true))")  # as the computer's dice show a 2d6
    first, second = (die.bounding_box() for die in tray.locator(".die").all())
    assert first["x"] >= 0
    assert second["x"] + second["width"] <= player.page.locator(".tray-caption").bounding_box()["x"]


def test_lives_stay_in_sight_while_the_bag_is_overfull(new_player):
    player = new_player(phone=True)
    player.create(GAME, "move up", *BAT, "move up", *FRUIT, "move up", *AMMO, options={"bag": 2})
    player.sit_down()
    expect(player.page.locator(".frame-status .hero-lives")).to_be_in_viewport()


def test_a_companions_roll_is_asked_for_by_name(player: Player):
    player.create(GAME, *walk("up"), "move up", HOUSE, "roll 6", "attack fists", "roll 6")
    player.sit_down()
    expect(player.prompt).to_contain_text("for companion A")


def test_the_attack_cards_go_when_the_hero_dies(player: Player):
    player.create(GAME, "move up", HOUSE, "roll 6", options={"character": "swat", "lives": 1})
    player.sit_down()
    player.click("attack m16", "roll 1")
    expect(player.page.locator(".choices .card")).to_have_count(0)


def test_the_drawings_stay_when_the_server_is_out_of_reach(player: Player):
    player.create(GAME, "move up", *BAT)
    player.sit_down()
    player.page.wait_for_load_state("networkidle")
    player.page.context.set_offline(True)
    player.control("move up").click()
    expect(player.page.locator(".toast")).to_be_visible()
    expect(player.page.locator(".bag .item use")).to_be_visible()
    player.page.close()  # or it could log another failed request
    player.errors[:] = [error for error in player.errors if "/page/games/" not in error]
