"""Reads a pack's file, in any of its formats, and finds all that is wrong with it."""

import re
import tomllib
from pathlib import Path

from lonetable.catalog import all_boxes, find_box, has_game
from lonetable.common.errors import BadPack, listing
from lonetable.common.files import read_bytes
from lonetable.kit.box import Box, PackData
from lonetable.kit.schemas import placed
from lonetable.packs.checking import check_layers, kinds_named
from lonetable.packs.copied_names import copied_names
from lonetable.packs.encodings import decode_pack
from lonetable.packs.errors import PACKAGE, fault, fault_at
from lonetable.packs.findings import Reading
from lonetable.packs.grids import MOST_CARDS, read_csv, read_workbook
from lonetable.packs.headers import is_header
from lonetable.packs.importing import FORMAT, Import
from lonetable.packs.layers import is_add_on, lacking_sections, merge, things_of
from lonetable.packs.library import STANDARD, standard_data
from lonetable.packs.paths import value_at

LARGEST_PACK_MB = 5
DEEPEST = 12
SHEETS = (".csv", ".tsv", ".txt")
NOTEPAD_TOML = ".toml.txt"  # simple editors add their own extension
CURLY_QUOTES = re.compile(r"(?:^|[=\[,])\s*[“”„«‘’]|[“”»‘’]\s*(?:$|[,\]}])")
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_file(path: Path) -> Reading:
    return read_pack(str(path), read_bytes(path, LARGEST_PACK_MB, BadPack))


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
    check_layers(box, [reading] if under is None else [Reading(STANDARD, box, under), reading])
    if not reading.sheets and not reading.faults:
        reading.notes += [placed(path, note).worded_by(PACKAGE) for path, note in copied_names(box, data)]
    if under is None:
        if reading.faults and not (reading.sheets and reading.sheets.faults) and fits_over_standard(box, data):
            reading.notes.append(fault("may-be-add-on"))
    elif replaced := [path[-1] for path in things_of(data) if value_at(under, path) is not None]:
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
        elif name.lower().endswith(SHEETS) and not name.lower().endswith(NOTEPAD_TOML):
            grid = read_csv(decode_pack(content, reading.notes), is_header)
            read_sheets(reading, Import([grid], game, under), game)
        else:
            read_toml(reading, content, game, bool(under))
        reading.is_open = True
    except BadPack as error:
        reading.faults.append(error)
    return reading


def read_toml(reading: Reading, content: bytes, game: str | None, is_laid_over: bool) -> None:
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
        raise syntax_fault(text, str(error)) from None
    named = str(data.get("game", game))
    if game is None and not has_game(named):
        raise fault("which-game-toml", games=listing(all_boxes()))
    reading.box = find_box(game or named)
    reading.box.check_has_packs()
    check_heading(reading.box, data)
    if is_laid_over or is_add_on(reading.box, data):
        reading.data = {"game": reading.box.id, "format": FORMAT} | data


def syntax_fault(text: str, why: str) -> BadPack:
    """Word the TOML parser's complaint. A phone's keyboard curls quotes unasked, so those are named."""
    line = re.search(r"at line (\d+)", why)
    if line and CURLY_QUOTES.search(text.split("\n")[int(line[1]) - 1]):
        return fault("curly-quotes", line=line[1])
    return BadPack("pack-syntax", why=why)


def read_sheets(reading: Reading, found: Import, game: str | None) -> None:
    reading.box, reading.data, reading.sheets = found.box, found.data, found
    reading.notes += found.notes
    box = find_box(game or found.box.id)
    box.check_has_packs()
    check_heading(box, found.data)
    for path, note in copied_names(found.box, found.data):
        reading.notes.append(fault_at(place, note) if (place := found.address_of(path)) else note)


def check_heading(box: Box, data: PackData) -> None:
    """Refuse a pack for another game, or in a newer format."""
    found, version = data.get("game", box.id), data.get("format")
    if found != box.id:
        raise BadPack("pack-other-game", found=str(found), game=box.id)
    if isinstance(version, int) and version > FORMAT:
        raise BadPack("pack-newer", version=str(version), known=FORMAT)
