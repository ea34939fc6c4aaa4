"""Reads CSV, XLSX and ODS files as plain grids of text, and writes the first two."""

import csv
import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, cast

from lonetable.common.errors import LonetableError
from lonetable.packs.encodings import composed
from lonetable.packs.errors import CellAddress, fault, fault_at
from lonetable.packs.ods_layout import read_layouts

MOST_CARDS = 5000
MOST_ROWS = MOST_CARDS + 100  # with titles and headers, on all sheets together
MOST_LINES = 50_000  # empty ones too
MOST_COLUMNS = 200
MOST_SHEETS = 30
MOST_UNPACKED_MB = 20
FORMULA_STARTS = ("=", "+", "-", "@")
END = "\ufffe"  # a sentinel after the last line, which shows whether a quote was left open
ESCAPED = re.compile(r"'+[=+@-]")
ESCAPED_BREAK = re.compile("_x000[9ABD]_")  # how a workbook holds a tab or a line break from another program

Rows = list[tuple[int, list[str]]]  # those that are not empty, each with its number
Table = Sequence[Sequence[str | int]]
Area = tuple[int, int, int, int]  # left, top, right and bottom, from 1
Notes = dict[tuple[int, int], str]  # by row and column, from 0


@dataclass(frozen=True)
class Grid:
    sheet: str
    rows: Rows


def numbered(rows: Iterable[list[str]], first: int, room: int) -> Rows:
    """Keep the rows that are not empty, each with its number. More than `room` is an error."""
    kept: Rows = []
    for number, cells in enumerate(rows, start=first):
        if number > MOST_LINES:
            break  # a column styled to its end makes a million empty rows
        if any(map(str.strip, cells)):
            kept.append((number, cells))
        if len(kept) > room:
            raise fault("too-many-cards", most=MOST_CARDS)
    return kept


def read_csv(text: str, is_header: Callable[[list[str]], bool]) -> Grid:
    """Parse CSV with the first separator that yields a header row."""
    if text.rstrip("\n\t ,;").count("\n") >= MOST_LINES:
        raise fault("too-many-cards", most=MOST_CARDS)
    said = re.match(r'"?sep=(.)"?[^\n]*\n', text, re.IGNORECASE)
    text = text[said.end() :] if said else text  # Excel does not count that line either
    for separator in (*([said[1]] if said else []), ",", ";", "\t"):
        lines = text.split("\n", 100)[:100]
        split = ([cell.strip(' "') for cell in line.split(separator, MOST_COLUMNS)] for line in lines)
        if header := next(filter(is_header, split), None):
            break
    else:
        return Grid("", [])
    reader, starts = csv.reader(io.StringIO(f"{text}\n{END}"), delimiter=separator, skipinitialspace=True), [0]

    def rows() -> Iterable[list[str]]:
        for cells in reader:
            # An unclosed quote would swallow the cards below it.
            if (
                any("\n" in cell and cell.count(separator) >= max(4, len(header) - 1) for cell in cells)
                or END in "".join(cells)[1:]
            ):
                raise csv.Error
            starts.append(reader.line_num)
            yield [] if cells == [END] else [cell[1:] if ESCAPED.match(cell) else cell for cell in cells]

    try:
        return Grid("", numbered(rows(), 1, MOST_ROWS))
    except csv.Error:
        raise fault_at(CellAddress("", len(starts)), fault("csv-quote")) from None


