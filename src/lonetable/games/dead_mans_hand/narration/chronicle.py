"""Follows a game's events, to give each the setting that its own facts lack: who is who, and who stands where.

What is said of an event depends only on those before it, so a line of the log never changes once it is told.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from typing import Any

from lonetable.common.wording import Facts
from lonetable.core.events import Event
from lonetable.games.dead_mans_hand.narration.whereabouts import Gun, whereabouts
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.spots import Spot

ACTIONS = (
    "moved", "climbed", "charged", "mounted", "dismounted", "skipped", "aimed", "takes-aim", "reloaded",
    "changed-weapon", "recovered", "freed", "took",
)  # fmt: skip
"""The events that each report one declared action."""
TOLD_BY_SEQUEL = ("turned-up", "declared", "takes-aim")  # what comes of them says all that they do
DAMAGED = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError)


def aliases(state: Showdown, facts: Facts) -> dict[str, Any]:
    """Find the ids of the names of the models that the facts give by number."""
    return {
        f"{prefix}alias": state.alias_of(state.model(number))
        for prefix in ("", "other_")
        if 0 < (number := facts.get(f"{prefix}model", 0)) <= len(state.models)
    }


class Retelling:
    """One scene, from the first event that names a model."""

    def __init__(self, state: Showdown) -> None:
        self.cast = state.twin()  # only its town and its rosters are read
        self.spots: dict[int, Spot] = {}
        self.actor = 0
        self.plan: list[str] = []  # the actor's actions to come
        self.start: Spot | None = None  # of the actor's run of moves, while that is untold
        self.last_path: list[list[int]] = []
        self.look_at(state)

    def look_at(self, state: Showdown) -> None:
        self.spots = {model.number: model.spot for model in state.models if model.is_active()}

    def follow(self, event: Event) -> dict[str, Any]:
        kind, facts = event.kind, event.facts
        notes, model = aliases(self.cast, facts), facts["model"]
        if kind == "activated":
            self.actor, self.plan, self.start = model, [], None
        elif kind == "declared":
            self.actor, self.plan = model, list(facts["plan"])
        elif model == self.actor:
            del self.plan[: len(facts["plan"]) if kind == "action-lost" else kind in ACTIONS]
        self.track(event)
        if kind == "moved" and model != self.actor:  # a duck
            notes["run"] = self.run(model, Spot(*facts["path"][0]))
        elif kind in ACTIONS and model == self.actor:
            notes |= self.act(event)
        return notes

    def track(self, event: Event) -> None:
        kind, facts, model = event.kind, event.facts, event.facts["model"]
        if "path" in facts:
            self.spots[model], self.last_path = Spot(*facts["path"][-1]), facts["path"]
        elif kind == "placed":
            self.spots[model] = Spot(*facts["spot"])
        elif kind == "hindered" and facts["effect"] in ("trip", "halt") and self.last_path:
            self.spots[model] = Spot(*self.last_path[0])
        elif kind in ("out", "escaped"):
            self.spots.pop(model, None)

    def act(self, event: Event) -> dict[str, Any]:
        """A run of moves is told by its last, or by the move that is skipped in its place."""
        start, self.start = self.start, None
        if event.kind == "aimed":  # the last aim tells their sum
            return {"is_minor": self.plan[:1] == ["aim"]}
        if event.kind == "moved":
            start = start or Spot(*event.facts["path"][0])
            if self.plan[:1] == ["move"]:
                self.start = start
                return {"is_minor": True}
        elif event.kind != "skipped" or start is None:
            return {}
        return {"run": self.run(self.actor, start)}

    def run(self, number: int, start: Spot) -> Facts:
        cast, seat = self.cast, self.cast.model(number).seat
        enemies = [
            Gun(cast.alias_of(model), self.spots[model.number], model.recruit.weapon.long)
            for model in cast.models
            if model.seat != seat and model.number in self.spots
        ]
        return whereabouts(cast.town, start, self.spots[number], enemies)


class Chronicle:
    def __init__(self, history: Callable[[], Iterable[Event]], state_after: Callable[[Event], Showdown]) -> None:
        self.history = history
        self.state_after = state_after
        self.begin()

    def begin(self) -> None:
        self.notes: dict[Event, dict[str, Any]] = {}
        self.scene: Retelling | None = None
        self.is_setting_up = True

    def notes_on(self, event: Event) -> dict[str, Any]:
        """Return what is known of an event besides its facts. One that is not in the game's history has nothing."""
        if event not in self.notes:
            self.catch_up()
        return self.notes.get(event, {})

    def catch_up(self) -> None:
        news = islice(self.history(), max(len(self.notes) - 1, 0), None)
        if self.notes and next(news, None) is not next(reversed(self.notes)):  # steps were undone
            self.begin()
            news = islice(self.history(), None)
        for event in news:
            self.notes[event] = {}
            with suppress(*DAMAGED):  # the narrator passes over an event with damaged facts, and so must this
                self.notes[event] = self.follow(event)

    def follow(self, event: Event) -> dict[str, Any]:
        kind, notes = event.kind, {}
        if kind == "scene":
            self.scene, self.is_setting_up = None, True
        elif kind == "fled" and self.scene:
            self.scene.look_at(self.state_after(event))
        elif kind == "turn":
            self.is_setting_up = False
        if "model" in event.facts:
            self.scene = self.scene or Retelling(self.state_after(event))
            if kind == "adjusted":
                self.scene.look_at(self.state_after(event))
            notes = self.scene.follow(event)
        return notes | {"is_minor": True} if self.is_minor(event) else notes

    def is_minor(self, event: Event) -> bool:
        """Tell whether the table shows this well enough, so that the log can leave it out."""
        if event.kind == "placed":
            return self.is_setting_up and self.scene is not None and self.scene.cast.game.is_quick
        if event.kind == "dealt":
            return bool(event.chance)  # a card that was given by choice is told
        return event.kind in TOLD_BY_SEQUEL or (event.kind == "drew" and self.is_setting_up)
