"""The game in examples/twenty, installed as a plug-in, on a phone."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from page.fit import misfits
from page.serving import serving
from plugins.installing import the_example_installed


@pytest.fixture(scope="module")
def twenty_server(tmp_path_factory):
    with ExitStack() as stack:
        with the_example_installed(tmp_path_factory.mktemp("site")):
            address = stack.enter_context(serving("lonetable", tmp_path_factory.mktemp("home")))
        yield address


@pytest.fixture
def player(new_player, twenty_server):
    return new_player(server=twenty_server, phone=True)


def test_it_is_played_by_touch_and_counted_in_the_results(player):
    player.create("twenty", options={"goal": 10})
    player.sit_down()
    for action in ("roll 6", "bank", "roll 2"):
        with player.moving():
            player.control(action).tap()
    expect(player.page.locator(".figures")).to_have_text("Banked6At stake2Turns left2")
    expect(player.button("Undo")).to_be_visible()
    for lacking in ("Hint", "Adjust"):
        expect(player.button(lacking)).to_have_count(0)
    assert player.serious_faults() == []
    assert misfits(player.page) == []
    with player.moving():
        player.control("dare").tap()
    player.control("roll 2").tap()
    expect(player.dialog).to_contain_text("You made it")
    player.visit("results")
    expect(player.page.locator("main")).to_contain_text("Won 1 of 1")
    expect(player.page.locator("main")).not_to_contain_text("pack")


def test_no_screen_offers_a_printout_or_a_pack(player):
    player.visit("home")
    expect(player.page.locator("article[data-game=dungeon] .box-links")).to_contain_text("Print")
    expect(player.page.locator("article[data-game=twenty] .box-links > *")).to_have_text(
        ["Set up your own game", "Rules"]
    )
    for screen in ("new", "rules"):
        player.visit(screen, "twenty")
        expect(player.page.locator("main h1")).to_have_text("Twenty")
        expect(player.page.locator("main")).not_to_contain_text("Print")
    player.visit("packs")
    expect(player.page.locator(".pack-starts")).to_contain_text("Dungeon")
    expect(player.page.locator("main")).not_to_contain_text("Twenty")
