"""Who may open a game, and through which seat's eyes. `own` is the seat of a visitor's token; the host needs none."""

from collections.abc import Iterator
from contextlib import contextmanager

from lonetable.app.application import Call
from lonetable.app.store import GameDamaged, NoSuchGame, SavedGame, StaleRevision
from lonetable.common.errors import LonetableError
from lonetable.table.players import SPECTATOR, Players


class NoToken(LonetableError):
    """The request names no seat."""


class Forbidden(LonetableError):
    """The request's token, host or origin is not one of ours."""


@contextmanager
def admitted(call: Call, game_id: str, may_watch: bool = False) -> Iterator[tuple[SavedGame, int | None]]:
    """Open a game for its host or one of its players, and give the visitor's own seat with it."""
    token = call.visitor.token
    if not call.visitor.is_host:
        check_guest(call, game_id)
    with call.app.games.open(game_id) as saved:
        own = None if token is None else seat_of(saved.players, token)
        if own == SPECTATOR and not may_watch:
            raise Forbidden("only-watching")
        yield saved, own


@contextmanager
def seated(
    call: Call, game_id: str, revision: int | None = None, may_watch: bool = False
) -> Iterator[tuple[SavedGame, int]]:
    """Open a game for the seat of the visitor's token. If a revision is named, the game must still be at it."""
    if call.visitor.token is None:
        raise NoToken("no-token")
    with admitted(call, game_id, may_watch) as (saved, seat):
        assert seat is not None
        if revision not in (None, saved.table.revision):
            raise StaleRevision("stale-revision", revision=saved.table.revision)
        yield saved, seat


def check_guest(call: Call, game_id: str) -> None:
    """Check the token. This runs before the game is loaded, so that a stranger can't hold its lock.

    A stranger gets the same answer whether or not there is such a game.
    """
    if call.visitor.token is None:
        raise NoToken("no-token")
    try:
        seat_of(call.app.games.players_of(game_id), call.visitor.token)
    except (NoSuchGame, GameDamaged):
        raise Forbidden("wrong-token") from None
    call.visitor.is_known = True


def seat_of(players: Players, token: str) -> int:
    seat = players.seat_of(token)
    if seat is None:
        raise Forbidden("wrong-token")
    return seat


def seats_here(saved: SavedGame, own: int | None) -> list[int]:
    """List the seats that are played on the visitor's screen: a guest's one, or those of the people with the host."""
    if own is not None:
        return [] if own == SPECTATOR else [own]
    return [seat for seat in saved.table.record.people if not saved.players.places[seat].is_away]


def seats_beside(call: Call, saved: SavedGame, seat: int) -> list[int]:
    """List the people at this seat's screen, itself included. Only the host's screen is ever shared."""
    with_host = seats_here(saved, None)
    is_with_host = call.visitor.is_host and seat != SPECTATOR and not saved.players.places[seat].is_away
    return with_host if is_with_host else seats_here(saved, seat)


def has_secrets_yet(saved: SavedGame) -> bool:
    return saved.table.game.has_secrets and saved.table.state.outcome is None


def open_seats(saved: SavedGame, own: int | None) -> list[int]:
    """List the seats that may be watched. Bots and people at other screens keep their secrets until the end."""
    return seats_here(saved, own) if has_secrets_yet(saved) else list(range(saved.table.game.seats))


def watched_seat(saved: SavedGame, own: int | None, seat: int | None) -> int:
    """Check the seat that a visitor asks to watch. By default it is the first at their screen."""
    seat = min(seats_here(saved, own), default=0) if seat is None else saved.table.state.check_seat(seat)
    if seat not in open_seats(saved, own):
        raise Forbidden("secret-seat")
    return seat
