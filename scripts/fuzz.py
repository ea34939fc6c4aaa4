"""Fuzzes the record reader or the action parser with Atheris (`pip install atheris`), on the plain build.

    python scripts/fuzz.py records -max_total_time=600
    python scripts/fuzz.py actions -max_total_time=600

Flags go to libFuzzer. Anything but a worded refusal is a finding. The first of each kind is written to
failed-games/fuzz/, and the run goes on.
"""

import json
import re
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import atheris

# Tracing the geometry would slow every step tenfold. A record's replay is spared the tracing of all rules.
SOURCE = Path(__file__).parents[1] / "src"
UNTRACED = SOURCE.glob("lonetable/games/*/town/*.py" if "actions" in sys.argv else "lonetable/games/**/*.py")

with atheris.instrument_imports(
    include=["lonetable"], exclude=[".".join(path.relative_to(SOURCE).with_suffix("").parts) for path in UNTRACED]
):
    from lonetable.catalog import find_box
    from lonetable.common.errors import IllegalAction, LonetableError
    from lonetable.common.languages import LANGUAGES
    from lonetable.core.snapshots import take_snapshot
    from lonetable.core.state import State
    from lonetable.packs.loading import load_game
    from lonetable.table.record_files import export_record, import_record
    from lonetable.table.table import Table

FINDINGS = Path("failed-games", "fuzz")
SET_UPS = [
    ("dead-and-alive", {"lives": 30}),
    ("dungeon", {"variant": "boss"}),
    ("dungeon", {"mode": "versus"}),
    ("dead-mans-hand", {}),
    ("dead-mans-hand", {"setup": "quick", "drunk": True, "herd": True}),
    *[("dead-mans-hand", options) for options in find_box("dead-mans-hand").presets.values() if "story" in options],
]
ODD_VALUES = [None, True, False, 0, 1, -1, 2, 99, 10**6, 2**63, -(10**30), 0.5, "", "x", [], {}, [[]], [0], ["x"]]
ODD_WORDS = ["0", "-1", "+1", "9" * 30, "9" * 5000, "²", "٣", "1,1", "0,0", "9999,9999", ",", ":", "\0", "\ud800", "İ"]
STEPS_PLAYED = 300
Source = atheris.FuzzedDataProvider


def pick(source: Source, choices: Any) -> Any:
    return choices[source.ConsumeIntInRange(0, len(choices) - 1)]


def played() -> Iterator[Table]:
    """Yield the table at every step of some random games."""
    rng = Random(1)
    for game, options in SET_UPS:
        table = Table.open(load_game(game, options), dice="real-cards", seed=1, asks_always=True)
        while table.awaited is not None and table.steps < STEPS_PLAYED:
            yield table
            table.act(table.awaited, rng.choice(table.choices(table.awaited)).text())


def check_json(*told: object) -> None:
    """Check that these values encode as JSON, as the server would send them."""
    json.dumps(told, ensure_ascii=False, allow_nan=False).encode()


def check_refusal(refusal: LonetableError) -> None:
    for lang in LANGUAGES:
        check_json(words := refusal.words(lang))
        assert len(words.splitlines()) == 1


def show(table: Table, lang: str) -> None:
    narrator, state, awaited = table.narrator(lang), table.state, table.awaited
    check_json(take_snapshot(state), narrator.summary(state), narrator.outcome(state))
    for seat in range(table.game.seats):
        check_json(state.view(seat), [narrator.event(event) for _, event in table.record.events(seat)])
    if awaited is not None:
        offers = [narrator.offer(state, action) for action in table.choices(awaited)[:20]]
        assert offers
        check_json(narrator.prompt(state, awaited, awaited), offers)


def places_in(holder: Any) -> Iterator[tuple[Any, Any]]:
    """Yield each container and key in JSON data. Only a list's first few count, or it would get all the changes."""
    keys = list(holder) if isinstance(holder, dict) else range(len(holder))[:4] if isinstance(holder, list) else []
    for key in keys:
        yield holder, key
        yield from places_in(holder[key])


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
        part = pick(
            source, [*["origin"] * 8, "steps", "steps", "opening", "options", "pack", pick(source, list(fields))]
        )
        holder, key = pick(source, [(fields, part), *places_in(fields[part])])
        way = source.ConsumeIntInRange(0, 5)
        if way == 0 and holder is not fields:
            del holder[key]
        elif way == 1:
            holder[key] = source.ConsumeUnicode(source.ConsumeIntInRange(0, 4))
        elif way == 2:
            holder[key] = source.ConsumeIntInRange(-3, 40)
        elif way == 3:
            neighbours = list(holder.values()) if isinstance(holder, dict) else holder
            holder[key] = json.loads(json.dumps(pick(source, neighbours)))
        else:
            holder[key] = json.loads(json.dumps(pick(source, ODD_VALUES)))

    def try_one(self, source: Source) -> None:
        fields, lang = json.loads(pick(source, self.valid)), pick(source, LANGUAGES)
        for _ in range(changes := pick(source, [1, 1, 1, 1, 1, 2, 3, 0])):
            self.change(source, fields)
        self.given = json.dumps(fields).encode()
        if not changes:
            start = source.ConsumeIntInRange(0, len(self.given))
            rest = self.given[start + source.ConsumeIntInRange(0, 40) :]
            self.given = self.given[:start] + source.ConsumeBytes(source.ConsumeIntInRange(0, 4)) + rest
        try:
            table = import_record(self.given)
        except LonetableError as refusal:
            check_refusal(refusal)
            return
        table.seed = 1
        table.advance(pauses=True)
        show(table, lang)
        for _ in range(4):
            if table.awaited is not None:
                table.act(table.awaited, pick(source, table.choices(table.awaited)).text(), pauses=True)
        show(table, lang)
        table.state_at(table.record.first)
        export_record(table).encode()


