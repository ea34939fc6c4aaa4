"""Who is at a saved game: each seat's token and name, and the spectators' token. None of it is in a record."""

import secrets
from collections.abc import Collection, Sequence

from pydantic import BaseModel

from lonetable.core.events import NOBODY
from lonetable.table.record import HUMAN

SPECTATOR = NOBODY


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_same(known: str | None, given: str) -> bool:
    return known is not None and secrets.compare_digest(known.encode(), given.encode(errors="replace"))


class Player(BaseModel):
    token: str | None = None  # kept while a bot stands in, so that the same link takes the seat back
    is_away: bool = False  # played on a friend's screen, and so hidden from the host's
    name: str = ""


class Players(BaseModel):
    places: list[Player]
    spectators_token: str | None = None
    next_game: str | None = None  # the id of the game that these people went on to, with the same tokens

    @classmethod
    def of(cls, seats: Sequence[str], away: Collection[int] = ()) -> "Players":
        return cls(
            places=[
                Player(token=new_token(), is_away=seat in away) if player == HUMAN else Player()
                for seat, player in enumerate(seats)
            ]
        )

    @property
    def has_friends(self) -> bool:
        return any(place.is_away for place in self.places)

    @property
    def is_spread(self) -> bool:
        """Tell whether someone may be following the game from another screen."""
        return self.spectators_token is not None or self.has_friends

    def seat_of(self, token: str) -> int | None:
        """Find a token's seat: SPECTATOR for the spectators' token, and None for a stranger's."""
        known = {seat: place.token for seat, place in enumerate(self.places)} | {SPECTATOR: self.spectators_token}
        return next((seat for seat, each in known.items() if is_same(each, token)), None)
