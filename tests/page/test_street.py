"""Dead Man's Hand on the map: placing, moving, shooting, replies and the curtain."""

from collections.abc import Callable

from playwright.sync_api import expect

from page.player import Player
from page.street_player import ENEMY_BOSS, ENEMY_DUDE, RIFLEMAN, Gunfight

NewPlayer = Callable[..., Player]


def look_at_cards(player: Player) -> None:
    player.button("Look at my cards").click()
    expect(player.page.locator(".curtain")).to_be_visible()
    player.button("It’s me").click()


def test_a_gang_is_placed_and_walks_in_through_a_door(player: Player):
    fight, page = Gunfight(player, setup="manual"), player.page
    boss = fight.until("choose-place")["guide"]["model"]
    outside, inside = next(way for way in fight.doorways() if fight.is_legal("place {} at {},{}".format(boss, *way[0])))
    fight.sit_down()
    fight.show_whole_table()
    expect(page.locator(".legal-ground")).to_be_visible()
    page.mouse.click(*fight.on_screen(450, 600))
    expect(page.locator(".refusal")).to_contain_text("cm from its own end of the table. Place it within 45 cm")
    assert player.serious_faults() == []
    with player.moving():
        page.mouse.click(*fight.on_screen(*outside))
    for _seat in range(2):
        with player.moving():
            player.button("Place for me").click()
    assert [model["status"] for model in fight.sight()["view"]["models"]] == ["in"] * 6

    while fight.until("choose-move")["guide"]["model"] != boss:
        player.send("skip")
    page.reload()
    player.wait_to_be_asked()
    fight.show_whole_table()
    page.mouse.move(*fight.on_screen(450, 600))
    expect(page.locator(".refusal")).to_contain_text("more than the 10 cm allowed")
    expect(page.locator(".ghost")).to_be_visible()
    page.mouse.move(*fight.on_screen(*fight.model(boss)["spot"][:2]))
    page.mouse.down()
    page.mouse.move(*fight.on_screen(*inside), steps=2)
    expect(page.locator(".tape")).to_be_visible()
    with player.moving():
        page.mouse.up()
    moved = next(event["facts"] for event in fight.sight()["events"] if event["kind"] == "moved")
    assert len(moved["path"]) > 2, "the path bends round the door's jamb"
    assert all(abs(got - wanted) <= 2 for got, wanted in zip(moved["path"][-1], inside, strict=False))


def test_a_card_a_shot_and_a_duck_back_lead_to_the_end_and_the_replay(player: Player):
    fight, page = Gunfight(player, turn_limit=1), player.page
    fight.until("choose-plan")
    fight.sit_down()
    look_at_cards(player)
    sharpen = next(offer for offer in fight.sight()["offers"] if "its shots get" in (offer["hint"] or ""))
    with player.moving():
        page.locator(f'.hand-card.lit[data-card="{sharpen["subject"]}"]').click()
    expect(page.locator(".played")).to_contain_text("its shots get")
    player.click("pass")
    fight.declare("aim shoot shoot")
    expect(page.locator(".played")).to_have_count(0)
    expect(page.locator(".tag.shot")).to_have_count(3)
    expect(player.control(f"shoot {ENEMY_BOSS}")).to_contain_text("+1 aim")
    chances = [int(line.split()[1].rstrip("%")) for line in page.locator(".plaque em").all_inner_texts()]
    assert chances == sorted(chances, reverse=True)
    assert player.serious_faults() == []
    with player.moving():
        fight.token(ENEMY_BOSS).click()

    expect(page.locator(".tag.threat")).to_be_visible()
    player.click(f"duck {ENEMY_BOSS}")
    before = fight.model(ENEMY_BOSS)["spot"]
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".survey")).to_contain_text("Shoots back")
    player.press("Enter")
    assert fight.model(ENEMY_BOSS)["spot"] == [before[0], before[1] - 10, 0]
    player.click("roll 1", "roll 2")  # the Outlaws' test to keep the card, and then the shot
    expect(page.locator(".tray")).to_contain_text("−1 target moved")

    player.click(f"shoot {ENEMY_DUDE}", "pass", "roll 20")
    expect(page.locator(".log p", has_text="Crow is out").locator("span").first).to_be_visible()
    while fight.until("choose-move")["view"]["order"]:
        player.send("skip")
    page.reload()
    player.wait_to_be_asked()
    fight.until("the end", player.click)
    expect(player.dialog).to_contain_text("The Lawmen win")
    player.link("Replay").click()
    player.button("To the end").click()
    expect(page.locator(".chip .struck")).to_have_count(1)


def test_by_keyboard_a_plan_is_composed_its_shot_repeated_and_a_point_chosen(player: Player):
    fight, page = Gunfight(player), player.page
    fight.until("choose-plan")
    fight.sit_down()
    player.strike("KeyC")
    player.strike("KeyC")
    player.press("Digit3", "Digit3", "Digit1")
    player.press(player.control(f"shoot {ENEMY_DUDE}").get_attribute("data-keys").split()[0])
    player.press("KeyZ")
    player.press("Digit3")
    expect(player.prompt).to_contain_text("Roll a d20 for the shot at Crow")
    player.press("Digit3")

    start = fight.model(RIFLEMAN)["spot"]
    for _ in range(11):
        player.strike("KeyD")
    expect(page.locator(".refusal")).to_be_visible()
    page.keyboard.press("Escape")
    player.strike("KeyA")
    player.press("Enter")
    assert fight.model(RIFLEMAN)["spot"] == [start[0], start[1] - 10, 0]