class Actions:
    """Changes the words of a legal action or a correction. What is accepted must be read back from its own text."""

    def __init__(self) -> None:
        self.positions: list[tuple[Table, State, list[str]]] = []
        self.given = b""
        met: dict[tuple[str, str], int] = {}
        for table in played():
            kind = (table.game.id, table.state.step.name())
            met[kind] = met.get(kind, 0) + 1
            if met[kind] in (1, 10, 40, 100):
                legal = [action.text() for action in table.choices(table.awaited)][:40]
                self.positions.append((table, table.state.copy(), legal))
        self.corrections = [self.corrections_of(state) for _, state, _ in self.positions]
        texts = [text for each in (*(legal for *_, legal in self.positions), *self.corrections) for text in each]
        self.words = sorted({word for text in texts for word in text.split()})

    def corrections_of(self, state: State) -> list[str]:
        return [
            f"{dial.head()} {dial.write(value)}"
            for dial in state.dials()
            for value in getattr(dial, "choices", [dial.now])[:8]
        ]

    def changed(self, source: Source, text: str) -> str:
        parts = re.split(r"([ ,:])", text)
        for _ in range(source.ConsumeIntInRange(0, 3)):
            place, way = source.ConsumeIntInRange(0, len(parts) - 1), source.ConsumeIntInRange(0, 6)
            parts[place] = [
                lambda: "",
                lambda: source.ConsumeUnicode(8),
                lambda: str(source.ConsumeIntInRange(-2, 30)),
                lambda: str(source.ConsumeIntInRange(-50, 1300)),
                lambda: pick(source, ODD_WORDS),
                lambda: pick(source, self.words),
                lambda part=parts[place]: f"{part} {pick(source, self.words)}",
            ][way]()
        return "".join(parts)

    def try_one(self, source: Source) -> None:
        number, lang = source.ConsumeIntInRange(0, len(self.positions) - 1), pick(source, LANGUAGES)
        table, start, legal = self.positions[number]
        valid = source.ConsumeBool() and self.corrections[number]
        text, state, narrator = self.changed(source, pick(source, valid or legal)), start.copy(), table.narrator(lang)
        self.given = json.dumps({"game": table.game.id, "action": text, "snapshot": take_snapshot(start)}).encode()
        try:
            action = state.read(text)
        except IllegalAction as refusal:
            check_refusal(refusal.worded_by(table.box.package))
            assert take_snapshot(state) == take_snapshot(start)
            return
        check_json(narrator.preview(state, action), [narrator.event(event) for event in state.do_aloud(action)])
        check_json([state.view(seat) for seat in range(table.game.seats)])
        assert state.outcome is not None or state.choices() or state.chances()
        again = start.copy()
        again.apply(action.text())
        assert take_snapshot(again) == take_snapshot(state)


def main() -> None:
    targets = {"records": Records, "actions": Actions}
    if len(sys.argv) < 2 or sys.argv[1] not in targets:
        sys.exit(__doc__)
    name = sys.argv.pop(1)
    target, found = targets[name](), set()
    FINDINGS.mkdir(parents=True, exist_ok=True)

    def try_one(data: bytes) -> None:
        try:
            # Numbers are read from the end. With this padding they never run out and turn to zeros.
            target.try_one(Source(Random(data).randbytes(64) + data))
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            kind = f"{name}-{type(error).__name__}-{Path(place.filename).stem}-{place.lineno}"
            if kind not in found:
                found.add(kind)
                (FINDINGS / f"{kind}.json").write_bytes(target.given)
                (FINDINGS / f"{kind}.txt").write_text(traceback.format_exc(), errors="replace")
                print(f"FINDING {kind}", file=sys.stderr)

    defaults = ["-max_len=64", "-len_control=0", "-timeout=30", f"-artifact_prefix={FINDINGS}/{name}-"]
    atheris.Setup([sys.argv[0], *defaults, *sys.argv[1:]], try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
