"""Counts the taps that a turn of a gunfight takes on a phone, against `steady`, with the page's default settings.

The player wants what `steady` would do, and gets it through the page's own controls. It needs the `dev` extra.
"""

import argparse
import json
import os
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from arguments import positive
from lonetable import CHANCE
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand import BOX
from lonetable.games.dead_mans_hand.bots.steady.bot import Steady
from lonetable.games.dead_mans_hand.rules.activation import Shoot
from lonetable.games.dead_mans_hand.rules.moving import Charge, Move
from lonetable.games.dead_mans_hand.rules.plans import Declare
from lonetable.games.dead_mans_hand.rules.replies import DuckMove
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from lonetable.games.dead_mans_hand.rules.tricks import Play
from lonetable.packs.loading import load_game
from lonetable.table.table import Table
from report import report
from server import LOOPBACK, serving

GUNFIGHTS = {"quick": "the 21-point gunfight", "first-gunfight": "the first gunfight"}
SCREENS = {"upright": {"width": 390, "height": 664}, "sideways": {"width": 844, "height": 340}}
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# A script taps faster than a finger, so the page is told that a second passes between taps.
UNHURRIED = """{
  let pressedAt = 0;
  addEventListener("pointerdown", () => (pressedAt += 1000), true);
  Object.defineProperty(UIEvent.prototype, "timeStamp", { get: () => pressedAt });
}"""
# Painting the town takes most of the time, and no tap depends on it.
UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".street .town > * { display: none }");
  document.adoptedStyleSheets = [sheet];
}"""
# Where a point of the table is on the screen, and whether a finger there would reach the street.
FIND = """([x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(document.querySelector(".street .town").getScreenCTM());
  return [point.x, point.y, Boolean(document.elementFromPoint(point.x, point.y)?.closest(".camera"))];
}"""


@dataclass
class Intention:
    """What `steady` would do with an activation if nobody replied and every shot missed."""

    end: Spot | None = None
    target: int = 0


def intention(state: Showdown, declare: Declare) -> Intention:
    wish, state, bot, number = Intention(), state.copy(), Steady(state.game), state.act.model
    state.do(declare)
    while state.turn is not None and state.act.model == number:
        if state.turn == CHANCE:
            state.apply(state.chances()[state.step.name() == "roll-shot"][0])
            continue
        action = bot.choose(state, Rng(0)) if state.turn == state.actor().seat else state.read("pass")
        if isinstance(action, Charge):
            return Intention(None, action.target)
        if isinstance(action, Move):
            wish.end = action.path.end
        elif isinstance(action, Shoot):
            wish.target = wish.target or action.target
        state.do(action)
    return wish


class Finger:
    """Plays the first seat, and counts by turn."""

    def __init__(self, page: Page) -> None:
        self.page, self.turn = page, 1
        self.taps: Counter[int] = Counter()
        self.passes: Counter[int] = Counter()
        self.orders: Counter[bool] = Counter()  # by whether the declaration was the one that `steady` wanted

    def tap(self, control: Locator) -> None:
        self.taps[self.turn] += 1
        control.tap()
        self.page.locator(".answers[aria-busy=true]").wait_for(state="detached")

    def tap_at(self, spot: Spot) -> None:
        x, y, is_in_sight = self.page.evaluate(FIND, [spot.x, spot.y])
        if not is_in_sight:
            self.tap(self.page.locator(".camera-controls button").last)
            x, y, _ = self.page.evaluate(FIND, [spot.x, spot.y])
        self.taps[self.turn] += 1
        self.page.touchscreen.tap(x, y)
        self.page.locator(".answers[aria-busy=true]").wait_for(state="detached")

    def shown(self, selector: str) -> Locator | None:
        found = self.page.locator(f"{selector} >> visible=true")
        return found.first if found.count() else None

    def reach(self, selector: str) -> None:
        """Tap a control, behind "more" if it is there."""
        if not self.shown(selector):
            self.tap(self.page.locator("[data-tab=more]"))
        self.tap(self.page.locator(f"{selector} >> visible=true").first)

    def point_at(self, state: Showdown, number: int) -> None:
        if plaque := self.shown(f'.plaque[data-target="{number}"]'):
            self.tap(plaque)
        else:
            self.tap_at(state.model(number).spot)

    def order(self, state: Showdown, declare: Declare) -> None:
        wish = intention(state, declare)
        if wish.end:
            self.tap_at(wish.end)
        if wish.target and not self.shown(f'[data-order][data-target="{wish.target}"]'):
            self.point_at(state, wish.target)
        if not self.shown("[data-order]"):
            self.tap_at(state.actor().spot)
        wanted = f'[data-order="{declare.text()}"]'
        if not self.shown(wanted) and (option := self.shown(f'[data-option="{declare.text()}"]')):
            self.tap(option)
        self.orders[bool(self.shown(wanted))] += 1
        self.reach("[data-order]" if self.shown("[data-order]") else "[data-action^=declare]")

    def answer(self, state: Showdown, action: Action) -> None:
        control = f'[data-action="{action.text()}"]'
        self.passes[self.turn] += action.text() == "pass"
        if isinstance(action, Declare):
            self.order(state, action)
        elif type(action) in (Move, DuckMove):
            self.tap_at(action.path.end)
            if here := self.shown(".confirm:not(.idle)"):
                self.tap(here)
            elif self.shown(".confirm"):
                self.reach("[data-action=skip]")
        elif isinstance(action, Play) and not self.shown(control):
            self.tap(self.page.locator("[data-tab=hand]"))
            self.tap(self.page.locator(f'.hand-card[data-card="{action.words()[1]}"]').first)
            if action.target:
                self.reach(control)
        else:
            self.reach(control)
            if isinstance(action, Play) and self.shown(".hand-card[aria-pressed=true], [data-back]"):
                self.reach(control)  # it was picked up to be read


def play(browser: Browser, root: str, store: SqliteStore, preset: str, seed: int, given: argparse.Namespace) -> Finger:
    game = load_game(BOX.id, BOX.preset(preset, {}) | ({"turn_limit": given.turns} if given.turns else {}))
    table = Table.open(game, ["human", "steady"], seed=seed)
    table.advance()
    game_id = store.add(table, None).id
    saved = {"name": "lonetable", "value": json.dumps({"speed": "instant"})}  # which changes no tap
    with closing(
        browser.new_context(
            viewport=SCREENS[given.screen],
            has_touch=True,
            is_mobile=True,
            reduced_motion="reduce",
            storage_state={"origins": [{"origin": root, "localStorage": [saved]}]},
        )
    ) as profile:
        profile.add_init_script(UNHURRIED + UNPAINTED)
        finger = Finger(page := profile.new_page())
        page.goto(f"{root}/#/play/{game_id}")
        finger.tap(page.locator("[data-stage=begin]"))
        revision = None
        while True:
            asking = page.locator(f'.table[aria-busy=false]:not([data-revision="{revision}"])')
            revision = asking.get_attribute("data-revision")
            state = store.load(game_id).table.state
            if state.outcome:
                return finger
            finger.turn = max(1, state.round)
            finger.answer(state, Steady(game).decide(state, Rng(seed)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=12, help="of each gunfight (%(default)s)")
    parser.add_argument("--turns", type=positive, help="end each game after so many")
    parser.add_argument("--screen", choices=SCREENS, default="upright")
    given = parser.parse_args()
    with (
        TemporaryDirectory() as home,
        serving(home) as server,
        closing(SqliteStore(Path(home))) as store,
        sync_playwright() as playwright,
        closing(
            playwright.chromium.launch(executable_path=os.environ.get("LONETABLE_CHROMIUM"), args=QUIET)
        ) as browser,
    ):
        root = f"http://{LOOPBACK}:{server.connection.port}"
        for preset, name in GUNFIGHTS.items():
            played = [play(browser, root, store, preset, seed, given) for seed in range(given.games)]
            taps = [count for finger in played for count in finger.taps.values()]
            passes = [finger.passes[turn] for finger in played for turn in finger.taps]
            report(f"Taps in a turn of {name}, median", taps, "taps")
            report(f"Taps in a turn of {name}, 9 in 10", taps, "taps", 0.9)
            report(f"Passes in a turn of {name}, median", passes, "taps")
            orders = sum((finger.orders for finger in played), Counter())
            print(f"{orders[True]} of {orders.total()} orders made the declaration that `steady` wanted.")


if __name__ == "__main__":
    main()
