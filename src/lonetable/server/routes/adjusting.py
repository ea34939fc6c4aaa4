"""The page's own routes for corrections by hand."""

from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import Field

from lonetable.common.errors import IllegalAction
from lonetable.kit.adjusting_form import adjusting_form
from lonetable.server.hall import check_revision
from lonetable.server.requests import Bearer, Body, Lang, Revision, TheHall

router = APIRouter(prefix="/page/games", include_in_schema=False)


class Corrections(Body):
    actions: Annotated[list[str], Field(max_length=100)]


class Proposal(Revision):
    actions: Annotated[list[str], Field(min_length=1, max_length=100)]


@router.get("/{game_id}/dials")
def dials(game_id: str, hall: TheHall, who: Bearer, lang: Lang) -> JSONResponse:
    with hall.seated(game_id, who) as (saved, _):
        return JSONResponse(adjusting_form(saved.table.narrator(lang), saved.table.state))


@router.post("/{game_id}/dials")
def try_out(game_id: str, body: Corrections, hall: TheHall, who: Bearer, lang: Lang) -> JSONResponse:
    """Make them in order on a copy, as far as the first that is refused."""
    changes: list[str] = []
    with hall.seated(game_id, who) as (saved, _):
        try:
            for correction in saved.table.tried(body.actions):
                changes.append(saved.table.narrator(lang).change(correction.facts))
        except IllegalAction as refusal:
            return JSONResponse({"changes": changes, "refusal": refusal.words(lang)})
    return JSONResponse({"changes": changes, "refusal": None})


@router.post("/{game_id}/corrections")
def propose(game_id: str, body: Proposal, hall: TheHall, who: Bearer) -> JSONResponse:
    """Several at once, so that the others are asked only once."""
    with hall.seated(game_id, who) as (saved, seat):
        check_revision(saved, body.revision)
        saved.table.correct(seat, body.actions, pauses=True)
        hall.save(saved)
        return JSONResponse({"revision": saved.table.revision})
