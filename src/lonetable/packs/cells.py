"""Parses a spreadsheet cell's text into a value, and writes it back."""

import re
from functools import cache, lru_cache
from typing import Any

from lonetable.common.errors import nearest
from lonetable.kit.options import NO, YES
from lonetable.kit.sheets import Column, Words
from lonetable.packs.errors import fault
from lonetable.packs.grids import DATE, ERROR, FORMULA

# Three noughts after a comma or a point may be thousands, so they are not taken as a fraction.
NUMBER = re.compile(r"([+-]?) ?([0-9]{1,9}|[0-9]{1,3}(?: [0-9]{3}){1,2})(?:[.,](?:0{1,2}|0{4,20}))?")
AUTOCORRECTED = str.maketrans(dict.fromkeys("−–—‑", "-") | {"≤": "<=", "≥": ">="})
SWITCHES = dict.fromkeys((*YES, "y", "x", "х", "+", "истина"), True) | dict.fromkeys((*NO, "n", "-", "ложь"), False)
BLANKS = ("-", "--", "n/a", "н/д")
ZERO = re.compile(r"0(?:[.,]0+)?")


def is_filler(text: str) -> bool:
    """Tell whether a cell says only that it has nothing to say."""
    text = plain(text)
    return text in BLANKS or text in ("none", "nil") or not SWITCHES.get(text, True) or bool(ZERO.fullmatch(text))


def is_empty(column: Column, text: str) -> bool:
    """Tell whether a cell is filler in a column that its row does use, where 0 or "no" may be a real value."""
    if column.name.startswith("name"):
        return False
    if ZERO.fullmatch(text):
        return column.zero == "empty" or column.cell not in ("number", "switch")
    return plain(text) in BLANKS or (column.cell != "switch" and plain(text) in ("false", "ложь"))


def spelling(text: str) -> str:
    return plain(text.replace("-", " ")).replace("ё", "е")


@cache
def english_words(sets: tuple[Words, ...]) -> dict[str, str]:
    return {spelling(form): word for each in sets for word, forms in each.russian.items() for form in forms.split(", ")}


@cache
def russian_pattern(sets: tuple[Words, ...]) -> re.Pattern[str]:
    forms = "|".join(sorted(english_words(sets), key=len, reverse=True))
    return re.compile(rf"(?<![\w-])(?:{forms.replace('е', '[её]').replace(' ', '[ -]+')})(?!-?[^\W\d])")


def in_english(column: Column, text: str) -> str:
    """Replace a cell's Russian words with the English ones that a pack holds."""
    if not column.words or text.isascii():
        return text
    english = english_words(column.words)
    return russian_pattern(column.words).sub(
        lambda found: english[spelling(found[0])], text.lower().replace("\xa0", " ")
    )


def read_cell(column: Column, text: str) -> Any:
    if text in (FORMULA, DATE, ERROR):
        raise fault({FORMULA: "cell-formula", DATE: "cell-date", ERROR: "cell-error"}[text])
    if column.cell == "text":
        return re.sub(r"\s*[\n\r\t]\s*", " ", text)
    if not column.refers:  # a card's name may hold such a word, so those are looked up first
        text = in_english(column, text)
    if column.cell in ("phrases", "records"):
        parts = split(text, r"[;\n]")
        return parts if column.cell == "phrases" else [read_record(column, part) for part in parts]
    if column.cell == "words":
        return split(text, r"[;,/\n]")
    if column.cell == "numbers":
        return [read_number(part) for part in split(text, r"[;,/\s]")]
    text = plain(text)
    if column.cell == "number":
        return read_number(text)
    if column.cell == "switch":
        return read_switch(text)
    if column.cell == "record":
        return read_record(column, text)
    return str(read_number(text)) if NUMBER.fullmatch(text) else re.sub(r" ?: ?", ":", text)


@lru_cache(maxsize=4096)  # most cells of a column repeat
def plain(text: str) -> str:
    return " ".join(text.lower().translate(AUTOCORRECTED).split())


def split(text: str, separators: str) -> list[str]:
    return [part for part in map(plain, re.split(separators, text)) if part]


def read_number(text: str) -> int:
    if not (found := NUMBER.fullmatch(text)):
        raise fault("cell-thousands" if re.fullmatch(r"[0-9]{1,3}[.,][0-9]{3}", text) else "cell-number", value=text)
    return int(found[1] + found[2].replace(" ", ""))


def read_switch(text: str) -> bool:
    word = str(read_number(text)) if NUMBER.fullmatch(text) else text
    if word not in SWITCHES:
        raise fault("cell-switch", value=text)
    return SWITCHES[word]


def read_record(column: Column, text: str) -> dict[str, Any]:
    """Parse a cell of several fields. Numbers fill theirs in order, and each word belongs to one field."""
    numbers = [field for field in column.fields if field.isalpha()]
    words: dict[str, tuple[str, Any]] = {field[:-1]: (field[:-1], True) for field in column.fields if field[-1] == "?"}
    for name, _, choices in (field.partition("=") for field in column.fields if "=" in field):
        words |= {choice: (name, choice) for choice in choices.split("|")}
    record: dict[str, Any] = {}
    for token in text.split():
        if NUMBER.fullmatch(token) and numbers:
            record[numbers.pop(0)] = read_number(token)
        elif token in words and words[token][0] not in record:
            record[words[token][0]] = words[token][1]
        else:
            form = " ".join(field.partition("=")[2] or field for field in column.fields)
            raise fault("cell-record", value=text, word=token, form=form, nearest=nearest(token, words))
    return record


def write_cell(column: Column, value: Any) -> str | int:
    if column.cell == "switch":
        return "yes" if value else "no"
    if column.cell == "record":
        return write_record(column, value)
    if column.cell == "records":
        return "; ".join(write_record(column, each) for each in value)
    if isinstance(value, list):
        return {"numbers": "/", "words": ", "}.get(column.cell, "; ").join(map(str, value))
    return value if isinstance(value, int) else str(value)


def write_record(column: Column, record: dict[str, Any]) -> str:
    names = [re.split("[=?]", field)[0] for field in column.fields]
    return " ".join(
        name if record[name] is True else str(record[name]) for name in names if record.get(name, False) is not False
    )