def read_workbook(data: bytes) -> list[Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_MB * 10**6:
                raise fault("unpacks-too-large", limit=MOST_UNPACKED_MB)
            if "content.xml" in archive.namelist():
                return ods_sheets(data, archive.read("content.xml"))
            check_row_count(archive)
        with warnings.catch_warnings(action="ignore"):
            return sheets_of(data)
    except LonetableError:  # a fault, or on the static site a reader that has not been downloaded
        raise
    except Exception:  # a damaged workbook can fail anywhere in the zip, XML or workbook readers
        raise fault("not-a-workbook") from None


def check_row_count(archive: zipfile.ZipFile) -> None:
    """Refuse too many rows or sheets, counting in the raw XML, since parsing them would take seconds."""
    sheets = [archive.read(name) for name in archive.namelist() if name.startswith("xl/worksheets/sheet")]
    cells = [count for sheet in sheets for row in sheet.split(b"</row>") if (count := row.count(b"</c>"))]
    # A title has one cell. Besides the cards, a sheet has a header and perhaps the pack's row.
    if len(cells) > MOST_ROWS or len(cells) - cells.count(1) > MOST_CARDS + 2 * len(sheets):
        raise fault("too-many-cards", most=MOST_CARDS)
    if len(sheets) > MOST_SHEETS:
        raise fault("too-many-sheets", most=MOST_SHEETS)


def sheets_of(data: bytes) -> list[Grid]:
    from openpyxl import load_workbook

    def cells_of(sheet: Any) -> Iterable[list[str]]:
        sheet.reset_dimensions()  # some programs write a wrong size
        return ([text_of(cell) for cell in row[:MOST_COLUMNS]] for row in sheet.iter_rows())

    grids: list[Grid] = []
    written, results = load_workbook(io.BytesIO(data), read_only=True), None
    for sheet in written.worksheets:
        rows = numbered(cells_of(sheet), 1, MOST_ROWS - sum(len(grid.rows) for grid in grids))
        found: dict[int, list[str]] = {}
        if any(FORMULA in cells for _, cells in rows):
            results = results or load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            found = dict(numbered(cells_of(results[sheet.title]), 1, MOST_LINES))
        rows = [(number, with_results(cells, found.get(number, []))) for number, cells in rows]
        grids.append(Grid(sheet.title, unmerged(rows, merged_areas(sheet))))
    return grids


def merged_areas(sheet: Any) -> list[Area]:
    """List a sheet's merged cells, which openpyxl does not give for a workbook that it reads row by row."""
    from openpyxl.utils import range_boundaries

    with sheet._get_source() as source:
        found = re.findall(rb"""mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""", source.read())
    return [cast(Area, range_boundaries(each.decode())) for each in found]


def unmerged(rows: Rows, areas: list[Area]) -> Rows:
    """Give a merged cell's value to each row that it spans. Only a number spreads sideways: a title does not."""
    numbers = [number for number, _ in rows]
    for left, top, right, bottom in areas[:MOST_LINES]:
        spanned = rows[bisect_left(numbers, top) : bisect_right(numbers, bottom)]
        if spanned and spanned[0][0] == top and left <= len(spanned[0][1]):
            text = spanned[0][1][left - 1]
            last = min(right, MOST_COLUMNS) if text.isdigit() else left
            for _, cells in spanned:
                cells += [""] * (last - len(cells))
                cells[left - 1 : last] = [text] * (last + 1 - left)
    return rows


def ods_sheets(data: bytes, content: bytes) -> list[Grid]:
    from python_calamine import CalamineWorkbook

    layouts = read_layouts(content)
    if len(layouts) > MOST_SHEETS:
        raise fault("too-many-sheets", most=MOST_SHEETS)
    # One row or cell may stand for a million equal ones, and the reader would make them all.
    if sum(layout.size for layout in layouts) > MOST_UNPACKED_MB * 10**6:
        raise fault("unpacks-too-large", limit=MOST_UNPACKED_MB)
    grids: list[Grid] = []
    book = CalamineWorkbook.from_filelike(with_plain_gaps(data))
    for name, layout in zip(book.sheet_names, layouts, strict=True):
        values = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
        texts = (
            [
                ERROR if (row, column) in layout.errors else ods_text(value)
                for column, value in enumerate(cells, start=1)
            ]
            for row, cells in enumerate((cells[:MOST_COLUMNS] for cells in values), start=1)
        )
        rows = numbered(texts, 1, MOST_ROWS - sum(len(grid.rows) for grid in grids))
        grids.append(Grid(name, unmerged(rows, layout.merged)))
    return grids


def with_plain_gaps(data: bytes) -> io.BytesIO:
    """Copy an ODS file with a space for each tab or line break in a cell. The reader would join the words around it."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(file, "w") as copy:
        for name in ("mimetype", "META-INF/manifest.xml", "content.xml"):
            copy.writestr(name, re.sub(rb"<text:(?:tab|line-break) ?/>", b" ", archive.read(name)))
    file.seek(0)
    return file


def ods_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return composed(str(value)) if isinstance(value, str | int | float) else DATE


# Cells that hold no usable value. They are faults only in the columns that are read.
FORMULA, DATE, ERROR, BLANK = "\0formula", "\0date", "\0error", "\0blank"


def text_of(cell: Any) -> str:
    if cell.value is None:
        return BLANK if cell.data_type == "str" else ""  # the first is a formula's result
    text = ESCAPED_BREAK.sub("\n", str(cell.value))
    return {"f": FORMULA, "d": DATE, "e": ERROR}.get(cell.data_type) or composed(text)


def with_results(cells: list[str], results: list[str]) -> list[str]:
    """Replace each formula with its saved result, if it has one."""
    results = results + [""] * len(cells)
    found = [result or cell if cell == FORMULA else cell for cell, result in zip(cells, results, strict=False)]
    return ["" if text == BLANK else text for text in found]


def write_csv(table: Table) -> bytes:
    text = io.StringIO()
    for row in table:
        is_formula = [isinstance(cell, str) and cell.lstrip("'").startswith(FORMULA_STARTS) for cell in row]
        csv.writer(text).writerow(f"'{cell}" if risky else cell for cell, risky in zip(row, is_formula, strict=True))
    return text.getvalue().encode("utf-8-sig")


def write_xlsx(table: Table, title: str, notes: Notes) -> bytes:
    from openpyxl import Workbook
    from openpyxl.comments import Comment
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, file = Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title[:31], "C2"
    for number, row in enumerate(table, start=1):
        for column, value in enumerate(row, start=1):
            if value != "":
                cell = sheet.cell(number, column, value)
                if isinstance(value, str):
                    cell.data_type, cell.quotePrefix = "s", value.startswith(FORMULA_STARTS)
    for column, values in enumerate(zip(*table, strict=True), start=1):
        sheet.cell(1, column).font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = min(45, 2 + max(len(str(each)) for each in values))
    for (number, column), text in notes.items():
        sheet.cell(number + 1, column + 1).comment = Comment(text, "Lonetable", height=50 + len(text) // 2, width=340)
    book.save(file)
    return file.getvalue()
