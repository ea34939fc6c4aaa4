"""Decodes pack files as editors and spreadsheets save them."""

import re
import unicodedata

from lonetable.common.errors import BadPack
from lonetable.common.files import encoding_of
from lonetable.packs.errors import fault

CODE_PAGES = {"cp1251": "Windows-1251", "cp1252": "Windows-1252"}
SHORTEST_SAMPLE = 64  # bytes; charset_normalizer can't tell a language in a few letters


def composed(text: str) -> str:
    """Normalise to NFC. Text from macOS may spell й and ё as two characters, which no search would match."""
    return unicodedata.normalize("NFC", text)


def decode_pack(data: bytes, notes: list[BadPack]) -> str:
    """Decode a file. A code page is a guess, so it is named in the notes."""
    try:
        text = data.decode(encoding_of(data))  # never guessed at: charset_normalizer takes some emoji for Cyrillic
    except UnicodeError:
        from charset_normalizer import from_bytes

        match = None if b"\0" in data else from_bytes(sample_of(data), cp_isolation=list(CODE_PAGES)).best()
        if match is None:
            raise fault("unknown-encoding") from None
        notes.append(fault("encoding-guessed", encoding=CODE_PAGES[match.encoding]))
        text = data.decode(match.encoding)
    return composed(text).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def sample_of(data: bytes) -> bytes:
    """Join the cells that are not ASCII. A few Russian names would be lost among a whole file's English words."""
    sample = b" ".join(cell for cell in re.split(rb'[,;"\t\r\n]', data) if not cell.isascii()) + b" "
    return sample * (1 + SHORTEST_SAMPLE // len(sample))
