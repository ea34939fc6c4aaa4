"""Orders by pointing: one confirmation for an activation, and a stop when something changes it."""

from collections.abc import Callable

from playwright.sync_api import expect

from page.player import Player
from page.street_player import ENEMY_BOSS, ENEMY_DUDE, RIFLEMAN, Gunfight, wait_for_plans

NewPlayer = Callable[..., Player]


def told(fight: Gunfight, kind: str) -> list[dict]:
    return [event["facts"] for event in fight.sight()["events"] if event["kind"] == kind]


def test_a_finger_touches_ground_then_an_enemy_and_confirms_once(new_player: NewPlayer):
    player = new_player(phone=True)
    fight, page = Gunfight(player), player.page
    x, y, _ = fight.until("choose-plan")["view"]["models"][RIFLEMAN - 1]["spot"]
    fight.sit_down()
    expect(page.locator(".rings .reach")).to_have_count(3)
    revision = fight.sight()["revision"]
    page.touchscreen.tap(*fight.on_screen(x, y + 80))
    wait_for_plans(page)
    enemy_x, enemy_y = fight.on_screen(*fight.model(ENEMY_BOSS)["spot"][:2])
    page.touchscreen.tap(enemy_x, enemy_y - 18)  # a near miss counts
    order = page.locator(f'[data-order][data-target="{ENEMY_BOSS}"]')
    expect(order).to_contain_text("hit")
    assert fight.sight()["revision"] == revision
    assert player.serious_faults() == []

    with player.moving():
        order.tap()
    while fight.sight()["view"]["activation"]["model"] == RIFLEMAN:
        assert fight.sight()["prompt"]["kind"] in ("reply-move", "reply-shot", "roll-shot")
        player.click("pass" if "pass" in fight.sight()["actions"] else "roll 2")
    assert abs(fight.model(RIFLEMAN)["spot"][1] - y - 80) <= 4
    assert [shot["other_model"] for shot in told(fight, "shot")] == [ENEMY_BOSS] * 2


def test_an_order_is_given_by_keyboard_and_stops_when_its_target_falls(player: Player):
    fight, page = Gunfight(player), player.page
    targets = [each["model"] for each in fight.until("choose-plan")["guide"]["targets"]]
    fight.sit_down()
    player.strike("KeyD")
    expect(page.locator(".ghost")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("[data-order]")).to_have_count(0)
    page.keyboard.press(f"Digit{targets.index(ENEMY_DUDE) + 1}")
    expect(page.locator(".answers [role=status]").last).to_contain_text("Aim, shoot twice")
    player.press("Enter")
    player.click("pass", "roll 20")
    assert fight.sight()["prompt"]["kind"] == "choose-target"


def test_a_tripped_runner_stops_and_is_offered_his_way_again(player: Player):
    fight, page = Gunfight(player, ("activation", "enemy-move")), player.page
    x, y, _ = fight.until("choose-plan")["view"]["models"][RIFLEMAN - 1]["spot"]
    fight.sit_down()
    page.mouse.move(*fight.on_screen(x, y + 240))
    expect(page.locator("[data-order]")).to_contain_text("Run")
    page.mouse.click(*fight.on_screen(x, y + 240))
    wait_for_plans(page)
    with player.moving():
        page.mouse.click(*fight.on_screen(x, y + 240))
    first_stop = told(fight, "moved")[0]["path"][-1]
    trip = next(offer for offer in fight.sight()["offers"] if "move is lost" in (offer["hint"] or ""))
    player.button("Look at my cards").click()
    player.button("It’s me").click()
    player.click(trip["action"], "pass")
    assert (fight.sight()["prompt"]["kind"], fight.model(RIFLEMAN)["spot"][:2]) == ("choose-move", [x, y])
    with player.moving():
        player.button("Here").click()
    assert fight.model(RIFLEMAN)["spot"] == first_stop


def test_a_hinted_declaration_is_shown_as_an_order(new_player: NewPlayer):
    player = new_player(phone=True)
    fight = Gunfight(player, ("enemy-shot", "enemy-shot"))
    fight.until("choose-plan")
    fight.sit_down()
    player.button("Hint").click()
    player.button("Switch on").click()
    player.button("It’s me").click()
    expect(player.page.locator("[data-order].pointed")).to_be_visible()
    expect(player.page.locator(".frame-more")).to_be_hidden()


def test_no_model_of_a_crowd_hides_another_on_a_phone(new_player: NewPlayer):
    player = new_player(phone=True)
    fight = Gunfight(player, scene="stranger-3", bad_gang="boss" + " dude" * 7)
    fight.until("choose-model")
    fight.sit_down()
    fight.show_whole_table()
    expect(player.page.locator(".pin").first).to_be_attached()
    boxes = [base.bounding_box() for base in player.page.locator(".afoot .body > .base").all()]
    centres = [complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
    nearest = min(abs(one - other) for place, one in enumerate(centres) for other in centres[:place])
    assert nearest > 0.9 * max(box["width"] for box in boxes) > 18


def test_an_order_goes_on_after_a_reload(player: Player):
    fight, page = Gunfight(player, ("activation", "enemy-move")), player.page
    x, y, _ = fight.until("choose-plan")["view"]["models"][RIFLEMAN - 1]["spot"]
    fight.sit_down()
    page.mouse.click(*fight.on_screen(x, y + 240))
    with player.moving():
        page.locator("[data-order]").click()
    page.reload()
    player.wait_to_be_asked()
    player.click("pass")
    assert len(told(fight, "moved")) == 2
