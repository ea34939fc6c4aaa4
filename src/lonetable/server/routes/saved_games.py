"""The page's own routes for saved games: the list, the results, export and import."""

from dataclasses import asdict

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from lonetable.adapters.sqlite.store import GameDamaged
from lonetable.advice.adviser import BEST
from lonetable.catalog import all_boxes
from lonetable.common.wording import wording
from lonetable.lab.results import results
from lonetable.server.hall import Hall
from lonetable.server.requests import HOST_ONLY, Anyone, Lang, TheHall
from lonetable.server.seats import has_secrets_yet, seats_here
from lonetable.server.thinking import think_aside
from lonetable.server.visitors import Forbidden
from lonetable.table.players import SPECTATOR, new_token
from lonetable.table.record_files import export_record, import_record

router = APIRouter(prefix="/page", include_in_schema=False)


@router.get("/games", dependencies=HOST_ONLY)
def list_games(hall: TheHall, lang: Lang) -> JSONResponse:
    games = [*hall.store.listed(lang, in_progress=True), *hall.store.listed(lang, in_progress=False)]
    games.sort(key=lambda game: game.updated, reverse=True)
    titles = {box.id: wording(lang, box.package).say("game") for box in all_boxes().values()}
    advised = {box.id for box in all_boxes().values() if BEST in box.bots}
    return JSONResponse(
        [asdict(game) | {"title": titles.get(game.game, game.game), "advised": game.game in advised} for game in games]
    )


@router.get("/results", dependencies=HOST_ONLY)
def own_results(hall: TheHall, lang: Lang) -> JSONResponse:
    return JSONResponse(results(hall.store, lang))


@router.post("/games/{game_id}/open")
def open_game(game_id: str, hall: TheHall, who: Anyone, lang: Lang) -> JSONResponse:
    """The tokens of the seats that are played on this screen. Someone who has none there watches."""
    with hall.admitted(game_id, who, may_watch=True) as (saved, own):
        table, company = saved.table, saved.company
        here = seats_here(saved, own)
        watches = not here and bool(table.record.people)
        if watches and company.spectators_token is None:
            company.spectators_token = new_token()
            hall.save(saved)
        return JSONResponse(
            {
                "game": table.game.id,
                "tokens": [token if seat in here else None for seat, token in enumerate(saved.tokens)],
                "spectator": company.spectators_token if watches or own == SPECTATOR else None,
                "legend": table.narrator(lang).legend(),
            }
        )


@router.delete("/games/{game_id}", dependencies=HOST_ONLY)
def delete_game(game_id: str, hall: TheHall) -> Response:
    hall.delete(game_id)
    return Response(status_code=204)


@router.get("/games/{game_id}/record")
def download_record(game_id: str, hall: TheHall, who: Anyone) -> Response:
    try:
        with hall.admitted(game_id, who) as (saved, own):
            if has_secrets_yet(saved) and (own is not None or hall.sharing or saved.company.has_friends):
                raise Forbidden("secret-record")
            name, text = f"{saved.table.game.id}-{game_id}", export_record(saved.table)
    except GameDamaged:
        if not who.is_host:
            raise
        name, text = "damaged-game", hall.store.salvage(game_id)
    headers = {"Content-Disposition": f'attachment; filename="{name}.json"'}
    return Response(text, media_type="application/json", headers=headers)


@router.post("/records", dependencies=HOST_ONLY)
async def upload_record(request: Request, hall: TheHall) -> JSONResponse:
    return JSONResponse({"id": await run_in_threadpool(add_record, hall, await request.body())}, 201)


def add_record(hall: Hall, data: bytes) -> str:
    table = import_record(data)
    table.mind = think_aside
    table.advance(pauses=True)
    return hall.add(table).id
