"""Opens the store's file: it is checked first, then created or migrated."""

import shutil
import sqlite3
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from lonetable.adapters.sqlite.data_folder import flush, make_folder, place_aside
from lonetable.adapters.sqlite.errors import kind_of, store_errors
from lonetable.adapters.sqlite.schema import LASTING_TABLES, SCHEMA_VERSION, bring_up_to_date, version_of
from lonetable.app.store import StoreError
from lonetable.common.errors import LonetableError

LOCK_TIMEOUT = 5.0  # seconds, with another program's lock
SMALLEST_PAGE = 512


class Database(ABC):
    """The store's two connections. Threads may share them, and another process may have the same file open."""

    has_log = True  # a write-ahead log; without one, only this process may have the file open

    def __init__(self, path: Path) -> None:
        self.path = path
        self.writer_lock, self.reader_lock = threading.RLock(), threading.Lock()
        self.is_closed = False
        with store_errors(path):
            self.db = open_store(self.path, self.has_log)
            self.reader = connect(self.path)  # so that no look at a game waits for another's write
        self.files = [Path(f"{path}{ending}") for ending in ("", "-wal", "-shm")]
        self.identities = identities(self.files)

    def is_in_place(self) -> bool:
        """Tell whether the open files still have their names. SQLite would go on writing to deleted ones."""
        return identities(self.files) == self.identities

    def check_in_place(self) -> None:
        if self.is_in_place():
            return
        with self.writer_lock:
            self.identities = []  # for good, even if a new file is given an old one's number
            try:
                kept = self.rescue()
            except LonetableError as error:
                raise StoreError("store-gone-unsaved", file=str(self.path), fault=error) from None
        raise StoreError("store-gone", file=str(self.path), kept=str(kept))

    @abstractmethod
    def rescue(self) -> Path:
        """Write what the open connection still holds to a backup, and return its place."""

    @contextmanager
    def without_waiting(self) -> Iterator[bool]:
        if not (self.is_in_place() and self.writer_lock.acquire(blocking=False)):
            yield False
            return
        try:
            self.db.execute("PRAGMA busy_timeout = 0")
            yield True
        finally:
            self.db.execute(f"PRAGMA busy_timeout = {1000 * LOCK_TIMEOUT:.0f}")
            self.writer_lock.release()

    def close(self) -> None:
        if not self.is_closed:
            with suppress(StoreError):
                self.check_in_place()
        self.is_closed = True
        with self.writer_lock, self.reader_lock:
            self.reader.close()
            self.db.close()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        if not self.writer_lock.acquire(timeout=LOCK_TIMEOUT):  # or each in the queue would add its own wait
            raise StoreError("store-locked", file=str(self.path))
        try:
            self.check_in_place()
            with store_errors(self.path):
                yield
        finally:
            self.writer_lock.release()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self.guarded(), self.db:
            self.db.execute("BEGIN IMMEDIATE")
            if version_of(self.db) > SCHEMA_VERSION:  # migrated since it was opened
                raise StoreError("store-newer", file=str(self.path))
            yield

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        self.check_in_place()
        with store_errors(self.path), self.reader_lock:
            self.reader.execute("BEGIN")
            try:
                yield self.reader
            finally:
                self.reader.rollback()


def identities(files: list[Path]) -> list[int | None]:
    found: list[int | None] = []
    for file in files:
        try:
            found.append(file.stat().st_ino)
        except OSError:
            found.append(None)
    return found


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return 0


def connect(path: Path, mode: str = "rwc") -> sqlite3.Connection:
    log = Path(f"{path}-wal")
    if size_of(log) and size_of(path) < SMALLEST_PAGE:  # SQLite would delete the log, and the games in it
        raise StoreError("store-emptied", file=str(path), log=log.name)
    address = f"{path.absolute().as_uri()}?mode={mode}"
    if not address.startswith("file:///"):  # SQLite wants a Windows share's host as part of the path
        address = address.replace("file://", "file:////", 1)
    db = sqlite3.connect(address, timeout=LOCK_TIMEOUT, isolation_level=None, check_same_thread=False, uri=True)
    db.row_factory = sqlite3.Row
    db.text_factory = lambda data: data.decode(errors="replace")  # one bad byte must not fail a whole list
    return db


def look_into(path: Path) -> sqlite3.Connection:
    """Open a connection that leaves the files as they are.

    On closing, one that may write would fold a crash's log into the file; one that may not would leave a new log.
    """
    return connect(path, "ro" if Path(f"{path}-wal").exists() else "rw")


def checked_version(db: sqlite3.Connection, path: Path) -> int:
    """Return the store's version, or 0 for an empty file. Refuse a newer or foreign file."""
    # One statement, since another process may be creating the tables.
    rows = db.execute("SELECT user_version, name FROM pragma_user_version LEFT JOIN sqlite_master").fetchall()
    version, names = int(rows[0][0]), {name for _, name in rows if name is not None}
    if version > SCHEMA_VERSION:
        raise StoreError("store-newer", file=str(path))
    if (version or names) and not (version > 0 and names >= LASTING_TABLES):
        raise StoreError("store-foreign", file=str(path))
    return version


def open_store(path: Path, has_log: bool = True) -> sqlite3.Connection:
    make_folder(path.parent)
    if path.exists():
        with closing(look_into(path)) as db:
            checked_version(db, path)
    db = connect(path)
    try:
        if has_log:
            start_log(db)
        else:
            db.execute("PRAGMA journal_mode = MEMORY")
        db.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;")
        if version_of(db) != SCHEMA_VERSION:
            migrate(db, path)
    except BaseException:
        db.close()
        raise
    return db


def start_log(db: sqlite3.Connection) -> None:
    """Switch to a write-ahead log. SQLite doesn't wait for a lock here, as it does elsewhere."""
    deadline = time.monotonic() + LOCK_TIMEOUT
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.Error as error:
            if kind_of(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def migrate(db: sqlite3.Connection, path: Path) -> None:
    """Migrate the store whole or not at all, and only once a copy is on the disk."""
    aside = None
    with db:
        db.execute("BEGIN IMMEDIATE")
        version = checked_version(db, path)  # another process may have been quicker
        try:
            if 0 < version < SCHEMA_VERSION:
                aside = place_aside(path.parent, f"version-{version}")
                copy_store(path, aside / path.name)
            bring_up_to_date(db, version)
        except BaseException:
            if aside:  # the store stays as it was, and each new try would leave another copy
                shutil.rmtree(aside, ignore_errors=True)
            raise


def copy_store(path: Path, target: Path) -> None:
    """Copy the store as it stood at one moment, even while others write."""
    with closing(look_into(path)) as db, closing(connect(target)) as copy:
        db.execute("BEGIN")
        checked_version(db, path)  # also takes the lock, for which `backup` would wait without end
        db.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
    flush(target)
    flush(target.parent)
