"""What scenes and factions bring to the street: more than two gangs, objectives, and a club's own."""

import re
from collections.abc import Callable

from playwright.sync_api import expect

from page.player import Player
from page.street_player import GAME, Gunfight, wait_for_plans
from support.clubs import CLUB

NewPlayer = Callable[..., Player]
DESPERADO = re.compile("#desperados-boss$")
THREE = ["outlaws", "lawmen", "cowboys"]


def test_three_people_pick_their_edges_and_no_two_gangs_look_alike(player: Player):
    fight, page = Gunfight(player, factions=THREE, setup="manual"), player.page
    picker = fight.until("choose-end")["seat"]
    fight.sit_down()
    expect(page.locator(".street-end")).to_have_count(4)
    with player.moving():
        page.locator('[data-end="west"]').click()
    assert fight.sight()["view"]["sides"][picker]["end"] == "west"
    expect(page.locator(".taken-end")).to_have_text(THREE[picker].title())
    expect(page.locator(".street-end")).to_have_count(3)

    while len({model["seat"] for model in fight.until("choose-place")["view"]["models"] if model["spot"]}) < 3:
        player.send(fight.sight()["actions"][0])
    page.reload()
    player.wait_to_be_asked()
    bases = page.locator(".token .body > .base")
    looks = bases.evaluate_all("(all) => all.map((it) => [it.getAttribute('d'), getComputedStyle(it).fill])")
    assert [len(set(each)) for each in zip(*looks, strict=True)] == [3, 3]
    expect(page.locator(".stage-race strong")).to_have_text(["Outlaws", "Lawmen", "Cowboys"])
    expect(page.locator(".rival-hand")).to_have_count(2)


def test_a_touch_on_the_loot_takes_it_and_a_button_carries_it_out_of_town(new_player: NewPlayer):
    player = new_player(phone=True)
    fight, page = Gunfight(player, scene="raid-3"), player.page
    while (sight := fight.until("choose-plan"))["seat"] == 0:
        player.send("declare move move move")
    robber, (x, y, _) = sight["guide"]["model"], sight["view"]["loot"]["spot"]
    fight.sit_down()
    expect(page.locator(".turn-count")).to_contain_text(f"1/{sight['view']['objectives'][1]['needed']}")
    left, top = fight.on_screen(x, y)
    page.touchscreen.tap(left - 12, top + 12)  # a near miss counts
    wait_for_plans(page)
    expect(page.locator("[data-order]")).to_contain_text("take the loot", ignore_case=True)
    expect(page.locator("[data-order]")).not_to_contain_text("as far as he gets")
    with player.moving():
        page.locator("[data-order]").tap()
    while not fight.sight()["view"]["loot"]["carrier"]:
        player.click(fight.routine(fight.sight()))
    expect(fight.token(robber).locator(".carried")).to_be_visible()
    expect(page.locator(".street .loot")).to_have_count(0)
    expect(page.locator("[data-objective=carry]")).to_contain_text("has the loot")

    while fight.until("choose-plan")["guide"]["model"] != robber:
        player.send("declare move move move")
    view = fight.sight()["view"]
    near_the_road = {"north": 150, "south": view["town"]["size"][1] - 150}[view["road"]]
    player.send(f"adjust position {robber} 450,{near_the_road}")
    page.reload()
    player.wait_to_be_asked()
    with player.moving():
        player.button("I agree").tap()
    page.locator("[data-head-for]", has_text="The way out").tap()
    expect(page.locator("[data-order]")).to_contain_text("leave town")


def test_a_clubs_own_story_and_faction_are_played_and_their_names_stay_text(player: Player):
    page = player.page
    pack = page.request.post(f"/page/packs/{GAME}", data={"data": CLUB}).json()
    player.visit("new", GAME, "as-written", pack["pack"])
    story = page.locator(".programme > div > div", has_text="<b>Strike</b>")
    expect(story.locator(".part")).to_have_text(["1. <b>Dash</b>", "2. <b>Walkout</b>"])
    expect(page.locator("label:has([value=miners]) use").first).to_have_attribute("href", DESPERADO)

    options = {"pack": pack["pack"], "story": "strike", "good": "miners", "town": "dry-gulch"}
    player.create(GAME, "draw outlaws", "end north", dice="real-cards", seats=["human", "steady"], options=options)
    player.sit_down()
    expect(page.locator(".stage-cast")).to_contain_text("<b>Miners</b>")
    page.locator("[data-stage=begin]").click()
    expect(page.locator(".recruit h4")).to_have_text(["<b>Foreman</b>", "<b>Digger</b>"])
    with player.moving():
        page.locator("[data-stage=muster]").click()
    expect(page.locator(".chip").first).to_contain_text("<b>Foreman</b> 1 · <b>Runner</b>")
    expect(page.locator(".score")).to_contain_text("0/2")
    expect(page.locator(".site")).to_be_visible()
    expect(page.locator("use[href$=unknown]")).to_have_count(0)
    assert player.serious_faults() == []
    page.request.delete(f"/page/packs/{GAME}/{pack['id']}")
