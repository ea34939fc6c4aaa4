"""Fuzzes the reader of actions."""

import json

from fuzzing.parts import (
    Source,
    change_words,
    check_json,
    check_refusal,
    pick,
    played,
)
from lonetable.common.errors import IllegalAction
from lonetable.common.languages import LANGUAGES
from lonetable.core.snapshots import take_snapshot
from lonetable.core.state import State
from lonetable.table.table import Table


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

    def try_one(self, source: Source) -> None:
        number, lang = source.ConsumeIntInRange(0, len(self.positions) - 1), pick(source, LANGUAGES)
        table, start, legal = self.positions[number]
        valid = source.ConsumeBool() and self.corrections[number]
        text = change_words(source, pick(source, valid or legal), self.words)
        state, narrator = start.copy(), table.narrator(lang)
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
