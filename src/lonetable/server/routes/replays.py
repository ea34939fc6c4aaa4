"""The page's own routes for stepping through a game."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from lonetable.advice.adviser import has_adviser
from lonetable.server.requests import Anyone, Lang, TheHall
from lonetable.server.seat_view import events, frames
from lonetable.server.seats import open_seats, watched_seat

router = APIRouter(prefix="/page/games", include_in_schema=False)


@router.get("/{game_id}/replay")
def replay(game_id: str, hall: TheHall, who: Anyone, lang: Lang, seat: int | None = None) -> JSONResponse:
    with hall.admitted(game_id, who) as (saved, own):
        table = saved.table
        seat = watched_seat(saved, own, seat)
        return JSONResponse(
            {
                "game": table.game.id,
                "seats": table.record.seats,
                "seat": seat,
                "open_seats": open_seats(saved, own),
                "options": table.game.options,
                "first": table.record.first,
                "steps": table.steps,
                "events": events(table, seat, lang, since=0),
                "outcome": table.narrator(lang).outcome(table.state),
                "adjusted": table.record.is_adjusted,
                "advised": has_adviser(table.game),
            }
        )


@router.get("/{game_id}/frames")
def replay_frames(
    game_id: str, hall: TheHall, who: Anyone, start: int, stop: int, seat: int | None = None
) -> JSONResponse:
    with hall.admitted(game_id, who) as (saved, own):
        return JSONResponse(frames(saved.table, watched_seat(saved, own, seat), start, stop))
