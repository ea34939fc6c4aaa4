"""Reads and writes users' files, and turns failures into our errors."""

import codecs
import errno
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
    """Tell UTF-16 from UTF-8 by the first two bytes."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def decode(data: bytes, fault: type[LonetableError]) -> str:
    """Decode UTF-8, with or without a byte order mark, or UTF-16, and normalise the line ends."""
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if error.reason not in ("unexpected end of data", "truncated data"):
            raise fault("file-not-text") from None
        text = data[: error.start].decode(encoding)  # it ends inside a character; the parser will report the cut
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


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
