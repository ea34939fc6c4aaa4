"""All the stored games at a glance, with none of them opened."""

from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from pydantic import TypeAdapter

from lonetable.adapters.sqlite.database import connect
from lonetable.adapters.sqlite.errors import store_errors
from lonetable.app.store import PastGame, RollCount
from lonetable.table.players import Players
from lonetable.table.record import HUMAN
from lonetable.table.record_format import HeaderModel

WINNERS = TypeAdapter(list[int])
GAMES = """
SELECT id, pack, header, company, json_extract(header, '$.adjusted'), json_extract(snapshot, '$.outcome.winners')
FROM games WHERE json_valid(header) AND json_valid(snapshot)
"""
ROLLS = """
SELECT json_extract(data, '$.seat'), json_extract(data, '$.chance'), json_extract(data, '$.events[0].kind'),
    json_extract(data, '$.by') = 'person', CAST(substr(json_extract(data, '$.action'), 6) AS INTEGER), count(*)
FROM steps WHERE game = ? AND instr(data, '"action": "roll ') AND json_valid(data) GROUP BY 1, 2, 3, 4, 5
"""


def past_games(path: Path) -> Iterator[PastGame]:
    """Read on a connection of its own, so that no move waits for it. A damaged game is left out."""
    with store_errors(path), closing(connect(path)) as db:
        for game_id, pack, header_text, players_text, is_adjusted, winners in db.execute(GAMES).fetchall():
            with suppress(ValueError):
                header = HeaderModel.model_validate_json(header_text)
                places = Players.model_validate_json(players_text).places
                seats = enumerate(zip(header.seats, places, strict=True))
                here = [seat for seat, (player, place) in seats if player == HUMAN and not place.is_away]
                rolls = [RollCount(*row) for row in db.execute(ROLLS, (game_id,))]
                yield PastGame(header, pack, here, bool(is_adjusted), winners and WINNERS.validate_json(winners), rolls)
