from playwright.sync_api import expect

from web.page.player import Player
from web.page.positions import AMMO, BAT, FRUIT, FUEL, GAME, HOUSE, SURVIVOR, walk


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


def test_an_overfull_bag_blocks_the_way_until_something_goes(player: Player):
    player.create(GAME, "move up", *BAT, "move up", *FRUIT, "move up", *AMMO, options={"bag": 2})
    player.sit_down()
    expect(player.control("move up")).to_have_count(0)
    player.click("drop ammo", "move up")
    assert player.sight()["view"]["items"] == ["bat", "fruit"]


def test_a_weapon_goes_to_a_companion_and_back(player: Player):
    player.create(GAME, "move up", *BAT, *walk("up up", SURVIVOR))
    player.sit_down()
    player.page.locator(".bag button").click()
    player.click("give bat 2")
    assert [companion["weapon"] for companion in player.sight()["view"]["companions"]] == [None, "bat"]

    player.button("Companion 2").click()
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
