"""Listing, checking, adding, exporting and deleting packs. The page sends a file's bytes or an id, never a path."""

import tomllib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal

from lonetable.app.application import Call
from lonetable.app.messages.base import Download
from lonetable.app.messages.boxes import AddedPack, ListedPack, PackContents, PackReport
from lonetable.catalog import all_boxes, find_box
from lonetable.common.errors import BadPack, LonetableError
from lonetable.common.files import read_bytes
from lonetable.kit.box import Box, PackData
from lonetable.packs.exporting import pack_file
from lonetable.packs.guide import PackGuide, guide_to
from lonetable.packs.library import EXAMPLE, STANDARD, install_pack, own_name, own_packs, pack_files, remove_pack
from lonetable.packs.loading import find_pack
from lonetable.packs.reading import LARGEST_PACK_MB, read_file, read_pack
from lonetable.packs.repeats import grouped
from lonetable.packs.trial import plainest_game, trial_notes

LONGEST_FILE_NAME = 255


def packs(call: Call) -> dict[str, list[ListedPack]]:
    return {box.id: listed_packs(box, call.lang) for box in all_boxes().values()}


def pack_guides(call: Call) -> dict[str, PackGuide]:
    return {box.id: guide_to(box, call.lang) for box in all_boxes().values() if box.sheet}


def check_pack(call: Call, file: str, content: bytes) -> PackReport:
    """Report a file's faults. Its name serves only for its extension, and to be quoted."""
    return call.app.jobs.call("packs", report, checked_name(file), content, call.lang)


def add_pack(call: Call, file: str, content: bytes) -> AddedPack:
    game, data = call.app.jobs.call("packs", sound_pack, checked_name(file), content)
    return {"game": game, "id": install_pack(find_box(game), data, file)}


def pack_report(call: Call, game: str, pack: str) -> PackReport:
    box = find_box(game)
    if path := pack_files(box).get(pack):
        content = read_bytes(path, LARGEST_PACK_MB, BadPack)
        return call.app.jobs.call("packs", report, path.name, content, call.lang, box.id)
    standard = contents(box, find_pack(box, pack, files_allowed=False), call.lang)  # any other id is refused
    return {"game": game, "name": None, "faults": [], "notes": [], "contents": standard}


def download_pack(call: Call, game: str, pack: str, kind: Literal["xlsx", "csv", "toml"]) -> Download:
    data = find_pack(find_box(game), pack, files_allowed=False)
    # A pack made from one of ours takes the file's name.
    name = f"my-{game}.{kind}" if pack in (STANDARD, EXAMPLE) else f"{game}-{pack}.{kind}"
    return Download(
        name, "application/octet-stream", call.app.jobs.call("packs", exported, game, data, name, call.lang)
    )


def delete_pack(call: Call, game: str, pack: str) -> None:
    remove_pack(find_box(game), pack)


def checked_name(file: str) -> str:
    if len(file) > LONGEST_FILE_NAME:
        raise LonetableError("bad-request", field="file")
    return file


def sound_pack(file: str, content: bytes) -> tuple[str, PackData]:
    box, data = read_pack(file, content).checked()
    return box.id, data


def exported(game: str, data: PackData, name: str, lang: str) -> bytes:
    return pack_file(find_box(game), data, name, lang)


def name_in(names: object, lang: str) -> str | None:
    found = [names.get(each) for each in (lang, "en", "ru")] if isinstance(names, dict) else []
    return next((name for name in found if name and isinstance(name, str)), None)


@lru_cache(maxsize=256)
def names_of(path: Path, changed: int) -> object:
    """Read a pack's names. A spoilt file has none, but is still listed so that it can be checked or deleted."""
    with suppress(OSError, ValueError, RecursionError):
        data = tomllib.loads(path.read_text(encoding="utf-8")) if path.suffix == ".toml" else read_file(path).data
        return data.get("name")
    return None


def listed_packs(box: Box, lang: str) -> list[ListedPack]:
    """List our packs, and then the user's from the newest."""
    packs: list[ListedPack] = [{"id": STANDARD, "name": None, "added": None}] if box.read_pack else []
    own = own_packs(box)
    for pack, path in pack_files(box).items():
        with suppress(OSError):
            status = path.stat()
            name = name_in(names_of(path, status.st_mtime_ns), lang) or pack
            packs.append({"id": pack, "name": name, "added": status.st_mtime if pack in own else None})
    return sorted(packs, key=lambda pack: (pack["added"] is not None, -(pack["added"] or 0)))


def stored_pack_id(box: Box, data: PackData) -> str | None:
    """Find the id of the pack that a saved game carries, unless it has been deleted."""
    for pack in (STANDARD, *pack_files(box)):
        with suppress(ValueError):
            if find_pack(box, pack) == data:
                return pack
    return None


def contents(box: Box, data: PackData, lang: str) -> PackContents:
    game, needs = plainest_game(box, data)
    return {"data": data, "legend": box.narrate(game, lang).legend(), "needs": needs}


def report(file: str, content: bytes, lang: str, game: str | None = None) -> PackReport:
    reading = read_pack(file, content, game)
    box, is_sound = reading.box, not reading.faults
    notes = reading.notes + (trial_notes(box, reading.data) if box and is_sound else [])
    names = own_name(box, reading.data) if box and game is None else reading.data.get("name")  # else it is a kept one
    return {
        "game": box.id if box else None,
        "name": name_in(names, lang),
        "faults": reading.described(grouped(reading.faults), lang, on_page=True),
        "notes": reading.described(grouped(notes), lang, on_page=True),
        "contents": contents(box, reading.data, lang) if box and is_sound else None,
    }