def test_a_card_that_foils_a_move_stays_on_show_and_says_so(new_player: NewPlayer):
    player = new_player(phone=True)
    fight = Gunfight(player, ("activation", "enemy-move"))
    fight.until("choose-move")
    player.send(next(action for action in fight.sight()["actions"] if action.startswith("move")))
    trip = next(offer for offer in fight.sight()["offers"] if "move is lost" in (offer["hint"] or ""))
    player.send(trip["action"])
    fight.sit_down()
    player.click("pass")
    expect(player.prompt).to_contain_text("move up to")
    expect(player.page.locator(".played")).to_contain_text("stumbles and gets nowhere")


def test_a_phone_shows_the_roll_and_the_harm_and_its_overview_can_be_read(new_player: NewPlayer):
    player = new_player(phone=True)
    fight, page = Gunfight(player), player.page
    fight.until("choose-plan")
    player.send("declare shoot shoot move")
    fight.sit_down()
    player.click(f"shoot {ENEMY_DUDE}", "pass", "roll 20")
    expect(page.locator(".news p")).to_have_text(["Crow is out"])
    expect(page.locator(".news")).to_be_visible()
    is_on_top = """(tray) => {
        const { x, y, width, height } = tray.getBoundingClientRect();
        tray.style.pointerEvents = "auto";
        const found = document.elementFromPoint(x + width / 2, y + height / 2);
        tray.style.pointerEvents = "";
        return tray.contains(found);
    }"""
    assert page.locator(".tray").evaluate(is_on_top)

    fight.show_whole_table()
    expect(fight.token(RIFLEMAN).locator(".far-number")).to_be_visible()
    for label in (fight.token(RIFLEMAN).locator(".far-number"), page.locator(".tag text").first):
        assert label.evaluate("(text) => text.getBoundingClientRect().height") >= 11
    player.click(f"shoot {ENEMY_BOSS}")
    expect(page.locator(".news p")).to_have_count(0)


def test_the_screen_does_not_tell_whether_a_hand_has_an_answer(player: Player):
    screens, choices = [], []
    for moment in ("enemy-shot", "activation"):
        fight = Gunfight(player, ("activation", moment))
        fight.until("choose-plan")
        player.send("declare aim shoot shoot")
        fight.sit_down()
        player.click(f"shoot {ENEMY_BOSS}")
        screens.append(player.page.locator(".showdown").aria_snapshot())
        choices.append(fight.sight()["actions"])
        expect(player.page.locator("dialog[open], .hand-card")).to_have_count(0)
    assert choices[0] != choices[1]
    assert screens[0] == screens[1]
    assert "You draw" not in screens[0]

    look_at_cards(player)
    expect(player.page.locator(".hand-card")).to_have_count(5)
    player.click("pass")
    expect(player.page.locator(".hand-card")).to_have_count(0)


def test_a_finger_proposes_a_move_and_a_broken_off_drag_commits_nothing(new_player: NewPlayer):
    player = new_player(phone=True, locale="ru-RU")
    fight, page = Gunfight(player), player.page
    x, y, _ = fight.until("choose-move")["view"]["models"][RIFLEMAN - 1]["spot"]
    fight.sit_down()
    revision, session = fight.sight()["revision"], page.context.new_cdp_session(player.tab)

    def touch(kind: str, *ys: int) -> None:
        points = [dict(zip("xy", fight.on_screen(x, each), strict=True)) for each in ys]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", y)
    touch("touchMove", y + 30)
    touch("touchMove", y + 60)
    expect(page.locator(".ghost")).to_be_visible()
    touch("touchCancel")
    expect(page.locator(".ghost")).to_have_count(0)
    page.touchscreen.tap(*fight.on_screen(x, y + 60))
    expect(page.locator(".sighted").first).to_contain_text("Попадание")
    assert (fight.sight()["revision"], page.evaluate("scrollY")) == (revision, 0)
    assert player.serious_faults() == []
    with player.moving():
        player.button("Сюда").tap()
    assert fight.model(RIFLEMAN)["spot"][1] > y + 50


def test_replies_that_a_phone_has_no_room_for_are_counted(new_player: NewPlayer):
    player = new_player(phone=True, locale="ru-RU")
    fight, page = Gunfight(player, bad_gang="boss dude dude" + " dude:repeater" * 3), player.page
    fight.until("choose-plan")
    player.send("declare aim shoot shoot")
    fight.sit_down()
    player.click(f"shoot {ENEMY_DUDE}")
    hidden = page.locator(".frame-more [data-action]").count()
    assert hidden > 0
    expect(page.locator("[data-tab=more] .frame-count")).to_have_text(str(hidden))
