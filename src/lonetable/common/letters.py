"""Transliterates Russian into Latin letters."""

import re
import unicodedata

CYRILLIC = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
LATIN = "a b v g d e yo zh z i y k l m n o p r s t u f kh ts ch sh shch ' y ' e yu ya"
LETTERS = dict(zip(CYRILLIC, LATIN.split(), strict=True))


def slug(name: str) -> str:
    """Make an id from a name. It is empty if the name has no letters."""
    latin = "".join(LETTERS.get(letter, letter) for letter in name.lower())
    bare = unicodedata.normalize("NFKD", latin).encode("ascii", "ignore").decode().replace("'", "").replace('"', "")
    return "-".join(re.findall("[a-z0-9]+", bare)).lstrip("0123456789-")[:32].rstrip("-")
