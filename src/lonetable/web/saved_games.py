"""The page's own routes for saved games: the list, replay, export and import."""

from dataclasses import asdict

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from lonetable.advice.adviser import BEST, has_adviser
from lonetable.catalog import BOXES
from lonetable.core.wording import wording
from lonetable.table.record_files import export_record, import_record
from lonetable.table.table import Table
from lonetable.web.hall import Forbidden, Hall
from lonetable.web.requests import Lang, TheHall
from lonetable.web.sight import events, frames
from lonetable.web.thinking import think_aside

router = APIRouter(prefix="/page", include_in_schema=False)


@router.get("/games")
def list_games(hall: TheHall, lang: Lang) -> JSONResponse:
    games = [*hall.store.listed(lang, in_progress=True), *hall.store.listed(lang, in_progress=False)]
    games.sort(key=lambda game: game.updated, reverse=True)
    titles = {box.id: wording(lang, box.package).say("game") for box in BOXES.values()}
    advised = {box.id for box in BOXES.values() if BEST in box.bots}
    return JSONResponse(
        [asdict(game) | {"title": titles.get(game.game, game.game), "advised": game.game in advised} for game in games]
    )


@router.post("/games/{game_id}/open")
def open_game(game_id: str, hall: TheHall, lang: Lang) -> JSONResponse:
    with hall.at(game_id) as saved:
        table = saved.table
        return JSONResponse({"game": table.game.id, "tokens": saved.tokens, "legend": table.narrator(lang).legend()})


@router.delete("/games/{game_id}")
def delete_game(game_id: str, hall: TheHall) -> Response:
    hall.store.delete(game_id)
    return Response(status_code=204)


@router.get("/games/{game_id}/replay")
def replay(game_id: str, hall: TheHall, lang: Lang, seat: int | None = None) -> JSONResponse:
    with hall.at(game_id) as saved:
        table = saved.table
        seat = watched_seat(table, seat)
        return JSONResponse(
            {
                "game": table.game.id,
                "seats": table.record.seats,
                "seat": seat,
                "open_seats": open_seats(table),
                "options": table.game.options,
                "first": table.record.first,
                "steps": table.steps,
                "events": events(table, seat, lang, since=0),
                "outcome": table.narrator(lang).outcome(table.state),
                "adjusted": table.record.is_adjusted,
                "advised": has_adviser(table.game),
            }
        )


@router.get("/games/{game_id}/frames")
def replay_frames(game_id: str, hall: TheHall, start: int, stop: int, seat: int | None = None) -> JSONResponse:
    with hall.at(game_id) as saved:
        return JSONResponse(frames(saved.table, watched_seat(saved.table, seat), start, stop))


def open_seats(table: Table) -> list[int]:
    """Those that may be watched: a bot keeps its secrets until the game is over."""
    bots_hide = table.game.has_secrets and table.state.outcome is None
    return [seat for seat in range(table.game.seats) if not (bots_hide and seat in table.bots)]


def watched_seat(table: Table, seat: int | None) -> int:
    """The first person's, unless another is named."""
    seat = min(table.record.people, default=0) if seat is None else table.state.check_seat(seat)
    if seat not in open_seats(table):
        raise Forbidden("secret-seat")
    return seat


@router.get("/games/{game_id}/record")
def download_record(game_id: str, hall: TheHall) -> Response:
    with hall.at(game_id) as saved:
        headers = {"Content-Disposition": f'attachment; filename="{saved.table.game.id}-{saved.id}.json"'}
        return Response(export_record(saved.table), media_type="application/json", headers=headers)


@router.post("/records")
async def upload_record(request: Request, hall: TheHall) -> JSONResponse:
    return JSONResponse({"id": await run_in_threadpool(add_record, hall, await request.body())}, 201)


def add_record(hall: Hall, data: bytes) -> str:
    table = import_record(data)
    table.mind = think_aside
    table.advance(pauses=True)
    return hall.add(table).id
