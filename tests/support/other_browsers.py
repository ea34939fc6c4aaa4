"""Starts Firefox and WebKit, each with an empty profile and a page the size of a phone's."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest
from marionette_driver.marionette import Marionette
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from page.serving import free_port

WIDTH, HEIGHT = 390, 844
PATIENCE = 120  # seconds, only against a hang
# Marionette's own settings switch off telemetry, updates and the like. With no name resolved, nothing else gets out.
FIREFOX_SETTINGS = {
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "ui.useOverlayScrollbars": 1,
}
# Neither browser's window will be as narrow as a phone, for its toolbar.
FIREFOX_SIZE = f"gBrowser.selectedBrowser.style.cssText += 'max-width: {WIDTH}px; max-height: {HEIGHT}px'"
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; font-size: 6px; }"


@dataclass
class Driver:
    """What the two browsers' libraries name differently."""

    go: Callable[[str], None]
    run: Callable[..., Any]  # a script that ends by calling its last argument
    press: Callable[[int, int], None]  # at a point of the page
    screenshot: Callable[[], bytes]


def program(package: str, *names: str) -> str:
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    pytest.fail(f"These tests need {names[0]}. Install it with `sudo apt-get install {package}`.", pytrace=False)


@contextmanager
def firefox(folder: Path) -> Iterator[Driver]:
    path = program("firefox-esr", "firefox-esr", "firefox")
    files = {"workspace": str(folder), "gecko_log": str(folder / "firefox.log")}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1")  # or it ignores the setting that stops it fetching others
        browser = Marionette(
            bin=path, app="fxdesktop", port=free_port(), headless=True, prefs=FIREFOX_SETTINGS, **files
        )
    try:
        browser.start_session()
        browser.timeout.script = PATIENCE
        browser.set_window_rect(width=2 * WIDTH, height=HEIGHT + 200)
        with browser.using_context(browser.CONTEXT_CHROME):
            browser.execute_script(FIREFOX_SIZE)
        yield Driver(
            browser.navigate,
            lambda script, *arguments: browser.execute_async_script(script, arguments, sandbox=None),
            lambda x, y: browser.actions.sequence("pointer", "mouse").pointer_move(x, y, 0).click().perform(),
            lambda: browser.screenshot(format="binary", full=False),
        )
    finally:
        browser.instance.close(clean=True)
        browser.instance = browser.session = None  # or it would say goodbye to a browser that has gone


@contextmanager
def virtual_screen() -> Iterator[str]:
    """Run an X server, and give its display."""
    command = [program("xvfb", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(folder: Path) -> Iterator[Driver]:
    path = program("webkit2gtk-driver", "WebKitWebDriver")
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text(NARROW_TOOLBAR)
    with virtual_screen() as display:
        settings = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
        settings |= {"DISPLAY": display, "GDK_BACKEND": "x11", "LANGUAGE": "en", "NO_AT_BRIDGE": "1"}
        settings |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}  # Xvfb has no GPU
        service = WebKitGTKService(path, env=os.environ | settings, log_output=str(folder / "webkit.log"))
        with WebKitGTK(WebKitGTKOptions(), service) as browser:
            browser.set_script_timeout(PATIENCE)
            toolbar = browser.get_window_size()["height"] - browser.execute_script("return innerHeight")
            browser.set_window_size(WIDTH, HEIGHT + toolbar)

            def press(x: int, y: int) -> None:
                actions = ActionBuilder(browser, duration=0)
                actions.pointer_action.move_to_location(x, y).click()
                actions.perform()

            yield Driver(browser.get, browser.execute_async_script, press, browser.get_screenshot_as_png)
