"""Tells a game with real miniatures as orders for a tape measure.

An event that is to be carried out on the table gets the fact `tape`. The board joins those of one model into an order.
"""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from math import atan2, hypot, tau
from typing import Any

from lonetable.common.wording import Facts, sentence
from lonetable.core.actions import Action
from lonetable.core.events import Event
from lonetable.games.dead_mans_hand.narration.chronicle import DAMAGED, Chronicle
from lonetable.games.dead_mans_hand.narration.landmarks import Landmarks, centimetres
from lonetable.games.dead_mans_hand.narration.narrator import StreetNarrator
from lonetable.games.dead_mans_hand.narration.rough_touches import nearest_actions
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.spots import ROOF, Path, Spot
from lonetable.kit.narrator import Told

COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
STRAIGHT = 8  # a way that strays no further from a line is one leg
MOVES = ("placed", "moved", "charged", "climbed")
DEEDS = (
    "takes-aim", "quick-shot", "aimed", "reloaded", "recovered", "changed-weapon", "mounted", "dismounted", "escaped",
    "out", "freed", "took",
)  # fmt: skip
REPEATED = ("moved", "takes-aim", "aimed", "recovered")  # several in a row are told as one


def heading(leg: Path) -> str:
    start, end = leg.spots[0], leg.end
    return COMPASS[round(atan2(end.x - start.x, start.y - end.y) / tau * len(COMPASS)) % len(COMPASS)]


def off_line(spot: Spot, start: Spot, end: Spot) -> float:
    point, line = (complex(each.x - start.x, each.y - start.y) for each in (spot, end))
    along = min(1, max(0, (point / line).real)) if line else 0
    return abs(point - along * line)


def legs_of(spots: list[Spot]) -> list[Path]:
    """Cut a way at its real bends (by Douglas and Peucker's method). The rules round a corner in many small steps."""
    strays = [off_line(spot, spots[0], spots[-1]) for spot in spots]
    if max(strays) <= STRAIGHT:
        return [Path(spots)]
    bend = strays.index(max(strays))
    (*before, last), (first, *after) = legs_of(spots[: bend + 1]), legs_of(spots[bend:])
    if heading(last) == heading(first):
        return [*before, Path(last.spots + first.spots[1:]), *after]
    return [*before, last, first, *after]


def length_of(leg: Path) -> float:
    """Measure it exactly. The rules round each of its steps up."""
    return sum(hypot(there.x - here.x, there.y - here.y) for here, there in pairwise(leg.spots))


class TapeChronicle(Chronicle):
    """Notes each event's `measures`: the way that a model took, and the place where it stands."""

    def __init__(self, narrator: StreetNarrator) -> None:
        self.words = narrator.words
        super().__init__(lambda: narrator.history(), lambda event: narrator.state_after(event))

    def begin(self) -> None:
        super().begin()
        self.landmarks: Landmarks | None = None
        self.series: list[Event] = []  # the latest deed, and the like ones just before it

    def follow(self, event: Event) -> dict[str, Any]:
        is_next_scene = event.kind == "scene" and self.scene is not None
        notes, kind, facts = super().follow(event), event.kind, event.facts
        if kind in ("town", "scene", "herd"):
            self.landmarks = None
        if kind in ("activated", "adjusted"):
            self.series = []
        is_put_back = kind == "hindered" and facts["effect"] in ("trip", "halt")
        if kind in (*MOVES, *DEEDS, "town", "herd", "played", "fled") or is_put_back or is_next_scene:
            goes_on = kind in REPEATED and self.series and deed_of(self.series[-1]) == deed_of(event)
            self.series = [*self.series, event] if goes_on else [event]
            return notes | {"measures": self.measures(event, is_put_back)}
        return notes

    def measures(self, event: Event, is_put_back: bool) -> dict[str, Any]:
        kind, facts = event.kind, event.facts
        self.landmarks = landmarks = self.landmarks or Landmarks(self.state_after(event).town, self.words)
        town, spots = landmarks.town, self.scene.spots if self.scene else {}
        found: dict[str, Any] = {"legs": [""] * len(self.series)}
        if kind == "town":
            found |= {"width": town.width / 10, "length": town.length / 10}
        elif kind == "herd":
            cattle = [box.middle() for box in town.obstacles if box.kind == "cattle"]
            found["places"] = "; ".join(landmarks.from_edges(spot).words for spot in cattle)
        elif kind in MOVES or is_put_back:
            spot = spots[facts["model"]]
            words, landmark = landmarks.place(spot)
            found |= {"place": words, "spot": spot.data(), "landmark": landmark and landmark.data()["box"]}
            found["is_up"] = spot.level == ROOF
            if kind in ("moved", "charged"):
                found["legs"] = [self.way(landmarks, self.series[-count:]) for count in range(1, len(self.series) + 1)]
        elif facts.get("model") in spots and facts.get("other_model") in spots:
            found["shot"] = [spots[facts[who]].data() for who in ("model", "other_model")]
        return found

    def way(self, landmarks: Landmarks, moves: list[Event]) -> str:
        legs = legs_of([Spot(*spot) for move in moves for spot in move.facts["path"]])
        told, last_bend = "", None
        for leg in legs:
            bend = None if leg is legs[-1] else landmarks.bend(leg.end)
            facts = {"cm": centimetres(length_of(leg)), "way": heading(leg)}
            words = self.words.say("tape-leg", facts, bend=None if bend == last_bend else bend)
            told, last_bend = self.words.say("tape-legs", first=told, second=words) if told else words, bend
        return told


def deed_of(event: Event) -> tuple[object, ...]:
    return event.kind, event.facts.get("model"), event.facts.get("other_model")


class TapeNarrator(StreetNarrator):
    """Adds orders for a tape measure, if the option `miniatures` is on."""

    @cached_property
    def chronicle(self) -> Chronicle:
        return TapeChronicle(self) if self.game.options["miniatures"] else super().chronicle

    def event(self, event: Event) -> Told:
        told = super().event(event)
        if "measures" in told["facts"]:
            with suppress(*DAMAGED):
                return self.as_order(event, told)
        return told

    def as_order(self, event: Event, told: Told) -> Told:
        facts = dict(told["facts"])
        measures = facts.pop("measures")
        # The first clause tells this event alone, the second tells it with the one before, and so on.
        clauses = [
            self.words.say(f"tape-{event.kind}", facts | measures, legs=legs, times=times, text=told["text"])
            for times, legs in enumerate(measures["legs"], 1)
        ]
        shown = {name: measures.get(name) for name in ("place", "spot", "landmark", "shot")}
        told["facts"] = facts | {"tape": {"clauses": clauses, **shown}}
        if "place" in measures:
            line = sentence(self.words.say("tape-line", name=facts["name"], clause=clauses[0]))
            told["text"] = " ".join([line, *filter(None, map(self.manual, self.brought_in(event)))])
        elif event.kind == "herd":
            told["text"] = clauses[0]
        return told

    def plan(self, state: Showdown, place: tuple[int, int] | None, piece: int | None, like: Action | None) -> Facts:
        if place and self.game.options["miniatures"] and (nearest := nearest_actions(state, *place)):
            return {"nearest": nearest}
        return super().plan(state, place, piece, like)
