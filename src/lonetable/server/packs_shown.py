"""What the page is told of a pack."""

import tomllib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from lonetable.catalog import find_box
from lonetable.kit.box import Box, PackData
from lonetable.packs.loading import find_pack, standard_pack
from lonetable.packs.reading import read_file, read_pack
from lonetable.packs.shelf import EXAMPLE, STANDARD, pack_files
from lonetable.packs.trial import plainest_game, trial_notes

Shown = dict[str, Any]


def name_in(names: object, lang: str) -> str | None:
    found = [names.get(each) for each in (lang, "en", "ru")] if isinstance(names, dict) else []
    return next((name for name in found if name and isinstance(name, str)), None)


@lru_cache(maxsize=256)
def names_of(path: Path, changed: int) -> object:
    """A file that was spoilt by hand is still listed, so that it can be looked into or deleted."""
    with suppress(OSError, ValueError, RecursionError):
        data = tomllib.loads(path.read_text(encoding="utf-8")) if path.suffix == ".toml" else read_file(path).data
        return data.get("name")
    return None


def listed(box: Box, lang: str) -> list[Shown]:
    """Ours, and then the user's from the newest. Only theirs have the time when they were `added`."""
    packs: list[Shown] = [{"id": STANDARD, "name": None, "added": None}] if box.read_pack else []
    for pack, path in pack_files(box).items():
        with suppress(OSError):
            status = path.stat()
            name = name_in(names_of(path, status.st_mtime_ns), lang) or pack
            packs.append({"id": pack, "name": name, "added": None if pack == EXAMPLE else status.st_mtime})
    return sorted(packs, key=lambda pack: (pack["added"] is not None, -(pack["added"] or 0)))


def shelved_as(box: Box, data: PackData) -> str | None:
    """The id of the pack that a saved game carries, if it is still kept."""
    for pack in (STANDARD, *pack_files(box)):
        with suppress(ValueError):
            if find_pack(box, pack) == data:
                return pack
    return None


def contents(box: Box, data: PackData, lang: str) -> Shown:
    game, needs = plainest_game(box, data)
    return {"data": data, "legend": box.narrate(game, lang).legend(), "needs": needs}


def report(file: str, content: bytes, lang: str, game: str | None = None) -> Shown:
    reading = read_pack(file, content, game)
    box, is_sound = reading.box, not reading.faults
    notes = reading.notes + (trial_notes(box, reading.data) if box and is_sound else [])
    return {
        "game": box and box.id,
        "name": name_in(reading.data.get("name"), lang),
        "faults": reading.described(reading.faults, lang),
        "notes": reading.described(notes, lang),
        "contents": contents(box, reading.data, lang) if box and is_sound else None,
    }


def standard_report(game: str, lang: str) -> Shown:
    box = find_box(game)
    shown = contents(box, standard_pack(box)[0], lang)
    return {"game": game, "name": None, "faults": [], "notes": [], "contents": shown}
