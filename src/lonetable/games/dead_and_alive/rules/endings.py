"""The four ways in which a crossing ends, and the checks for two of them after each building."""

from typing import Final

from mypy_extensions import i64

from lonetable.core.events import Outcome
from lonetable.games.dead_and_alive.rules.city import ALL_AROUND, DIAGONAL, EXIT
from lonetable.games.dead_and_alive.rules.state import Crossing

ESCAPED: Final = Outcome((0,), "escaped")
KILLED: Final = Outcome((), "killed")
BURNT: Final = Outcome((), "burnt")
TRAPPED: Final = Outcome((), "trapped")


def look_around(state: Crossing) -> None:
    """After a building and its fight, a hero who is still alive escapes, is trapped, or goes on."""
    if state.visit.cell == EXIT:
        state.finish(ESCAPED)
    elif has_way_on(state, state.visit.cell):
        state.push(state.game.explore)
        if state.game.scouts:
            state.push(state.game.scout)
    else:
        state.finish(TRAPPED)


def has_way_on(state: Crossing, cell: i64) -> bool:
    """Whether the hero could move from this cell to a building that is not yet visited."""
    if state.visited.around(cell) != ALL_AROUND:
        return True
    for direction in DIAGONAL if state.hero.diagonals > 0 else []:
        if not state.visited.has(cell + direction.offset):
            return True
    return False
