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
from lonetable.kit.schemas import MOST_FAULTS
from lonetable.packs.encodings import decode_pack
from lonetable.packs.errors import SheetFault, fault, fault_at
from lonetable.packs.faults import all_faults
from lonetable.packs.grids import MOST_CARDS, read_csv, read_xlsx
from lonetable.packs.headers import is_header
from lonetable.packs.importing import FORMAT, Import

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

    def described(self, errors: list[BadPack], lang: str) -> list[PackFault]:
        """Describe errors as JSON data."""
        described: list[PackFault] = []
        for error in errors:
            place, cause = error.place if isinstance(error, SheetFault) else None, error.facts.get("fault", error)
            described.append(
                {
                    "text": error.words(lang),
                    "cause": cause.words(lang),
                    "nearest": error.facts.get("nearest"),
                    "sheet": (place.sheet or None) if place else None,
                    "row": place.row if place else None,
                    "column": (place.letter or None) if place else None,
                    "heading": (place.heading or None) if place else None,
                    "field": error.facts.get("where"),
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
        if content.startswith(OLD_EXCEL) or (name.lower().endswith(".xlsx") and not content.startswith(ZIP)):
            raise fault("not-a-workbook")
        if content.startswith(ZIP):
            read_sheets(reading, Import(read_xlsx(content), game), game)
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


def read_sheets(reading: Reading, found: Import, game: str | None) -> None:
    reading.box, reading.data = found.box, found.data
    reading.notes += found.notes
    box = find_box(game or found.box.id)
    box.check_has_packs()
    check_heading(box, found.data)
    placed, faults = list(found.faults), []
    for error in (
        all_faults(found.box, found.data, found.unread_cells, found.unread_ids) if len(placed) < MOST_FAULTS else []
    ):
        if place := found.address_of(error.path):
            placed.append(fault_at(place, error.facts["fault"]))
        else:
            faults.append(error)
    sheets = list(dict.fromkeys(each.place.sheet for each in placed if isinstance(each, SheetFault)))

    def order(error: BadPack) -> tuple[int, int, int]:
        assert isinstance(error, SheetFault)
        return sheets.index(error.place.sheet), error.place.row, error.place.column or 0

    reading.faults += sorted(placed, key=order) + faults


def check_heading(box: Box, data: PackData) -> None:
    """Refuse a pack for another game, or in a newer format."""
    found, version = data.get("game", box.id), data.get("format")
    if found != box.id:
        raise BadPack("pack-other-game", found=str(found), game=box.id)
    if isinstance(version, int) and version > FORMAT:
        raise BadPack("pack-newer", version=str(version), known=FORMAT)
