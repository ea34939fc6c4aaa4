"""Fuzzes the readers of packs: TOML, CSV and workbooks."""

import csv
import io
import re
from copy import deepcopy
from typing import Any

import tomli_w

from fuzzing.parts import (
    Source,
    change_bytes,
    change_value,
    change_words,
    check_json,
    check_refusal,
    pick,
    places_in,
    play_on,
)
from lonetable.catalog import all_boxes
from lonetable.common.errors import LonetableError
from lonetable.common.languages import LANGUAGES
from lonetable.kit.rulebook import rulebook
from lonetable.packs.exporting import pack_file
from lonetable.packs.library import supplied_packs
from lonetable.packs.loading import find_pack
from lonetable.packs.reading import read_pack
from lonetable.packs.repeats import grouped
from lonetable.packs.trial import plainest_game
from lonetable.table.table import Table


class Packs:
    """Changes a few things of one of our packs, as an add-on or whole. What is accepted must show, export and play."""

    def __init__(self) -> None:
        self.packs = [
            (box, find_pack(box, name)) for box in all_boxes().values() for name in ("standard", *supplied_packs(box))
        ]
        self.words = {box.id: sorted(set(re.findall(r"[\w-]+", str(data)))) for box, data in self.packs}
        self.given = b""

    def add_on(self, source: Source, data: dict[str, Any]) -> dict[str, Any]:
        """Take one or two things of a pack. A small file is read many times in the time of a whole one."""
        taken: dict[str, Any] = {"game": data["game"], "format": 1, "add_on": True}
        sections = [
            name
            for name, section in data.items()
            if name not in ("name", "names") and isinstance(section, dict) and section
        ]
        for _ in range(source.ConsumeIntInRange(1, 2)):
            thing = pick(source, list(data[section := pick(source, sections)]))
            taken.setdefault(section, {})[thing] = deepcopy(data[section][thing])
        return taken

    def as_toml(self, source: Source, data: dict[str, Any], words: list[str]) -> bytes:
        for _ in range(source.ConsumeIntInRange(1, 2)):
            holder, key = pick(source, list(places_in(data)))
            if isinstance(holder[key], str) and source.ConsumeBool():
                holder[key] = change_words(source, holder[key], words)
            else:
                change_value(source, holder, key)
        try:
            return tomli_w.dumps(data).encode(errors="replace")
        except TypeError:  # TOML has no null
            return b""

    def as_csv(self, source: Source, content: bytes, words: list[str]) -> bytes:
        rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
        for _ in range(source.ConsumeIntInRange(1, 2)):
            row = pick(source, rows)
            place = pick(source, [place for place, cell in enumerate(row) if cell] * 3 + [*range(len(row))])
            row[place] = change_words(source, row[place], words)
        csv.writer(text := io.StringIO(), delimiter=pick(source, ",;\t"), escapechar="\\").writerows(rows)
        return text.getvalue().encode(pick(source, ["utf-8", "utf-8-sig", "utf-16", "cp1251"]), "replace")

    def try_one(self, source: Source) -> None:
        (box, whole), lang = pick(source, self.packs), pick(source, LANGUAGES)
        data = deepcopy(whole) if source.ConsumeIntInRange(0, 40) == 1 else self.add_on(source, whole)
        file = pick(source, [*["a.toml", "a.csv"] * 8, "a.xlsx"])
        if file == "a.toml":
            self.given = self.as_toml(source, data, self.words[box.id])
        else:
            self.given = pack_file(box, data, file, lang)
        if file == "a.csv":
            self.given = self.as_csv(source, self.given, self.words[box.id])
        if source.ConsumeIntInRange(0, 7) == 1 or file == "a.xlsx":
            self.given = change_bytes(source, self.given)
        try:
            reading = read_pack(file, self.given)
            check_json(reading.described(grouped(reading.faults + reading.notes), lang))
            box, data = reading.checked()
            game = plainest_game(box, reading.whole)[0]
            exported = pack_file(box, data, "b.csv", lang)
        except LonetableError as refusal:
            check_refusal(refusal)
            return
        narrator = box.narrate(game, lang)
        check_json(narrator.legend(), rulebook(narrator, []))
        assert not read_pack("b.csv", exported).faults
        play_on(source, Table.open(game, pauses=True, seed=1), lang)
