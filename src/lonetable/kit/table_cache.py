"""Tables that are slow to work out: built once under a lock, kept on disk, and mapped into memory."""

import hashlib
import mmap
import os
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from lonetable.common.folders import cache_folder

MOST_BYTES = 1_000_000_000  # in the whole folder
MOST_BYTES_IN_BROWSER = 20_000_000  # where the folder is held in memory
CHECKSUM_BYTES = 4


def is_in_browser() -> bool:
    """Tell whether this is Pyodide, where one process has the folder to itself, and mapping a file only copies it."""
    return sys.platform == "emscripten"


class CachedTable:
    def __init__(self, description: str, size: int) -> None:
        self.path = cache_folder() / f"{hashlib.sha256(description.encode()).hexdigest()[:24]}.table"
        self.size = size
        self.data: memoryview | None = None
        self.is_only_in_memory = False

    def open(self) -> bool:
        """Map the file into memory. Return False if it is missing or damaged."""
        if self.data is None:
            with suppress(OSError, ValueError), self.path.open("rb") as file:
                whole = memoryview(
                    file.read() if is_in_browser() else mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                )
                if (
                    len(whole) == self.size + CHECKSUM_BYTES
                    and self.checksum_of([whole[: self.size]]) == whole[self.size :]
                ):
                    self.data = whole[: self.size]
                    os.utime(self.path)  # the least recently used go first
        return self.data is not None

    def checksum_of(self, parts: Iterable[bytes | memoryview]) -> bytes:
        """Sum the data and the file's name, so that another table's file doesn't pass for this one."""
        checksum = zlib.crc32(self.path.name.encode())
        for part in parts:
            checksum = zlib.crc32(part, checksum)
        return checksum.to_bytes(CHECKSUM_BYTES)

    def build(self, parts: Callable[[], Iterable[bytes]]) -> Iterator[float]:
        """Build the table, yielding the share that is done. If nothing can be written, it stays in memory."""
        if self.open():
            return
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            yield from self.write(parts()) if is_in_browser() else self.write_under_lock(parts)
        if not self.open():
            yield from self.build_in_memory(parts())

    def write_under_lock(self, parts: Callable[[], Iterable[bytes]]) -> Iterator[float]:
        from filelock import FileLock, Timeout  # a site has none

        lock = FileLock(self.path.with_suffix(".lock"))
        while not lock.is_locked:
            with suppress(Timeout):
                lock.acquire(timeout=0.25)
            yield self.share_written() if not lock.is_locked else 0.0
        try:
            if not self.open():
                yield from self.write(parts())
        finally:
            lock.release()

    def build_in_memory(self, parts: Iterable[bytes]) -> Iterator[float]:
        data = bytearray()
        for part in parts:
            data += part
            yield len(data) / self.size
        self.data, self.is_only_in_memory = memoryview(data), True

    def share_written(self) -> float:
        """Tell how far another process has got with building it."""
        with suppress(OSError):
            return min(1.0, self.path.with_suffix(".draft").stat().st_size / self.size)
        return 0.0

    def write(self, parts: Iterable[bytes]) -> Iterator[float]:
        make_room(self.path.parent, self.size)
        draft = self.path.with_suffix(".draft")
        try:
            with draft.open("w+b") as file:
                for part in parts:
                    file.write(part)
                    yield file.tell() / self.size
                file.seek(0)
                file.write(self.checksum_of(iter(lambda: file.read(1 << 20), b"")))
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)


def make_room(folder: Path, size: int) -> None:
    """Delete the least recently used tables until one of this size fits."""
    kept = []
    for path in (*folder.glob("*.table"), *folder.glob("*.draft")):
        with suppress(OSError):  # another process may be making room too
            kept.append((path.stat().st_mtime, path.stat().st_size, path))
    for _, taken, path in sorted(kept, reverse=True):
        size += taken
        if size > (MOST_BYTES_IN_BROWSER if is_in_browser() else MOST_BYTES):
            with suppress(OSError):
                path.unlink()
