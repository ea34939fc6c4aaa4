"""A pack's layout in a spreadsheet: its kinds of row, and each kind's columns. docs/reference.md lists them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Where = tuple[str | int, ...]  # the keys that lead to a value in a pack
Cell = Literal["text", "word", "number", "switch", "numbers", "words", "phrases", "record", "records"]
OWN_ID = "<id>"


@dataclass(frozen=True, eq=False)
class Words:
    """A set of words that cells are written in. The game's message `words-<id>` says what they are for."""

    id: str
    russian: Mapping[str, str]  # by the English word; other forms come after commas


@dataclass(frozen=True)
class Column:
    name: str
    russian: str  # the game's own word, and after commas any others that people use
    cell: Cell = "word"
    path: Where | None = None  # in the row's card, by default its name; with OWN_ID in it, from the top of the pack
    spare: Any = field(default=None, hash=False)  # stands in for a faulty value, to find the card's other faults
    fields: tuple[str, ...] = ()  # of a record: "at" for a number, "wall=front|back" for a word, "bars?" for a switch
    is_last: bool = False  # an export puts it after the rules' columns
    usual: str = ""  # headings that other card lists give it. One is taken only where the table lacks this column.
    words: tuple[Words, ...] = ()
    refers: tuple[str, ...] = ()  # the sections whose cards it names
    zero: Literal["number", "empty", "unclear"] = "number"  # what 0 means, since some people fill empty cells with it
    is_occasional: bool = False  # the number means something only on the cards that give it

    def path_in(self, card: Where, row_id: str) -> Where:
        path = (self.name,) if self.path is None else self.path
        return tuple(row_id if part == OWN_ID else part for part in path) if OWN_ID in path else (*card, *path)


@dataclass(frozen=True)
class Kind:
    """A kind of row.

    A row holds `section.ID`. With `part`, it holds one entry of the list `section.ID.part`. With no id, it holds the
    whole section.
    """

    name: str
    russian: str
    section: str
    columns: tuple[Column, ...]
    part: str = ""
    has_id: bool = True


def number(name: str, russian: str, spare: int | None = 1, **more: Any) -> Column:
    return Column(name, russian, "number", spare=spare, **more)


def switch(name: str, russian: str) -> Column:
    return Column(name, russian, "switch", spare=False)


def names(*path: str) -> tuple[Column, ...]:
    return (
        Column("name_en", "название англ", "text", (*path, "en"), "?"),
        Column("name_ru", "название рус", "text", (*path, "ru"), "?"),
        Column("name_acc", "винительный", "text", (*path, "acc"), "?", is_last=True),
    )


COPIES = number("copies", "копии", usual="quantity, qty, count, amount, copy, количество, кол-во, копий, штук, шт")
MANUAL = (
    Column("manual", "вручную", "text", spare="", usual="rule, rules, rules text, правило, правила"),
    Column("manual_en", "вручную англ", "text", ("manual", "en"), "", is_last=True),
    Column("manual_ru", "вручную рус", "text", ("manual", "ru"), "", is_last=True),
)
NAMED = (
    *names("name"),
    Column("flavour_en", "текст англ", "text", ("flavour", "en"), "?", is_last=True),
    Column("flavour_ru", "текст рус", "text", ("flavour", "ru"), "?", is_last=True),
    *MANUAL,
)
PICTURE = Column("picture", "картинка", "text", is_last=True)
PICTURED = (*NAMED, PICTURE)
ON = switch("on", "включено")  # of a house rule
PACK = Kind(
    "pack",
    "набор",
    "",
    (
        *names("name")[:2],
        Column("format", "формат", "number", spare=1, is_last=True),
        Column("add_on", "дополнение", "switch", spare=False, is_last=True),
    ),
)
