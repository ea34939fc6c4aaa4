"""A real server and a real Chromium, shared by the tests of every game's page."""

from collections.abc import Callable, Iterator
from typing import Any

import pytest
from playwright.sync_api import Browser

from page.player import Player
from page.serving import serving


@pytest.fixture(scope="session")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    """The address of `lonetable serve`, with an empty data folder and hasty bots."""
    with serving("page.serve_hastily", tmp_path_factory.mktemp("home")) as address:
        yield address


@pytest.fixture
def new_player(browser: Browser, server: str) -> Iterator[Callable[..., Player]]:
    """Opens the page in a fresh browser profile. Any error on its console fails the test."""
    players: list[Player] = []

    def open_page(**how: Any) -> Player:
        players.append(Player(browser, **{"server": server} | how))
        return players[-1]

    yield open_page
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def player(new_player: Callable[..., Player]) -> Player:
    return new_player()
