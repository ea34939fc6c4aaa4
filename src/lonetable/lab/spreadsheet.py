"""Writes rows as CSV."""

import csv
import io
from collections.abc import Mapping, Sequence

from lonetable.packs.grids import FORMULA_STARTS


def as_csv(rows: Sequence[Mapping[str, object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows(
        [list(map(escape_formula, rows[0])), *([escape_formula(cell) for cell in row.values()] for row in rows)]
    )
    return text.getvalue()


def escape_formula(cell: object) -> object:
    """Put an apostrophe before text that starts like a formula, which a spreadsheet would otherwise run."""
    if not isinstance(cell, str):
        return cell
    text = " ".join(cell.split())
    return f"'{text}" if text.startswith(FORMULA_STARTS) else text
