"""Someone who lays out a town in Dead Man's Hand's editor."""

from typing import Any

from playwright.sync_api import Locator, expect

from page.player import Player

GAME = "dead-mans-hand"
REST_MS = 200  # a finger lifted at speed is a fling, and Chromium may spend the next tap on stopping it
Point = tuple[float, float]
ON_SCREEN = """([x, y]) => new DOMPoint(x, y).matrixTransform(
    document.querySelector('.editor-map .town').getScreenCTM()).toJSON()"""
# The marks are drawn anew with each verdict, so one is found and measured in one go.
MIDDLE = """(mark) => {
    const box = document.querySelector(mark)?.getBBox();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
DRAFT = f"""() => {{
    const {{ history, place }} = JSON.parse(sessionStorage.getItem("lonetable-draft town {GAME}"));
    return history[place].town;
}}"""


class Builder:
    def __init__(self, player: Player) -> None:
        self.player, self.page = player, player.page
        self.status = self.page.locator(".editor-status")
        self.fingers = self.page.context.new_cdp_session(player.tab)
        if self.page.url.startswith("http"):  # the site's tests share their tabs
            self.forget()

    def forget(self) -> None:
        """Drop the town in hand, as in another browser."""
        self.page.evaluate(f"sessionStorage.clear(); localStorage.removeItem('lonetable-latest town {GAME}')")

    def press(self, name: str, within: str = "body") -> None:
        control = self.page.locator(within).last.get_by_role("button", name=name).last
        control.tap() if self.player.phone else control.click()

    def choose(self, name: str) -> None:
        self.press(name, "dialog[open]")

    def pick(self, name: str) -> None:
        """Make the choice that closes a dialog."""
        self.choose(name)
        expect(self.player.dialog).to_have_count(0)

    def tool(self, name: str) -> None:
        self.press(name, ".editor-tools")

    def start_from(self, town: str) -> None:
        self.player.visit("editor", GAME)
        self.pick(town)

    def add(self, tool: str, kind: str) -> None:
        self.tool(tool)
        self.pick(kind)

    def field(self, name: str) -> Locator:
        return self.page.locator(".editor-field", has_text=name).locator("input, select").last

    def enter(self, name: str, text: str) -> None:
        self.field(name).fill(text)
        self.field(name).press("Tab")

    def town(self) -> dict[str, Any]:
        return self.page.evaluate(DRAFT)

    def on_screen(self, point: Point) -> dict[str, float]:
        found = self.page.evaluate(ON_SCREEN, list(point))
        return {"x": found["x"], "y": found["y"]}

    def middle(self, piece: str) -> Point:
        """Where the selected piece's outline, or one of its handles, is on the table."""
        x, y = self.page.wait_for_function(MIDDLE, arg=piece).json_value()
        return x, y

    def touch(self, kind: str, *points: Point) -> None:
        touches = [self.on_screen(point) | {"id": finger} for finger, point in enumerate(points)]
        self.fingers.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    def tap(self, point: Point) -> None:
        self.page.touchscreen.tap(**self.on_screen(point))

    def drag(self, start: Point, end: Point, lifts: bool = True) -> None:
        self.touch("Start", start)
        self.touch("Move", ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.touch("Move", end)
        if lifts:
            self.page.wait_for_timeout(REST_MS)
            self.touch("End")

    def drag_selected(self, to: Point, lifts: bool = True) -> None:
        self.drag(self.middle(".editor-outline"), to, lifts)

    def drag_handle(self, handle: str, right: float, down: float) -> None:
        x, y = self.middle(f'[data-handle="{handle}"]')
        self.drag((x, y), (x + right, y + down))
