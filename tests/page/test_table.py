"""What the shell does at any table, shown on Dead & Alive."""

from playwright.sync_api import expect

from page.player import Player
from page.positions import BAT, FRUIT, GAME, ONE_ZOMBIE, TWO_ZOMBIES, walk

MECHANIC = {"character": "mechanic"}


def test_a_reload_in_mid_fight_loses_nothing(player: Player):
    player.create(GAME, "move up", *TWO_ZOMBIES, options=MECHANIC)
    player.sit_down()
    player.click("attack crowbar", "roll 4")
    story, question = player.log.text_content(), player.prompt.text_content()

    player.page.reload()
    expect(player.prompt).to_have_text(question)
    expect(player.log).to_have_text(story)
    player.click("attack crowbar", "roll 6")
    expect(player.control("move left")).to_be_visible()
    assert player.sight()["view"]["kills"] == 2


def test_real_dice_are_tapped_or_typed(player: Player):
    player.create(GAME, options=MECHANIC)
    player.sit_down()
    player.click("move up", "roll 7")
    player.press("Digit1", "Digit1")
    assert player.sight()["view"]["items"] == ["crowbar", "ammo"]

    player.press("ArrowUp")
    player.press("Numpad7")
    player.press("Digit1", "Backspace", "Digit7")
    player.press("Digit1")
    player.press("Digit9", "Digit4")
    expect(player.page.locator(".tray")).to_contain_text("4 + 2 crowbar = 6")


def test_a_step_with_no_choice_plays_itself(player: Player):
    player.create(GAME, "move up", *ONE_ZOMBIE)
    player.sit_down()
    player.click("roll 2", "roll 6")
    assert player.sight()["view"]["kills"] == 1


def test_undo_is_free_until_a_roll_and_then_asks(player: Player):
    player.create(GAME, "move up", *FRUIT)
    player.sit_down()
    player.click("use fruit")
    player.press("KeyU")
    expect(player.log).not_to_contain_text("You eat")
    assert (player.sight()["view"]["items"], player.sight()["take_backs"]) == (["fruit"], 0)

    player.button("Undo").click()
    expect(player.dialog).to_contain_text("wrong roll")
    player.button("Cancel").click()
    assert player.sight()["take_backs"] == 0
    player.button("Undo").click()
    with player.moving():
        player.button("Take back").click()
    assert (player.sight()["view"]["items"], player.sight()["take_backs"]) == ([], 1)


def test_a_move_in_another_tab_is_caught_up_with(player: Player):
    player.create(GAME)
    player.sit_down()
    player.send("move left", *BAT)
    player.click("move up")
    expect(player.log).to_contain_text("bat")
    assert player.sight()["view"]["position"] == [11, 10]
    player.expect_refusal(409)


def test_a_click_skips_the_show(new_player):
    player = new_player(speed="slow")
    player.page.clock.install()
    player.create(GAME, dice="computer", options={"character": "maniac", "lives": 99})
    player.sit_down()
    player.page.clock.pause_at("2100-01-01")
    with player.moving():
        player.control("move up").click()
        expect(player.log).to_contain_text("You go")
        expect(player.table).to_have_attribute("aria-busy", "true")
        player.prompt.locator("..").click()


def test_a_tip_shows_once_and_can_be_switched_off(player: Player):
    player.create(GAME, options=MECHANIC)
    player.sit_down()
    tip = player.page.locator(".tip")
    first = tip.locator("p").text_content()
    player.click("move up", *BAT)
    expect(tip).to_be_visible()
    expect(tip).not_to_contain_text(first)

    player.button("No more tips").click()
    player.click("move up", *ONE_ZOMBIE)
    expect(tip).to_be_hidden()


def test_a_thing_explains_itself_and_links_to_its_rule(player: Player):
    player.create(GAME, *walk("up"), options=MECHANIC | {"lives": 15})
    player.sit_down()
    player.page.locator(".bag").get_by_role("button", name="Crowbar").hover()
    tooltip = player.page.get_by_role("tooltip")
    expect(tooltip).to_contain_text("+2")

    tooltip.get_by_role("button").click()
    expect(player.dialog.locator("[data-rule=fights]")).to_contain_text("Our rulings")
    expect(player.dialog).to_contain_text("Lives: 15")
    player.strike("Escape")
    player.click("move left")


def test_a_long_press_explains_a_card_without_choosing_it(new_player):
    player = new_player(phone=True)
    player.create(GAME, "move up", *ONE_ZOMBIE, options=MECHANIC)
    player.sit_down()
    box = player.control("attack crowbar").bounding_box()
    screen = player.page.context.new_cdp_session(player.tab)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(player.page.get_by_role("tooltip")).to_contain_text("4 or more")
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(player.page.get_by_role("tooltip")).to_be_visible()
    assert player.sight()["prompt"]["kind"] == "attack"


def test_the_language_follows_the_browser_until_it_is_switched(new_player):
    player = new_player(locale="ru-RU")
    player.create(GAME, "move up", *BAT)
    player.sit_down()
    expect(player.page.locator("html")).to_have_attribute("lang", "ru")
    expect(player.log).to_contain_text("бит")

    player.button("Настройки").click()
    player.page.get_by_label("English").click()
    expect(player.log).to_contain_text("bat")
    player.page.reload()
    expect(player.button("Settings")).to_be_visible()
