"""Rows as CSV."""

import csv
import io
from collections.abc import Mapping, Sequence

FORMULA_STARTS = ("=", "+", "-", "@")


def as_csv(rows: Sequence[Mapping[str, object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows([list(map(inert, rows[0])), *([inert(cell) for cell in row.values()] for row in rows)])
    return text.getvalue()


def inert(cell: object) -> object:
    """A spreadsheet would run text that starts as a formula does, unless an apostrophe comes first."""
    if not isinstance(cell, str):
        return cell
    text = " ".join(cell.split())
    return f"'{text}" if text.startswith(FORMULA_STARTS) else text
