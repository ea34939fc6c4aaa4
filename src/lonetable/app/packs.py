"""Listing, checking, adding, exporting and deleting packs. The page sends a file's bytes or an id, never a path."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal

from lonetable.app.application import Call
from lonetable.app.messages.base import Download
from lonetable.app.messages.boxes import AddedPack, ListedPack, MadePack, PackContents, PackReport
from lonetable.catalog import all_boxes, find_box
from lonetable.common.errors import BadPack, LonetableError
from lonetable.common.files import read_bytes
from lonetable.kit.box import Box, PackData
from lonetable.packs.exporting import pack_file
from lonetable.packs.guide import PackGuide, guide_to
from lonetable.packs.layers import JOINER, is_add_on, layers_in, things_of
from lonetable.packs.library import (
    EXAMPLE,
    STANDARD,
    install_pack,
    own_name,
    own_packs,
    pack_files,
    playable,
    remove_pack,
    standard_data,
    standard_forms,
)
from lonetable.packs.loading import find_pack, find_pack_or_add_on
from lonetable.packs.reading import LARGEST_PACK_MB, open_pack, read_pack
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
    return added(find_box(game), data, file)


def save_pack(call: Call, game: str, body: MadePack) -> AddedPack:
    """Keep a pack that was made on the page."""
    box = find_box(game)
    kept = added(box, call.app.jobs.call("packs", sound_data, box.id, body.data), "")
    if body.replaces not in ("", kept["id"]):
        presets = call.app.store.presets.of(box.id).values()
        if not any(body.replaces in str(options.get("pack", "")).split(JOINER) for options in presets):
            remove_pack(box, body.replaces)
    return kept


def added(box: Box, data: PackData, file: str) -> AddedPack:
    pack = install_pack(box, data, file)
    return {"game": box.id, "id": pack, "pack": playable(box, pack, data)}


def pack_report(call: Call, game: str, pack: str) -> PackReport:
    box = find_box(game)
    if path := pack_files(box).get(pack):
        content = read_bytes(path, LARGEST_PACK_MB, BadPack)
        return call.app.jobs.call("packs", report, path.name, content, call.lang, box.id)
    standard = contents(box, find_pack(box, pack, files_allowed=False), call.lang)  # any other id is refused
    return {"game": game, "name": None, "faults": [], "notes": [], "contents": standard}


def download_pack(call: Call, game: str, pack: str, kind: Literal["xlsx", "csv", "toml"]) -> Download:
    data = find_pack_or_add_on(find_box(game), pack, files_allowed=False)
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


def sound_data(game: str, data: PackData) -> PackData:
    """Check data as the file that it would be kept in."""
    reading = read_pack("pack.toml", as_file(find_box(game), data), game)
    if reading.faults:
        raise reading.faults[0]
    return reading.data


def as_file(box: Box, data: PackData) -> bytes:
    try:
        return pack_file(box, data, "pack.toml")
    except (TypeError, UnicodeError, RecursionError):  # such as a null, which TOML lacks
        raise LonetableError("bad-request", field="data") from None


def exported(game: str, data: PackData, name: str, lang: str) -> bytes:
    return pack_file(find_box(game), data, name, lang)


def name_in(names: object, lang: str) -> str | None:
    found = [names.get(each) for each in (lang, "en", "ru")] if isinstance(names, dict) else []
    return next((name for name in found if name and isinstance(name, str)), None)


def unchecked_data(box: Box, path: Path) -> PackData:
    """Read a kept pack. A spoilt file has no data, but is still listed so that it can be checked or deleted."""
    with suppress(BadPack):
        return open_pack(path.name, read_bytes(path, LARGEST_PACK_MB, BadPack), box.id).data
    return {}


@lru_cache(maxsize=256)
def outline(box: Box, path: Path, changed: int) -> tuple[object, list[str]]:
    """Return a pack's names and, if it is an add-on, its sections."""
    data = unchecked_data(box, path)
    sections = dict.fromkeys(str(section) for section, *_ in things_of(data))
    return data.get("name"), list(sections) if is_add_on(box, data) else []


def listed_packs(box: Box, lang: str) -> list[ListedPack]:
    """List our packs, and then the user's from the newest."""
    packs: list[ListedPack] = [{"id": STANDARD, "name": None, "added": None, "adds": []}] if box.read_pack else []
    own = own_packs(box)
    for pack, path in pack_files(box).items():
        with suppress(OSError):
            status = path.stat()
            names, adds = outline(box, path, status.st_mtime_ns)
            when = status.st_mtime if pack in own else None
            packs.append({"id": pack, "name": name_in(names, lang) or pack, "added": when, "adds": adds})
    return sorted(packs, key=lambda pack: (pack["added"] is not None, -(pack["added"] or 0)))


def stored_pack_id(box: Box, data: PackData) -> str | None:
    """Find the layers of the pack that a saved game carries, unless one has been deleted."""
    if data in standard_forms(box):
        return STANDARD
    kept = {pack: unchecked_data(box, path) for pack, path in pack_files(box).items()}
    if same := next((pack for pack in kept if kept[pack] == data), None):
        return same
    add_ons = {pack: each for pack, each in kept.items() if is_add_on(box, each)}
    wholes = {pack: each for pack, each in kept.items() if each and pack not in add_ons}
    layers = layers_in(data, {STANDARD: standard_data(box)} | wholes, add_ons | wholes)
    return JOINER.join(layers) if layers else None


def contents(box: Box, data: PackData, lang: str, add_on: PackData | None = None) -> PackContents:
    game, needs = plainest_game(box, data)
    ids = None if add_on is None else [str(path[-1]) for path in things_of(add_on)]
    return {"data": data, "legend": box.narrate(game, lang).legend(), "needs": needs, "added": ids}


def report(file: str, content: bytes, lang: str, game: str | None = None) -> PackReport:
    reading = read_pack(file, content, game)
    box, is_sound = reading.box, not reading.faults
    notes = reading.notes + (trial_notes(box, reading.whole) if box and is_sound else [])
    names = own_name(box, reading.data) if box and game is None else reading.data.get("name")  # else it is a kept one
    add_on = None if reading.whole is reading.data else reading.data
    return {
        "game": box.id if box else None,
        "name": name_in(names, lang),
        "faults": reading.described(grouped(reading.faults), lang, on_page=True),
        "notes": reading.described(grouped(notes), lang, on_page=True),
        "contents": contents(box, reading.whole, lang, add_on) if box and is_sound else None,
    }
