"""The tables that the server has open, each used by one request at a time."""

import secrets
import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from lonetable.advice.review import Progress
from lonetable.core.errors import LonetableError
from lonetable.table.store import SavedGame, StaleRevision, Store
from lonetable.table.table import Table
from lonetable.web.errands import Errands
from lonetable.web.lab_runs import LabRuns
from lonetable.web.thinking import think_aside

KEPT_REVIEWS = 8
OPEN_TABLES = 256


class NoToken(LonetableError):
    """The request names no seat."""


class Forbidden(LonetableError):
    """The request's token, host or origin is not one of ours."""


class Turnstile:
    """A lock that can be weakly referenced, and so is forgotten once nobody waits at it."""

    def __init__(self) -> None:
        self.lock = threading.Lock()


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.lock = threading.Lock()
        self.turnstiles: WeakValueDictionary[str, Turnstile] = WeakValueDictionary()
        self.open: OrderedDict[str, SavedGame] = OrderedDict()
        self.reviews: Errands[Progress] = Errands(KEPT_REVIEWS)
        self.lab = LabRuns()

    @contextmanager
    def at(self, game_id: str) -> Iterator[SavedGame]:
        """The game as it is on disk. If the caller changes it and fails, the change is forgotten."""
        with self.lock:
            turnstile = self.turnstiles.setdefault(game_id, Turnstile())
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
            except LonetableError:
                if saved.table.revision == revision:
                    self.keep(saved)
                raise
            self.keep(saved)

    def add(self, table: Table) -> SavedGame:
        saved = self.store.add(table)
        self.keep(saved)
        return saved

    def keep(self, saved: SavedGame) -> None:
        with self.lock:
            self.open[saved.id] = saved
            if len(self.open) > OPEN_TABLES:
                self.open.popitem(last=False)


def seat_of(saved: SavedGame, token: str) -> int:
    for seat, known in enumerate(saved.tokens):
        if known is not None and secrets.compare_digest(known.encode(), token.encode()):
            return seat
    raise Forbidden("wrong-token")


def check_revision(saved: SavedGame, revision: int) -> None:
    if revision != saved.table.revision:
        raise StaleRevision("stale-revision", revision=saved.table.revision)
