"""Dead & Alive at every size of screen, in Russian, with tips on."""

from typing import Any

import pytest
from playwright.sync_api import expect

from page.fit import hide_art, misfits
from page.player import Player
from page.positions import AMMO, BAT, FRUIT, FUEL, GAME, HOUSE, SURVIVOR, walk


@pytest.fixture
def player(new_player) -> Player:
    return new_player(locale="ru-RU", phone=True)


def answer(player: Player, sight: dict[str, Any]) -> None:
    if sight["prompt"]["kind"] == "attack":
        control = player.button("Вести бой")
    elif sight["prompt"]["kind"] == "overfull":
        control = player.control(f"drop {sight['view']['items'][-1]}")
    else:
        control = player.control("move up" if "move up" in sight["actions"] else "move left")
    with player.moving():
        control.tap()


@pytest.mark.parametrize(
    ("size", "options"),
    [
        ((360, 640), {"character": "swat", "size": 4, "lives": 30, "kill_on": 4, "bag": 2}),
        ((844, 340), {"character": "maniac", "size": 12, "lives": 1}),
    ],
    ids=["upright", "sideways"],
)
def test_every_question_of_a_game_fits_and_so_does_its_ending(player: Player, size, options):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    player.create(GAME, dice="computer", options=options)
    player.sit_down()
    expect(player.page.locator(".tip > p")).to_be_visible()
    hide_art(player.page)
    met = set()
    while not (sight := player.sight())["outcome"]:
        met.add(sight["prompt"]["kind"])
        assert misfits(player.page) == [], sight["prompt"]["text"]
        answer(player, sight)
    assert met >= {"explore", "attack"}, "the server's seed must lead to a fight"
    expect(player.dialog).to_contain_text(sight["outcome"]["title"])
    assert misfits(player.page) == []


def test_the_most_crowded_questions_fit(player: Player):
    finds = [step for find in (FUEL, BAT, FRUIT, SURVIVOR) for step in ("move up", *find)]
    player.create(GAME, *finds, options={"character": "maniac", "bag": 5})
    player.sit_down()
    assert misfits(player.page) == [], "a bag with many uses"
    player.button("Бросить коктейль").tap()
    expect(player.page.locator("[data-risk]")).to_have_count(2)
    assert misfits(player.page) == [], "aiming"
    player.button("Отмена").tap()
    player.click("move up")
    assert misfits(player.page) == [], "two real dice"
    player.click(*AMMO)
    assert misfits(player.page) == [], "an overfull bag"
    player.click("drop fruit", "move up", HOUSE, "roll 2")
    assert misfits(player.page) == [], "five attacks"
    player.page.locator("[data-tab=more]").tap()
    player.click("attack fists")
    assert misfits(player.page) == [], "one real die"


def test_the_bag_its_menus_and_the_shells_dialogs_fit(player: Player):
    player.create(GAME, "move up", *BAT, *walk("left up up right"))
    player.sit_down()
    player.page.locator("[data-tab=bag]").tap()
    player.page.locator(".bag button").tap()
    expect(player.page.locator(".menu-entry")).to_have_count(5)
    assert misfits(player.page) == [], "a menu"
    player.button("Закрыть").tap()
    player.control("move down").tap()
    expect(player.dialog).to_be_visible()
    assert misfits(player.page) == [], "a warning"
    player.button("Отмена").tap()
    player.button("Настройки").tap()
    assert misfits(player.page) == [], "the settings"
    player.visit("replay", player.id)
    assert misfits(player.page) == [], "a replay"


def test_the_words_on_a_control_grow_with_the_systems_where_there_is_room(player: Player):
    player.create(GAME, "move up", *FRUIT)
    player.sit_down()
    words = player.page.locator(".bag-action").first
    expect(words).to_have_css("font-size", "13px")
    player.page.evaluate("document.documentElement.style.fontSize = '130%'")
    player.page.set_viewport_size({"width": 390, "height": 664})
    expect(words).to_have_css("font-size", "16.9px")
