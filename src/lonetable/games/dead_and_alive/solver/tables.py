"""Finds or builds the table for a game's rules."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files

from lonetable.games.dead_and_alive.bots.best.model import Model
from lonetable.games.dead_and_alive.bots.best.values import Values
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.kit.table_cache import CachedTable

CELL_BYTES = 4
SMALL = 1_000_000  # cells: such a table is built in a moment, so it isn't kept on disk
SOURCES = ("bots/best/kits", "bots/best/model", "solver/solver", "solver/choices", "solver/fights")


class Table:
    def __init__(self, game: DeadAndAlive, cells: int) -> None:
        self.model = Model(game, cells)
        self.is_small = self.model.starts[-1] <= SMALL
        self.file = CachedTable(solver_source() + self.model.description(), CELL_BYTES * self.model.starts[-1])
        self.opened: Values | None = None

    def is_ready(self) -> bool:
        return self.is_small or self.file.open()

    def build(self) -> Iterator[float]:
        if self.file.data is None:
            yield from self.file.hold(self.layers()) if self.is_small else self.file.build(self.layers)

    def layers(self) -> Iterator[bytes]:
        from lonetable.games.dead_and_alive.solver.solver import Solver  # NumPy is slow to load

        return Solver(self.model).layers()

    def values(self) -> Values:
        if self.opened is None:
            for _ in self.build():
                pass
            assert self.file.data is not None
            self.opened = Values(self.model, self.file.data.cast("f"))
        return self.opened


@lru_cache(maxsize=4)
def table_for(game: DeadAndAlive, cells: int) -> Table:
    return Table(game, cells)


@cache
def solver_source() -> str:
    """It is part of a table's name, so a changed solver never reads an older one's."""
    return "".join((files("lonetable.games.dead_and_alive") / f"{name}.py").read_text("utf-8") for name in SOURCES)
