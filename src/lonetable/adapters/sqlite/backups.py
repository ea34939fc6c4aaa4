"""A backup: the store and the user's packs in one zip file, with a list of what it should hold."""

import json
import os
import re
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from lonetable import __version__
from lonetable.adapters.sqlite.data_folder import LOCK, PACKS, STORE, STORE_FILES, flush, place_aside
from lonetable.adapters.sqlite.database import checked_version, connect, copy_store
from lonetable.adapters.sqlite.errors import OS_NO_ROOM, store_errors
from lonetable.app.store import StoreError
from lonetable.common.errors import LonetableError
from lonetable.common.files import MEGABYTE, why

FORMAT = "lonetable-backup"
VERSION = 1
MANIFEST = f"{FORMAT}.json"
PACK_FILE = re.compile(rf"{PACKS}/[a-z0-9-]+/[a-z0-9-]+\.toml")
RESCUE = "backup.zip"
COUNTED = ("games", "gangs", "presets", "companions")
ZIP_MARK = b"PK\x03\x04"
ZIP_DAMAGE: tuple[type[Exception], ...] = (BadZipFile, zlib.error, EOFError)
ZIP_DAMAGE += (KeyError, ValueError, RuntimeError, OverflowError, OSError)
with suppress(ImportError):  # Python may be built without it, and our own backups don't use it
    from lzma import LZMAError

    ZIP_DAMAGE += (LZMAError,)


@dataclass(frozen=True)
class Counts:
    packs: int
    games: int = 0
    gangs: int = 0
    presets: int = 0
    companions: int = 0


def write_backup(folder: Path, file: Path, replaces: bool = False) -> Counts:
    """Write a backup, whole or not at all. An earlier one may be the only copy, so it is replaced only on request."""
    store, packs, target = folder / STORE, pack_names(folder), Path(os.path.realpath(file))
    if not os.path.lexists(store) and not packs:
        raise LonetableError("backup-nothing", folder=str(folder))
    if any(target.is_relative_to(os.path.realpath(folder / name)) for name in (*STORE_FILES, PACKS, LOCK)):
        raise LonetableError("backup-over-data", file=str(file))
    try:
        if target.exists() and not (replaces and target.is_file()):
            if target.is_file():
                raise LonetableError("backup-exists", file=str(file))
            raise LonetableError("backup-not-a-file", file=str(file))
        with TemporaryDirectory(prefix=".lonetable-", dir=target.parent) as drafts:
            copy, draft = Path(drafts, STORE), Path(drafts, "backup")
            counts = tidy_copy(store, copy, file) if store.exists() else {}
            write_zip(draft, ({STORE: copy} if counts else {}) | {name: folder / name for name in packs})
            draft.replace(target)
    except OSError as error:
        raise LonetableError("cannot-write", file=str(file), why=why(error)) from None
    return Counts(len(packs), **counts)


def backup_bytes(folder: Path) -> bytes:
    with scratch_folder() as scratch:
        write_backup(folder, scratch / RESCUE)
        return (scratch / RESCUE).read_bytes()


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with store_errors(Path(gettempdir())), TemporaryDirectory(prefix="lonetable-") as scratch:
        yield Path(scratch)


def write_rescue(db: sqlite3.Connection, folder: Path) -> Path:
    """Back up a store whose files are gone, from a connection that still has them open."""
    with store_errors(folder):
        place = place_aside(folder, "rescued")
        try:
            with closing(connect(place / STORE)) as copy:
                db.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            write_zip(place / RESCUE, {STORE: place / STORE} | {name: folder / name for name in pack_names(folder)})
            flush(place)
        except BaseException:
            shutil.rmtree(place, ignore_errors=True)
            raise
    return place / RESCUE


def pack_names(folder: Path) -> list[str]:
    names = (path.relative_to(folder).as_posix() for path in folder.glob(f"{PACKS}/*/*.toml") if path.is_file())
    return sorted(name for name in names if PACK_FILE.fullmatch(name))


