"""The page's own routes for corrections by hand. They are made through the route for actions."""

from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import Field

from lonetable.core.adjusting import read_correction
from lonetable.core.errors import IllegalAction
from lonetable.core.narrator_adjusting import adjusting_form
from lonetable.web.hall import seat_of
from lonetable.web.requests import Body, Lang, TheHall, Token

router = APIRouter(prefix="/page/games", include_in_schema=False)


class Corrections(Body):
    actions: Annotated[list[str], Field(max_length=100)]


@router.get("/{game_id}/dials")
def dials(game_id: str, hall: TheHall, token: Token, lang: Lang) -> JSONResponse:
    with hall.at(game_id) as saved:
        seat_of(saved, token)
        return JSONResponse(adjusting_form(saved.table.narrator(lang), saved.table.state))


@router.post("/{game_id}/dials")
def try_out(game_id: str, body: Corrections, hall: TheHall, token: Token, lang: Lang) -> JSONResponse:
    """Make them in order on a copy, as far as the first that is refused."""
    with hall.at(game_id) as saved:
        seat_of(saved, token)
        narrator, state = saved.table.narrator(lang), saved.table.state.copy()
    changes: list[str] = []
    for text in body.actions:
        try:
            correction = read_correction(state, text)
        except IllegalAction as refusal:
            return JSONResponse({"changes": changes, "refusal": refusal.words(lang)})
        changes.append(narrator.change(correction.facts))
        state.make(correction)
    return JSONResponse({"changes": changes, "refusal": None})
