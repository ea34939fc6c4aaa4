"""The static site on a plain web host, and people who open it on their phones."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser

from page.player import new_profile
from page.site_player import SitePlayer
from support.example_pack import example
from support.file_server import FileServer
from support.sites import built_once


@pytest.fixture
def host(built_site: Path) -> Iterator[FileServer]:
    """Any request from outside the site's sub-path fails the test."""
    with FileServer(built_site) as host:
        yield host
    assert host.strays == []


@pytest.fixture(scope="session")
def site_with_pack(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Another version of the site. It has a pack, Matinee, whose first hero is the Usher."""
    file = tmp_path_factory.mktemp("pack") / "matinee.csv"
    file.write_bytes(example("The Dark Theatre", "Matinee").replace(b"Stagehand", b"Usher"))
    return built_once(tmp_path_factory, "site-with-pack", "--pack", str(file))


@pytest.fixture
def new_tab(browser: Browser, host: FileServer) -> Iterator[Callable[..., SitePlayer]]:
    """Opens an empty tab, on a new phone or `beside` another. An error fails the test, unless it is a lost request."""
    tabs: list[SitePlayer] = []

    def open_tab(beside: SitePlayer | None = None, root: str | None = None, **how: Any) -> SitePlayer:
        root = root or host.url
        profile = beside.page.context if beside else new_profile(browser, root, phone=True, **how)
        tabs.append(SitePlayer(profile.new_page(), root, phone=True))
        if beside:
            tabs[-1].id, tabs[-1].token = beside.id, beside.token
        return tabs[-1]

    yield open_tab
    for profile in {tab.page.context for tab in tabs}:
        profile.close()
    assert [error for tab in tabs for error in tab.errors if "net::ERR_" not in error] == []


@pytest.fixture
def tab(new_tab: Callable[..., SitePlayer]) -> SitePlayer:
    return new_tab()
