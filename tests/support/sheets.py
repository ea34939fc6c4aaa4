"""A small Dungeon pack as a spreadsheet, and ways to change and save it."""

import copy
import csv
import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl

from lonetable.packs.loading import standard_pack
from lonetable.packs.reading import read_pack

SMALL = [
    [
        "kind",
        "id",
        "name",
        "type",
        "life",
        "melee",
        "magic",
        "speed",
        "treasures",
        "boons",
        "doors",
        "rooms",
        "threat",
        "breed",
        "copies",
        "abilities",
    ],
    [
        "hero",
        "miller",
        "Мельник",
        "",
        "6",
        "2/3/3/4",
        "1/1/2/3",
        "3/3/3/4",
        "3",
        "2",
        "",
        "",
        "",
        "",
        "",
        "use once pay 2 peril: strike 1; quiet: heal 1",
    ],
    ["location", "hatch", "Люк", "entrance", "", "", "", "", "", "", "open, open, wall, open", "", "", "", "", ""],
    [
        "location",
        "granary",
        "Амбар, старый",
        "room",
        "",
        "",
        "",
        "",
        "",
        "",
        "open, locked 6, wall, open",
        "",
        "",
        "",
        "",
        "",
    ],
    ["quest", "ledger", "Книга", "search", "", "", "", "", "", "", "", "granary", "die 4", "", "", ""],
    ["monster", "rat", "Крыса", "", "1", "1", "", "2", "", "", "", "", "", "beast", "4", ""],
]


def as_csv(rows, separator=",", encoding="utf-8", ending="\n", before=""):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
    return (before + text.getvalue()).encode(encoding)


def as_xlsx(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def ods_cell(text, more=""):
    value = f'office:value-type="float" office:value="{text}"' if text.isdigit() else 'office:value-type="string"'
    return f"<table:table-cell {value} {more}><text:p>{escape(text)}</text:p></table:table-cell>"


def as_ods(rows, repeats=1):
    """A cell that starts with "<" is XML. As in LibreOffice's files, empty cells run to the sheet's edges."""
    rest = '<table:table-cell table:number-columns-repeated="1000"/>'
    cells = ["".join(c if c[:1] == "<" else ods_cell(c) if c else "<table:table-cell/>" for c in row) for row in rows]
    counts = [*[1] * (len(rows) - 1), repeats, 1_000_000]
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{count}">{row}{rest}</table:table-row>'
        for row, count in zip([*cells, ""], counts, strict=True)
    )
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    spaces += ' xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    sheet = f'<office:spreadsheet><table:table table:name="Cards">{body}</table:table></office:spreadsheet>'
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        content = f"<office:document-content {spaces}><office:body>{sheet}</office:body></office:document-content>"
        archive.writestr("content.xml", content)
    return file.getvalue()


def changed(**cells):
    """Each key is an id and a column, such as rat__life."""
    rows = copy.deepcopy(SMALL)
    for name, text in cells.items():
        row_id, column = name.split("__")
        rows[[row[1] for row in SMALL].index(row_id)][SMALL[0].index(column)] = text
    return rows


def few_towns(box):
    data = standard_pack(box)[0]
    return data | {"towns": dict(list(data["towns"].items())[-1:])} if "towns" in data else data


CLEAN = read_pack("cards.csv", as_csv(SMALL)).checked()[1]
