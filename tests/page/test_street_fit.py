"""Walks seeded gunfights by touch, in Russian with the tips on, and checks that each question fits the screen."""

from collections.abc import Callable, Iterator
from itertools import cycle
from typing import Any

import pytest

from page.fit import SIZES, hide_art, misfits
from page.player import Player
from page.street_player import GAME, Sight, on_screen, wait_for_plans

ASK_EVERYTHING = {"standing": {GAME: {"replies": "always", "routine": "by-hand"}}}
FOUR_GANGS = {"factions": ["outlaws", "lawmen", "desperados", "cowboys"], "setup": "quick"}


class Walk:
    def __init__(self, player: Player) -> None:
        self.player, self.page = player, player.page
        self.seen: set[str] = set()
        self.faults: list[str] = []
        self.ways: Iterator[Callable[[Sight], None]] = cycle([self.touch_enemy, self.touch_ground, self.touch_enemy])

    def measure(self, screen: str) -> None:
        self.seen.add(screen)
        self.faults += [f"{screen}, {fault}" for fault in misfits(self.page)]

    def tap(self, selector: str) -> None:
        self.page.locator(f"{selector} >> visible=true").first.tap()
        wait_for_plans(self.page)

    def touch_enemy(self, _: Sight) -> None:
        self.tap(".plaque.target")

    def touch_ground(self, sight: Sight) -> None:
        """Drag the model to where its first ring reaches furthest, since a touch there might land on a friend."""
        y = sight["view"]["models"][sight["guide"]["model"] - 1]["spot"][1]
        far = max((point for fan in sight["guide"]["rings"][0] for point in fan), key=lambda to: abs(to[1] - y))
        self.page.locator(".token.acting").hover(force=True)
        self.page.mouse.down()
        self.page.mouse.move(*on_screen(self.page, *far), steps=2)
        self.page.mouse.up()
        wait_for_plans(self.page)

    def answer(self, sight: Sight) -> str:
        """Do what comes before the last tap, and return the control that takes it."""
        kind = sight["prompt"]["kind"]
        if kind == "choose-plan":
            next(self.ways)(sight)
            self.measure("an order")
            return "[data-order]"
        if kind in ("choose-move", "choose-place") and "a refusal" not in self.seen:
            for key in ["ArrowLeft"] * 45:
                self.page.keyboard.press(key)
            wait_for_plans(self.page)
            self.page.locator(".refusal").wait_for()
            self.measure("a refusal")
        return {
            "choose-town": ".town-choice",
            "choose-gang": "[data-stage=muster]",
            "choose-place": "[data-place-all]",
            "intermission": "[data-action=continue]",
        }.get(kind, ".frame-choices [data-action]")

    def look_in_drawers(self) -> None:
        self.seen.add("the drawers")
        for tab in self.page.locator(".frame-tab >> visible=true").all():
            name = tab.get_attribute("data-tab")
            for size in SIZES[1:3]:
                self.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
                self.page.locator(f".frame[data-layout={'upright' if size[0] < size[1] else 'sideways'}]").wait_for()
                self.tap(f"[data-tab={name}]")
                # What lies under a drawer is covered on purpose.
                found = misfits(self.page, [size])
                self.faults += [f"{name}, {fault}" for fault in found if " covered: " not in fault]
                self.tap(f"[data-tab={name}]")
        self.page.set_viewport_size({"width": 390, "height": 664})

    def play(self, wanted: set[str]) -> None:
        """Go on until these screens have been measured."""
        while True:
            if self.page.locator(".stage-opening").count():
                self.measure("an opening")
                self.tap("[data-stage=begin]")
                self.player.wait_to_be_asked()
            sight = self.player.sight("page")
            if sight["outcome"]:
                self.measure("the ending")
                assert self.seen >= wanted, "the seed must lead to each"
                return
            if sight["prompt"]["kind"] == "choose-plan" and "the drawers" in wanted - self.seen:
                self.look_in_drawers()
            self.measure(sight["prompt"]["kind"])
            control = self.answer(sight)
            if self.seen >= wanted:
                return
            with self.player.moving():
                self.tap(control)


WALKS: dict[str, tuple[dict[str, Any], dict[str, Any], set[str]]] = {
    "first gunfight": ({"preset": "first-gunfight"}, {}, {"an opening", "an order", "the ending"}),
    "as written": ({}, ASK_EVERYTHING, {"choose-gang", "a refusal", "give-card", "reply-move", "reply-shot"}),
    "rescue": ({"options": {"scene": "jailbreak-3", "setup": "quick"}}, {}, {"the drawers", "an order"}),
    "raid": ({"options": {"scene": "raid-3", "setup": "quick"}, "seats": ["steady", "human"]}, {}, {"the drawers"}),
    "four gangs": ({"options": FOUR_GANGS, "seats": ["steady"] * 3 + ["human"]}, {}, {"the drawers"}),
    "duel": ({"options": {"story": "feud", "setup": "quick"}}, {}, {"hit-or-stand", "intermission"}),
}


@pytest.mark.parametrize("name", WALKS)
def test_every_question_fits_five_screens(new_player: Callable[..., Player], name: str):
    order, settings, wanted = WALKS[name]
    player = new_player(phone=True, locale="ru-RU")
    player.page.add_init_script(f"localStorage.lonetable = JSON.stringify({ {'speed': 'instant', **settings} })")
    player.page.set_viewport_size({"width": 390, "height": 664})
    player.create(GAME, dice="computer", **{"seats": ["human", "steady"]} | order)
    player.sit_down()
    hide_art(player.page)
    walk = Walk(player)
    walk.play(wanted)
    assert not walk.faults, "\n".join(walk.faults)
