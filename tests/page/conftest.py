"""A real server and a real Chromium, shared by the tests of every game's page."""

import os
import shutil
from collections.abc import Callable, Iterator
from typing import Any

import pytest
from playwright.sync_api import Browser, sync_playwright

from page.player import Player
from page.serving import serving

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# A name for loopback that the browser does not trust, so that a page there has no secure-context features.
RENAMED = "--host-resolver-rules=MAP table.test 127.0.0.1"


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Runs the browser's tests last: once Playwright has started, no other test could start an event loop."""
    items.sort(key=lambda item: "browser" in item.fixturenames)


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    path = os.environ.get("LONETABLE_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.fail(
            "The page's tests need Chromium. Install it with `sudo apt-get install chromium`, "
            "or set LONETABLE_CHROMIUM to the path of Chrome or Chromium.",
            pytrace=False,
        )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*QUIET, RENAMED])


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
