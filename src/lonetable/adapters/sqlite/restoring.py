"""Puts a backup in place of what the data folder holds, and keeps that aside."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from lonetable.adapters.sqlite.backups import Counts, unpack_backup
from lonetable.adapters.sqlite.data_folder import (
    PACKS,
    STORE,
    STORE_FILES,
    FolderInUse,
    flush,
    folder_lock,
    place_aside,
)
from lonetable.adapters.sqlite.database import connect
from lonetable.adapters.sqlite.errors import kind_of, store_errors
from lonetable.app.store import StoreError

UNPACKED = "restoring.tmp"


def restore_backup(folder: Path, file: Path) -> tuple[Counts, Path | None]:
    """Restore a backup. Return its counts, and the folder that the replaced files were moved to, if any."""
    unpacked = folder / UNPACKED
    try:
        with folder_lock(folder), store_errors(folder):
            shutil.rmtree(unpacked, ignore_errors=True)  # left by a restore that was killed
            unpacked.mkdir()
            try:
                counts = unpack_backup(file, unpacked)
                if is_open_elsewhere(folder / STORE):
                    raise FolderInUse("restore-in-use", folder=str(folder))
                return counts, swap(folder, unpacked)
            finally:
                shutil.rmtree(unpacked, ignore_errors=True)
    except FolderInUse:
        raise FolderInUse("restore-in-use", folder=str(folder)) from None


def is_open_elsewhere(store: Path) -> bool:
    """Tell whether another program has the store open. A terminal's game does, without locking the folder."""
    try:
        with closing(connect(store, "rw")) as db:
            db.executescript("PRAGMA busy_timeout = 200; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK;")
    except sqlite3.Error as error:  # a missing or damaged store is the very reason to restore
        return kind_of(error) == sqlite3.SQLITE_BUSY
    except StoreError:
        return False
    return False


def swap(folder: Path, unpacked: Path) -> Path | None:
    """Swap the new files in. It only renames, so wherever it is cut short every file is in one place or the other."""
    old = [name for name in (*STORE_FILES, PACKS) if os.path.lexists(folder / name)]
    aside = place_aside(folder, "before-restore") if old else None
    moves = [(folder / name, aside / name) for name in old if aside]
    moves += [(path, folder / path.name) for path in sorted(unpacked.iterdir())]
    made = []
    try:
        for source, target in moves:
            source.rename(target)
            made.append((source, target))
    except BaseException:
        for source, target in reversed(made):
            target.rename(source)
        if aside:
            aside.rmdir()
        raise
    for changed in filter(None, (aside, folder)):
        flush(changed)
    return aside
