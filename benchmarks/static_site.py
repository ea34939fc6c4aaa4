"""Measures the static site in Chromium, served as plain files on loopback.

It needs the `dev` extra, Node and Linux.
"""

import argparse
import gzip
import json
import shutil
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import BrowserContext, BrowserType, Page, sync_playwright

from action import measure
from arguments import positive
from lonetable.catalog import all_boxes
from lonetable.common.folders import cache_folder
from lonetable.kit.box import Box
from lonetable.packs.loading import load_game
from lonetable.site.building import build_site
from lonetable.site.fetching import fetch_pyodide
from plain_chromium import QUIET, PlainPage, chromium_path, plain_page
from report import report

LEAN = "bytecode.zip"  # our standard library, for a bare Pyodide
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
REQUEST = """async ([name, { content, ...parameters }, token]) => {
  const { request } = await import(new URL("transport.js", document.querySelector("script[type=module]").src));
  if (content) parameters.content = new Blob([JSON.stringify(content)]);
  const sent = performance.now(), answer = await request(name, parameters, { token }), spent = performance.now() - sent;
  return JSON.stringify([answer, spent]);
}"""
# Notes the time, from the start of navigation, at which each of these first appears.
MARKS = """
window.marks = {};
new MutationObserver(() => {
  for (const [name, selector] of [["home", ".box .preset"], ["table", ".table[aria-busy=false]"]])
    if (document.querySelector(selector)) marks[name] ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });
"""
BARE_WORKER = """
const stdlib = new URLSearchParams(location.search).get("stdlib");
const [indexURL, stdLibURL] = ["./", stdlib].map((path) => new URL(path, location).href);
import("./pyodide.mjs").then(({ loadPyodide }) => loadPyodide({ indexURL, stdLibURL })).then(() => postMessage(0));
"""
BARE_START = """(stdlib) => new Promise((resolve) => {
  const started = performance.now(), worker = new Worker(`worker.js?stdlib=${stdlib}`, { type: "module" });
  worker.onmessage = () => (resolve(performance.now() - started), worker.terminate());
})"""


class Files(SimpleHTTPRequestHandler):
    sent: set[str] = set()  # noqa: RUF012

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        if code == 200:
            self.sent.add(self.translate_path(self.path + ("index.html" if self.path.endswith("/") else "")))

    def log_message(self, format: str, *args: Any) -> None:
        """Keep quiet."""


def note(figure: str, samples: list[float], unit: str, share: float = 0.5) -> None:
    report(figure, samples, unit, share, build="site")


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@contextmanager
def new_profile(chromium: BrowserType) -> Iterator[BrowserContext]:
    """Start a browser whose storage is on the disk, as a phone's is."""
    with TemporaryDirectory() as folder:
        context = chromium.launch_persistent_context(folder, executable_path=chromium_path(), args=QUIET, **PHONE)
        with closing(context):
            context.set_default_timeout(120_000)
            context.add_init_script(MARKS)
            yield context


def timed(page: Page | PlainPage, name: str, parameters: dict[str, Any], token: str = "") -> tuple[Any, float]:
    answer, spent = json.loads(page.evaluate(REQUEST, [name, parameters, token]))
    return answer, spent


def seconds_until(page: Page, mark: str) -> float:
    return float(page.wait_for_function("(name) => marks[name]", arg=mark, polling=200).json_value()) / 1000


def usual_options(box: Box) -> dict[str, Any]:
    """Return the options of a game's first preset, but of the whole gunfight rather than a small one."""
    return dict(box.preset("quick" if "quick" in box.presets else next(iter(box.presets))))


def sit_down(page: Page | PlainPage, box: Box) -> dict[str, Any]:
    """Start a game, against `steady` if it has more seats, and go to its table."""
    options = usual_options(box)
    seats = ["human"] + ["steady"] * (load_game(box.id, options).seats - 1)
    started: dict[str, Any] = timed(page, "start_game", {"body": {"game": box.id, "options": options, "seats": seats}})[
        0
    ]
    page.evaluate("(id) => (location.hash = `#/play/${id}`)", started["id"])
    page.wait_for_selector(".table[aria-busy=false]")
    return started


def first_visits(chromium: BrowserType, site: str, runs: int) -> None:
    homes, tables = [], []
    for _ in range(runs):
        Files.sent.clear()
        with new_profile(chromium) as context:
            page = context.pages[0]
            page.goto(site)
            homes.append(seconds_until(page, "home"))
            page.locator(".preset").first.tap()
            tables.append(seconds_until(page, "table"))
            page.evaluate("location.hash = '#/'")
            page.wait_for_selector("[data-readiness=partial]")
    size = sum(len(gzip.compress(Path(path).read_bytes(), 6)) for path in Files.sent)
    note("Downloaded before the first move, with all three boards for offline use, gzip", [size / 1e6], "MB")
    note("A first visit, until the home page is readable", homes, "s")
    note("A first visit, until a move can be made in the first game", tables, "s")


