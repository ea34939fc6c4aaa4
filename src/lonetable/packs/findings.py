"""What was found in a pack's file: its data, its faults and its notes."""

from dataclasses import dataclass, field
from typing import TypedDict

from lonetable.common.errors import BadPack
from lonetable.kit.box import Box, PackData
from lonetable.packs.errors import SheetFault
from lonetable.packs.importing import Import
from lonetable.packs.repeats import other_places


class PackFault(TypedDict):
    text: str
    cause: str  # the text without its place
    nearest: str | None  # what may have been meant
    sheet: str | None
    row: int | None
    column: str | None
    heading: str | None
    field: str | None  # its place in a TOML file
    also: list[str]  # the other rows or fields with the same fault


@dataclass
class Reading:
    """The result of reading a pack file: its data, and its faults."""

    file: str
    box: Box | None = None
    data: PackData = field(default_factory=dict)
    faults: list[BadPack] = field(default_factory=list)
    notes: list[BadPack] = field(default_factory=list)  # warnings, such as a column that was ignored
    whole: PackData = field(default_factory=dict)  # what is played: the data, over any packs that lie under it
    sheets: Import | None = None  # the cells that the data came from
    is_open: bool = False  # False if a fault kept the file from being read at all

    def in_file(self, error: BadPack) -> BadPack:
        named = BadPack("in-file", file=self.file, fault=error)
        named.packages = error.packages
        return named

    def checked(self) -> tuple[Box, PackData]:
        """Return the game's box and the pack's data, or raise the first fault with the rest in its `also`."""
        if self.faults:
            first, *others = map(self.in_file, self.faults)
            first.also += others
            raise first
        assert self.box is not None
        return self.box, self.data

    def described(self, groups: list[list[BadPack]], lang: str, on_page: bool = False) -> list[PackFault]:
        """Describe each group of errors as JSON data."""
        described: list[PackFault] = []
        for group in groups:
            error = group[0]
            place, cause = error.place if isinstance(error, SheetFault) else None, error.facts.get("fault", error)
            described.append(
                {
                    "text": error.words(lang, on_page),
                    "cause": cause.words(lang, on_page),
                    "nearest": error.facts.get("nearest"),
                    "sheet": (place.sheet or None) if place else None,
                    "row": place.row if place else None,
                    "column": (place.letter or None) if place else None,
                    "heading": (place.heading or None) if place else None,
                    "field": error.facts.get("where"),
                    "also": other_places(group),
                }
            )
        return described
