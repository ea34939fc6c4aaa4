"""Tells which characters are safe to show, and transliterates Russian into Latin letters."""

import re
import unicodedata

CYRILLIC = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
LATIN = "a b v g d e yo zh z i y k l m n o p r s t u f kh ts ch sh shch ' y ' e yu ya"
LETTERS = dict(zip(CYRILLIC, LATIN.split(), strict=True))
# Joiners, direction marks and the tags of regional flags. Direction overrides are left out: they reorder a whole line.
MARKS = frozenset("\u200c\u200d\u200e\u200f\u061c").union(map(chr, range(0xE0020, 0xE0080)))


def is_printable(text: str) -> bool:
    """Like str.isprintable, but also true of invisible marks in names, and of emoji newer than this Python."""
    return text.isprintable() or all(
        char.isprintable() or char in MARKS or (char > "\uffff" and unicodedata.category(char) == "Cn") for char in text
    )


def is_name(text: str, longest: int) -> bool:
    """Tell whether a text can be a name: one printable line, with something to see in it."""
    return len(text) <= longest and is_printable(text) and not set(text) <= MARKS | {" "}


def slug(name: str) -> str:
    """Make an id from a name. It is empty if the name has no letters."""
    latin = "".join(LETTERS.get(letter, letter) for letter in name.lower())
    bare = unicodedata.normalize("NFKD", latin).encode("ascii", "ignore").decode().replace("'", "").replace('"', "")
    return "-".join(re.findall("[a-z0-9]+", bare)).lstrip("0123456789-")[:32].rstrip("-")
