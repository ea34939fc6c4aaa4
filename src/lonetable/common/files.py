"""Reads and writes users' files, and turns failures into our errors."""

import errno
import json
import os
from pathlib import Path

from lonetable.common.errors import LonetableError, Phrase

MEGABYTE = 1_000_000
OS_REASONS = {
    errno.ENOENT: "os-missing",
    errno.ENOTDIR: "os-missing",
    errno.EISDIR: "os-folder",
    errno.EACCES: "os-denied",
    errno.EROFS: "os-denied",
    errno.ENOSPC: "os-full",
}


def expanded(name: str | os.PathLike[str]) -> Path:
    """Expand a leading `~`. Path.expanduser would raise on a name such as "~draft.toml"."""
    return Path(os.path.expanduser(name))  # noqa: PTH111


def why(error: OSError) -> Phrase | str:
    """Give the reason for an OS error, translated if it is a common one."""
    return Phrase(OS_REASONS[error.errno]) if error.errno in OS_REASONS else error.strerror or str(error)


def read_bytes(path: Path, megabytes: int, fault: type[LonetableError]) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise fault("cannot-read", file=str(path), why=why(error)) from None
    if len(data) > megabytes * MEGABYTE:
        raise fault("in-file", file=str(path), fault=fault("file-too-large", limit=megabytes))
    return data


def encoding_of(data: bytes) -> str:
    """Name the Unicode encoding of a text that starts with a byte order mark or an ASCII character."""
    return json.detect_encoding(data)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    """Write atomically: the file is replaced whole or not at all."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device can't be replaced
            path.write_bytes(data)
            return
        target = path.resolve()
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise LonetableError("cannot-write", file=str(path), why=why(error)) from None
