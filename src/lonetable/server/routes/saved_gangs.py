"""The page's own routes for saved gangs. Each answers with all of the game's gangs."""

from dataclasses import asdict

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from lonetable.adapters.sqlite.gangs import LONGEST_NAME, SavedGang, delete_gang, list_gangs, save_gang
from lonetable.catalog import find_box
from lonetable.server.requests import Body, TheHall

router = APIRouter(prefix="/page/gangs", include_in_schema=False)


class Gang(Body):
    faction: str
    name: str
    members: str


@router.get("/{game}")
def saved_gangs(game: str, hall: TheHall) -> JSONResponse:
    gangs = list_gangs(hall.store, find_box(game).id)
    return JSONResponse({"gangs": [asdict(gang) for gang in gangs], "longest_name": LONGEST_NAME})


@router.post("/{game}")
def keep_gang(game: str, body: Gang, hall: TheHall) -> JSONResponse:
    save_gang(hall.store, find_box(game).id, SavedGang(body.faction, body.name, body.members))
    return saved_gangs(game, hall)


@router.delete("/{game}")
def forget_gang(game: str, faction: str, name: str, hall: TheHall) -> JSONResponse:
    delete_gang(hall.store, find_box(game).id, faction, name)
    return saved_gangs(game, hall)
