"""The page's own routes that follow a game's pack: a kept one by its id, or the copy that a saved game carries."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from lonetable.catalog import find_box
from lonetable.packs.loading import find_pack, load_with_pack
from lonetable.packs.shelf import STANDARD
from lonetable.server.boxes_shown import describe_pack, pack_rules
from lonetable.server.packs_shown import listed, shelved_as
from lonetable.server.requests import HOST_ONLY, Anyone, Lang, TheHall
from lonetable.server.thinking import think_aside
from lonetable.table.table import Table

router = APIRouter(prefix="/page", include_in_schema=False)


@router.get("/catalog/{game}", dependencies=HOST_ONLY)
def box_with_pack(game: str, lang: Lang, pack: str = STANDARD) -> JSONResponse:
    box = find_box(game)
    described = describe_pack(box, find_pack(box, pack, files_allowed=False), lang)
    return JSONResponse(described | {"pack": pack, "packs": listed(box, lang)})


@router.get("/games/{game_id}/box")
def box_of_game(game_id: str, hall: TheHall, who: Anyone, lang: Lang) -> JSONResponse:
    with hall.admitted(game_id, who, may_watch=True) as (saved, _):
        box, data = find_box(saved.table.game.id), saved.table.game.pack_data
    return JSONResponse(describe_pack(box, data, lang) | {"pack": shelved_as(box, data) if who.is_host else None})


@router.get("/games/{game_id}/rules")
def rules_of_game(game_id: str, hall: TheHall, who: Anyone, lang: Lang) -> JSONResponse:
    with hall.admitted(game_id, who, may_watch=True) as (saved, _):
        game = saved.table.game
    return JSONResponse(pack_rules(find_box(game.id), game.pack_data, lang))


@router.post("/games/{game_id}/again", status_code=201, dependencies=HOST_ONLY)
def play_again(game_id: str, hall: TheHall) -> JSONResponse:
    """Friends keep their tokens, and are told where to bring them."""
    with hall.at(game_id) as saved:
        game, record = saved.table.game, saved.table.record
        same = load_with_pack(game.id, game.options, game.pack_data)
        table = Table.open(same, record.seats, record.dice, mind=think_aside, pauses=True)
        again = hall.add(table, saved.company.model_copy(deep=True))
        hall.wire.announce(saved.id, saved.table.revision, saved.company, again.id)
    return JSONResponse({"id": again.id}, 201)
