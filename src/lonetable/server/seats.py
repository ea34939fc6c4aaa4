"""Through whose eyes a screen may see a game. `own` is the seat of its token; the host has none."""

from lonetable.adapters.sqlite.store import SavedGame
from lonetable.server.visitors import Forbidden
from lonetable.table.players import SPECTATOR


def seats_here(saved: SavedGame, own: int | None) -> list[int]:
    """A guest's one seat, or those of the people at the host's screen."""
    if own is not None:
        return [] if own == SPECTATOR else [own]
    return [seat for seat in saved.table.record.people if not saved.company.places[seat].is_away]


def has_secrets_yet(saved: SavedGame) -> bool:
    return saved.table.game.has_secrets and saved.table.state.outcome is None


def open_seats(saved: SavedGame, own: int | None) -> list[int]:
    """Those that may be watched: bots and people at other screens keep their secrets until the game is over."""
    return seats_here(saved, own) if has_secrets_yet(saved) else list(range(saved.table.game.seats))


def watched_seat(saved: SavedGame, own: int | None, seat: int | None) -> int:
    """The first at this screen, unless another is named."""
    seat = min(seats_here(saved, own), default=0) if seat is None else saved.table.state.check_seat(seat)
    if seat not in open_seats(saved, own):
        raise Forbidden("secret-seat")
    return seat
