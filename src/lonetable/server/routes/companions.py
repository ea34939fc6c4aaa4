"""The page's own routes for the companion."""

from typing import Any, cast

from fastapi import APIRouter
from fastapi.responses import JSONResponse, Response
from pydantic import Field

from lonetable.adapters.sqlite import companions as saving
from lonetable.games.dead_mans_hand.companion.session import GAME, Session
from lonetable.games.dead_mans_hand.companion.taps import gang_faults, is_mere_tick, make_tap
from lonetable.games.dead_mans_hand.companion.view import narrator_of, show_session, terms
from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.packs.loading import load_game
from lonetable.server.requests import Body, Lang, TheHall

router = APIRouter(prefix="/page/companions", include_in_schema=False)


class NewSession(Body):
    options: dict[str, Any] = Field(default_factory=dict)
    real_cards: bool = False


class Seen(Body):
    revision: int


class Tap(Seen):
    tap: str


class Gang(Body):
    action: str


def shown(kept: saving.Kept, lang: str, **more: Any) -> JSONResponse:
    return JSONResponse(
        {"revision": kept.revision, "can_undo": kept.can_undo, **show_session(kept.session, lang), **more}
    )


@router.get("")
def sessions(hall: TheHall, lang: Lang) -> JSONResponse:
    with saving.opened(hall.store) as db:
        return JSONResponse(saving.listed(db, lang))


@router.post("", status_code=201)
def start(body: NewSession, hall: TheHall) -> JSONResponse:
    game = cast(DeadMansHand, load_game(GAME, body.options, files_allowed=False))
    session = Session.open(game, body.real_cards)
    with saving.opened(hall.store) as db:
        return JSONResponse({"id": saving.add(db, session)}, 201)


@router.get("/{session_id}")
def look(session_id: str, hall: TheHall, lang: Lang) -> JSONResponse:
    with saving.opened(hall.store) as db:
        kept = saving.load(db, session_id)
    return shown(kept, lang, terms=terms(kept.session, lang))


@router.post("/{session_id}/taps")
def tap(session_id: str, body: Tap, hall: TheHall, lang: Lang) -> JSONResponse:
    with saving.opened(hall.store) as db:
        kept = saving.load(db, session_id, body.revision)
        make_tap(kept.session, body.tap)
        saving.save(db, kept, is_new_moment=not is_mere_tick(body.tap))
    return shown(kept, lang)


@router.post("/{session_id}/preview")
def preview_gang(session_id: str, body: Gang, hall: TheHall, lang: Lang) -> JSONResponse:
    with saving.opened(hall.store) as db:
        session = saving.load(db, session_id).session
    if faults := [fault.words(lang) for fault in gang_faults(session, body.action)]:
        return JSONResponse({"legal": False, "detail": faults[0], "also": faults[1:]})
    offer = narrator_of(session, lang).offer(session.state, session.state.read(body.action))
    return JSONResponse({"legal": True, **offer})


@router.post("/{session_id}/undo")
def undo(session_id: str, body: Seen, hall: TheHall, lang: Lang) -> JSONResponse:
    with saving.opened(hall.store) as db:
        kept = saving.undo(db, saving.load(db, session_id, body.revision))
    return shown(kept, lang)


@router.delete("/{session_id}", status_code=204)
def delete(session_id: str, hall: TheHall) -> Response:
    with saving.opened(hall.store) as db:
        saving.delete(db, session_id)
    return Response(status_code=204)
