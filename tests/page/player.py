"""Someone in front of the page. Knows the shell, and no game in particular."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import pytest
from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Locator, Page, Route, expect

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
DESKTOP: dict[str, Any] = {"viewport": {"width": 1440, "height": 900}}
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# Presses are timed as a person's, however fast or slowly the test makes them: a second apart, or as in a double.
PACE = """
let pressedAt = 0;
window.msBetweenPresses = 1000;
addEventListener("pointerdown", () => (pressedAt += window.msBetweenPresses), true);
Object.defineProperty(UIEvent.prototype, "timeStamp", { get: () => pressedAt });
"""

expect.set_options(timeout=60_000)  # only against a hang: on the site a check may wait for a worker's Python to start


def new_profile(
    browser: Browser, address: str, *, locale: str = "en-US", speed: str = "instant", phone: bool = False, **more: Any
) -> BrowserContext:
    saved = {"name": "lonetable", "value": json.dumps({"speed": speed, "sound": False})}
    return browser.new_context(
        base_url=address,
        locale=locale,
        extra_http_headers={"Accept-Language": locale},
        reduced_motion="reduce" if speed == "instant" else "no-preference",
        storage_state={"origins": [{"origin": urljoin(address, "/").rstrip("/"), "localStorage": [saved]}]},
        **(PHONE if phone else DESKTOP),
        **more,
    )


class Player:
    def __init__(self, page: Page, *, phone: bool = False) -> None:
        page.add_init_script(f"{{{PACE}}}")
        self.phone = phone
        self.page: Any = page
        self.tab = page  # Playwright's own, where `page` may be a stand-in
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.table = self.page.locator(".table")
        self.prompt = self.page.locator(".prompt-line")
        self.log = self.page.get_by_role("log")
        self.dialog = self.page.locator("dialog[open]").last
        self.id = self.token = ""

    def _note(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def expect_refusal(self, status: int) -> None:
        """The browser logs every 4xx; this one was meant."""
        assert any(f"status of {status}" in error for error in self.errors)
        self.errors[:] = [error for error in self.errors if f"status of {status}" not in error]

    def create(self, game: str, *steps: str, dice: str = "real", **order: Any) -> None:
        """Start a game through the API and make its first steps there."""
        answer = self.page.request.post("/api/games", data={"game": game, "dice": dice, **order})
        assert answer.ok, answer.text()
        self.id, self.token = answer.json()["id"], next(filter(None, answer.json()["tokens"]))
        self.send(*steps)

    def send(self, *steps: str) -> None:
        revision = self.sight()["revision"]
        for step in steps:
            body = {"revision": revision, "action": step}
            answer = self.page.request.post(f"/api/games/{self.id}/actions", data=body, headers=self._pass())
            assert answer.ok, answer.text()
            revision = answer.json()["revision"]

    def sight(self, root: str = "api") -> dict[str, Any]:
        """What the server holds, to check the page against."""
        return self.page.request.get(f"/{root}/games/{self.id}", headers=self._pass()).json()

    def _pass(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}

    def shorten_lab_runs(self, games: int) -> None:
        """The form asks for more games than a test has time for."""

        def shorten(route: Route) -> None:
            route.continue_(post_data=route.request.post_data_json | {"games": games})

        self.page.route("**/lab/runs", shorten)

    def visit(self, screen: str, *path: str) -> None:
        self.page.goto("/#/" + "/".join([screen, *path]) if screen != "home" else "/#/")
        expect(self.page.locator(f"#screen[data-screen={screen}]:not([inert])")).to_be_visible()

    def sit_down(self) -> None:
        self.visit("play", self.id)
        self.wait_to_be_asked()

    def follow_into_game(self) -> None:
        """After starting a game on the page."""
        self.wait_to_be_asked()
        self.id = self.page.url.rsplit("/", 1)[1]
        self.token = next(filter(None, self.page.request.post(f"/page/games/{self.id}/open").json()["tokens"]))

    def wait_to_be_asked(self) -> None:
        expect(self.table).to_have_attribute("aria-busy", "false")

    @contextmanager
    def moving(self) -> Iterator[None]:
        """Wait for what is done inside to move the game on and play out."""
        before = self.table.get_attribute("data-revision")
        yield
        self.page.locator(f'.table[aria-busy=false]:not([data-revision="{before}"])').wait_for()

    def control(self, action: str) -> Locator:
        return self.page.locator(f'[data-action="{action}"]').last

    def click(self, *actions: str) -> None:
        for action in actions:
            with self.moving():
                self.control(action).click()

    def double(self, control: Locator, between: Callable[[], object] = lambda: None) -> None:
        """A double tap or click. `between` waits for what the first press brings up under the second."""
        control.hover(trial=True)
        box = control.bounding_box()
        assert box is not None
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self._press_at(x, y, 1)
        between()
        self.page.evaluate("window.msBetweenPresses = 150")
        self._press_at(x, y, 2)
        self.page.evaluate("window.msBetweenPresses = 1000")

    def _press_at(self, x: float, y: float, count: int) -> None:
        if self.phone:
            self.page.touchscreen.tap(x, y)
        else:
            self.page.mouse.move(x, y)
            self.page.mouse.down(click_count=count)
            self.page.mouse.up(click_count=count)

    def press(self, *codes: str) -> None:
        """Keys that together make one move."""
        with self.moving():
            for code in codes:
                self.strike(code)

    def strike(self, code: str) -> None:
        """Press a physical key as a Russian layout reports it."""
        letter = dict(zip("QWEASDFZCMURYH", "йцуфываясьгкнр", strict=True)).get(code.removeprefix("Key"))
        if letter is None:
            self.page.keyboard.press(code)
            return
        session = self.page.context.new_cdp_session(self.tab)
        for kind in ("keyDown", "keyUp"):
            session.send("Input.dispatchKeyEvent", {"type": kind, "code": code, "key": letter})
        session.detach()

    def save_backup(self) -> bytes:
        self.visit("backup")
        with self.page.expect_download() as download:
            self.page.locator(".backup .button.primary").click()
        return Path(download.value.path()).read_bytes()

    def choose_file(self, name: str, content: bytes) -> None:
        self.page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": content})

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name).last

    def link(self, name: str) -> Locator:
        return self.page.get_by_role("link", name=name).first

    def serious_faults(self) -> list[str]:
        """What axe finds wrong with the screen, and whether it is wider than the window."""
        if not AXE.exists():
            pytest.fail("The page's tests need axe-core. Install it with `npm install`.", pytrace=False)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
        # Preloading would copy the style sheets inline, which the page's security policy forbids.
        violations = self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
        faults = [
            f"{violation['id']}: {node['html'][:120]} {node['failureSummary']}"
            for violation in violations
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
        too_wide = self.page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
        return faults + ["the page scrolls sideways"] * too_wide
