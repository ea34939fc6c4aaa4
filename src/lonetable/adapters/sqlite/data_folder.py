"""The data folder: what lies in it, and who may use it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path

from lonetable.adapters.sqlite.errors import store_errors
from lonetable.app.store import StoreError

STORE = "games.sqlite3"
STORE_FILES = (STORE, f"{STORE}-wal", f"{STORE}-shm", f"{STORE}-journal")
PACKS = "packs"
LOCK = "server.lock"
ASIDE = "kept"


class FolderInUse(StoreError):
    """A server, or a restore, has the folder."""


def make_folder(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)


@contextmanager
def folder_lock(folder: Path) -> Iterator[None]:
    """Lock out a second server, and a restore. The system drops the lock with its process, however that ends."""
    from filelock import FileLock, Timeout

    lock = FileLock(folder / LOCK, timeout=0, thread_local=False)
    with store_errors(folder):
        make_folder(folder)
        try:
            lock.acquire()
        except Timeout:
            raise FolderInUse("folder-in-use", folder=str(folder)) from None
    try:
        yield
    finally:
        lock.release()


def place_aside(folder: Path, occasion: str) -> Path:
    """Make an empty folder for what is about to be replaced. Nothing put there is ever overwritten or removed."""
    make_folder(folder / ASIDE)
    name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{occasion}"
    places = (folder / ASIDE / (f"{name}-{number}" if number > 1 else name) for number in count(1))
    place = next(place for place in places if not place.exists())
    place.mkdir()
    return place


def flush(path: Path) -> None:
    """Wait until a file, or a folder's list of files, is on the disk. Windows can't do it for a folder."""
    if path.is_dir() and os.name == "nt":
        return
    handle = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
