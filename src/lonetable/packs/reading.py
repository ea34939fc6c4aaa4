"""Reads a pack's file, in any of its formats, and finds all that is wrong with it."""

import re
import tomllib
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


def read_pack(name: str, content: bytes, game: str | None = None) -> Reading:
    """Read a pack, which must be for `game` if that is given. Faults are returned in the result, and not raised."""
    reading = Reading(name)
    try:
        if len(content) > LARGEST_PACK_MB * 10**6:
            raise BadPack("file-too-large", limit=LARGEST_PACK_MB)
        if content.startswith(OLD_EXCEL) or (name.lower().endswith((".xlsx", ".ods")) and not content.startswith(ZIP)):
            raise fault("not-a-workbook")
        if content.startswith(ZIP):
            read_sheets(reading, Import(read_workbook(content), game), game)
        elif name.lower().endswith(SHEETS):
            read_sheets(reading, Import([read_csv(decode_pack(content, reading.notes), is_header)], game), game)
        else:
            read_toml(reading, content, game)
    except BadPack as error:
        reading.faults.append(error)
    if len(reading.faults) >= MOST_FAULTS:
        reading.faults[MOST_FAULTS:] = [fault("more-faults", most=MOST_FAULTS)]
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
    reading.faults += all_faults(reading.box, data)
    if not reading.faults:
        reading.notes += [placed(path, note).worded_by(PACKAGE) for path, note in copied_names(reading.box, data)]


def read_sheets(reading: Reading, found: Import, game: str | None) -> None:
    reading.box, reading.data = found.box, found.data
    reading.notes += found.notes
    box = find_box(game or found.box.id)
    box.check_has_packs()
    check_heading(box, found.data)
    for path, note in copied_names(found.box, found.data):
        reading.notes.append(fault_at(place, note) if (place := found.address_of(path)) else note)
    in_cells, others = list(found.faults), []
    for error in (
        all_faults(found.box, found.data, found.unread_cells, found.unread_ids) if len(in_cells) < MOST_FAULTS else []
    ):
        if place := found.address_of(error.path):
            in_cells.append(fault_at(place, error.facts["fault"]))
        else:
            others.append(error)
    sheets = list(dict.fromkeys(each.place.sheet for each in in_cells if isinstance(each, SheetFault)))

    def order(error: BadPack) -> tuple[int, int, int]:
        assert isinstance(error, SheetFault)
        return sheets.index(error.place.sheet), error.place.row, error.place.column or 0

    reading.faults += sorted(in_cells, key=order) + about_rows(found.box, others)


def about_rows(box: Box, errors: list[BadPack]) -> list[BadPack]:
    """Word the faults of whole sections as a spreadsheet's author sees them: by the kinds of row."""
    kinds: dict[object, list[str]] = {(kind.section,): all_names(kind) for kind in box.sheet if not kind.part}
    lacking, worded = [], []
    for error in errors:
        names, cause = kinds.get(error.path), error.facts.get("fault", error)
        if names and cause.cause == "pack-missing":
            lacking.append(names)
        elif names and cause.cause == "pack-too-few":
            worded.append(fault("rows-too-few", en=names[0], ru=names[1], limit=cause.facts["limit"]))
        else:
            worded.append(error)
    if lacking:
        worded.append(fault("rows-lacking", en=listing(n[0] for n in lacking), ru=listing(n[1] for n in lacking)))
    return worded


def check_heading(box: Box, data: PackData) -> None:
    """Refuse a pack for another game, or in a newer format."""
    found, version = data.get("game", box.id), data.get("format")
    if found != box.id:
        raise BadPack("pack-other-game", found=str(found), game=box.id)
    if isinstance(version, int) and version > FORMAT:
        raise BadPack("pack-newer", version=str(version), known=FORMAT)
