"""Turns the failures of SQLite and of the system into errors that say what to do."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lonetable.app.store import StoreError
from lonetable.common.files import why

# A quota or a limit on a file's size reaches us as a failed write.
NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
OS_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
OS_READ_ONLY = (errno.EACCES, errno.EPERM, errno.EROFS)


@contextmanager
def store_errors(path: Path) -> Iterator[None]:
    """Raise a failure of SQLite or of the system as a StoreError that names this file."""
    try:
        yield
    except sqlite3.Error as error:
        raise sqlite_error(error, path) from None
    except OSError as error:
        raise system_error(error, path) from None


def kind_of(error: sqlite3.Error) -> int:
    """Return SQLite's primary result code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def sqlite_error(error: sqlite3.Error, path: Path) -> StoreError:
    kind, file = kind_of(error), str(path)
    if getattr(error, "sqlite_errorcode", 0) in NO_ROOM:
        return StoreError("store-full", file=file)
    if kind in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return StoreError("store-locked", file=file)
    if kind == sqlite3.SQLITE_READONLY or (kind == sqlite3.SQLITE_CANTOPEN and not is_writable(path.parent)):
        return StoreError("store-read-only", file=file)
    if kind == sqlite3.SQLITE_NOTADB:
        return StoreError("store-foreign", file=file)
    if kind == sqlite3.SQLITE_CORRUPT:
        return StoreError("store-damaged", file=file)
    return StoreError("store-failed", file=file, why=str(error))


def system_error(error: OSError, path: Path) -> StoreError:
    if error.errno in OS_NO_ROOM:
        return StoreError("store-full", file=str(path))
    if error.errno in OS_READ_ONLY:
        return StoreError("store-read-only", file=str(path))
    return StoreError("store-failed", file=str(path), why=why(error))


def is_writable(folder: Path) -> bool:
    return os.access(folder, os.W_OK, effective_ids=os.access in os.supports_effective_ids)
