"""Reads packs' files, alone or in layers, and finds all that is wrong with them."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypedDict

from lonetable.catalog import all_boxes, find_box, has_game
from lonetable.common.errors import BadPack, listing
from lonetable.common.files import read_bytes
from lonetable.kit.box import Box, PackData
from lonetable.kit.schemas import MOST_FAULTS, placed
from lonetable.packs.copied_names import copied_names
from lonetable.packs.encodings import decode_pack
from lonetable.packs.errors import PACKAGE, SheetFault, fault, fault_at
from lonetable.packs.faults import all_faults
from lonetable.packs.grids import MOST_CARDS, read_csv, read_workbook
from lonetable.packs.headers import all_names, is_header
from lonetable.packs.importing import FORMAT, Import
from lonetable.packs.layers import is_add_on, lacking_sections, merge, things_of
from lonetable.packs.library import STANDARD, standard_data
from lonetable.packs.paths import value_at
from lonetable.packs.repeats import other_places

LARGEST_PACK_MB = 5
DEEPEST = 12
SHEETS = (".csv", ".tsv", ".txt")
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class PackFault(TypedDict):
    text: str
    cause: str  # the text without its place
    nearest: str | None  # what may have been meant
    sheet: str | None
    row: int | None
    column: str | None
    heading: str | None
    field: str | None  # its place in a TOML file
    also: list[str]  # the other rows or fields with the same fault


@dataclass
class Reading:
    """The result of reading a pack file: its data, and its faults."""

    file: str
    box: Box | None = None
    data: PackData = field(default_factory=dict)
    faults: list[BadPack] = field(default_factory=list)
    notes: list[BadPack] = field(default_factory=list)  # warnings, such as a column that was ignored
    whole: PackData = field(default_factory=dict)  # what is played: the data, over any packs that lie under it
    sheets: Import | None = None  # the cells that the data came from
    is_open: bool = False  # False if a fault kept the file from being read at all

    def in_file(self, error: BadPack) -> BadPack:
        named = BadPack("in-file", file=self.file, fault=error)
        named.packages = error.packages
        return named

    def checked(self) -> tuple[Box, PackData]:
        """Return the game's box and the pack's data, or raise the first fault with the rest in its `also`."""
        if self.faults:
            first, *others = map(self.in_file, self.faults)
            first.also += others
            raise first
        assert self.box is not None
        return self.box, self.data

    def described(self, groups: list[list[BadPack]], lang: str, on_page: bool = False) -> list[PackFault]:
        """Describe each group of errors as JSON data."""
        described: list[PackFault] = []
        for group in groups:
            error = group[0]
            place, cause = error.place if isinstance(error, SheetFault) else None, error.facts.get("fault", error)
            described.append(
                {
                    "text": error.words(lang, on_page),
                    "cause": cause.words(lang, on_page),
                    "nearest": error.facts.get("nearest"),
                    "sheet": (place.sheet or None) if place else None,
                    "row": place.row if place else None,
                    "column": (place.letter or None) if place else None,
                    "heading": (place.heading or None) if place else None,
                    "field": error.facts.get("where"),
                    "also": other_places(group),
                }
            )
        return described


def read_file(path: Path, game: str | None = None) -> Reading:
    return read_pack(str(path), read_bytes(path, LARGEST_PACK_MB, BadPack), game)


def read_pack(name: str, content: bytes, game: str | None = None, under: PackData | None = None) -> Reading:
    """Read a pack, which must be for `game` if that is given. Faults are returned in the result, and not raised.

    It is checked as laid over `under`. Without that, an add-on is laid over the standard pack.
    """
    reading = open_pack(name, content, game, under)
    box, data = reading.box, reading.data
    if box is None or not reading.is_open:
        return reading
    if under is None and is_add_on(box, data):
        under = standard_data(box)
        reading.notes.insert(0, fault("is-add-on", file=name, **kinds_named(box, lacking_sections(box, data))))
    if under is None:
        check_layers(box, [reading])
        if reading.faults and not (reading.sheets and reading.sheets.faults) and fits_over_standard(box, data):
            reading.notes.append(fault("may-be-add-on"))
        return reading
    check_layers(box, [Reading(STANDARD, box, under), reading])
    if replaced := [path[-1] for path in things_of(data) if value_at(under, path) is not None]:
        reading.notes.append(fault("replaces", things=listing(dict.fromkeys(replaced))))
    return reading


def fits_over_standard(box: Box, data: PackData) -> bool:
    try:
        box.parse_pack(merge([standard_data(box), data]))
    except BadPack:
        return False
    return bool(things_of(data))


def open_pack(name: str, content: bytes, game: str | None, under: PackData | None = None) -> Reading:
    """Read a file's data, without checking it against the game's rules."""
    reading = Reading(name)
    try:
        if len(content) > LARGEST_PACK_MB * 10**6:
            raise BadPack("file-too-large", limit=LARGEST_PACK_MB)
        if content.startswith(OLD_EXCEL) or (name.lower().endswith((".xlsx", ".ods")) and not content.startswith(ZIP)):
            raise fault("not-a-workbook")
        if content.startswith(ZIP):
            read_sheets(reading, Import(read_workbook(content), game, under), game)
        elif name.lower().endswith(SHEETS):
            grid = read_csv(decode_pack(content, reading.notes), is_header)
            read_sheets(reading, Import([grid], game, under), game)
        else:
            read_toml(reading, content, game)
        reading.is_open = True
    except BadPack as error:
        reading.faults.append(error)
    return reading


def read_toml(reading: Reading, content: bytes, game: str | None) -> None:
    text = decode_pack(content, reading.notes)
    if (
        len(re.findall(r"^[ \t]*\[[\w-]+\.[\w-]+\]|^[\w-]+ *= *\{(?! *(?:en|ru|kind)\b)", text, re.MULTILINE))
        > MOST_CARDS
    ):
        raise fault("too-many-cards", most=MOST_CARDS)
    if re.search(rf"^[ \t]*\[*(?:[\w-]+\.){{{DEEPEST}}}", text, re.MULTILINE):  # a long dotted key takes minutes
        raise fault("too-deep", most=DEEPEST)
    try:
        reading.data = data = tomllib.loads(text)
    except RecursionError:
        raise fault("too-deep", most=DEEPEST) from None
    except ValueError as error:
        raise BadPack("pack-syntax", why=str(error)) from None
    named = str(data.get("game", game))
    if game is None and not has_game(named):
        raise fault("which-game-toml", games=listing(all_boxes()))
    reading.box = find_box(game or named)
    reading.box.check_has_packs()
    check_heading(reading.box, data)
    if is_add_on(reading.box, data):
        reading.data = {"game": reading.box.id, "format": FORMAT} | data


def read_sheets(reading: Reading, found: Import, game: str | None) -> None:
    reading.box, reading.data, reading.sheets = found.box, found.data, found
    reading.notes += found.notes
    box = find_box(game or found.box.id)
    box.check_has_packs()
    check_heading(box, found.data)
    for path, note in copied_names(found.box, found.data):
        reading.notes.append(fault_at(place, note) if (place := found.address_of(path)) else note)


def check_layers(box: Box, layers: Sequence[Reading]) -> None:
    """Check the pack that these layers make together, and give each fault to the file that it is in."""
    top, sheets = layers[-1], [layer.sheets for layer in layers if layer.sheets]
    top.whole = merge([layer.data for layer in layers])
    errors: list[BadPack] = []
    if len(layers) > 1 and len(things_of(top.whole)) > MOST_CARDS:
        top.faults.append(fault("too-many-cards", most=MOST_CARDS))
    elif sum(len(each.faults) for each in sheets) < MOST_FAULTS:
        unread = [path for each in sheets for path in each.unread_cells]
        errors = all_faults(box, top.whole, unread, [row_id for each in sheets for row_id in each.unread_ids])
    files = [layer for layer in layers if layer.is_open]
    blamed = [blame(error, layers, files[-1]) for error in errors]
    for layer in files:
        own = [error for file, error in blamed if file is layer]
        layer.faults += at_cells(layer.sheets, own) if layer.sheets else own
        if len(layers) > 1 and not errors and not layer.faults and not things_of(layer.data):
            layer.faults.append(fault("add-on-empty"))
        if len(layer.faults) >= MOST_FAULTS:
            layer.faults[MOST_FAULTS:] = [fault("more-faults", most=MOST_FAULTS)]
        if not layer.sheets and not errors:
            layer.notes += [placed(path, note).worded_by(PACKAGE) for path, note in copied_names(box, layer.data)]


def blame(error: BadPack, layers: Sequence[Reading], last_file: Reading) -> tuple[Reading, BadPack]:
    """Find the file to mend. A fault that shows in a sound pack beneath is told as the last file's."""
    card = error.path[:2]
    holders = [layer for layer in layers if value_at(layer.data, card) is not None]
    holder = holders[-1] if holders else last_file
    if holder.is_open:
        return holder, error
    for layer in layers[::-1] if error.facts.get("fault", error).cause == "pack-same-id" else ():
        if layer.is_open and (twins := [path for path in things_of(layer.data) if path[1:] == card[1:]]):
            return layer, placed(twins[0], error.facts["fault"])
    told = fault("fault-beneath", fault=error)
    told.packages += error.packages
    return last_file, told


