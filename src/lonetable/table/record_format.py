"""A record as versioned JSON. The file and the store share these shapes."""

import json
from dataclasses import asdict
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from lonetable.catalog import find_box, plugin_name
from lonetable.core.events import EVERYONE, NOBODY, Event
from lonetable.core.game import Game
from lonetable.core.snapshots import take_snapshot
from lonetable.core.state import State
from lonetable.packs.order import card_order
from lonetable.table.deal import Deal
from lonetable.table.record import Advice, Entry, Maker, Origin, Record

FORMAT = "lonetable-record"
VERSION = 1

Item = TypeVar("Item")
List = Annotated[list[Item], Field(fail_fast=True)]  # listing a million faults would take a minute


class RecordPart(BaseModel):
    model_config = ConfigDict(strict=True)


class EventModel(RecordPart):
    kind: str
    facts: dict[str, Any] = {}
    seat: int = Field(default=NOBODY, ge=NOBODY, le=99)
    seen_by: int = Field(default=EVERYONE, ge=EVERYONE, le=99)
    chance: str = ""
    reveals: bool = False

    def event(self) -> Event:
        event = Event(self.kind, self.facts, self.seat, self.seen_by)
        event.chance, event.reveals = self.chance, self.reveals
        return event


class EntryModel(RecordPart):
    action: str
    seat: int = Field(default=NOBODY, ge=NOBODY, le=99)
    by: Maker = "table"
    chance: str = ""
    forced: bool = False
    events: List[EventModel] = []

    def entry(self) -> Entry:
        events = [event.event() for event in self.events]
        return Entry(self.action, self.seat, self.by, self.chance, self.forced, events, revision=1)


class OriginModel(RecordPart):
    steps: int = Field(ge=0)
    snapshot: dict[str, Any]


class AdviceModel(RecordPart):
    steps: int = Field(ge=0, lt=2**31)
    past: int = Field(ge=0, lt=2**32)
    action: str
    rough: bool = False


class DealModel(RecordPart):
    key: str = Field(max_length=200)
    date: str = Field(default="", pattern=r"^([0-9]{4}-[0-9]{2}-[0-9]{2})?$")
    fixed: dict[str, List[str]] = {}
    to_beat: int | None = Field(default=None, ge=0, lt=2**31)

    def deal(self) -> Deal:
        return Deal(self.key, self.date, self.fixed, self.to_beat)


class ScoreModel(RecordPart):
    role: dict[str, str]  # the name of whom the seat played, by language
    points: int


class HeaderModel(RecordPart):
    """All of a record but its pack, steps and snapshot."""

    format: Literal["lonetable-record"]
    version: int = Field(ge=1)
    game: str
    plugin: str | None = Field(default=None, pattern=r"^[a-z0-9][a-z0-9-]*$")  # the package that adds the game
    rules: int = Field(ge=1)
    options: dict[str, Any]
    seats: List[str]
    dice: str
    take_backs: int = Field(default=0, ge=0, lt=2**31)
    hints: List[Annotated[int, Field(ge=0, lt=2**31)]] = []
    advice: List[AdviceModel] = []
    opening: List[EventModel] = []
    origin: OriginModel | None = None
    deal: DealModel | None = None
    scores: List[ScoreModel] = []  # by seat. Only the store writes them, for a finished game.

    def record(self, game: Game, entries: list[Entry]) -> Record:
        opening = [event.event() for event in self.opening]
        origin = Origin(self.origin.steps, self.origin.snapshot) if self.origin else None
        advice = tuple(Advice(each.steps, each.past, each.action, each.rough) for each in self.advice)
        hints, deal = list(self.hints), self.deal.deal() if self.deal else None
        return Record(game, self.seats, self.dice, opening, entries, origin, self.take_backs, hints, advice, deal)


class RecordModel(HeaderModel):
    steps: List[EntryModel]
    snapshot: dict[str, Any] | None = None
    order: dict[str, List[str]] | None = None  # of the pack's cards. Older records lack it.
    pack: dict[str, Any]


def event_data(event: Event) -> dict[str, Any]:
    data: dict[str, Any] = {"kind": event.kind, "seat": event.seat, "facts": event.facts}
    if event.seen_by != EVERYONE:
        data["seen_by"] = event.seen_by
    return data | {name: value for name, value in (("chance", event.chance), ("reveals", event.reveals)) if value}


def entry_data(entry: Entry) -> dict[str, Any]:
    data: dict[str, Any] = {"action": entry.action, "seat": entry.seat, "by": entry.by}
    data |= {name: value for name, value in (("chance", entry.chance), ("forced", entry.forced)) if value}
    return data | {"events": [event_data(event) for event in entry.events]}


def header_data(record: Record, rules: int) -> dict[str, Any]:
    plugin = plugin_name(record.game.id)
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": record.game.id,
        **({"plugin": plugin} if plugin else {}),
        "rules": rules,
        "options": record.game.options,
        "seats": record.seats,
        "dice": record.dice,
        "take_backs": record.take_backs,
        "hints": record.hints,
        **({"advice": [asdict(each) for each in record.advice]} if record.advice else {}),
        **({"deal": asdict(record.deal)} if record.deal else {}),
        "adjusted": record.is_adjusted,  # for readers and lists; the steps decide
        "opening": [event_data(event) for event in record.opening],
        "origin": origin_data(record.origin),
    }


def origin_data(origin: Origin | None) -> dict[str, Any] | None:
    return None if origin is None else {"steps": origin.steps, "snapshot": origin.snapshot}


def record_json(record: Record, state: State) -> str:
    fields = header_data(record, find_box(record.game.id).revision)
    fields["steps"] = [entry_data(entry) for entry in record.entries]
    pack = record.game.pack_data
    return record_text(fields | {"snapshot": take_snapshot(state), "order": card_order(pack), "pack": pack})


def record_text(fields: dict[str, Any]) -> str:
    """Write JSON with one field or one step to a line, so that a person can read it and a diff stays small."""
    steps = ",\n".join(f"  {compact(step)}" for step in fields["steps"])
    lines = [
        f' "{name}": ' + (f"[\n{steps}\n ]" if name == "steps" and steps else compact(value))
        for name, value in fields.items()
    ]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False)
