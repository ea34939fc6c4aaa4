"""Playing together: invitations, spectators, and seats that change hands."""

from lonetable.app.access import seated
from lonetable.app.application import Call
from lonetable.app.messages.play import (
    LONGEST_NAME,
    Door,
    Invitation,
    Invitations,
    OwnSeatChange,
    SeatChange,
    Spectators,
)
from lonetable.app.store import SavedGame
from lonetable.common.errors import LonetableError
from lonetable.common.letters import is_name
from lonetable.common.qr import qr_code
from lonetable.table.players import Player, new_token
from lonetable.table.record import HUMAN


def door(call: Call) -> Door:
    return {"shared": call.app.is_shared, "host": call.visitor.is_host, "longest_name": LONGEST_NAME}


def invitations(call: Call, game_id: str, address: str = "") -> Invitations:
    addresses = call.addresses()
    address = address if address in addresses else next(iter(addresses), "")

    def invitation(token: str | None) -> Invitation | None:
        if token is None or not address:
            return None
        # The token stands after the #, which a browser sends to no server, so no proxy can log it.
        link = f"{address}/#/join/{game_id}/{token}"
        return {"link": link, "code": qr_code(link)}

    with call.app.games.open(game_id) as saved:
        seats = [invitation(place.token if place.is_away else None) for place in saved.players.places]
        spectators = invitation(saved.players.spectators_token)
    return {"addresses": addresses, "address": address, "seats": seats, "spectators": spectators}


def let_watch(call: Call, game_id: str, body: Spectators) -> None:
    """Issue or withdraw the spectators' link. Any earlier one stops working."""
    with call.app.games.open(game_id) as saved:
        saved.players.spectators_token = new_token() if body.allowed else None


def arrange_seat(call: Call, game_id: str, seat: int, body: SeatChange) -> None:
    with call.app.games.open(game_id) as saved:
        player = change_seat(saved, saved.table.state.check_seat(seat), body)
        if body.reissue or body.away not in (None, player.is_away):
            player.token, player.name = new_token(), ""
        player.is_away = player.is_away if body.away is None else body.away


def arrange_own_seat(call: Call, game_id: str, body: OwnSeatChange) -> None:
    with seated(call, game_id) as (saved, seat):
        change_seat(saved, seat, body)


def change_seat(saved: SavedGame, seat: int, body: OwnSeatChange) -> Player:
    player = saved.players.places[seat]
    name = player.name if body.name is None else " ".join(body.name.split())
    if name and not is_name(name, LONGEST_NAME):
        raise LonetableError("bad-player-name", most=LONGEST_NAME)
    if body.player is not None:
        saved.table.hand_seat(seat, body.player, pauses=True)
    player.name = name
    if body.player == HUMAN and player.token is None:
        player.token = new_token()
    return player
