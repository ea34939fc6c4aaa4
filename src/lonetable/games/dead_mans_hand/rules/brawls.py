"""Brawls: one opposed d10 for each pair, once a turn."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.steps import DiceRoll
from lonetable.games.dead_mans_hand.rules.footing import is_in_contact
from lonetable.games.dead_mans_hand.rules.nerve import D10, add_markers, blame
from lonetable.games.dead_mans_hand.rules.pieces import Model
from lonetable.games.dead_mans_hand.rules.state import Showdown

BRAWLER: Final = 3


def pair(model: Model, other: Model) -> tuple[int, int]:
    return int(min(model.number, other.number)), int(max(model.number, other.number))


def grapple(state: Showdown, model: Model) -> None:
    """Put a model in a brawl with each enemy that it touches."""
    for other in state.enemies(model.seat) if model.is_in() else []:
        if is_in_contact(state, model.spot, other):
            state.brawls = state.brawls + [pair(model, other)]


def unfought(state: Showdown, model: Model) -> list[Model]:
    return [other for other in state.brawling_with(model) if pair(model, other) not in state.fought]


def brawl_modifier(model: Model) -> i64:
    knack = BRAWLER if model.has("brawler") else 0
    return model.recruit.rank.brawl + knack + model.brawl_bonus + model.marker_modifier(model.markers)


def brawl_lead(model: Model, other: Model) -> i64:
    return brawl_modifier(model) - brawl_modifier(other)


def roll_brawl(state: Showdown, model: Model, other: Model, roll: i64) -> i64:
    modifier = brawl_modifier(model)
    if state.heard:
        state.tell_of(model, "brawl-roll", other, roll=roll, modifier=modifier, total=roll + modifier)
    return roll + modifier


class RollBlow(DiceRoll):
    def __init__(self, seat: i64, model: i64, other: i64) -> None:
        super().__init__(seat, D10)
        self.model = model
        self.other = other

    def saved(self) -> list[Any]:
        return [self.seat, self.model, self.other]

    def rolled(self, state: Showdown, roll: i64) -> None:
        model, other = state.model(self.model), state.model(self.other)
        state.fought = state.fought + [pair(model, other)]
        state.push(RollBlowBack(other.seat, self.other, self.model, roll_brawl(state, model, other, roll)))


class RollBlowBack(DiceRoll):
    def __init__(self, seat: i64, model: i64, other: i64, against: i64) -> None:
        super().__init__(seat, D10)
        self.model = model
        self.other = other
        self.against = against

    def saved(self) -> list[Any]:
        return [self.seat, self.model, self.other, self.against]

    def rolled(self, state: Showdown, roll: i64) -> None:
        model, other = state.model(self.model), state.model(self.other)
        margin = roll_brawl(state, model, other, roll) - self.against
        winner, loser = (model, other) if margin > 0 else (other, model)
        if state.heard:
            state.tell_of(winner, "brawl-tied" if margin == 0 else "brawl-won", loser, margin=abs(int(margin)))
        if margin != 0:
            blame(state, loser, winner.seat)
            add_markers(state, loser, abs(int(margin)))
