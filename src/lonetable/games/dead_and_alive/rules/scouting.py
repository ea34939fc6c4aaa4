"""Scouting, a rule of ours: what kind a building is gets rolled before the hero goes in."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.dice import TWO_D6
from lonetable.core.steps import DiceRoll, Procedure
from lonetable.games.dead_and_alive.rules.city import DIRECTIONS, STRAIGHT, cell_at, column_of, row_of
from lonetable.games.dead_and_alive.rules.party import SEAT
from lonetable.games.dead_and_alive.rules.state import Crossing


class Scout(Procedure):
    """Has the next building in sight rolled, until all of them are known."""

    def run(self, state: Crossing) -> None:
        for cell in in_sight(state):
            if cell not in state.scouted and not state.visited.has(cell) and not state.is_safe(cell):
                state.push(self)
                state.push(RollScouted(cell))
                return


def in_sight(state: Crossing) -> list[int]:
    if state.game.scouting == "near":
        directions = DIRECTIONS if state.hero.diagonals > 0 else STRAIGHT
        return [int(state.visit.cell + direction.offset) for direction in directions]
    size = int(state.game.size)
    return [int(cell_at(row, column)) for row in range(size) for column in range(size)]


def direction_to(state: Crossing, cell: i64) -> str | None:
    for direction in DIRECTIONS:
        if state.visit.cell + direction.offset == cell:
            return direction.id
    return None


class RollScouted(DiceRoll):
    def __init__(self, cell: i64) -> None:
        super().__init__(SEAT, TWO_D6)
        self.cell = cell

    def saved(self) -> list[Any]:
        return [self.cell]

    def facts(self, state: Crossing) -> dict[str, Any]:
        direction = direction_to(state, self.cell) if state.game.scouting == "near" else None
        return {"direction": direction or "far", "row": row_of(self.cell), "column": column_of(self.cell)}

    def rolled(self, state: Crossing, roll: i64) -> None:
        building = state.game.pack.streets[roll - self.dice.lowest]
        state.scouted = state.scouted | {int(self.cell): building}
        if state.heard:
            state.tell("scouted", SEAT, roll=roll, building=building.id, **self.facts(state))


SCOUT: Final = Scout()
