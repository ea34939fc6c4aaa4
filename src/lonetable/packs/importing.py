"""Turns a spreadsheet's rows into a pack's data, and remembers the cell that each value came from."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, cached_property

from lonetable.catalog import all_boxes, find_box, has_game
from lonetable.common.errors import BadPack, listing, nearest
from lonetable.common.languages import LANGUAGES
from lonetable.common.letters import slug
from lonetable.common.wording import wording
from lonetable.kit.box import Box, PackData
from lonetable.kit.sheets import COPIES, PACK, Column, Kind, Where
from lonetable.packs.cells import BLANKS, ZERO, in_english, is_empty, is_filler, plain, read_cell, spelling
from lonetable.packs.errors import CellAddress, fault, fault_at
from lonetable.packs.grids import MOST_CARDS, Grid
from lonetable.packs.headers import ID, KIND, Header, all_names, find, headers_of, is_header, key, keys_of, kinds_of
from lonetable.packs.layers import is_add_on, things_of
from lonetable.packs.library import standard_data
from lonetable.packs.paths import overlap, put, value_at

FORMAT = 1
ONE = re.compile(r"1(?:[.,]0{1,2})?")


class Import:
    def __init__(self, grids: Sequence[Grid], game: str | None, under: PackData | None = None) -> None:
        """Read the rows. Their cells may name the cards of the pack `under` them: for an add-on, the standard one."""
        self.faults: list[BadPack] = []
        self.notes: list[BadPack] = []
        sheets = list(zip(headers_of(grids), grids, strict=True))
        tables = [(header, grid) for header, grid in sheets if header]
        self.notes += [fault("sheet-ignored", sheet=grid.sheet) for header, grid in sheets if grid.rows and not header]
        rows = [(header, row, cells) for header, grid in tables for row, cells in grid.rows if row > header.row]
        if len(rows) > MOST_CARDS + len(tables):
            raise fault("too-many-cards", most=MOST_CARDS)
        self.box = game_of(rows, game)
        self.data: PackData = {"game": self.box.id, "format": FORMAT}
        self.rows: dict[Where, tuple[Header, int, Kind, str]] = {}  # by the card's path
        self.unread_cells: list[Where] = []  # where a cell could not be read
        self.unread_ids: set[str] = set()  # the ids of rows that could not be
        self.named: dict[str, dict[str, str]] = defaultdict(dict)  # each section's ids, by the cards' names
        self.references: list[tuple[Where, Column]] = []  # cells that name other cards
        self.texts: dict[Where, dict[str, str]] = {}  # of each card's row, to know a copy by
        self.zeros: list[CellAddress] = []  # where 0 was read as a number, but may be filler
        self.zero_filled: set[tuple[str, int | None]] = set()  # the sheets' columns that have 0 as filler
        self.taken: set[tuple[str, int, str]] = set()  # usual headings that the notes already explain
        parts = []
        for header, grid in tables:
            header.read(self.box, self.faults, self.notes)
            for_kind = cache(header.for_kind)
            for row, cells in grid.rows:
                if row > header.row and (kind := self.kind_of(header, row, cells)):
                    if kind.part:
                        parts.append((for_kind(kind), row, kind, cells))
                    else:
                        self.read_row(for_kind(kind), row, kind, cells)
        for part in parts:  # after their owners, wherever those stand
            self.read_row(*part)
        self.under = under or (standard_data(self.box) if is_add_on(self.box, self.data) else {})
        for path, column in self.references:
            words = value_at(self.data, path)
            ids = [self.id_for(column, word) for word in ([words] if isinstance(words, str) else words)]
            put(self.data, path, ids[0] if isinstance(words, str) else ids)
        self.notes += [
            fault_at(place, fault("cell-zero"))
            for place in self.zeros
            if (place.sheet, place.column) in self.zero_filled
        ]

    def id_for(self, column: Column, word: str) -> str:
        """Return the id of the card that a cell calls by its id or by its name."""
        for section in column.refers:
            if word in self.data.get(section, ()):
                return word
            if found := self.named[section].get(spelling(word)) or self.own_names.get(spelling(word)):
                return found
            if value_at(self.under, (section, word)) is not None:
                return word
            if found := self.names_under.get((section, spelling(word))):
                return found
        return in_english(column, word)

    @cached_property
    def names_under(self) -> dict[tuple[str, str], str]:
        """Map each section and name of the pack beneath to its card's id."""
        return {
            (kind.section, spelling(name)): row_id
            for kind in self.box.sheet
            for column in kind.columns
            if column.name in ("name_en", "name_ru") and isinstance(self.under.get(kind.section), dict)
            for row_id in self.under[kind.section]
            if isinstance(name := value_at(self.under, column.path_in((kind.section, row_id), row_id)), str)
        }

    @cached_property
    def own_names(self) -> dict[str, str]:
        """Map the names that the game's own text has for the pack's things to their ids."""
        things = [row_id for *_, row_id in self.rows.values()] + [str(path[-1]) for path in things_of(self.under)]
        names = [(wording(lang, self.box.package).maybe(f"name-{each}"), each) for lang in LANGUAGES for each in things]
        return {spelling(name): thing for name, thing in names if name}

    def refuse(self, place: CellAddress, cause: BadPack, texts: dict[str, str]) -> None:
        self.faults.append(fault_at(place, cause))
        self.unread_ids.add(plain(texts.get(ID, "")))

    def kind_of(self, header: Header, row: int, cells: list[str]) -> Kind | None:
        """Return a row's kind, or None if it holds no card or is faulty."""
        texts = header.texts(cells)
        if any(map(str.strip, cells[len(header.cells) :])) and not header.sheet:
            self.refuse(CellAddress("", row), fault("row-too-long"), texts)
            return None
        if all(map(is_filler, texts.values())) or next(iter(texts.values())).startswith("# "):
            return None
        kinds, word = kinds_of(self.box), texts.get(KIND, "")
        if key(word) not in kinds and not is_header(cells):
            choices = listing(kind.name for kind in self.box.sheet)
            cause = fault("pack-choice", value=word, choices=choices, nearest=nearest(word, kinds))
            self.refuse(header.place(row, KIND), cause if word else fault("row-kindless", choices=choices), texts)
        return kinds.get(key(word))

    def read_row(self, header: Header, row: int, kind: Kind, cells: list[str]) -> None:
        texts = self.texts_of(header, row, kind, cells)
        row_id = self.id_of(kind, texts)
        if self.add_copy(header, row, kind, row_id, texts):
            return
        try:
            card = self.new_card(kind, row_id)
        except BadPack as cause:
            self.refuse(header.place(row, ID if ID in header.columns else "name_en"), cause, texts)
            return
        self.rows[card], self.texts[card] = (header, row, kind, row_id), dict(texts)
        for column in kind.columns:
            path, text = column.path_in(card, row_id), texts.pop(column.name, None)
            try:
                if text is not None and not is_empty(column, text):
                    put(self.data, path, read_cell(column, text))
                    self.note_cell(header, row, column, path)
                elif isinstance(path[-1], int):
                    raise fault("pack-missing")
            except BadPack as cause:
                self.faults.append(fault_at(header.place(row, column.name), cause))
                self.unread_cells.append(path)
                put(self.data, path, None)
        for name, text in texts.items():
            self.pass_over(header, row, kind, name, text)

    def texts_of(self, header: Header, row: int, kind: Kind, cells: list[str]) -> dict[str, str]:
        """Return a row's cells. A text whose heading states no language is given one."""
        texts = header.texts(cells)
        del texts[KIND]
        for name in ("name", "flavour", "manual"):
            stated = texts.keys() & {f"{name}_en", f"{name}_ru"}
            if name in texts and (stated or name != "manual"):  # a lone manual text serves both languages
                own = f"{name}_{'ru' if re.search('[а-яё]', texts[name].lower()) else 'en'}"
                if texts.setdefault(own, texts[name]) != texts.pop(name):
                    self.faults.append(fault_at(header.place(row, name), fault("column-twice", other=own)))
        return texts

    def add_copy(self, header: Header, row: int, kind: Kind, row_id: str, texts: dict[str, str]) -> bool:
        """Count a row as a copy of its card, if it repeats an earlier one that stands for a single copy."""
        card: Where = (kind.section, row_id)
        if (
            COPIES not in kind.columns
            or self.texts.get(card) != texts
            or not ONE.fullmatch(texts.get(COPIES.name, "1"))
        ):
            return False
        path = COPIES.path_in(card, row_id)
        put(self.data, path, (value_at(self.data, path) or 1) + 1)
        self.notes.append(fault_at(CellAddress(header.sheet, row), fault("row-is-copy")))
        return True

    def note_cell(self, header: Header, row: int, column: Column, path: Where) -> None:
        """Remember what must be done or said about a cell that has been read."""
        if column.refers:
            self.references.append((path, column))
        if column.zero == "unclear" and value_at(self.data, path) == 0:
            self.zeros.append(header.place(row, column.name))
        place = header.columns.get(column.name, -1)
        is_usual = place >= 0 and key(header.cells[place]) in keys_of(column.usual)
        if is_usual and (header.sheet, place, column.name) not in self.taken:
            self.taken.add((header.sheet, place, column.name))
            english, russian, *_ = all_names(column)
            self.notes.append(
                fault_at(header.place(header.row, english), fault("column-taken", en=english, ru=russian))
            )

    def pass_over(self, header: Header, row: int, kind: Kind, name: str, text: str) -> None:
        """Deal with a cell that its row's kind does not use."""
        place = header.place(row, name)
        is_count = key(place.heading) in map(key, (*all_names(COPIES), *keys_of(COPIES.usual)))
        if ZERO.fullmatch(text):
            self.zero_filled.add((place.sheet, place.column))
        elif is_filler(text) or (is_count and ONE.fullmatch(text)):
            pass
        elif place.column in header.guessed:
            self.notes.append(fault_at(place, fault("cell-ignored", kind=kind.name)))
        else:
            self.faults.append(fault_at(place, fault("cell-unused", kind=kind.name)))

    def id_of(self, kind: Kind, texts: dict[str, str]) -> str:
        """Return a row's id, or one made from its name. A part's row gives its owner's id or name."""
        given, named = plain(texts.pop(ID, "")), self.named[kind.section]
        given = "" if given in BLANKS else given
        if kind.part:
            return given if given in self.data.get(kind.section, ()) else named.get(spelling(given), given)
        names = [texts[column] for column in ("name_en", "name_ru") if column in texts]
        row_id = given or (slug(names[0]) if names else "")
        for name in names if row_id else ():
            named.setdefault(spelling(name), row_id)
        return row_id

    def new_card(self, kind: Kind, row_id: str) -> Where:
        card: Where = () if kind is PACK else (kind.section, row_id) if kind.has_id else (kind.section,)
        if kind.has_id and kind is not PACK and not row_id:
            raise fault("pack-missing" if kind.part else "row-nameless")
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

    def address_of(self, path: Where) -> CellAddress | None:
        """Return the cell that holds the value at this path, or else the cell with its row's id."""
        cards = [path[:length] for length in range(len(path), 0, -1) if path[:length] in self.rows]
        if path[:1] == ("names",):
            cards = [card for card in self.rows if card[1:] == path[1:2]]
        if not cards and not (path[:1] in (("name",), ("format",)) and () in self.rows):
            return None
        card = cards[0] if cards else ()
        header, row, kind, row_id = self.rows[card]
        paths = {column.name: column.path_in(card, row_id) for column in kind.columns}
        named = sorted((name for name in paths if overlap(paths[name], path)), key=lambda name: paths[name] != path)
        return header.place(
            row, named[0] if named and (path != card or len(named) == 1) else ID if kind.has_id else KIND
        )


def game_of(rows: list[tuple[Header, int, list[str]]], game: str | None) -> Box:
    """Find which game the rows are for: by the `pack` row or, without one, by the kinds of row."""
    votes: Counter[str] = Counter()
    places = {id(header): header for header, _, _ in rows}
    found = {mark: (find(header.cells, KIND), find(header.cells, ID)) for mark, header in places.items()}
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
