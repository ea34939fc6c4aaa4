"""The page's own routes for play. Unlike /api they give frames, and answer before a bot has thought."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from lonetable.web.api import Act, NewGame, open_table
from lonetable.web.hall import check_revision, seat_of
from lonetable.web.requests import Body, Lang, TheHall, Token
from lonetable.web.sight import sight

router = APIRouter(prefix="/page/games", include_in_schema=False)

THINKING_SECONDS = 0.3  # after which no further decision is begun


class Revision(Body):
    revision: int


class Undo(Revision):
    take_back: bool = False


@router.post("", status_code=201)
def start_game(body: NewGame, hall: TheHall) -> JSONResponse:
    return open_table(body, hall, pauses=True)


@router.get("/{game_id}")
def see_game(
    game_id: str, hall: TheHall, token: Token, lang: Lang, since: int = 0, frames: bool = False
) -> JSONResponse:
    with hall.at(game_id) as saved:
        return JSONResponse(sight(saved, seat_of(saved, token), lang, since, frames))


@router.post("/{game_id}/actions")
def act(game_id: str, body: Act, hall: TheHall, token: Token, lang: Lang, unguided: str = "") -> JSONResponse:
    with hall.at(game_id) as saved:
        seat = seat_of(saved, token)
        check_revision(saved, body.revision)
        saved.table.act(seat, body.action, pauses=True)
        hall.store.save(saved)
        return JSONResponse(sight(saved, seat, lang, body.revision, True, unguided))


@router.post("/{game_id}/think")
def think(game_id: str, body: Revision, hall: TheHall, token: Token, lang: Lang, unguided: str = "") -> JSONResponse:
    with hall.at(game_id) as saved:
        seat = seat_of(saved, token)
        check_revision(saved, body.revision)
        if saved.table.think(THINKING_SECONDS):
            hall.store.save(saved)
        return JSONResponse(sight(saved, seat, lang, body.revision, True, unguided))


@router.post("/{game_id}/play-on")
def play_on(game_id: str, hall: TheHall) -> JSONResponse:
    """For a game among bots, where nobody has a token. Any other is left as it is."""
    with hall.at(game_id) as saved:
        table = saved.table
        if not table.record.people and table.think(THINKING_SECONDS):
            hall.store.save(saved)
        return JSONResponse({"steps": table.steps, "over": table.state.outcome is not None})


@router.post("/{game_id}/undo")
def undo(game_id: str, body: Undo, hall: TheHall, token: Token, lang: Lang) -> JSONResponse:
    with hall.at(game_id) as saved:
        seat = seat_of(saved, token)
        check_revision(saved, body.revision)
        saved.table.undo(seat, body.take_back)
        hall.store.save(saved)
        return JSONResponse(sight(saved, seat, lang, body.revision))
