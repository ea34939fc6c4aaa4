"""The page's own routes for play. Unlike /api they give frames, and answer before a bot has thought."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import Field

from lonetable.server.hall import check_revision
from lonetable.server.on_the_spot import on_the_spot
from lonetable.server.requests import HOST_ONLY, Bearer, Lang, Revision, TheHall
from lonetable.server.routes.api import Act, NewGame, open_table
from lonetable.server.seat_view import QuickJSON, page_sight

router = APIRouter(prefix="/page/games", include_in_schema=False)

THINKING_SECONDS = 0.3  # after which no further decision is begun


class Undo(Revision):
    take_back: bool = False


class Answer(Revision):
    proposal: str
    agrees: bool


class NewGameWithFriends(NewGame):
    away: list[int] = Field(default_factory=list)


@router.post("", status_code=201, dependencies=HOST_ONLY)
def start_game(body: NewGameWithFriends, hall: TheHall) -> JSONResponse:
    return open_table(body, hall, pauses=True, away=body.away)


@router.get("/{game_id}")
@on_the_spot
def see_game(
    game_id: str, hall: TheHall, who: Bearer, lang: Lang, since: int = 0, frames: bool = False
) -> JSONResponse:
    with hall.seated(game_id, who, may_watch=True) as (saved, seat):
        return QuickJSON(page_sight(saved, seat, lang, since, frames))


@router.post("/{game_id}/actions")
@on_the_spot
def act(game_id: str, body: Act, hall: TheHall, who: Bearer, lang: Lang, unguided: str = "") -> JSONResponse:
    with hall.seated(game_id, who) as (saved, seat):
        check_revision(saved, body.revision)
        saved.table.act(seat, body.action, pauses=True)
        hall.save(saved)
        return QuickJSON(page_sight(saved, seat, lang, body.revision, True, unguided))


@router.post("/{game_id}/think")
def think(game_id: str, body: Revision, hall: TheHall, who: Bearer, lang: Lang, unguided: str = "") -> JSONResponse:
    """Every page at the table asks. The first one's is heeded, and the rest are told what came of it."""
    with hall.seated(game_id, who) as (saved, seat):
        if body.revision == saved.table.revision and saved.table.think(THINKING_SECONDS):
            hall.save(saved)
        return QuickJSON(page_sight(saved, seat, lang, body.revision, True, unguided))


@router.post("/{game_id}/play-on", dependencies=HOST_ONLY)
def play_on(game_id: str, hall: TheHall) -> JSONResponse:
    """For a game among bots, where nobody has a token. Any other is left as it is."""
    with hall.at(game_id) as saved:
        table = saved.table
        if not table.record.people and table.think(THINKING_SECONDS):
            hall.save(saved)
        return JSONResponse({"steps": table.steps, "over": table.state.outcome is not None})


@router.post("/{game_id}/undo")
def undo(game_id: str, body: Undo, hall: TheHall, who: Bearer, lang: Lang) -> JSONResponse:
    with hall.seated(game_id, who) as (saved, seat):
        check_revision(saved, body.revision)
        saved.table.undo(seat, body.take_back)
        hall.save(saved)
        return QuickJSON(page_sight(saved, seat, lang, body.revision))


@router.post("/{game_id}/answer")
def answer(game_id: str, body: Answer, hall: TheHall, who: Bearer) -> JSONResponse:
    with hall.seated(game_id, who) as (saved, seat):
        check_revision(saved, body.revision)
        saved.table.answer(seat, body.proposal, body.agrees, pauses=True)
        hall.save(saved)
        return JSONResponse({"revision": saved.table.revision})
