"""Odds and hints on Dungeon's board."""

from playwright.sync_api import expect

from page.dungeon_player import INTO_A_FIGHT, LOPSIDED, QUIET, Delver
from page.player import Player


def test_a_fights_choices_show_the_chance_to_win_it(player: Player):
    Delver(player, life=2).send(*INTO_A_FIGHT)
    player.sit_down()
    offers = [offer for offer in player.sight()["offers"] if offer["odds"]]
    assert [offer["verb"] for offer in offers] == ["counter", "counter", "fight"]
    for offer in offers:
        plaque = player.page.locator(f'[data-action="{offer["action"]}"]')
        expect(plaque.locator(".offer-odds")).to_have_text(offer["odds"]["short"])
        expect(plaque).to_contain_text(offer["odds"]["text"])
        expect(plaque.get_by_text("win this fight", exact=True)).to_be_visible()  # a hint's figure is for the game
    assert offers[-1]["odds"]["chance"] < 0.5
    expect(player.page.locator(".plaque.leading")).to_have_count(0)
    assert player.serious_faults() == []


def test_a_hint_turns_the_drawn_card_to_show_its_choice(player: Player):
    Delver(player).send("move north", QUIET, "explore", f"draw {LOPSIDED}")
    player.sit_down()
    player.button("Hint").click()
    player.button("Switch on").click()
    best = player.page.locator(".hint-choice").first
    way_up = "turned" if "upside down" in best.inner_text() else "upright"
    pointed = player.page.locator(f'.pointed[data-action$="{way_up}"]')
    expect(pointed).to_have_count(1)
    player.button("Turn the card").click()
    best.hover()
    expect(pointed).to_have_count(1)
