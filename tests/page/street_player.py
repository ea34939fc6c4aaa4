"""People at one screen with real cards and dice, so that a test of Dead Man's Hand can script its position."""

import tomllib
from collections.abc import Callable
from importlib.resources import files
from typing import Any

from playwright.sync_api import Locator

from lonetable.games.dead_mans_hand.rules.things import MOMENTS
from page.player import Player

GAME = "dead-mans-hand"
PACK = tomllib.loads(files("lonetable.games.dead_mans_hand").joinpath("pack/pack.toml").read_text(encoding="utf-8"))
GANG = "boss dude dude:repeater"
RIFLEMAN, ENEMY_BOSS, ENEMY_DUDE = 3, 4, 5
LOW_FIRST = ("joker", "2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a")
HAND = 5
Sight = dict[str, Any]
Point = tuple[float, float]


class Gunfight:
    """The good side is dealt high initiative cards and the bad side low ones. The rifleman acts first."""

    def __init__(self, player: Player, holding: tuple[str, str] = ("activation", "enemy-shot"), **options: Any) -> None:
        """`holding` is the moment for which each side's hand is picked, as far as its deck allows."""
        self.player, self.page = player, player.page
        options = {"setup": "quick", "town": "dry-gulch", "good_gang": GANG, "bad_gang": GANG} | options
        player.create(GAME, dice="real-cards", options=options)
        opened = self.page.request.post(f"/page/games/{player.id}/open").json()
        self.tokens = opened["tokens"]
        self.hands = [cards_for(moment) for moment in holding * 2]

    def sight(self) -> Sight:
        """As the awaited seat sees it."""
        sight = self.player.sight("page")
        if sight["awaited"] in (None, sight["seat"]):
            return sight
        self.player.token = self.tokens[sight["awaited"]]
        return self.player.sight("page")

    def model(self, number: int) -> dict[str, Any]:
        return self.sight()["view"]["models"][number - 1]

    def until(self, question: str, send: Callable[[str], None] | None = None) -> Sight:
        while (sight := self.sight())["prompt"] and sight["prompt"]["kind"] != question:
            (send or self.player.send)(self.routine(sight))
        return sight

    def routine(self, sight: Sight) -> str:
        seat, view, actions = sight["seat"], sight["view"], sight["actions"]
        values = self.hands[seat] if view["round"] == 0 else LOW_FIRST[1:] if seat else LOW_FIRST[::-1]
        held = [card["card"] for card in view["hand"]] if view["round"] == 0 else []
        dealt = [model["card"] for model in view["models"] if model["seat"] == seat]
        draws = [f"draw {value}" for value in values if value not in held + dealt]
        wanted = (*draws, f"give {RIFLEMAN}", "pass", "skip", "declare move move move", *actions)
        return next(action for action in wanted if action in actions)

    def sit_down(self) -> None:
        self.player.sit_down()
        self.page.locator("[data-stage=begin]").click()

    def token(self, number: int) -> Locator:
        return self.page.locator(f'.token[data-model="{number}"]')

    def on_screen(self, x: float, y: float) -> Point:
        return on_screen(self.page, x, y)

    def declare(self, plan: str) -> None:
        """By hand, on a wide screen."""
        self.player.button("Declare by hand").click()
        self.player.click(f"declare {plan}")

    def show_whole_table(self) -> None:
        self.page.locator(".camera-controls button").last.click()

    def is_legal(self, action: str) -> bool:
        headers = {"Authorization": f"Bearer {self.player.token}"}
        address = f"/api/games/{self.player.id}/preview"
        return self.page.request.post(address, data={"action": action}, headers=headers).json()["legal"]

    def doorways(self) -> list[tuple[Point, Point]]:
        """A point in the street and one indoors, for each front door. The line between them meets the wall."""
        found = []
        for building in self.sight()["view"]["town"]["buildings"]:
            left, _, right, _ = building["box"]
            front, out = (right, 1) if building["facing"] == "east" else (left, -1)
            for opening in building["openings"]:
                x, top, other_x, bottom = opening["box"]
                if opening["kind"] == "door" and x == other_x == front:
                    y = (top + bottom) // 2
                    found.append(((x + 30 * out, y + 24), (x - 24 * out, y + 24)))
        return found


def on_screen(page: Any, x: float, y: float) -> Point:
    script = """([x, y]) => new DOMPoint(x, y).matrixTransform(
        document.querySelector('.street .town').getScreenCTM()).toJSON()"""
    point = page.evaluate(script, [x, y])
    return point["x"], point["y"]


def wait_for_plans(page: Any) -> None:
    page.locator(".answers[aria-busy=true]").wait_for(state="detached")


def cards_for(moment: str) -> list[str]:
    """Values that every gang has, those that are played at this moment first."""
    shared = [card for card in PACK["cards"].values() if "gang" not in card and card["value"] != "joker"]
    return [card["value"] for card in sorted(shared, key=lambda card: MOMENTS[card["effect"]] != moment)][:HAND]
