"""The shell carries a game that it has never heard of: two seats, hidden cards and a dark theme."""

from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import expect

from page.player import Player
from page.serving import serving


@pytest.fixture(scope="module")
def toy_server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    with serving("page.serve_with_toy", tmp_path_factory.mktemp("home")) as address:
        yield address


@pytest.fixture
def player(new_player, toy_server: str) -> Player:
    player = new_player(server=toy_server)
    player.page.route("**/page/boards*", lambda route: route.fulfill(json=["ambush"]))
    player.page.route(
        "**/static/boards/ambush/**",
        lambda route: route.fulfill(path=Path(__file__).parent / route.request.url.partition("/boards/")[2]),
    )
    return player


def take_the_screen(player: Player, name: str) -> None:
    expect(player.dialog).to_contain_text(name)
    player.button("It’s me").click()
    player.wait_to_be_asked()


def test_two_people_pass_the_screen_and_see_only_their_own_cards(player: Player):
    player.visit("home")
    player.page.locator("[data-game=ambush]").get_by_role("link", name="Set up your own game").click()
    player.page.get_by_role("group", name="Player 2").get_by_role("radio", name="Person").check()
    player.page.get_by_role("radio", name="My dice and cards").check()
    assert player.serious_faults() == []
    player.button("Start").click()
    take_the_screen(player, "Player 1")
    player.click("draw ruby")
    player.control("draw opal").click()

    take_the_screen(player, "Player 2")
    expect(player.page.locator("body")).not_to_contain_text("ruby")
    player.click("draw pitfall", "draw pearl")
    player.control("draw sun").click()

    take_the_screen(player, "Player 1")
    expect(player.page.locator(".hand")).to_have_text("ruby opal")
    expect(player.page.locator("body")).not_to_contain_text("pitfall")


def test_a_bot_takes_its_turns_and_the_game_ends(player: Player):
    player.create("ambush", dice="computer", seats=["human", "steady"], options={"rounds": 2})
    player.sit_down()
    assert player.serious_faults() == []
    while not (sight := player.sight())["outcome"]:
        player.click(sight["actions"][0])
    expect(player.log).to_contain_text("Player 2 heads for")
    expect(player.dialog).to_contain_text(sight["outcome"]["title"])
    assert player.serious_faults() == []


def test_a_game_without_a_board_points_to_the_terminal(new_player, toy_server: str):
    player = new_player(server=toy_server)
    player.create("ambush")
    player.visit("home")
    expect(player.page.locator(".box[data-game=ambush]")).to_contain_text("lonetable play ambush")
    expect(player.page.locator(".saved img[data-game=ambush]")).to_have_count(0)
    player.visit("rules", "ambush")


def test_an_unfinished_game_is_replayed_as_its_person_saw_it(player: Player):
    order = {"game": "ambush", "seats": ["steady", "human"]}
    player.visit("replay", player.page.request.post("/api/games", data=order).json()["id"])
    expect(player.prompt).to_contain_text("Step 0 ")
    expect(player.page.get_by_role("link", name="Player")).to_have_count(0)
