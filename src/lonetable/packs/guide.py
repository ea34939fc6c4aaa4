"""Explains a game's spreadsheet: an exported workbook's headings and their notes, and the guide on the page."""

from typing import TypedDict

from lonetable.common.wording import wording
from lonetable.kit.box import Box
from lonetable.kit.sheets import PACK, Column, Kind
from lonetable.packs.grids import Notes, Table
from lonetable.packs.headers import ID, KIND, OWN_HEADINGS, all_names


class WordList(TypedDict):
    title: str
    words: list[str]


class PackGuide(TypedDict):
    sample: list[list[str]]  # a header, and rows that could be added to the standard pack
    vocabulary: list[WordList]


def guide_to(box: Box, lang: str) -> PackGuide:
    text = wording(lang, box.package)
    sets = dict.fromkeys(words for kind in box.sheet for column in kind.columns for words in column.words)
    return {
        "sample": [line.split(" | ") for line in (text.maybe("sheet-sample") or "").splitlines()],
        "vocabulary": [
            {
                "title": text.say(f"words-{words.id}"),
                "words": [forms.split(", ")[0] if lang == "ru" else word for word, forms in words.russian.items()],
            }
            for words in sets
        ],
    }


def word_for(named: Column | Kind, lang: str) -> str:
    return all_names(named)[lang == "ru"]


def in_russian(box: Box, table: Table) -> Table:
    kinds = (PACK, *box.sheet)
    headings = {own: OWN_HEADINGS[own][0] for own in (KIND, ID)}
    headings |= {column.name: word_for(column, "ru") for kind in kinds for column in kind.columns}
    words = {kind.name: word_for(kind, "ru") for kind in kinds}
    header, *rows = table
    return [[headings[str(name)] for name in header], *([words[str(kind)], *cells] for kind, *cells in rows)]


def notes_on(box: Box, table: Table, lang: str) -> Notes:
    """Write a note for each heading, and one for the first row of each kind."""
    words, notes = wording(lang, "lonetable.packs", box.package), {}
    kinds = ", ".join(word_for(kind, lang) for kind in box.sheet)
    for place, name in enumerate(map(str, table[0])):
        stem, _, roll = name.partition("_")
        if text := words.maybe(f"column-{name}", kinds=kinds) or words.maybe(f"column-{stem}", roll=roll):
            notes[0, place] = text
    first_rows = {row[0]: number for number, row in reversed(list(enumerate(table)))}
    for kind in box.sheet:
        if kind.name in first_rows:
            columns = ", ".join(word_for(column, lang) for column in kind.columns)
            notes[first_rows[kind.name], 0] = words.say("kind-fills", columns=columns)
    return notes
