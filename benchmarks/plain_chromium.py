"""A Chromium in which only one page's scripts are driven.

Playwright has the browser keep a copy of every download for it, in the page's own process, which would count as the
page's memory.
"""

import json
import os
import shutil
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import ProxyHandler, build_opener

import psutil
from websocket import WebSocket, create_connection

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE = 120  # seconds


def chromium_path() -> str:
    found = os.environ.get("LONETABLE_CHROMIUM") or shutil.which("chromium-headless-shell")
    return found or "chromium"


class PlainPage:
    """Has the two methods of Playwright's page that playing needs."""

    def __init__(self, line: WebSocket, browser: psutil.Process) -> None:
        self.line, self.browser = line, browser

    def send(self, method: str, **params: Any) -> dict[str, Any]:
        self.line.send(json.dumps({"id": 1, "method": method, "params": params}))
        result: dict[str, Any] = json.loads(self.line.recv())["result"]
        if "exceptionDetails" in result:
            raise RuntimeError(result["exceptionDetails"])
        return result

    def evaluate(self, function: str, argument: Any = None) -> Any:
        expression = f"({function})({json.dumps(argument)})"
        return self.send("Runtime.evaluate", expression=expression, awaitPromise=True)["result"].get("value")

    def wait_for_selector(self, selector: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not self.evaluate("(selector) => Boolean(document.querySelector(selector))", selector):
            if time.monotonic() > deadline:
                raise TimeoutError(selector)
            time.sleep(0.1)

    def megabytes(self) -> tuple[float, float]:
        """Return the resident memory of the page's process, which holds its workers: its own, and all of it.

        The difference is mostly Chromium's program, which all its processes share.
        """
        pages = [
            each for each in self.browser.children(recursive=True) if "--type=renderer" in " ".join(each.cmdline())
        ]
        memory = max((page.memory_info() for page in pages), key=lambda memory: memory.rss)
        return (memory.rss - memory.shared) / 1e6, memory.rss / 1e6


@contextmanager
def plain_page(address: str) -> Iterator[PlainPage]:
    """Open an address in a new profile, on a phone's screen."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        flags = ["--headless", "--remote-debugging-port=0", f"--user-data-dir={profile}", "--window-size=390,844"]
        flags += ["--no-sandbox"] * (os.geteuid() == 0)
        command, ports = [chromium_path(), *QUIET, *flags, "about:blank"], Path(profile, "DevToolsActivePort")
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as process:
            try:
                tabs: list[dict[str, str]] = []
                while not tabs and process.poll() is None:
                    time.sleep(0.2)
                    if port := ports.exists() and ports.read_text().partition("\n")[0]:
                        listed = json.load(build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/json"))
                        tabs = [tab for tab in listed if tab["type"] == "page"]
                how = {"suppress_origin": True, "http_no_proxy": ["*"]}
                with closing(create_connection(tabs[0]["webSocketDebuggerUrl"], PATIENCE, **how)) as line:
                    page = PlainPage(line, psutil.Process(process.pid))
                    page.send("Page.navigate", url=address)
                    page.wait_for_selector(".box")
                    yield page
            finally:
                os.killpg(process.pid, signal.SIGTERM)  # Debian starts it from a script
