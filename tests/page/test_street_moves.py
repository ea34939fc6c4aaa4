"""The rarer choices on the map: roofs, horses, charges, the escape road, and undoing a move."""

import pytest
from playwright.sync_api import expect

import lonetable
from lonetable.games.dead_mans_hand.rules.town.paths import walk
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from page.player import Player
from page.street_player import ENEMY_DUDE, GAME, GANG, RIFLEMAN, Gunfight

TOWN = lonetable.load(GAME).pack.towns["dry-gulch"]


def head_for(fight, number, goal, verb):
    """Only this model moves, through the routes, until it is offered that. Then the page is opened there."""
    for _ in range(400):
        sight = fight.sight()
        offers = [offer for offer in sight["offers"] if offer["facts"].get("model") == number]
        if found := next((offer for offer in offers if offer["verb"] == verb), None):
            fight.player.sit_down()
            return found["action"]
        moves = [offer for offer in offers if offer["verb"] == "move"]
        best = min(moves, key=lambda move: walk(TOWN, Spot(*move["facts"]["path"][-1]), goal), default=None)
        fight.player.send(best["action"] if best else fight.routine(sight))
    raise AssertionError(f"model {number} was never offered {verb}")


def click(fight, locator):
    begin = fight.page.locator("[data-stage=begin]")
    if begin.is_visible():
        begin.click()
    with fight.player.moving():
        locator.click()


@pytest.mark.parametrize(("verb", "goal"), [("climb", TOWN.stairs[1].foot), ("mount", TOWN.horses[1])])
def test_a_model_takes_the_stairs_or_a_horse(player: Player, verb, goal):
    fight = Gunfight(player)
    click(fight, player.control(head_for(fight, RIFLEMAN, goal, verb)))
    model = fight.model(RIFLEMAN)
    assert (model["spot"][2], model["mounted"]) == ((1, False) if verb == "climb" else (0, True))


def test_a_click_on_an_enemy_in_reach_charges_him(player: Player):
    fight = Gunfight(player)
    fight.until("choose-plan")
    action = head_for(fight, RIFLEMAN, Spot(*fight.model(ENEMY_DUDE)["spot"]), "charge")
    click(fight, fight.token(int(action.split()[3])))
    assert "charged" in [event["kind"] for event in fight.sight()["events"]]


def test_a_declaration_is_undone(player: Player):
    fight = Gunfight(player)
    fight.until("choose-plan")
    fight.sit_down()
    fight.declare("move move move")
    player.press("KeyU")
    expect(player.prompt).to_contain_text("awaits your order")


def test_the_escape_road_is_picked_and_a_guard_placed_on_the_jails_roof(player: Player):
    fight = Gunfight(player, scene="jailbreak-3", setup="manual", good_gang=f"{GANG} dude")
    road = fight.until("choose-road")["actions"][-1]
    fight.sit_down()
    player.click(road)
    assert fight.sight()["view"]["road"] == road.removeprefix("road ")
    guard = fight.sight()["guide"]["model"]
    fight.show_whole_table()
    player.strike("KeyT")
    jail = TOWN.building_of("jail").centre
    with player.moving():
        player.page.mouse.click(*fight.on_screen(jail.x, jail.y))
    assert fight.model(guard)["spot"][2] == 1


def test_a_phone_opens_on_both_gangs_with_the_tip_clear_of_them(new_player):
    fight = Gunfight(new_player(phone=True))
    fight.until("give-card")
    fight.sit_down()
    street, tip = (fight.page.locator(part).bounding_box() for part in (".street", ".tip"))
    for number in (RIFLEMAN, ENEMY_DUDE):
        assert tip["y"] + tip["height"] < fight.token(number).bounding_box()["y"] < street["y"] + street["height"]


def test_a_double_click_places_one_model_and_the_mouse_resting_on_it_is_not_refused(player: Player):
    fight, page = Gunfight(player, setup="manual"), player.page
    x, y, _ = fight.until("choose-place")["offers"][0]["facts"]["spot"]
    fight.sit_down()
    fight.show_whole_table()
    asked = []
    with player.moving():
        page.mouse.click(*fight.on_screen(x, y))
    page.on("request", lambda request: "preview" in request.url and asked.append(request.post_data))
    page.evaluate("window.msBetweenPresses = 150")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.mouse.move(*fight.on_screen(x + 4, y))
    fight.sight()  # a round trip, after which a refusal would be on show
    expect(page.locator(".refusal")).to_have_count(0)
    assert asked == []
    page.mouse.move(*fight.on_screen(450, 600))
    expect(page.locator(".refusal")).to_be_visible()


def test_the_way_out_is_the_streets_end_and_a_card_is_read_on_an_old_phone(new_player):
    fight = Gunfight(new_player(phone=True), scene="jailbreak-3", good_gang=f"{GANG} dude")
    page = fight.page
    page.add_init_script("delete Element.prototype.checkVisibility")
    fight.until("choose-plan")
    fight.sit_down()
    left, _, right, _ = fight.sight()["view"]["town"]["street"]
    painted = page.locator(".way-out rect").evaluate("(band) => [band.getBBox().x, band.getBBox().width]")
    assert painted == [left, right - left]
    page.locator("[data-tab=hand]").tap()
    page.locator("[data-focus=veil]").tap()
    fight.player.dialog.locator(".primary").tap()
    sharpen = next(offer for offer in fight.sight()["offers"] if "its shots get" in (offer["hint"] or ""))
    card = page.locator(f'.hand-card.lit[data-card="{sharpen["subject"]}"]')
    expect(card.get_by_text("its shots get")).to_be_visible()
    with fight.player.moving():
        card.tap()
