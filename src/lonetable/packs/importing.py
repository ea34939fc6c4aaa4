"""Turns a spreadsheet's rows into a pack's data, and remembers the cell that each value came from."""

import re
from collections import Counter
from collections.abc import Sequence

from lonetable.catalog import all_boxes, find_box, has_game
from lonetable.common.errors import BadPack, listing, nearest
from lonetable.common.letters import slug
from lonetable.kit.box import Box, PackData
from lonetable.kit.sheets import PACK, Kind, Path
from lonetable.packs.cells import plain, read_cell
from lonetable.packs.errors import CellAddress, fault, fault_at
from lonetable.packs.grids import MOST_CARDS, Grid
from lonetable.packs.headers import ID, KIND, Header, is_header, key, kinds_of
from lonetable.packs.paths import overlap, put, value_at

FORMAT = 1


class Import:
    def __init__(self, grids: Sequence[Grid], game: str | None) -> None:
        self.faults: list[BadPack] = []
        self.notes: list[BadPack] = []
        tables = [(header, grid) for grid in grids if (header := Header.of(grid))]
        if not tables:
            raise fault("no-header")
        self.notes += [fault("sheet-ignored", sheet=grid.sheet) for grid in grids if grid.rows and not Header.of(grid)]
        rows = [(header, row, cells) for header, grid in tables for row, cells in grid.rows if row > header.row]
        if len(rows) > MOST_CARDS + len(tables):
            raise fault("too-many-cards", most=MOST_CARDS)
        self.box = game_of(rows, game)
        self.data: PackData = {"game": self.box.id, "format": FORMAT}
        self.rows: dict[Path, tuple[Header, int, Kind, str]] = {}  # by the card's path
        self.unread_cells: list[Path] = []  # where a cell could not be read
        self.unread_ids: set[str] = set()  # the ids of rows that could not be
        self.made_ids: dict[str, str] = {}  # of the rows that gave none, by their names
        self.words: list[Path] = []  # cells that may name such a row
        for header, _ in tables:
            header.read(self.box, self.faults, self.notes)
        parts = []
        for header, row, cells in rows:
            texts = {name: cells[column].strip() for name, column in header.columns.items() if column < len(cells)}
            texts = {name: text for name, text in texts.items() if text}
            if any(map(str.strip, cells[len(header.cells) :])) and not header.sheet:
                self.refuse(CellAddress("", row), fault("row-too-long"), texts)
            elif texts and not is_header(cells) and not next(iter(texts.values())).startswith("# "):
                kind = self.kind_of(header, row, texts)
                if kind and kind.part:
                    parts.append((header, row, kind, texts))
                elif kind:
                    self.read_row(header, row, kind, texts)
        for part in parts:  # after their owners, wherever those stand
            self.read_row(*part)
        for path in self.words:
            put(self.data, path, self.with_ids(value_at(self.data, path)))

    def with_ids(self, words: str | list[str]) -> str | list[str]:
        """Replace cards' names with the ids made from them. An author who left an id empty refers to the name."""
        if isinstance(words, str):
            return self.made_ids.get(words, words)
        return [self.made_ids.get(word, word) for word in words]

    def refuse(self, place: CellAddress, cause: BadPack, texts: dict[str, str]) -> None:
        self.faults.append(fault_at(place, cause))
        self.unread_ids.add(plain(texts.get(ID, "")))

    def kind_of(self, header: Header, row: int, texts: dict[str, str]) -> Kind | None:
        kinds, word = kinds_of(self.box), texts.pop(KIND, "")
        if key(word) not in kinds:
            choices = listing(kind.name for kind in self.box.sheet)
            cause = fault("pack-choice", value=word, choices=choices, nearest=nearest(word, kinds))
            self.refuse(header.place(row, KIND), cause if word else fault("row-kindless", choices=choices), texts)
        return kinds.get(key(word))

    def read_row(self, header: Header, row: int, kind: Kind, texts: dict[str, str]) -> None:
        for name in ("name", "flavour"):
            if name in texts:
                own = f"{name}_{'ru' if re.search('[а-яё]', texts[name].lower()) else 'en'}"
                if texts.setdefault(own, texts[name]) != texts.pop(name):
                    self.faults.append(fault_at(header.place(row, name), fault("column-twice", other=own)))
        row_id = self.id_of(kind, texts)
        try:
            card = self.new_card(kind, row_id)
        except BadPack as cause:
            self.refuse(header.place(row, ID), cause, texts)
            return
        self.rows[card] = header, row, kind, row_id
        for column in kind.columns:
            path, text = column.path_in(card, row_id), texts.pop(column.name, None)
            try:
                if text is not None:
                    put(self.data, path, read_cell(column, text))
                    if column.cell in ("word", "words"):
                        self.words.append(path)
                elif isinstance(path[-1], int):
                    raise fault("pack-missing")
            except BadPack as cause:
                self.faults.append(fault_at(header.place(row, column.name), cause))
                self.unread_cells.append(path)
                put(self.data, path, None)
        self.faults += [fault_at(header.place(row, name), fault("cell-unused", kind=kind.name)) for name in texts]

    def id_of(self, kind: Kind, texts: dict[str, str]) -> str:
        if given := plain(texts.pop(ID, "")):
            return self.made_ids.get(given, given) if kind.part else given
        names = [texts[column] for column in ("name_en", "name_ru") if column in texts]
        made = slug(names[0]) if names else ""
        self.made_ids |= {plain(name): made for name in names if made and kind is not PACK}
        return made

    def new_card(self, kind: Kind, row_id: str) -> Path:
        card: Path = () if kind is PACK else (kind.section, row_id) if kind.has_id else (kind.section,)
        if kind.has_id and kind is not PACK and not row_id:
            raise fault("pack-missing")
        if kind.part:
            if card not in self.rows:
                owners = list(self.data.get(kind.section, ()))
                raise fault("pack-choice", value=row_id, choices=listing(owners), nearest=nearest(row_id, owners))
            card = (*card, kind.part, len(value_at(self.data, (*card, kind.part)) or []))
        if card in self.rows:
            raise fault("row-twice", value=row_id or kind.name, other=str(self.rows[card][1]))
        if card:
            put(self.data, card, {})
        return card

    def address_of(self, path: Path) -> CellAddress | None:
        """Return the cell that holds the value at this path, or else the cell with its row's id."""
        cards = [path[:length] for length in range(len(path), 0, -1) if path[:length] in self.rows]
        if path[:1] == ("names",):
            cards = [card for card in self.rows if card[1:] == path[1:2]]
        if not cards and not (path[:1] in (("name",), ("format",)) and () in self.rows):
            return None
        card = cards[0] if cards else ()
        header, row, kind, row_id = self.rows[card]
        named = [column.name for column in kind.columns if overlap(column.path_in(card, row_id), path)]
        return header.place(
            row, named[0] if named and (path != card or len(named) == 1) else ID if kind.has_id else KIND
        )


def game_of(rows: list[tuple[Header, int, list[str]]], game: str | None) -> Box:
    """Find which game the rows are for: by the `pack` row or, without one, by the kinds of row."""
    votes: Counter[str] = Counter()
    places = {id(header): header for header, _, _ in rows}
    found = {mark: (header.find(KIND), header.find(ID)) for mark, header in places.items()}
    for header, row, cells in rows:
        columns = found[id(header)]
        word, row_id = (cells[column] if column is not None and column < len(cells) else "" for column in columns)
        word = key(word)
        if word in (PACK.name, PACK.russian) and (named := plain(row_id)):
            if not has_game(named):
                games = all_boxes()
                cause = fault("pack-choice", value=named, choices=listing(games), nearest=nearest(named, games))
                raise fault_at(CellAddress(header.sheet, row, columns[1], ID), cause)
            return find_box(named)
        votes.update(box.id for box in all_boxes().values() if box.sheet and word in kinds_of(box))
    best = [each for each, count in votes.items() if count == max(votes.values())]
    if game is None and len(best) != 1:
        raise fault("which-game", games=listing(all_boxes()))
    return find_box(best[0] if len(best) == 1 else str(game))
