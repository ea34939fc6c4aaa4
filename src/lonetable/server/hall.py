"""The tables that the server has open, each used by one request at a time."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from lonetable.adapters.sqlite.store import GameDamaged, NoSuchGame, SavedGame, StaleRevision, Store, StoreError
from lonetable.advice.review import Progress
from lonetable.common.errors import LonetableError
from lonetable.server.errands import Errands
from lonetable.server.lab_runs import LabRuns
from lonetable.server.live_updates import Wire
from lonetable.server.sharing import Sharing
from lonetable.server.thinking import think_aside
from lonetable.server.visitors import Forbidden, NoToken, Visitor
from lonetable.table.players import SPECTATOR, Players
from lonetable.table.table import Table

KEPT_REVIEWS = 8
OPEN_TABLES = 256


class Turnstile:
    """A lock that can be weakly referenced, and so is forgotten once nobody waits at it."""

    def __init__(self) -> None:
        self.lock = threading.RLock()


class Hall:
    def __init__(self, store: Store, sharing: Sharing | None = None) -> None:
        self.store = store
        self.sharing = sharing
        self.wire = Wire()
        self.lock = threading.Lock()
        self.turnstiles: WeakValueDictionary[str, Turnstile] = WeakValueDictionary()
        self.open: OrderedDict[str, SavedGame] = OrderedDict()
        self.reviews: Errands[Progress] = Errands(KEPT_REVIEWS)
        self.lab = LabRuns(has_guests=sharing is not None)

    def turnstile(self, game_id: str) -> Turnstile:
        with self.lock:
            return self.turnstiles.setdefault(game_id, Turnstile())

    @contextmanager
    def if_ready(self, game_id: str) -> Iterator[bool]:
        """Holds the game if nobody else does, it is open already, and no bot will take its time over it."""
        turnstile = self.turnstile(game_id)
        is_held = turnstile.lock.acquire(blocking=False)
        try:
            saved = self.open.get(game_id)
            yield is_held and saved is not None and not saved.table.bots
        finally:
            if is_held:
                turnstile.lock.release()

    @contextmanager
    def at(self, game_id: str) -> Iterator[SavedGame]:
        """The game as it is on disk. If the caller changes it and fails, the change is forgotten."""
        turnstile = self.turnstile(game_id)
        with turnstile.lock:
            with self.lock:
                saved = self.open.pop(game_id, None)
            # A terminal may have played on in the meantime.
            if saved is None or saved.table.revision != self.store.revision_of(game_id):
                saved = self.store.load(game_id)
            saved.table.mind = think_aside
            revision = saved.table.revision
            try:
                yield saved
            except LonetableError as error:
                if saved.table.revision == revision and not isinstance(error, StoreError):
                    self.keep(saved)
                raise
            self.keep(saved)

    @contextmanager
    def admitted(
        self, game_id: str, visitor: Visitor, may_watch: bool = False
    ) -> Iterator[tuple[SavedGame, int | None]]:
        """With the seat of the visitor's token. The host needs none, and then has no seat."""
        if not visitor.is_host:
            self.check_guest(game_id, visitor)
        with self.at(game_id) as saved:
            seat = None if visitor.token is None else seat_of(saved.company, visitor.token)
            if seat == SPECTATOR and not may_watch:
                raise Forbidden("only-watching")
            yield saved, seat

    @contextmanager
    def seated(self, game_id: str, visitor: Visitor, may_watch: bool = False) -> Iterator[tuple[SavedGame, int]]:
        with self.admitted(game_id, visitor, may_watch) as (saved, seat):
            if seat is None:
                raise NoToken("no-token")
            yield saved, seat

    def check_guest(self, game_id: str, visitor: Visitor) -> None:
        """Before the game is opened or waited for. A stranger can't tell whether there is one."""
        if visitor.token is None:
            raise NoToken("no-token")
        try:
            saved = self.open.get(game_id)
            seat_of(saved.company if saved else self.store.company_of(game_id), visitor.token)
        except (NoSuchGame, GameDamaged):
            raise Forbidden("wrong-token") from None
        visitor.is_known = True

    def save(self, saved: SavedGame) -> None:
        """Nobody hears of a change before it is on disk."""
        self.store.save(saved)
        self.wire.announce(saved.id, saved.table.revision, saved.company)

    def delete(self, game_id: str) -> None:
        self.store.delete(game_id)
        self.wire.announce(game_id, 0, Players(places=[]))

    def add(self, table: Table, company: Players | None = None) -> SavedGame:
        saved = self.store.add(table, company)
        self.keep(saved)
        return saved

    def keep(self, saved: SavedGame) -> None:
        with self.lock:
            self.open[saved.id] = saved
            if len(self.open) > OPEN_TABLES:
                self.open.popitem(last=False)


def seat_of(company: Players, token: str) -> int:
    seat = company.seat_of(token)
    if seat is None:
        raise Forbidden("wrong-token")
    return seat


def check_revision(saved: SavedGame, revision: int) -> None:
    if revision != saved.table.revision:
        raise StaleRevision("stale-revision", revision=saved.table.revision)
