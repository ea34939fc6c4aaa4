"""Export and import of a record."""

import codecs
import json
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from lonetable.bots.bot import RandomBot
from lonetable.catalog import find_box, has_game, plugin_name
from lonetable.common.errors import BadRecord, IllegalAction, LonetableError, UnknownGame
from lonetable.common.files import encoding_of, read_bytes, write_text
from lonetable.common.languages import LANGUAGES
from lonetable.core.actions import Adjustment
from lonetable.core.game import Game
from lonetable.core.rng import Rng
from lonetable.core.snapshots import Snapshot, restore_snapshot, take_snapshot
from lonetable.core.state import State
from lonetable.packs.loading import load_with_pack
from lonetable.packs.order import in_order, is_sorted, known_order
from lonetable.table.record import Origin
from lonetable.table.record_format import (
    FORMAT,
    VERSION,
    EntryModel,
    HeaderModel,
    RecordModel,
    compact,
    record_json,
)
from lonetable.table.table import Table, check_seating, make_entry

LARGEST_RECORD_MB = 20
MOST_STEPS = 50_000  # the longest of our games has about 3,000
TRIALS = 3
TRIAL_STEPS = 20
# What the rules may raise on data of the wrong shape.
DAMAGE = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, AssertionError, RuntimeError)


def export_record(table: Table) -> str:
    return record_json(table.record, table.state)


def write_record(table: Table, path: Path) -> None:
    write_text(path, export_record(table))


def read_record(path: Path) -> Table:
    data = read_bytes(path, LARGEST_RECORD_MB, BadRecord)
    try:
        return import_record(data)
    except LonetableError as fault:
        raise BadRecord("in-file", file=str(path), fault=fault) from None


def import_record(data: bytes) -> Table:
    """Rebuild the table just as it was recorded. Call its `advance` before playing on."""
    model = parse_record(data)
    order = model.order
    may_be_sorted = order is None and has_game(model.game) and is_sorted(model.pack)
    if may_be_sorted:
        order = known_order(find_box(model.game), model.pack)
    try:
        return rebuild(model, game_of(model, in_order(model.pack, order or {})))
    except BadRecord as fault:
        if may_be_sorted and order is None and fault.cause in ("record-astray", "record-field"):
            raise BadRecord("record-sorted") from None
        raise


def rebuild(model: RecordModel, game: Game) -> Table:
    box = find_box(game.id)
    if not box.can_replay(model.rules):
        return take_up(model, game, model.steps, model.snapshot)

    record = model.record(game, [])
    if model.rules < box.revision:
        record.origin = migrated_origin(model, game, model.steps)
    if record.origin:
        if record.first > len(model.steps):
            raise BadRecord("record-field", field="origin")
        record.entries = [step.entry() for step in model.steps[: record.first]]
        state = checked_state(game, record.origin.snapshot, "origin", trial=True)
    else:
        state, record.opening = game.start_aloud()
    for number, step in enumerate(model.steps[record.first :], start=record.first + 1):
        try:
            action = state.read(step.action)
        except IllegalAction as fault:
            raise BadRecord("record-step", step=number, fault=fault.worded_by(box.package)) from None
        is_named = isinstance(action, Adjustment) or (step.by == "person" and state.step.chance())
        owner = step.seat if is_named else state.step.seat
        record.entries.append(make_entry(state, action, step.by, owner))
    if model.snapshot is not None and migrated(game, model.snapshot, model.rules, "snapshot") != take_snapshot(state):
        raise BadRecord("record-astray")
    return Table(record, state)


def parse_record(data: bytes) -> RecordModel:
    try:
        # This decoder passes over half a character at the end, so that the parser can report the cut.
        text = codecs.getincrementaldecoder(encoding_of(data))().decode(data).lstrip("\ufeff").strip()
    except UnicodeError:
        raise BadRecord("file-not-text" if FORMAT.encode() in data else "record-foreign") from None
    if not text:
        raise BadRecord("record-empty")
    try:
        fields = json.loads(text)
        compact(fields).encode()  # half a surrogate pair or 1e999 can be read, but neither stored nor sent
    except json.JSONDecodeError as error:
        is_ours = FORMAT in text or f'{{"format":"{FORMAT}"'.startswith("".join(text.split()))
        raise (BadRecord("record-broken", line=error.lineno) if is_ours else BadRecord("record-foreign")) from None
    except (ValueError, RecursionError):
        raise BadRecord("record-foreign") from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise BadRecord("record-foreign")
    check_version(fields)
    if isinstance(fields.get("steps"), list) and len(fields["steps"]) > MOST_STEPS:
        raise BadRecord("record-too-long", limit=MOST_STEPS)
    try:
        return RecordModel.model_validate(fields)
    except ValidationError as error:
        place = error.errors()[0]["loc"]
        field = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in place)
        raise BadRecord("record-field", field=field.lstrip(".")) from None


