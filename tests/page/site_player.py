"""A player on the static site. The tests that are written for the server's page run there unchanged."""

import json
import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import Browser, Page

from lonetable.app.routes import ROUTES
from page.player import Player, new_profile

START_MS = 120_000  # only against a hang
MODULE = "const shell = (name) => import(new URL(name, document.querySelector('script[src$=\"shell/main.js\"]').src));"
ASK = f"""async ([name, parameters, extras]) => {{
  {MODULE}
  if ("content" in parameters) parameters.content = new Blob([Uint8Array.from(parameters.content)]);
  try {{
    const answer = await (await shell("transport.js")).request(name, parameters, extras);
    return [200, answer instanceof File ? await answer.text() : JSON.stringify(answer)];
  }} catch (error) {{
    if (!error.status) throw error;
    return [error.status, JSON.stringify({{ detail: error.message }})];
  }}
}}"""
# Refusals are logged as the browser logs the server's.
WATCH_WORKERS = """
window.Worker = class extends Worker {
  estimates = new Map();
  constructor(...how) {
    super(...how);
    this.addEventListener("message", ({ data }) => {
      // An estimate waits its turn, so the pack of a screen that was left may have been deleted by then.
      if ((this.estimates.get(data.id) ?? location.hash) !== location.hash) return;
      if (data.answer?.status >= 400) console.error(`status of ${data.answer.status}: ${data.answer.text}`);
    });
  }
  postMessage(message, ...rest) {
    if (message.name === "estimate") this.estimates.set(message.id, location.hash);
    if (message.name === "start_lab_run" && window.labGames) {
      message.parameters = JSON.stringify({ body: { ...JSON.parse(message.parameters).body, games: labGames } });
    }
    super.postMessage(message, ...rest);
  }
};
"""
NOWHERE = "#/nowhere"
SETTINGS = f"async () => {{ {MODULE} return (await shell('settings.js')).settings; }}"
# Returns false if the page remembers more than its settings, which only a reload makes it forget.
FORGET = f"""async ({{ language, ...first }}) => {{
  {MODULE}
  const {{ settings, changeSettings }} = await shell("settings.js");
  const isClean = settings.language === language && !sessionStorage.length;
  settings.language = language;
  changeSettings(first);
  sessionStorage.clear();
  window.labGames = 0;
  return isClean;
}}"""


@dataclass
class Reply:
    status: int
    content: str

    @property
    def ok(self) -> bool:
        return self.status < 400

    def text(self) -> str:
        return self.content

    def json(self) -> Any:
        return json.loads(self.content)


class Requests:
    """Stands in for Playwright's HTTP client. It finds the use case at a server's address, and asks the page for it."""

    def __init__(self, player: "SitePlayer") -> None:
        self.player = player

    def get(self, url: str, **how: Any) -> Reply:
        return self.fetch("GET", url, **how)

    def post(self, url: str, **how: Any) -> Reply:
        return self.fetch("POST", url, **how)

    def delete(self, url: str, **how: Any) -> Reply:
        return self.fetch("DELETE", url, **how)

    def fetch(self, method: str, url: str, data: Any = None, headers: dict[str, str] | None = None) -> Reply:
        address = urlsplit(url)
        name, parameters = use_case_at(method, address.path.split("/", 2)[2])
        parameters |= dict(parse_qsl(address.query))
        if isinstance(data, str | bytes):
            parameters["content"] = list(data.encode() if isinstance(data, str) else data)
        elif data is not None:
            parameters["body"] = data
        token = (headers or {}).get("Authorization", "").removeprefix("Bearer ")
        return self.player.reply(name, parameters, token=token, lang=parameters.pop("lang", "auto"))


def use_case_at(method: str, path: str) -> tuple[str, dict[str, Any]]:
    for route in ROUTES:
        if route.method == method and (found := re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path), path)):
            return route.use_case.__name__, found.groupdict()
    raise LookupError(f"{method} {path}")


