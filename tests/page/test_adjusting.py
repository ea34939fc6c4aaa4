"""Correcting by hand, and naming drawn cards, on the page."""

from playwright.sync_api import expect

from page.positions import GAME, walk


def dial(player, head):
    return player.dialog.locator(f'[data-dial="adjust {head}"]')


def test_several_things_are_corrected_on_a_phone_and_the_game_is_marked(new_player):
    player = new_player(phone=True)
    player.create(GAME, options={"character": "swat", "size": 4})
    player.sit_down()
    player.button("Adjust").click()
    dial(player, "lives").get_by_role("button", name="One less").click(click_count=2)
    dial(player, "remove").locator("select").select_option("m16")
    dial(player, "add").locator("select").select_option(label="Axe")
    expect(player.dialog.get_by_role("status")).to_contain_text("Into the bag: axe.")
    assert player.serious_faults() == []
    with player.moving():
        player.button("Apply").click()
    assert [player.sight()["view"][field] for field in ("lives", "items")] == [8, ["ammo", "axe"]]
    expect(player.log).to_contain_text("Adjusted by hand. Your lives: 10 → 8.")

    player.button("Adjust").click()
    dial(player, "position").locator("svg").click(position={"x": 12, "y": 12})
    player.button("Apply").click()
    expect(player.dialog).to_contain_text("its result doesn't count")
    player.visit("home")
    expect(player.page.locator(f'.saved a[href*="{player.id}"]').first).to_contain_text("adjusted")


def test_a_companion_s_leaving_does_not_misdirect_the_next_change(player):
    player.create(GAME, *walk("up up up"))
    player.sit_down()
    player.button("Adjust").click()
    for who, lives in ((1, "0"), (2, "2")):
        dial(player, f"companion {who}").get_by_role("spinbutton").fill(lives)
    player.press("Enter")
    assert [(each["number"], each["lives"]) for each in player.sight()["view"]["companions"]] == [(2, 2), (3, 5)]


def test_the_other_player_must_agree_and_a_refusal_is_shown_first(player):
    player.create("dead-mans-hand", dice="computer", options={"setup": "quick", "scene": "jailbreak-1"})
    tokens = player.page.request.post(f"/page/games/{player.id}/open").json()["tokens"]
    while (sight := player.sight())["prompt"]["kind"] != "choose-plan":
        if sight["actions"]:
            player.send(sight["actions"][0])
        player.token = tokens[player.sight()["awaited"]]
    player.sit_down()
    for answer, markers in (("Cancel", 0), ("I agree", 1)):
        player.strike("KeyJ")
        dial(player, "position 1").get_by_role("spinbutton").first.fill("0")
        expect(player.dialog.get_by_role("status")).to_contain_text("off the table")
        expect(player.button("Apply")).to_be_disabled()
        dial(player, "position 1").get_by_role("spinbutton").first.fill("")
        dial(player, "markers 1").get_by_role("spinbutton").fill("1")
        expect(player.dialog.get_by_role("status")).to_contain_text("markers: 0 → 1")  # the refusal is lifted
        player.page.keyboard.press("Enter")
        expect(player.dialog).to_contain_text("do you agree?")
        player.button(answer).click()
        expect(player.log.get_by_text("markers: 0 → 1")).to_have_count(markers)
        assert player.sight()["view"]["models"][0]["markers"] == markers


def test_a_drawn_card_is_named_by_a_few_letters_in_either_language(player):
    player.create("dungeon", dice="real-cards")
    player.sit_down()
    player.page.keyboard.type("zzz")
    player.page.keyboard.press("Enter")
    expect(player.table).to_contain_text("No card that can be drawn now has that name.")
    player.page.get_by_role("searchbox").fill("звон")
    player.press("Enter")
    assert player.sight()["view"]["heroes"][0]["id"] == "bellringer"
    player.page.keyboard.type("fl st")
    player.press("Enter")
    assert player.sight()["view"]["map"][-1]["id"] == "flooded-stair"
