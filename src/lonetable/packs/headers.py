"""Finds a table's header, and which column each heading means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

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
# What other card lists call them. Each is taken only where the table has no column of ours for it.
USUAL_HEADINGS = {
    KIND: "card type, card kind, тип карты, category, категория, type, тип",
    "name": "title, card name, card title, название карты, наименование, заголовок, card, карта",
    "flavour": "flavour text, description, desc, lore, text, card text, описание, художественный текст, текст карты",
}
SHORTEST_GUESS = 4  # letters; shorter headings are too much like each other to guess at


@lru_cache(maxsize=4096)
def key(heading: str) -> str:
    """Normalise a heading, so that its case, punctuation and spelling don't matter."""
    words = re.findall(r"[^\W_]+", heading.lower().replace("ё", "е").replace("flavor", "flavour"))
    return " ".join({"англ": "en", "рус": "ru", "english": "en", "russian": "ru"}.get(word, word) for word in words)


OWN_KEYS = {key(heading): name for name, others in OWN_HEADINGS.items() for heading in (name, *others)}


@cache
def keys_of(headings: str) -> list[str]:
    return [key(heading) for heading in headings.split(", ") if heading]


def find(cells: list[str], name: str, or_usual: bool = True) -> int | None:
    """Find the column of one of OWN_HEADINGS."""
    keys = [key(cell[:40]) for cell in cells]
    wanted = [own for own, meant in OWN_KEYS.items() if meant == name]
    wanted += keys_of(USUAL_HEADINGS.get(name, "")) if or_usual else []
    return next((keys.index(heading) for heading in wanted if heading in keys), None)


def is_own_header(cells: list[str]) -> bool:
    return sum(bool(cell.strip()) for cell in cells) > 1 and find(cells, KIND, or_usual=False) is not None


def is_header(cells: list[str]) -> bool:
    return is_own_header(cells) or (find(cells, KIND) is not None and find(cells, "name") is not None)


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
    columns: dict[str, int] = field(default_factory=dict)  # by name, or by a usual heading whose meaning varies by kind
    guessed: set[int] = field(default_factory=set)  # the columns that have a usual heading, and not one of ours

    def read(self, box: Box, faults: list[BadPack], notes: list[BadPack]) -> None:
        known, unknown = headings_of(box), []
        usual = self.usual_columns(box)
        for column, cell in enumerate(self.cells):
            name, place = (
                usual.get(column) or known.get(key(cell)),
                CellAddress(self.sheet, self.row, column, cell.strip()),
            )
            if name in self.columns:
                faults.append(fault_at(place, fault("column-twice", other=self.place(0, name).letter)))
            elif name:
                self.columns[name] = column
                if column in usual and name in USUAL_HEADINGS:
                    notes.append(fault_at(place, fault("column-taken", en=name, ru=OWN_HEADINGS[name][0])))
            elif cell.strip():
                unknown.append(place)
        self.guessed = set(usual)
        unused = [
            heading for heading, name in known.items() if name not in self.columns and len(heading) >= SHORTEST_GUESS
        ]
        for place in unknown:
            meant = nearest(key(place.heading), unused, likeness=0.82)
            if meant and meant.rstrip("0123456789") != key(place.heading).rstrip("0123456789"):
                faults.append(fault_at(place, fault("column-unknown", nearest=meant.replace(" ", "_"))))
            else:
                notes.append(fault_at(place, fault("column-ignored")))

    def usual_columns(self, box: Box) -> dict[int, str]:
        """Find the usual headings that stand for a column which the table lacks."""
        known, keys = headings_of(box), [key(cell) for cell in self.cells]
        present = {known[each] for each in keys if each in known}
        usual: dict[int, str] = {}
        for name in USUAL_HEADINGS:
            is_wanted = name == KIND or f"{name}_en" in known.values()
            is_lacking = not present & {name, f"{name}_en", f"{name}_ru"}
            if is_wanted and is_lacking and (place := find(self.cells, name)) is not None:
                usual[place] = name
        present -= {known.get(keys[place], "") for place in usual}
        lacking = {column for kind in box.sheet for column in kind.columns if column.name not in present}
        for heading in {heading for column in lacking for heading in keys_of(column.usual)} - known.keys():
            if heading in keys:
                usual[keys.index(heading)] = heading
        return usual

    def for_kind(self, kind: Kind) -> "Header":
        """Return the header as a kind of row reads it, since a heading such as "cost" depends on the kind."""
        own = {column.name for column in kind.columns} | OWN_HEADINGS.keys()
        spare = {key(self.cells[place]): name for name, place in self.columns.items() if name not in own}
        columns = dict(self.columns)
        for column in kind.columns:
            heading = next((each for each in keys_of(column.usual) if each in spare), None)
            if heading and column.name not in columns:
                columns[column.name] = columns.pop(spare.pop(heading))
        return replace(self, columns=columns)

    def texts(self, cells: list[str]) -> dict[str, str]:
        """Return a row's filled cells, by their columns' names."""
        return {name: text for name, at in self.columns.items() if at < len(cells) and (text := cells[at].strip())}

    def place(self, row: int, name: str) -> CellAddress:
        column = self.columns.get(name, self.columns.get(name.rpartition("_")[0]))
        return CellAddress(self.sheet, row, column, name if column is None else self.cells[column].strip())


def headers_of(grids: Sequence[Grid]) -> list[Header | None]:
    """Find each sheet's header. If any has our heading for the kind, the sheets that lack it are not card lists."""
    for fits in (is_own_header, is_header):
        found = [next((Header(grid.sheet, *row) for row in grid.rows if fits(row[1])), None) for grid in grids]
        if any(found):
            return found
    raise fault("no-header")
