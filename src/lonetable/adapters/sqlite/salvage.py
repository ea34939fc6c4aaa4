"""Makes a record out of what can still be read of a damaged game."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from lonetable.adapters.sqlite.rows import StepRow
from lonetable.app.store import hash_of
from lonetable.catalog import find_box, has_game
from lonetable.common.errors import LonetableError
from lonetable.kit.box import Box
from lonetable.packs.library import STANDARD, pack_files
from lonetable.packs.loading import find_pack, load_with_pack
from lonetable.packs.order import card_order
from lonetable.table.record import HUMAN
from lonetable.table.record_files import import_record
from lonetable.table.record_format import FORMAT, VERSION, EntryModel, HeaderModel, compact, record_text

Fields = dict[str, Any]
UNREADABLE = (ValueError, RecursionError)
STAND_IN = "steady"


def salvaged_record(row: Mapping[str, Any], step_rows: Sequence[StepRow]) -> str:
    """Return the fullest record that imports, or else all that was read. `salvaged` names the lost parts."""
    header = header_fields(row.get("header"))
    if not has_game(header.get("game")) and has_game(row.get("game")):
        header["game"] = row["game"]
    box = find_box(header["game"]) if has_game(header.get("game")) else None
    steps = {number: step for number, _, data in step_rows if (step := step_from(data))}
    snapshot, pack = object_from(row.get("snapshot")), true_pack(box, row)

    unbroken = next(number for number in range(len(steps) + 1) if number + 1 not in steps)
    expected = max(len(step_rows), row["steps"] if isinstance(row.get("steps"), int) else 0)
    lost = [name for name in ("game", "rules", "options", "seats", "dice") if name not in header]
    lost += ["steps"] * (unbroken < expected) + ["snapshot"] * (snapshot is None) + ["pack"] * (pack is None)

    fields = {"format": FORMAT, "version": VERSION} | header
    fields |= {"salvaged": lost, "steps": list(steps.values()), "snapshot": snapshot, "pack": pack}
    if pack is None:
        fields["pack"] = object_from(row.get("data")) or (box and find_pack(box, STANDARD))
    if pack is not None:
        fields["order"] = card_order(pack)
    if box:
        fields |= {name: guess for name, guess in guesses(box, fields).items() if name in lost}
    for version in versions(fields, unbroken):
        with suppress(LonetableError):
            import_record((text := record_text(version)).encode())
            return text
    return record_text(fields)


def versions(fields: Fields, unbroken: int) -> Iterator[Fields]:
    """Yield records to try, best first. Steps and snapshot each lead to the position, so either will do."""
    steps, snapshot, lost = fields["steps"], fields["snapshot"], fields["salvaged"]

    def without(part: str, **changes: object) -> Fields:
        return fields | changes | {"salvaged": list(dict.fromkeys([*lost, part]))}

    if snapshot is not None:
        yield fields
    if not {"steps", "options", "pack"} & set(lost):
        yield without("snapshot", snapshot=None)
    if snapshot is not None:
        yield without("steps", origin={"steps": len(steps), "snapshot": snapshot})
    yield without("snapshot", steps=steps[:unbroken], snapshot=None)


def object_from(data: bytes | None) -> Fields | None:
    with suppress(*UNREADABLE):
        value = json.loads((data or b"").decode(errors="replace"))
        compact(value).encode()  # a record can't hold all that JSON can
        return value if isinstance(value, dict) else None
    return None


def step_from(data: bytes) -> Fields | None:
    """Read a step. If its events are spoilt its action is enough, since a replay makes them again."""
    for step in (object_from(data), fields_in(data, ("action", "seat", "by"))):
        with suppress(ValidationError):
            EntryModel.model_validate(step)
            return step
    return None


def fields_in(data: bytes | None, names: Sequence[str]) -> Fields:
    """Pick fields out of JSON that may not parse as a whole."""
    text, fields = (data or b"").decode(errors="replace"), {}
    for name in names:
        if found := re.search(rf'"{name}":\s*', text):
            with suppress(*UNREADABLE):
                value = json.JSONDecoder().raw_decode(text, found.end())[0]
                if "\ufffd".encode() not in compact(value).encode():
                    fields[name] = value
    return fields


def header_fields(data: bytes | None) -> Fields:
    fields = fields_in(data, list(HeaderModel.model_fields))
    try:
        HeaderModel.model_validate(fields)
    except ValidationError as error:
        spoilt = {fault["loc"][0] for fault in error.errors()}
        return {name: value for name, value in fields.items() if name not in spoilt}
    return fields


def true_pack(box: Box | None, row: Mapping[str, Any]) -> Fields | None:
    """Return the stored pack if its hash is right, or else an installed pack with that hash."""
    if row.get("data") and hash_of(row["data"]) == row.get("pack"):
        return object_from(row["data"])
    if box:
        for name in (STANDARD, *pack_files(box)):
            with suppress(LonetableError):
                pack = find_pack(box, name, files_allowed=False)
                if hash_of(json.dumps(pack).encode()) == row.get("pack"):
                    return pack
    return None


def guesses(box: Box, fields: Fields) -> Fields:
    """Guess a lost header: today's rules, no house rules, and the players and dice that the steps suggest."""
    steps, seats = fields["steps"], 1
    with suppress(LonetableError):
        seats = load_with_pack(box.id, fields.get("options", {}), fields["pack"]).seats
    bots = {step.get("seat") for step in steps if step.get("by") == "bot"}
    named = {step["chance"] for step in steps if step.get("by") == "person" and step.get("chance")}
    return {
        "rules": box.revision,
        "options": {},
        "seats": [STAND_IN if seat in bots else HUMAN for seat in range(seats)],
        "dice": "real-cards" if "card" in named else "real" if named else "computer",
    }
