"""Finds or builds the table for a game's rules."""

from collections.abc import Iterator
from functools import cache, lru_cache
from hashlib import sha256
from importlib.resources import files
from struct import calcsize
from typing import Literal

from lonetable.games.dead_and_alive.bots.best.layout import TableLayout
from lonetable.games.dead_and_alive.bots.best.values import Values
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.kit.table_cache import CachedTable

QUICK = 1_000_000  # cells: such a table is built in a moment, so it isn't kept on disk
SOURCES = ("bots/best/cells", "bots/best/kits", "bots/best/layout", "solver/solver", "solver/choices", "solver/fights")
RULES = ("rules/fight", "rules/fire", "rules/party", "chances/rolls")  # whose numbers the solver uses


class WinTable:
    """The chances to win under one set of rules, built when first needed."""

    def __init__(self, game: DeadAndAlive, cells: int, is_small: bool) -> None:
        self.layout = layout = TableLayout(game, cells, is_small)
        self.is_quick = layout.cells <= QUICK
        self.cell_format: Literal["h", "f"] = "h" if layout.is_compact else "f"
        self.file = CachedTable(solver_source() + layout.description(), calcsize(self.cell_format) * layout.starts[-1])
        self.opened: Values | None = None

    def is_ready(self) -> bool:
        return self.is_quick or self.file.open()

    def build(self) -> Iterator[float]:
        if self.file.data is None:
            yield from self.file.build_in_memory(self.layers()) if self.is_quick else self.file.build(self.layers)

    def layers(self) -> Iterator[bytes]:
        from lonetable.games.dead_and_alive.solver.solver import Solver  # NumPy is slow to load

        return Solver(self.layout).layers()

    def values(self) -> Values:
        if self.opened is None:
            for _ in self.build():
                pass
            assert self.file.data is not None
            self.opened = Values(self.layout, self.file.data.cast(self.cell_format))
        return self.opened


@lru_cache(maxsize=4)
def table_for(game: DeadAndAlive, cells: int, is_small: bool = False) -> WinTable:
    return WinTable(game, cells, is_small)


@cache
def solver_source() -> str:
    """Hash the code that a table depends on. It goes into the file's name, so that no outdated table is opened."""
    folder = files("lonetable.games.dead_and_alive")
    paths = [folder / f"{name}{suffix}" for name in SOURCES + RULES for suffix in (".py", ".pyc")]  # a site has .pyc
    return sha256(b"".join(path.read_bytes() for path in paths if path.is_file())).hexdigest()