class SitePage:
    """Playwright's page, in which "/" is the site's root, and which has loaded only when Python has started."""

    def __init__(self, page: Page, root: str, request: Requests) -> None:
        self.plain, self.root, self.request = page, root, request

    def __getattr__(self, name: str) -> Any:
        return getattr(self.plain, name)

    def goto(self, url: str) -> None:
        self.plain.goto(self.root + url[1:] if url.startswith("/") else url)
        if self.plain.url.startswith(self.root):
            self.wait_for_python()

    def reload(self) -> None:
        self.plain.reload()
        self.wait_for_python()

    def wait_for_python(self) -> None:
        state = self.plain.locator("html[data-site=ready], html[data-site=failed]")
        assert state.get_attribute("data-site", timeout=START_MS) == "ready", self.plain.inner_text("body")


class SitePlayer(Player):
    def __init__(self, page: Page, root: str, *, phone: bool = False) -> None:
        super().__init__(page, phone=phone)
        page.set_default_timeout(START_MS)
        page.add_init_script(WATCH_WORKERS)
        self.page = SitePage(page, root, Requests(self))
        self.notice = page.locator(".site-notice")

    def reply(self, name: str, parameters: dict[str, Any], **extras: str) -> Reply:
        if not self.page.url.startswith(self.page.root):
            self.page.goto(f"/{NOWHERE}")
        reply = Reply(*self.page.evaluate(ASK, [name, parameters, extras]))
        if not reply.ok and self.errors and f"status of {reply.status}" in self.errors[-1]:
            self.errors.pop()  # it is the test's own
        return reply

    def ask(self, name: str, **parameters: Any) -> Any:
        reply = self.reply(name, parameters, token=self.token)
        assert reply.ok, reply.text()
        return reply.json()

    def shorten_lab_runs(self, games: int) -> None:
        self.page.evaluate("(games) => (window.labGames = games)", games)

    def wait_for_readiness(self, readiness: str) -> None:
        """Go home, and wait until the sign there says how ready the site is for use offline."""
        self.visit("home")
        self.page.locator(f".offline-sign[data-readiness={readiness}]").wait_for()

    def forget_downloads(self) -> None:
        """Empty the browser's ordinary cache, which could stand in for a file that the site failed to keep."""
        self.page.context.new_cdp_session(self.tab).send("Network.clearBrowserCache")

    def settings(self) -> dict[str, Any]:
        return self.page.evaluate(SETTINGS)

    def leave(self) -> None:
        self.page.goto(f"/{NOWHERE}")
        self.page.locator("#screen[data-screen=nowhere]:not([inert])").wait_for()

    def begin_afresh(self, settings: dict[str, Any]) -> None:
        """Make the page as a new visitor finds it, with Python still running if possible. Saved games stay."""
        self.leave()
        self.page.mouse.move(0, 0)
        if not self.page.evaluate(FORGET, settings):
            self.page.reload()
        self.errors.clear()
        self.id = self.token = ""


class WarmTabs:
    """Lends each test a tab in which Python has started, since that takes seconds. Each has its own profile."""

    def __init__(self, browser: Browser, root: str) -> None:
        self.browser, self.root = browser, root
        self.free: list[SitePlayer] = []
        self.made: dict[SitePlayer, tuple[object, dict[str, Any]]] = {}  # its kind, and its first settings

    def take(self, locale: str = "en-US", speed: str = "instant", phone: bool = False) -> SitePlayer:
        kind = locale, speed, phone
        if player := next((each for each in self.free if self.made[each][0] == kind), None):
            self.free.remove(player)
            player.begin_afresh(self.made[player][1])
            return player
        profile = new_profile(self.browser, self.root, locale=locale, speed=speed, phone=phone)
        player = SitePlayer(profile.new_page(), self.root, phone=phone)
        player.leave()
        self.made[player] = kind, player.settings()
        return player

    def give_back(self, player: SitePlayer) -> None:
        for opened in player.page.context.pages[1:]:
            opened.close()
        player.leave()
        self.free.append(player)
