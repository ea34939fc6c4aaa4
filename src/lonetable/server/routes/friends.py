"""The page's own routes for playing together: the host's key, invitations, seats and the live line."""

from typing import Annotated, Any

import segno
from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, StreamingResponse
from pydantic import Field

from lonetable.adapters.sqlite.store import SavedGame
from lonetable.common.errors import LonetableError
from lonetable.server.live_updates import Line, Room
from lonetable.server.requests import HOST_ONLY, Anyone, Bearer, Body, TheHall
from lonetable.server.sharing import guest_link
from lonetable.server.visitors import key_cookie
from lonetable.table.players import Player, new_token
from lonetable.table.record import HUMAN

router = APIRouter(prefix="/page", include_in_schema=False)

LONGEST_NAME = 24
KEY_SECONDS = 365 * 24 * 60 * 60
UNBUFFERED = {"X-Accel-Buffering": "no", "Cache-Control": "no-cache, no-transform"}


class OwnSeat(Body):
    player: str | None = None
    name: Annotated[str | None, Field(max_length=10 * LONGEST_NAME)] = None


class Seat(OwnSeat):
    away: bool | None = None
    reissue: bool = False


class Spectators(Body):
    allowed: bool


@router.get("/door")
def door(hall: TheHall, who: Anyone) -> JSONResponse:
    return JSONResponse({"shared": hall.sharing is not None, "host": who.is_host, "longest_name": LONGEST_NAME})


@router.post("/door", dependencies=HOST_ONLY)
def remember_host(request: Request, hall: TheHall) -> Response:
    """A cookie, since links to reports and printouts can carry no header."""
    response = Response(status_code=204)
    if sharing := hall.sharing:
        is_secure = request.headers.get("origin", "").startswith("https:")
        name = key_cookie(sharing)
        response.set_cookie(name, sharing.key, KEY_SECONDS, secure=is_secure, httponly=True, samesite="strict")
    return response


@router.get("/games/{game_id}/invitations", dependencies=HOST_ONLY)
def invitations(game_id: str, request: Request, hall: TheHall, address: str = "") -> JSONResponse:
    addresses = hall.sharing.addresses() if hall.sharing else [str(request.base_url).rstrip("/")]
    address = address if address in addresses else addresses[0]

    def invitation(token: str | None) -> dict[str, Any] | None:
        if token is None:
            return None
        link = guest_link(address, game_id, token)
        return {"link": link, "code": segno.make(link, error="l").svg_data_uri(light="#fff", omitsize=True)}

    with hall.at(game_id) as saved:
        seats = [invitation(place.token if place.is_away else None) for place in saved.company.places]
        spectators = invitation(saved.company.spectators_token)
    return JSONResponse({"addresses": addresses, "address": address, "seats": seats, "spectators": spectators})


@router.post("/games/{game_id}/spectators", dependencies=HOST_ONLY, status_code=204)
def let_watch(game_id: str, body: Spectators, hall: TheHall) -> None:
    """Any earlier link stops working."""
    with hall.at(game_id) as saved:
        saved.company.spectators_token = new_token() if body.allowed else None
        hall.save(saved)


@router.post("/games/{game_id}/seats/{seat}", dependencies=HOST_ONLY, status_code=204)
def arrange_seat(game_id: str, seat: int, body: Seat, hall: TheHall) -> None:
    with hall.at(game_id) as saved:
        place = change_seat(saved, saved.table.state.check_seat(seat), body)
        if body.reissue or body.away not in (None, place.is_away):
            place.token, place.name = new_token(), ""
        place.is_away = place.is_away if body.away is None else body.away
        hall.save(saved)


@router.post("/games/{game_id}/seat", status_code=204)
def arrange_own_seat(game_id: str, body: OwnSeat, hall: TheHall, who: Bearer) -> None:
    with hall.seated(game_id, who) as (saved, seat):
        change_seat(saved, seat, body)
        hall.save(saved)


def change_seat(saved: SavedGame, seat: int, body: OwnSeat) -> Player:
    place = saved.company.places[seat]
    name = place.name if body.name is None else " ".join(body.name.split())
    if len(name) > LONGEST_NAME or not name.isprintable():
        raise LonetableError("bad-player-name", most=LONGEST_NAME)
    if body.player is not None:
        saved.table.hand_seat(seat, body.player, pauses=True)
    place.name = name
    if body.player == HUMAN and place.token is None:
        place.token = new_token()
    return place


@router.get("/games/{game_id}/live")
async def live(game_id: str, hall: TheHall, who: Bearer) -> StreamingResponse:
    def enter() -> tuple[int, Room]:
        with hall.seated(game_id, who, may_watch=True) as (saved, seat):
            return seat, Room(saved.table.revision, saved.company.model_copy(deep=True))

    seat, room = await run_in_threadpool(enter)
    hall.wire.check_room(game_id, seat)
    # Unshared, every browser counts as the host's, so the seat has to tell them apart.
    is_host = not room.company.places[seat].is_away if seat >= 0 else who.is_host and hall.sharing is not None
    pulses = hall.wire.listen(game_id, Line(who.token or "", seat, is_host and who.is_host), room)
    return StreamingResponse(pulses, media_type="text/event-stream", headers=UNBUFFERED)