def check_version(fields: dict[str, Any]) -> None:
    version = fields.get("version")
    if isinstance(version, int) and version > VERSION:
        raise BadRecord("record-newer", version=str(version), known=VERSION)


def check_plugin(game: str, package: str) -> None:
    """Refuse a record whose plug-in is gone. Another package's game with the same id would find it damaged."""
    if not has_game(game):
        raise UnknownGame("plugin-missing", game=game, package=package)
    if (owner := plugin_name(game)) != package:
        raise UnknownGame("plugin-replaced", game=game, package=package, owner=owner or "Lonetable")


def game_of(header: HeaderModel, pack_data: dict[str, Any]) -> Game:
    if header.plugin:
        check_plugin(header.game, header.plugin)
    box = find_box(header.game)
    if header.rules > box.revision:
        raise BadRecord("record-newer-rules", version=str(header.rules), known=box.revision)
    game = load_with_pack(header.game, box.migrate_options(header.options, header.rules), pack_data)
    check_seating(game, header.seats, header.dice, header.seats)
    return game


def take_up(header: HeaderModel, game: Game, steps: list[EntryModel], snapshot: Snapshot | None) -> Table:
    """Resume a game from older rules at its snapshot. Unless it keeps those rules, no earlier state can be rebuilt."""
    if snapshot is None:
        raise BadRecord("record-field", field="snapshot")
    state = checked_state(game, snapshot, "snapshot", header.rules, trial=True)
    record = header.record(game, [step.entry() for step in steps])
    can_replay = find_box(game.id).can_replay(header.rules)
    record.origin = migrated_origin(header, game, steps) if can_replay else Origin(len(steps), take_snapshot(state))
    return Table(record, state)


def migrated_origin(header: HeaderModel, game: Game, steps: list[EntryModel]) -> Origin:
    """Return where the replay of a game that keeps its older rules starts."""
    if header.origin:
        return Origin(header.origin.steps, migrated(game, header.origin.snapshot, header.rules, "origin"))
    events = [event.event() for step in steps for event in step.events]
    try:
        return Origin(0, find_box(game.id).migrate_start(take_snapshot(game.start()), header.rules, events))
    except DAMAGE:
        raise BadRecord("record-field", field="steps") from None


def migrated(game: Game, snapshot: Snapshot, rules: int, field: str) -> Snapshot:
    try:
        return find_box(game.id).migrate(snapshot, rules)
    except DAMAGE:
        raise BadRecord("record-field", field=field) from None


def checked_state(game: Game, snapshot: Snapshot, field: str, rules: int | None = None, trial: bool = False) -> State:
    """Restore and check a snapshot. With `trial`, also play on from it, for when no replay has confirmed it."""
    box = find_box(game.id)
    try:
        state = restore_snapshot(game, box.migrate(snapshot, rules or box.revision))
        for seat in range(game.seats):
            state.view(seat)
        if trial:
            try_out(game, state)
        if state.outcome is not None or state.actions() or state.chances():
            return state
    except DAMAGE:
        pass
    raise BadRecord("record-field", field=field)


def try_out(game: Game, start: State) -> None:
    """Word a state and play it on at random, so that a damaged one fails here and not in mid-game."""
    narrator, bot = find_box(game.id).narrate(game, LANGUAGES[0]), RandomBot(game)
    take_snapshot(start)
    if start.outcome is None:
        for choice in start.choices() or [result for result, _ in start.step.results(start)]:
            narrator.offer(start, choice)
    for seed in range(TRIALS):
        state, rng = start.copy(), Rng(seed)
        for _ in range(TRIAL_STEPS):
            if state.outcome is not None:
                break
            narrator.prompt(state, state.step.seat, state.step.seat)
            action = state.step.sample(state, rng) if state.step.chance() else bot.decide(state, rng)
            narrator.offer(state, action)
            state.do(action)
        narrator.outcome(state)
        narrator.summary(state)
