"""A small Dungeon pack as a spreadsheet, and ways to change and save it."""

import copy
import csv
import io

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
