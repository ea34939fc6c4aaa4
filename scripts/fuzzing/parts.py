"""What the targets share: sound games, ways to spoil an input, and checks of what comes back."""

import json
import re
from collections.abc import Iterator
from random import Random
from typing import Any

import atheris

from lonetable.catalog import find_box
from lonetable.common.errors import LonetableError
from lonetable.common.languages import LANGUAGES
from lonetable.core.snapshots import take_snapshot
from lonetable.packs.loading import load_game
from lonetable.table.table import Table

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


def change_value(source: Source, holder: Any, key: Any) -> None:
    """Delete or replace one value of JSON data."""
    way = source.ConsumeIntInRange(0, 5)
    if way == 0:
        del holder[key]
    elif way == 1:
        holder[key] = source.ConsumeUnicode(source.ConsumeIntInRange(0, 4))
    elif way == 2:
        holder[key] = source.ConsumeIntInRange(-3, 40)
    else:
        neighbours = list(holder.values()) if isinstance(holder, dict) else holder
        holder[key] = json.loads(json.dumps(pick(source, neighbours if way == 3 else ODD_VALUES)))


def change_bytes(source: Source, content: bytes) -> bytes:
    start = source.ConsumeIntInRange(0, len(content))
    rest = content[start + source.ConsumeIntInRange(0, 40) :]
    return content[:start] + source.ConsumeBytes(source.ConsumeIntInRange(0, 4)) + rest


def change_words(source: Source, text: str, words: list[str]) -> str:
    """Drop, replace or add up to three words."""
    parts = re.split(r"([ ,:])", text)
    for _ in range(source.ConsumeIntInRange(0, 3)):
        place, way = source.ConsumeIntInRange(0, len(parts) - 1), source.ConsumeIntInRange(0, 6)
        parts[place] = [
            lambda: "",
            lambda: source.ConsumeUnicode(8),
            lambda: str(source.ConsumeIntInRange(-2, 30)),
            lambda: str(source.ConsumeIntInRange(-50, 1300)),
            lambda: pick(source, ODD_WORDS),
            lambda: pick(source, words),
            lambda part=parts[place]: f"{part} {pick(source, words)}",
        ][way]()
    return "".join(parts)


def play_on(source: Source, table: Table, lang: str) -> None:
    """Show a table, make a few moves, and show it again."""
    table.seed = 1
    table.advance(pauses=True)
    show(table, lang)
    for _ in range(4):
        if table.awaited is not None:
            table.act(table.awaited, pick(source, table.choices(table.awaited)).text(), pauses=True)
    show(table, lang)
