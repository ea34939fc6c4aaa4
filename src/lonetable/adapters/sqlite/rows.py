"""A game as the store's rows, and back."""

import json
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from pydantic_core import to_json

from lonetable.app.store import UNKNOWN_TIME, Listed, ListedSeat, hash_of
from lonetable.catalog import find_box
from lonetable.common.languages import LANGUAGES
from lonetable.core.snapshots import take_snapshot
from lonetable.table.players import Players
from lonetable.table.record import HUMAN
from lonetable.table.record_files import check_version, checked_state, game_of, take_up
from lonetable.table.record_format import EntryModel, HeaderModel, header_data
from lonetable.table.table import Table

StepRow = tuple[Any, Any, bytes]  # number, revision, data


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def changing_columns(table: Table) -> dict[str, object]:
    outcome = table.state.outcome
    return {
        "revision": table.revision,
        "steps": table.steps,
        "reason": outcome.reason if outcome else None,
        # Worded now, so that a list of games opens none of them.
        "summary": json.dumps({lang: table.narrator(lang).summary(table.state) for lang in LANGUAGES}),
        "updated": now(),
        "header": json.dumps(header_data(table.record, table.box.revision) | scores(table)),
        "snapshot": to_json(take_snapshot(table.state)).decode(),
    }


def scores(table: Table) -> dict[str, object]:
    """Score a finished game now, so that finding a personal best opens no game."""
    if table.state.outcome is None:
        return {}
    narrators = {lang: table.narrator(lang) for lang in LANGUAGES}
    by_seat = [
        {lang: each.score(table.state, seat) for lang, each in narrators.items()} for seat in range(table.game.seats)
    ]
    return {
        "scores": [
            {"role": {lang: each["role"] for lang, each in worded.items() if each}, "points": score["total"]}
            for worded in by_seat
            if (score := worded["en"])
        ]
    }


def whole(value: object) -> int:
    """Check a whole number. SQLite lets any column hold anything."""
    if not isinstance(value, int) or value < 0:
        raise ValueError("not a whole number")
    return value


def rebuild(row: Mapping[str, Any], step_rows: Sequence[StepRow]) -> Table:
    """Rebuild a table from its snapshot, with no replay."""
    if len(step_rows) != row["steps"] or any(step[0] != number for number, step in enumerate(step_rows, start=1)):
        raise ValueError("steps are missing")
    if hash_of(row["data"]) != row["pack"]:
        raise ValueError("the pack has changed")
    fields = json.loads(row["header"])
    check_version(fields)
    header, snapshot = HeaderModel.model_validate(fields), json.loads(row["snapshot"])
    game = game_of(header, json.loads(row["data"]))
    steps = [EntryModel.model_validate_json(data) for _, _, data in step_rows]
    if header.rules < find_box(game.id).revision:
        table = take_up(header, game, steps, snapshot)
    else:
        record = header.record(game, [step.entry() for step in steps])
        table = Table(record, checked_state(game, snapshot, "snapshot"))
    for entry, (_, revision, _) in zip(table.record.entries, step_rows, strict=True):
        entry.revision = whole(revision)
    table.seed, table.revision = whole(row["seed"]), whole(row["revision"])
    return table


def listed_from(game_id: str, row: Mapping[str, Any], in_progress: bool) -> Listed:
    """Make a list's entry in which every field has its type, whatever the row holds."""

    def text(column: str) -> str:
        return value if isinstance(value := row.get(column), str) else ""

    try:
        updated = datetime.fromisoformat(text("updated")).astimezone(UTC).isoformat(timespec="microseconds")
    except (ValueError, OverflowError, OSError):
        updated = UNKNOWN_TIME
    steps = row["steps"] if isinstance(row.get("steps"), int) else 0
    reason = None if in_progress else text("reason")
    return Listed(
        game_id, text("game"), text("summary"), reason, steps, updated, row.get("adjusted") == 1, seats_in(row)
    )


def seats_in(row: Mapping[str, Any]) -> list[ListedSeat]:
    try:
        places, winners = Players.model_validate_json(row["company"]).places, json.loads(row["winners"])
        return [
            ListedSeat(place.name, player != HUMAN, place.is_away, seat in winners)
            for seat, (place, player) in enumerate(zip(places, json.loads(row["seats"]), strict=True))
        ]
    except (KeyError, TypeError, ValueError):
        return []