def at_cells(found: Import, errors: list[BadPack]) -> list[BadPack]:
    """List a spreadsheet's faults in the order of their cells: those met in reading it, and these of its data."""
    in_cells, others = list(found.faults), []
    for error in errors:
        if place := found.address_of(error.path):
            in_cells.append(fault_at(place, error.facts["fault"]))
        else:
            others.append(error)
    sheets = list(dict.fromkeys(each.place.sheet for each in in_cells if isinstance(each, SheetFault)))

    def order(error: BadPack) -> tuple[int, int, int]:
        assert isinstance(error, SheetFault)
        return sheets.index(error.place.sheet), error.place.row, error.place.column or 0

    return sorted(in_cells, key=order) + about_rows(found.box, others)


def about_rows(box: Box, errors: list[BadPack]) -> list[BadPack]:
    """Word the faults of whole sections as a spreadsheet's author sees them: by the kinds of row."""
    sections = {(kind.section,) for kind in box.sheet}
    lacking, worded = [], []
    for error in errors:
        cause = error.facts.get("fault", error)
        if error.path in sections and cause.cause == "pack-missing":
            lacking.append(error.path[0])
        elif error.path in sections and cause.cause == "pack-too-few":
            worded.append(fault("rows-too-few", **kinds_named(box, error.path), limit=cause.facts["limit"]))
        else:
            worded.append(error)
    if lacking:
        worded.append(fault("rows-lacking", **kinds_named(box, lacking)))
    return worded


def kinds_named(box: Box, sections: Sequence[object]) -> dict[str, str | None]:
    """List the kinds of row that fill these sections, in each language."""
    kinds = {kind.section: all_names(kind) for kind in reversed(box.sheet) if not kind.part}
    names = [kinds.get(str(section), [section] * 2) for section in sections]
    return {"en": listing(each[0] for each in names) or None, "ru": listing(each[1] for each in names) or None}


def check_heading(box: Box, data: PackData) -> None:
    """Refuse a pack for another game, or in a newer format."""
    found, version = data.get("game", box.id), data.get("format")
    if found != box.id:
        raise BadPack("pack-other-game", found=str(found), game=box.id)
    if isinstance(version, int) and version > FORMAT:
        raise BadPack("pack-newer", version=str(version), known=FORMAT)
