"""What python-calamine does not tell of an ODS sheet: its merged cells, its errors, and its size before it is read."""

from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, fromstring

TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
CELL_SIZE = 10  # what a cell counts for, in characters, even if it is empty


@dataclass
class Layout:
    merged: list[tuple[int, int, int, int]] = field(default_factory=list)  # left, top, right and bottom, from 1
    errors: set[tuple[int, int]] = field(default_factory=set)  # by row and column
    size: int = 0  # in characters, with every repeat written out


def read_layouts(content: bytes) -> list[Layout]:
    return [layout_of(table) for table in fromstring(content).iterfind(f"*/*/{TABLE}table")]


def count(element: Element, name: str) -> int:
    return max(1, int(element.get(name, "1")))


def layout_of(table: Element) -> Layout:
    layout, top, width, height = Layout(), 1, 0, 0
    for row in table.iter(f"{TABLE}table-row"):
        rows, left = count(row, f"{TABLE}number-rows-repeated"), 1
        for cell in row:
            columns = count(cell, f"{TABLE}number-columns-repeated")
            if len(cell) or cell.get(VALUE_TYPE):
                spaces = sum(count(each, f"{TEXT}c") for each in cell.iter(f"{TEXT}s"))
                layout.size += rows * columns * (spaces + sum(map(len, cell.itertext())))
                width, height = max(width, left + columns), top + rows
                across, down = (count(cell, f"{TABLE}number-{way}-spanned") for way in ("columns", "rows"))
                if across * down > 1:
                    layout.merged.append((left, top, left + across - 1, top + down - 1))
                if cell.get(CALC_TYPE) == "error":
                    layout.errors.add((top, left))
            left += columns
        top += rows
    layout.size += CELL_SIZE * width * height
    return layout
