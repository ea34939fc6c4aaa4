"""Dungeon on phones and wide screens: in Russian, with tips on, and with the system's text made larger."""

import pytest
from playwright.sync_api import expect

from page.dungeon_moments import LONG_GAMES, SHORT_GAMES, Moment, bulkiest, moments
from page.fit import PHONES, hide_art, misfits
from page.player import Player

QUESTIONS = {
    *("choose-first-card", "place-location", "choose-action", "spent", "in-pit", "homeward", "choose-in-fight"),
    *("finale", "stand-off", "answer-trade", "choose-prize"),
    *(f"roll-{what}" for what in ("threat", "peril", "foe", "hero", "challenger", "defender")),
    *(
        f"draw-{what}"
        for what in ("hero", "passage", "first", "stock", "quest", "loot", "location", "peril", "upheaval")
    ),
}


@pytest.fixture(scope="module")
def walked() -> list[Moment]:
    return [moment for game in LONG_GAMES for moment in moments(*game)]


@pytest.fixture
def phone(new_player) -> Player:
    player = new_player(locale="ru-RU", phone=True)
    player.page.set_viewport_size({"width": 390, "height": 664})
    player.visit("backup")
    hide_art(player.page)
    return player


def come_to(player: Player, moment: Moment) -> None:
    player.id = player.page.request.post("/page/records", data=moment.record()).json()["id"]
    player.sit_down()


def bulkiest_with(walked: list[Moment], *traits: str) -> Moment:
    return max((moment for moment in walked if moment.traits >= set(traits)), key=lambda moment: moment.bulk)


def make(player: Player, action: str) -> None:
    """Press the action's control, wherever it lies. One that waits in a menu is sent past the page."""
    if not player.control(action).count():
        player.token = player.page.request.post(f"/page/games/{player.id}/open").json()["tokens"][
            player.sight()["awaited"]
        ]
        player.send(action)
        player.visit("backup")
        player.sit_down()
        return
    with player.moving():
        player.control(action).dispatch_event("click")
        if player.dialog.locator("[data-keys~=KeyY]").count():  # a warning
            player.page.keyboard.press("y")


@pytest.mark.parametrize("name", SHORT_GAMES)
def test_every_question_of_a_game_fits_every_screen_and_so_does_its_ending(phone: Player, name: str):
    options, dice, _ = SHORT_GAMES[name]
    phone.create("dungeon", dice=dice, options=options)
    phone.sit_down()
    faults = []
    for moment in list(moments(*SHORT_GAMES[name])):
        assert phone.sight()["steps"] == moment.steps
        faults += [f"{moment.kind}, step {moment.steps}: {fault}" for fault in misfits(phone.page)]
        make(phone, moment.answer)
    expect(phone.dialog).to_contain_text(phone.sight()["outcome"]["title"])
    assert faults + misfits(phone.page) == []


def test_the_rarer_and_fuller_questions_of_long_games_fit_too(phone: Player, walked: list[Moment]):
    assert QUESTIONS - {trait for moment in walked for trait in moment.traits} == set(), "the seeds must lead to each"
    faults = []
    for moment in bulkiest(walked, [moment for game in SHORT_GAMES.values() for moment in moments(*game)]):
        come_to(phone, moment)
        found = misfits(phone.page, text_sizes=[130])  # the harder case
        faults += [f"{moment.kind}, step {moment.steps}: {fault}" for fault in found]
    assert faults == []


def test_the_panels_and_the_shop_fit_a_phone(phone: Player, walked: list[Moment]):
    come_to(phone, bulkiest_with(walked, "buy", "ask"))
    for width, height in PHONES[1:]:
        phone.page.set_viewport_size({"width": width, "height": height})
        for opener in ("[data-tab=hero]", "[data-tab=quests]", "[data-tab=shop]", ".price-list button"):
            phone.page.locator(opener).first.tap()
            faults = misfits(phone.page, [(width, height)])
            assert [fault for fault in faults if "place covered" not in fault] == []  # a panel lies over the map
        phone.button("Назад к карте").tap()


def test_choices_that_a_phone_has_no_room_for_are_counted_and_made_behind_more(phone: Player, walked: list[Moment]):
    phone.page.set_viewport_size({"width": 360, "height": 640})
    come_to(phone, bulkiest_with(walked, "retreat", "use"))
    more, behind = phone.page.locator("[data-tab=more]"), phone.page.locator(".frame-more .plaque")
    expect(phone.page.locator('.plaques [data-action^="retreat"]')).to_be_in_viewport(ratio=1)
    expect(more.locator(".frame-count")).to_have_text(str(behind.count()))
    more.tap()
    with phone.moving():
        behind.first.tap()
    expect(phone.log.locator("[data-kind=used]").last).to_be_attached()


def steps_from_the_entrance(moment: Moment) -> int:
    state = moment.table.state_at(moment.steps)
    return state.layout.distances()[state.hero().place]


def test_an_arrow_points_to_the_way_out_while_it_is_off_the_screen(phone: Player, walked: list[Moment]):
    come_to(phone, max((moment for moment in walked if moment.kind == "homeward"), key=steps_from_the_entrance))
    assert phone.page.locator(".beacon:visible").all_inner_texts() == ["Выход"]
    phone.page.locator(".tip-short button").last.tap()
    phone.page.locator(".camera-controls button").last.tap()
    expect(phone.page.locator(".beacon:visible")).to_have_count(0)
