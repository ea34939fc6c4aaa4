"""Molotovs, and the fire that spreads from them."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.dice import D6
from lonetable.core.steps import DiceRoll
from lonetable.games.dead_and_alive.rules.city import STRAIGHT, Direction, column_of, row_of
from lonetable.games.dead_and_alive.rules.endings import BURNT
from lonetable.games.dead_and_alive.rules.party import SEAT
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import Item

# The text spells this in words («на единице», "one time in six"), so a change here needs new wording too.
CATCHES_ON: Final = 1  # a die of this or less sets a burning building's neighbour on fire


def fuel_of(state: Crossing) -> Item | None:
    for item in state.hero.bag:
        if item.burns:
            return item
    return None


def offer_molotovs(state: Crossing, legal: list[Action]) -> None:
    if state.game.molotovs and fuel_of(state) is not None:
        for burn in BURNS:
            cell = burn.cell(state)
            if not state.visited.has(cell) and not state.burnt.has(cell):
                legal.append(burn)


class Burn(Action):
    def __init__(self, direction: Direction) -> None:
        self.direction = direction

    def words(self) -> list[str]:
        return ["burn", self.direction.id]

    def cell(self, state: Crossing) -> i64:
        return state.visit.cell + self.direction.offset

    def do(self, state: Crossing) -> None:
        cell = self.cell(state)
        state.hero.lose(fuel_of(state))
        state.burnt = state.burnt.plus(cell)
        if state.heard:
            state.tell("molotov", SEAT, direction=self.direction.id, row=row_of(cell), column=column_of(cell))
        spread(state, [cell], 0)


def spread(state: Crossing, burning: list[int], side: i64) -> None:
    """Find the next neighbour to roll for, from this side of the building that caught first."""
    while burning:
        while side < len(STRAIGHT):
            if not state.burnt.has(burning[0] + STRAIGHT[side].offset):
                state.push(RollFire(burning, side))
                return
            side += 1
        burning, side = burning[1:], 0
    if state.heard:
        state.tell("fire-out", SEAT)


class RollFire(DiceRoll):
    def __init__(self, burning: list[int], side: i64) -> None:
        super().__init__(SEAT, D6)
        self.burning: tuple[int, ...] = tuple(burning)  # first in, first out
        self.side = side

    def saved(self) -> list[Any]:
        return [list(self.burning), self.side]

    def towards(self) -> i64:
        return self.burning[0] + STRAIGHT[self.side].offset

    def rolled(self, state: Crossing, roll: i64) -> None:
        cell, burning = self.towards(), list(self.burning)
        catches = roll <= CATCHES_ON
        if state.heard:
            kind, direction = "caught" if catches else "spared", STRAIGHT[self.side].id
            state.tell(kind, SEAT, roll=roll, direction=direction, row=row_of(cell), column=column_of(cell))
        if catches:
            state.burnt = state.burnt.plus(cell)
            burning.append(cell)
            if cell == state.visit.cell:
                state.finish(BURNT)
                return
        spread(state, burning, self.side + 1)


BURNS: Final = [Burn(direction) for direction in STRAIGHT]
