"""Fuzzes the reader of records."""

import json
from typing import Any

from fuzzing.parts import (
    Source,
    change_bytes,
    change_value,
    check_refusal,
    pick,
    places_in,
    play_on,
    played,
)
from lonetable.common.errors import LonetableError
from lonetable.common.languages import LANGUAGES
from lonetable.table.record_files import export_record, import_record


class Records:
    """Changes a few values of a sound record, or a few of its bytes. What is accepted must show and play on."""

    def __init__(self) -> None:
        self.valid: list[str] = []
        self.given = b""
        for table in played():
            if table.steps in (5, 12, 60, 150, 280):
                fields = json.loads(export_record(table)) | {"dice": "computer"}
                if table.steps > 12:  # as if taken up from older rules, so that its snapshot is believed
                    fields["steps"] = fields["steps"][-3:]
                    fields["origin"] = {"steps": 3, "snapshot": fields["snapshot"]}
                self.valid.append(json.dumps(fields | {"snapshot": None}))

    def change(self, source: Source, fields: Any) -> None:
        part = pick(source, [*["origin"] * 8, "steps", "steps", "opening", "options", "pack", *fields])
        change_value(source, *pick(source, [(fields, pick(source, list(fields))), *places_in(fields.get(part))]))

    def try_one(self, source: Source) -> None:
        fields, lang = json.loads(pick(source, self.valid)), pick(source, LANGUAGES)
        for _ in range(changes := pick(source, [1, 1, 1, 1, 1, 2, 3, 0])):
            self.change(source, fields)
        self.given = json.dumps(fields).encode()
        if not changes:
            self.given = change_bytes(source, self.given)
        try:
            table = import_record(self.given)
        except LonetableError as refusal:
            check_refusal(refusal)
            return
        play_on(source, table, lang)
        table.state_at(table.record.first)
        export_record(table).encode()
