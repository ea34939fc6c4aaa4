"""Decodes pack files as editors and spreadsheets save them."""

import re
import unicodedata

from lonetable.common.errors import BadPack
from lonetable.common.files import decode, encoding_of
from lonetable.packs.errors import fault

MIXED_WORD = re.compile("[a-z][а-яё]|[а-яё][a-z]", re.IGNORECASE)


def composed(text: str) -> str:
    """Normalise to NFC. Text from macOS may spell й and ё as two characters, which no search would match."""
    return unicodedata.normalize("NFC", text)


def decode_pack(data: bytes) -> str:
    """Decode UTF-8, UTF-16, or else Russian Excel's Windows-1251 if the text then reads as Russian."""
    try:
        return composed(decode(data, BadPack))
    except BadPack:
        if encoding_of(data) != "utf-8" or b"\0" in data:
            raise
    text = data.decode("cp1251", errors="replace")
    letters = [letter for letter in re.findall(r"[^\x00-\x7f]", text) if letter.isalpha() or letter == "\ufffd"]
    russian = sum("а" <= letter <= "я" or letter in "ёЁ" or "А" <= letter <= "Я" for letter in letters)
    small = sum("а" <= letter <= "я" for letter in letters)
    # Western accents read as Cyrillic letters inside Latin words; KOI8 and DOS as capitals and oddities.
    if 20 * len(MIXED_WORD.findall(text)) > len(letters) or russian < 0.97 * len(letters) or small < 0.3 * len(letters):
        raise fault("unknown-encoding")
    return text.replace("\r\n", "\n").replace("\r", "\n")
