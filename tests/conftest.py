import gc
import os
import secrets
import signal
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

pytest.register_assert_rewrite("support")
# A shell starts its background jobs deaf to Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# At Python's usual threshold, looking for garbage takes a seventh of the tests' time.
gc.set_threshold(50_000)
# These files start early, or one process would still be at them when the other has finished.
LONGEST = {"test_kills", "test_bad_input", "test_dungeon_fit", "test_street_fit"}


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Marks the site's tests, and runs the browser's last: once Playwright has started, no other event loop can."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent / "site"):
            item.add_marker("site")
    items.sort(key=lambda item: ("browser" in item.fixturenames, item.path.stem not in LONGEST))


def pytest_sessionfinish(session: pytest.Session) -> None:
    """Fails a run that skipped a test or let one fail. Only Windows may skip: a few tests need POSIX."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.name == "posix" and reporter and {"skipped", "xfailed"} & reporter.stats.keys():
        reporter.write_line("\nThis run fails: no test may be skipped or expected to fail.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """No test touches the saved games of whoever runs it."""
    monkeypatch.setenv("LONETABLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True, scope="session")
def solver_cache(tmp_path_factory: pytest.TempPathFactory):
    """One for all tests and all their processes, so that each table is built once."""
    base = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LONETABLE_CACHE", str((base.parent if base.name.startswith("popen-") else base) / "cache"))
        yield


@pytest.fixture(autouse=True)
def same_luck(monkeypatch: pytest.MonkeyPatch) -> None:
    """A game that is given no seed gets the same one on every run of its test."""
    monkeypatch.setattr(secrets, "randbits", Random(0).getrandbits)


@pytest.fixture(autouse=True)
def hasty_bots(monkeypatch: pytest.MonkeyPatch) -> None:
    """A `best` that comes from a box hardly thinks. A test of its strength builds one itself."""
    from lonetable.kit.box import Box
    from support.haste import hasty

    monkeypatch.setattr(Box, "bot", hasty)


@pytest.fixture
def toy(monkeypatch: pytest.MonkeyPatch) -> None:
    """Puts the two-seat toy game, `ambush`, in the catalog."""
    from lonetable.catalog import LOADED
    from support.toy.box import BOX

    monkeypatch.setitem(LOADED, BOX.id, BOX)


@pytest.fixture
def store(home: Path):
    from lonetable.adapters.sqlite.store import SqliteStore

    with closing(SqliteStore()) as store:
        yield store


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    from support.chromium import launch_options

    options = launch_options()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**options)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The folder that `lonetable site` writes. All of a run's processes share it."""
    from support.sites import built_once

    return built_once(tmp_path_factory, "site")


@pytest.fixture(scope="session")
def hasty_site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The same with hasty bots, and one seed for every game."""
    from support.sites import built_once

    return built_once(tmp_path_factory, "hasty-site", module="page.build_hastily")
