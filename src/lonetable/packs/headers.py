"""Finds a table's header, and which column each heading means."""

import re
from dataclasses import dataclass, field
from functools import cache

from lonetable.common.errors import BadPack, nearest
from lonetable.kit.box import Box
from lonetable.kit.sheets import PACK, Column, Kind
from lonetable.packs.errors import CellAddress, fault, fault_at
from lonetable.packs.grids import Grid

KIND, ID = "kind", "id"
# "name" and "flavour" state no language, so each cell's alphabet decides it.
OWN_HEADINGS = {
    KIND: ("вид", "вид карты"),
    ID: ("код", "ид"),
    "name": ("название", "имя"),
    "flavour": ("текст", "flavor"),
}
SHORTEST_GUESS = 4  # letters; shorter headings are too much like each other to guess at


def key(heading: str) -> str:
    """Normalise a heading, so that its case, punctuation and spelling don't matter."""
    words = re.findall(r"[^\W_]+", heading.lower().replace("ё", "е").replace("flavor", "flavour"))
    return " ".join({"англ": "en", "рус": "ru", "english": "en", "russian": "ru"}.get(word, word) for word in words)


OWN_KEYS = {key(heading): name for name, others in OWN_HEADINGS.items() for heading in (name, *others)}


def is_header(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell.strip()]
    return len(filled) > 1 and any(OWN_KEYS.get(key(cell[:40])) == KIND for cell in filled)


def all_names(named: Column | Kind) -> list[str]:
    """List the names of a column or a kind: the English one, then the Russian ones."""
    return [named.name, *named.russian.split(", ")]


@cache
def headings_of(box: Box) -> dict[str, str]:
    columns = [column for kind in (PACK, *box.sheet) for column in kind.columns]
    return OWN_KEYS | {key(heading): column.name for column in columns for heading in all_names(column)}


@cache
def kinds_of(box: Box) -> dict[str, Kind]:
    kinds = (PACK, *box.sheet)
    plurals = {kind.section: kind for kind in kinds if kind.section and not kind.part}
    return plurals | {key(name): kind for kind in kinds for name in all_names(kind)}


@dataclass
class Header:
    sheet: str
    row: int
    cells: list[str]
    columns: dict[str, int] = field(default_factory=dict)

    @classmethod
    def of(cls, grid: Grid) -> "Header | None":
        return next((cls(grid.sheet, row, cells) for row, cells in grid.rows if is_header(cells)), None)

    def find(self, name: str) -> int | None:
        return next((place for place, cell in enumerate(self.cells) if OWN_KEYS.get(key(cell)) == name), None)

    def read(self, box: Box, faults: list[BadPack], notes: list[BadPack]) -> None:
        known, unknown = headings_of(box), []
        for column, cell in enumerate(self.cells):
            name, place = known.get(key(cell)), CellAddress(self.sheet, self.row, column, cell.strip())
            if name in self.columns:
                faults.append(fault_at(place, fault("column-twice", other=self.place(0, name).letter)))
            elif name:
                self.columns[name] = column
            elif cell.strip():
                unknown.append(place)
        unused = [
            heading for heading, name in known.items() if name not in self.columns and len(heading) >= SHORTEST_GUESS
        ]
        for place in unknown:
            meant = nearest(key(place.heading), unused, likeness=0.82)
            if meant and meant.rstrip("0123456789") != key(place.heading).rstrip("0123456789"):
                faults.append(fault_at(place, fault("column-unknown", nearest=meant.replace(" ", "_"))))
            else:
                notes.append(fault_at(place, fault("column-ignored")))

    def place(self, row: int, name: str) -> CellAddress:
        column = self.columns.get(name, self.columns.get(name.rpartition("_")[0]))
        return CellAddress(self.sheet, row, column, name if column is None else self.cells[column].strip())
