"""Errors in pack files, and their places in a spreadsheet."""

from dataclasses import dataclass
from typing import Any

from lonetable.common.errors import BadPack

PACKAGE = "lonetable.packs"


def fault(cause: str, /, **facts: Any) -> BadPack:
    return BadPack(cause, **facts).worded_by(PACKAGE)


@dataclass(frozen=True)
class CellAddress:
    sheet: str  # empty in a CSV file
    row: int  # from 1, as a spreadsheet shows it
    column: int | None = None  # from 0; None if the table lacks it
    heading: str = ""

    @property
    def letter(self) -> str:
        letters, number = "", 0 if self.column is None else self.column + 1
        while number:
            number, last = divmod(number - 1, 26)
            letters = chr(ord("A") + last) + letters
        return letters


class SheetFault(BadPack):
    place: CellAddress


def fault_at(place: CellAddress, cause: BadPack) -> SheetFault:
    error = SheetFault(
        "sheet-fault",
        sheet=place.sheet or None,
        row=str(place.row),
        letter=place.letter or None,
        heading=place.heading or None,
        fault=cause,
        nearest=cause.facts.get("nearest"),
    )
    error.place = place
    for package in (*cause.packages, PACKAGE):
        error.worded_by(package)
    return error