def tidy_copy(store: Path, copy: Path, file: Path) -> dict[str, int]:
    """Copy the store with no trace of deleted games. Check it, so that a restore won't refuse the backup."""
    try:
        with store_errors(store):
            copy_store(store, copy)
            with closing(connect(copy)) as db:
                counts = checked_counts(db, store)
                db.execute("VACUUM")
                return counts
    except StoreError as error:
        raise StoreError("store-full", file=str(file)) if error.cause == "store-full" else error from None


def checked_counts(db: sqlite3.Connection, path: Path) -> dict[str, int]:
    if checked_version(db, path) == 0 or db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise StoreError("store-damaged", file=str(path))
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    return {name: db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] if name in tables else 0 for name in COUNTED}


def write_zip(file: Path, members: dict[str, Path]) -> None:
    made = datetime.now(UTC).isoformat(timespec="seconds")
    manifest = {"format": FORMAT, "version": VERSION, "lonetable": __version__, "made": made, "files": list(members)}
    file.touch(mode=0o600)  # it holds the seats' tokens
    with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(MANIFEST, json.dumps(manifest, indent=1))
        for name, path in members.items():
            try:
                path.open("rb").close()
            except OSError as error:
                raise LonetableError("cannot-read", file=str(path), why=why(error)) from None
            archive.write(path, name)
    flush(file)


def unpack_backup(file: Path, folder: Path) -> Counts:
    """Unpack a backup into an empty folder, checking every byte on the way."""
    try:
        stream = file.open("rb")
    except OSError as error:
        raise LonetableError("cannot-read", file=str(file), why=why(error)) from None
    with stream:
        return unpack_stream(stream, file, folder, shutil.disk_usage(folder).free)


def unpack_stream(stream: BinaryIO, file: Path, folder: Path, room: int) -> Counts:
    """Unpack a backup that takes no more than `room` bytes. Errors call it `file`."""
    is_zip = ZIP_MARK.startswith(stream.read(len(ZIP_MARK)))
    try:
        with ZipFile(stream) as archive:
            names = extract(archive, file, folder, room)
    except ZIP_DAMAGE as error:
        if isinstance(error, OSError) and error.errno in OS_NO_ROOM:
            raise
        raise LonetableError("backup-damaged" if is_zip else "backup-foreign", file=str(file)) from None
    counts = {}
    if STORE in names:
        try:
            with store_errors(folder / STORE), closing(connect(folder / STORE)) as db:
                counts = checked_counts(db, folder / STORE)
        except StoreError as error:
            cause = "backup-newer" if error.cause == "store-newer" else "backup-damaged"
            raise LonetableError(cause, file=str(file)) from None
    return Counts(len(names - {STORE}), **counts)


def extract(archive: ZipFile, file: Path, folder: Path, room: int) -> set[str]:
    # A backup that was unzipped and zipped again has a folder around it.
    found = [name for name in archive.namelist() if name.rpartition("/")[2] == MANIFEST]
    if len(found) != 1:
        raise LonetableError("backup-foreign", file=str(file))
    with archive.open(found[0]) as manifest:
        names = listed_files(json.loads(manifest.read(MEGABYTE)), file)
    members = {name: archive.getinfo(found[0].removesuffix(MANIFEST) + name) for name in names}
    if sum(member.file_size for member in members.values()) > room:
        raise StoreError("store-full", file=str(folder.parent))
    for name, member in members.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as source, (folder / name).open("wb") as target:
            shutil.copyfileobj(source, target)
        flush(folder / name)
    return names


def listed_files(manifest: Any, file: Path) -> set[str]:
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        raise LonetableError("backup-foreign", file=str(file))
    version, names = manifest.get("version"), manifest.get("files")
    if isinstance(version, int) and version > VERSION:
        raise LonetableError("backup-newer", file=str(file))
    if version != VERSION or not isinstance(names, list) or not names:
        raise ValueError("the manifest is damaged")
    if not all(name == STORE or PACK_FILE.fullmatch(str(name)) for name in names):
        raise ValueError("a file would land outside its place")
    return set(names)
