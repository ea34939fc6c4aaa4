"""All the stored games at a glance, with none of them opened."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from lonetable.adapters.sqlite.damage import game_numbers, past_bad_pages
from lonetable.adapters.sqlite.database import connect
from lonetable.adapters.sqlite.errors import store_errors
from lonetable.app.store import PastGame, PastStep
from lonetable.table.players import Players
from lonetable.table.record import HUMAN
from lonetable.table.record_format import HeaderModel

WINNERS = TypeAdapter(list[int])
STEP = TypeAdapter(PastStep)
GAME = """
SELECT id, pack, header, company, json_extract(header, '$.adjusted'), json_extract(snapshot, '$.outcome.winners')
FROM games WHERE rowid = ? AND json_valid(header) AND json_valid(snapshot)
"""
STEPS = """
SELECT revision, json_extract(data, '$.action', '$.seat', '$.by', '$.chance', '$.forced', '$.events[0].kind')
FROM steps WHERE game = ? AND json_valid(data) ORDER BY number
"""


def past_games(path: Path) -> Iterator[PastGame]:
    """Read on a connection of its own, so that no move waits for it. A damaged game is left out."""
    read_step = cache(STEP.validate_json)  # most steps are like many others
    with store_errors(path), closing(connect(path, "rw")) as db:
        for number in game_numbers(db):
            with suppress(ValueError), past_bad_pages():
                if row := db.execute(GAME, (number,)).fetchone():
                    yield past_game(db, row, read_step)


def past_game(db: sqlite3.Connection, row: sqlite3.Row, read_step: Callable[[str], PastStep]) -> PastGame:
    game_id, pack, header_text, players_text, is_adjusted, winners = row
    header = HeaderModel.model_validate_json(header_text)
    seats = enumerate(zip(header.seats, Players.model_validate_json(players_text).places, strict=True))
    rows = db.execute(STEPS, (game_id,)).fetchall()
    return PastGame(
        header,
        pack,
        here=[seat for seat, (player, place) in seats if player == HUMAN and not place.is_away],
        is_adjusted=bool(is_adjusted),
        winners=winners and WINNERS.validate_json(winners),
        steps=[read_step(step) for _, step in rows],
        stored_with=sum(revision == 1 for revision, _ in rows),
        id=game_id,
    )
