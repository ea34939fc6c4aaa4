"""Someone in front of the page in Firefox or WebKit. It is the same on either back end."""

import json
from collections.abc import Callable
from typing import Any

from page.player import PACE
from support.other_browsers import PATIENCE, Driver

Sight = dict[str, Any]
ASKED = ".table[aria-busy=false]"
# What follows `async () =>` is run until it gives something. Its faults come back as text, which no driver rewords.
POLL = """
const [given, seconds, done] = arguments;
const shown = (selector) => [...document.querySelectorAll(selector)].findLast((node) => node.getClientRects().length);
const attempt = %s;
(async () => {
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; await new Promise((wake) => setTimeout(wake, 30))) {
    const value = await attempt(...given);
    if (value) return { value };
  }
  return { fault: `It never came. The page says: ${document.body.innerText}` };
})().then(done, (error) => done({ fault: String(error) }));
"""
LAYOUT_GOES_ON = "ResizeObserver loop"  # no fault: the browser lays out the rest in the next frame
NOTE_FAULTS = """() => {
  window.faults = [];
  const note = (event) => faults.push(String(event.reason ?? event.message ?? event.blockedURI));
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) addEventListener(kind, note);
  const toasts = () => faults.push(...[...document.querySelectorAll(".toast")].map((toast) => toast.textContent));
  new MutationObserver(toasts).observe(document.body, { childList: true });
  return true;
}"""
TRANSPORT = 'import(new URL("transport.js", document.querySelector("script[type=module]").src).href)'
# Firefox gives a driver's script its own copy of a module, which on the site would start another Python. So there the
# page itself loads this, as a file.
EXPOSE = {"expose.js": f"window.transport = {TRANSPORT};"}
REQUEST = f"""async (name, parameters, token) => {{
  if (document.documentElement.hasAttribute("data-site") && !window.transport) {{
    const script = Object.assign(document.createElement("script"), {{ src: "expose.js" }});
    await new Promise((loaded) => document.head.append(Object.assign(script, {{ onload: loaded }})));
  }}
  const {{ request }} = await (window.transport ?? {TRANSPORT});
  return JSON.stringify(await request(name, parameters, {{ token }}));
}}"""
# A control is pressed once it has come to rest, in view and with nothing over it.
AT_REST = """async (selector) => {
  const control = shown(selector);
  if (!control || control.disabled) return null;
  const [before, middle] = [JSON.stringify(control.getBoundingClientRect()), { block: "center", inline: "center" }];
  await new Promise((wake) => requestAnimationFrame(() => requestAnimationFrame(wake)));
  const box = control.getBoundingClientRect();
  const point = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  const isOnTop = control.contains(document.elementFromPoint(...point));
  if (!isOnTop) control.scrollIntoView(middle);
  return isOnTop && before === JSON.stringify(box) && point;
}"""
OFFERED = """(asked) => {
  const controls = [...document.querySelectorAll(`${asked} [data-action]`)];
  return controls.length && controls.filter((each) => each.getClientRects().length).map((each) => each.dataset.action);
}"""
# A `use` that found no drawing has no size.
ALL_DRAWN = """() => {
  const isShown = (node) => !node || (getComputedStyle(node).display !== "none" && isShown(node.parentElement));
  const uses = [...document.querySelectorAll("use[href*='.svg#']")].filter(isShown);
  return uses.length && uses.every((use) => use.getBBox().width > 0) && uses.length;
}"""


class Visitor:
    def __init__(self, driver: Driver, address: str) -> None:
        self.driver = driver
        self.id = ""
        self.tokens: list[str] = []
        driver.go(address)
        self.until("() => !localStorage.setItem('lonetable', JSON.stringify({ speed: 'instant', tips: false }))")
        self.reload()

    def until(self, function: str, *arguments: Any, seconds: float = 0.9 * PATIENCE) -> Any:
        """Call a function in the page until its value is true, and return that."""
        answer = self.driver.run(POLL % function, list(arguments), seconds)
        assert "value" in answer, f"{function} {arguments}: {answer['fault']}"
        return answer["value"]

    def see(self, selector: str) -> str:
        """Wait for something to show, and return its text."""
        return self.until("(selector) => shown(selector) && [shown(selector).textContent]", selector)[0]

    def reload(self) -> None:
        self.check_faults()
        address = self.until("() => location.href")
        self.driver.go("about:blank")  # Firefox's driver would reload past the service worker
        self.driver.go(address)
        self.until(NOTE_FAULTS)
        self.until(f"() => {{ {PACE} return true; }}")

    def check_faults(self) -> None:
        assert [fault for fault in self.until("() => window.faults ?? []") if LAYOUT_GOES_ON not in fault] == []

    def visit(self, screen: str, *path: str) -> None:
        self.until("(hash) => (location.hash = hash)", "/".join(["#", "" if screen == "home" else screen, *path]))
        self.see(f"#screen[data-screen={screen}]:not([inert])")

    def request(self, name: str, token: str = "", **parameters: Any) -> Any:
        return json.loads(self.until(REQUEST, name, parameters, token))

    def create(self, game: str, **order: Any) -> None:
        """Start a game in which the test names every roll and card."""
        self.visit("home")
        started = self.request("start_game", body={"game": game, "dice": "real-cards"} | order)
        self.id, self.tokens = started["id"], started["tokens"]

    def deal(self, choose: Callable[[Sight], str], until: str) -> None:
        """Make the steps of the set-up without the table, until this action is offered."""
        sight = self.sight()
        while until not in sight["actions"]:
            body = {"revision": sight["revision"], "action": choose(sight)}
            self.request("act", self.tokens[0], game_id=self.id, body=body)
            sight = self.sight()

    def sit_down(self) -> None:
        self.visit("play", self.id)
        self.see(ASKED)

    def sight(self) -> Sight:
        return self.request("look", self.tokens[0], game_id=self.id)

    def press(self, selector: str) -> None:
        self.driver.press(*self.until(AT_REST, selector))

    def offered(self) -> list[str]:
        """List the actions that have a control on the screen."""
        return self.until(OFFERED, ASKED)

    def play(self, *actions: str) -> None:
        for action in actions:
            revision = self.until("(asked) => shown(asked)?.dataset.revision", ASKED)
            self.press(f'[data-action="{action}"]')
            self.see(f'{ASKED}:not([data-revision="{revision}"])')

    def see_art(self) -> None:
        self.until(ALL_DRAWN)
