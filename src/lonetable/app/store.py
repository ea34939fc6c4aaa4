"""What the application needs of a store, and what it keeps there."""

import hashlib
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from lonetable.app.messages.backups import MergeReport
from lonetable.app.messages.lists import ListedCompanion, SavedGang
from lonetable.common.errors import LonetableError
from lonetable.packs.loading import has_standard_pack
from lonetable.table.players import Players
from lonetable.table.record_format import HeaderModel
from lonetable.table.table import Table

UNKNOWN_TIME = "1970-01-01T00:00:00.000000+00:00"  # of a damaged game: it sorts last, and is not shown


class StoreError(LonetableError):
    """The store can't be read or written. What it held is as it was."""


class GameDamaged(StoreError):
    """One game can't be opened. It can still be salvaged or deleted."""


class NoSuchGame(LonetableError, LookupError):
    """No saved game has that id."""


class StaleRevision(LonetableError):
    """Someone else has moved the game on."""


@dataclass
class SavedGame:
    id: str
    table: Table
    players: Players
    # What this copy last read or wrote.
    stored_revision: int = field(init=False)
    stored_players: str = field(init=False)

    def __post_init__(self) -> None:
        self.stored_revision, self.stored_players = self.table.revision, self.players.model_dump_json()

    @property
    def tokens(self) -> list[str | None]:
        return [place.token for place in self.players.places]

    @cached_property
    def has_our_pack(self) -> bool:
        return has_standard_pack(self.table.game)


@dataclass(frozen=True)
class ListedSeat:
    name: str
    is_bot: bool
    is_away: bool
    has_won: bool


@dataclass(frozen=True)
class Listed:
    """A saved game as a list shows it."""

    id: str
    game: str
    summary: str
    reason: str | None
    steps: int
    updated: str
    adjusted: bool
    seats: list[ListedSeat]  # empty while it goes on, or if it is damaged


class PastStep(NamedTuple):
    action: str
    seat: int
    by: str
    chance: str | None
    is_forced: bool | None
    event: str | None  # the kind of its first


@dataclass(frozen=True)
class PastGame:
    """A saved game as the results count it."""

    header: HeaderModel
    pack: str  # its hash
    here: list[int]  # the people who play on this machine
    is_adjusted: bool
    winners: list[int] | None  # None while it goes on
    steps: list[PastStep]
    stored_with: int  # how many of them it had when it was first stored
    id: str = ""


@dataclass(frozen=True)
class SavedCompanion:
    """One moment of a game that is played with real pieces. Both texts are JSON."""

    id: str
    setup: str  # the game's id, options and pack
    moment: str
    number: int  # of the moment
    revision: int
    can_undo: bool


class MovedGame(NamedTuple):
    id: str
    revision: int
    players: Players


class Merged(NamedTuple):
    report: MergeReport
    moved_on: list[MovedGame]


def hash_of(pack: bytes) -> str:
    return hashlib.sha256(pack).hexdigest()


class Presets(Protocol):
    def of(self, game: str) -> dict[str, dict[str, Any]]:
        """Return each preset's options, by name and in the order of the names."""

    def add(self, game: str, name: str, options: dict[str, Any]) -> bool:
        """Store a preset. Return False, and change nothing, if other options have that name."""

    def delete(self, game: str, name: str) -> None: ...


class Gangs(Protocol):
    def of(self, game: str) -> list[SavedGang]: ...

    def save(self, game: str, gang: SavedGang) -> None:
        """Store a gang, in place of its faction's gang of that name."""

    def delete(self, game: str, faction: str, name: str) -> None: ...


class Companions(Protocol):
    def add(self, setup: str, moment: str, summary: dict[str, Any]) -> str:
        """Store a new game, and return its id. `summary` has a line for each language, and `over`."""

    def load(self, companion_id: str, previous: bool = False) -> SavedCompanion:
        """Read the latest moment, or the one before it."""

    def save(self, saved: SavedCompanion, summary: dict[str, Any]) -> None:
        """Make this the latest moment, as the next revision. Raise StaleRevision if another has come between."""

    def delete(self, companion_id: str) -> None: ...

    def listed(self, lang: str) -> list[ListedCompanion]:
        """List them, newest first."""


class Store(Protocol):
    """A change is durable when its method returns. Any method may raise StoreError."""

    @property
    def presets(self) -> Presets: ...

    @property
    def gangs(self) -> Gangs: ...

    @property
    def companions(self) -> Companions: ...

    @property
    def notice(self) -> LonetableError | None:
        """What the host should know of a repair that was made as the store opened."""

    def without_waiting(self) -> AbstractContextManager[bool]:
        """Give whether the store is free. If so, it raises StoreError meanwhile where it would have waited."""

    def lock(self, name: str, waits: bool = True) -> AbstractContextManager[bool]:
        """Hold a re-entrant lock, such as a game's, against other callers. Give whether it is held."""

    def add(self, table: Table, players: Players | None = None) -> SavedGame: ...

    def save(self, saved: SavedGame) -> None:
        """Commit the game. Raise StaleRevision if someone else has saved it since this copy was read."""

    def load(self, game_id: str) -> SavedGame: ...

    def revision_of(self, game_id: str) -> int: ...

    def players_of(self, game_id: str) -> Players:
        """Read a game's players without loading it."""

    def salvage(self, game_id: str) -> str:
        """Make a record of whatever can be read of a damaged game."""

    def delete(self, game_id: str) -> None: ...

    def listed(self, lang: str, in_progress: bool, most: int = 50) -> list[Listed]:
        """List games, newest first. A `most` of -1 lists them all."""

    def count(self, in_progress: bool) -> int: ...

    def past_games(self) -> Iterator[PastGame]:
        """Go through all the games, oldest first, without loading any. A damaged one is left out."""

    def backup(self) -> bytes:
        """Make a backup file of the store and the imported packs."""

    def merge(self, backup: bytes, name: str) -> Merged:
        """Add what a backup has and the store lacks, whole or not at all. Errors call the file by `name`."""