def later_visits(chromium: BrowserType, root: str, runs: int) -> None:
    """Open a saved game in a new tab, in turns with a bare Pyodide."""
    with new_profile(chromium) as context:
        page = context.pages[0]
        page.goto(f"{root}/site/")
        page.locator("[data-readiness=partial] button").tap()
        page.wait_for_selector("[data-readiness=ready]")
        games = {box.id: sit_down(page, box)["id"] for box in all_boxes().values()}
        page.goto(f"{root}/bare/")
        times: dict[str, list[float]] = {name: [] for name in ("python_stdlib.zip", LEAN, *games)}
        for _ in range(runs + 1):
            for name in times:
                with closing(context.new_page()) as tab:
                    tab.goto(f"{root}/site/#/play/{games[name]}" if name in games else f"{root}/bare/")
                    spent = seconds_until(tab, "table") if name in games else tab.evaluate(BARE_START, name) / 1000
                    times[name].append(spent)
    own, lean, *ours = (samples[1:] for samples in times.values())  # the first round fills the caches
    note("Pyodide's own start, as published", own, "s")
    note("Pyodide's own start, with our standard library of bytecode", lean, "s")
    for game, samples in zip(games, ours, strict=True):
        ratio = f"{median(samples) / median(own):.2f} times the first of those"
        note(f"`{game}`: a later visit, until a move can be made ({ratio})", samples, "s")


def hints(site: str, box: Box, count: int) -> None:
    """Play by the hints at the table, and read the memory after each move."""
    times, memory = [], []
    with plain_page(site) as page:
        while len(times) < count:
            started = sit_down(page, box)
            game, token = {"game_id": started["id"]}, started["tokens"][0]
            seat_view = timed(page, "look", game, token)[0]
            while seat_view["outcome"] is None and len(times) < count:
                body, action = {"revision": seat_view["revision"]}, seat_view["actions"][0]
                if seat_view["offers"] and len(seat_view["actions"]) > 1:
                    hint, spent = timed(page, "hint", game | {"body": body}, token)
                    action = hint["choices"][0]["offer"]["action"]
                    times.append(spent)
                seat_view = timed(page, "act", game | {"body": body | {"action": action}}, token)[0]
                time.sleep(0.3)
                memory.append(page.megabytes())
    own, whole = map(list, zip(*memory, strict=True))
    note(f"`{box.id}`: the first hint, which starts a worker", times[:1], "ms")
    note(f"`{box.id}`: a later hint", times[1:], "ms")
    note(f"`{box.id}`: the page's own memory in play with hints", own, "MB")
    note(f"`{box.id}`: the most of that after any move", [max(own)], "MB")
    note(f"`{box.id}`: its resident memory, with Chromium's program", whole, "MB")


def actions(chromium: BrowserType, site: str, box: Box, count: int) -> None:
    has_rivals = load_game(box.id, usual_options(box)).has_rivals
    with new_profile(chromium) as context:
        page = context.pages[0]
        page.goto(site)
        page.locator("[data-readiness=partial] button").tap()
        page.wait_for_selector("[data-readiness=ready]")
        figures = measure(partial(timed, page), box, count)
        if has_rivals:
            thoughts = "a decision by `best`"
            figures[thoughts] = measure(partial(timed, page), box, count // 3, "best")[thoughts]
    for figure, times in sorted(figures.items()):
        note(f"`{box.id}`: {figure}, 95th percentile", times, "ms", share=0.95)


def run(folder: Path, given: argparse.Namespace) -> None:
    build_site(folder / "site", [], lambda stage: None)
    shutil.copytree(fetch_pyodide(cache_folder() / "site"), folder / "bare")
    (folder / "bare" / "worker.js").write_text(BARE_WORKER)
    (folder / "bare" / "index.html").write_text("<!doctype html>")
    (folder / "bare" / LEAN).write_bytes(zlib.decompress(next(folder.glob("site/python/stdlib-*")).read_bytes()))
    with serving(folder) as root, sync_playwright() as playwright:
        chromium, site = playwright.chromium, f"{root}/site/"
        if "start" in given.only:
            first_visits(chromium, site, given.runs)
            later_visits(chromium, root, given.runs)
        for box in all_boxes().values():
            if "actions" in given.only:
                actions(chromium, site, box, given.actions)
            if "hints" in given.only:
                hints(site, box, given.hints)


def main() -> None:
    parser, parts = argparse.ArgumentParser(description=__doc__), ["start", "actions", "hints"]
    parser.add_argument("--runs", type=positive, default=7, help="of each start (%(default)s)")
    parser.add_argument("--actions", type=positive, default=300, help="to time in each game (%(default)s)")
    parser.add_argument("--hints", type=positive, default=30, help="to ask for in each game (%(default)s)")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts, help="measure only these")
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        run(Path(folder), given)


if __name__ == "__main__":
    main()
