"""Checks the pack that some layers make together, and tells each fault in the file and the cell that has it."""

from collections.abc import Sequence

from lonetable.common.errors import BadPack, listing
from lonetable.kit.box import Box
from lonetable.kit.schemas import MOST_FAULTS, placed
from lonetable.packs.errors import SheetFault, fault, fault_at
from lonetable.packs.faults import all_faults
from lonetable.packs.findings import Reading
from lonetable.packs.grids import MOST_CARDS
from lonetable.packs.headers import all_names
from lonetable.packs.importing import Import
from lonetable.packs.layers import merge, things_of
from lonetable.packs.paths import value_at


def check_layers(box: Box, layers: Sequence[Reading]) -> None:
    """Merge the layers into the last one's `whole`, and add each fault to a layer's own."""
    top, sheets = layers[-1], [layer.sheets for layer in layers if layer.sheets]
    top.whole = merge([layer.data for layer in layers])
    errors: list[BadPack] = []
    if len(layers) > 1 and len(things_of(top.whole)) > MOST_CARDS:
        top.faults.append(fault("too-many-cards", most=MOST_CARDS))
    elif sum(len(each.faults) for each in sheets) < MOST_FAULTS:
        unread = [path for each in sheets for path in each.unread_cells]
        errors = all_faults(box, top.whole, unread, [row_id for each in sheets for row_id in each.unread_ids])
    files = [layer for layer in layers if layer.is_open]
    blamed = [blame(error, layers, files[-1]) for error in errors]
    for layer in files:
        own = [error for file, error in blamed if file is layer]
        layer.faults += at_cells(layer.sheets, own) if layer.sheets else own
        if len(layers) > 1 and not errors and not layer.faults and not things_of(layer.data):
            layer.faults.append(fault("add-on-empty"))
        if len(layer.faults) >= MOST_FAULTS:
            layer.faults[MOST_FAULTS:] = [fault("more-faults", most=MOST_FAULTS)]


def blame(error: BadPack, layers: Sequence[Reading], last_file: Reading) -> tuple[Reading, BadPack]:
    """Find the file to mend. A fault that shows in a sound pack beneath is told as the last file's."""
    card = error.path[:2]
    holders = [layer for layer in layers if value_at(layer.data, card) is not None]
    holder = holders[-1] if holders else last_file
    if holder.is_open:
        return holder, error
    for layer in layers[::-1] if error.facts.get("fault", error).cause == "pack-same-id" else ():
        if layer.is_open and (twins := [path for path in things_of(layer.data) if path[1:] == card[1:]]):
            return layer, placed(twins[0], error.facts["fault"])
    told = fault("fault-beneath", fault=error)
    told.packages += error.packages
    return last_file, told


def at_cells(found: Import, errors: list[BadPack]) -> list[BadPack]:
    """List a spreadsheet's faults in the order of their cells: those met in reading it, and these of its data."""
    in_cells, others = list(found.faults), []
    for error in errors:
        if place := found.address_of(error.path):
            in_cells.append(fault_at(place, error.facts["fault"]))
        else:
            others.append(error)
    sheets = list(dict.fromkeys(each.place.sheet for each in in_cells if isinstance(each, SheetFault)))

    def order(error: BadPack) -> tuple[int, int, int]:
        assert isinstance(error, SheetFault)
        return sheets.index(error.place.sheet), error.place.row, error.place.column or 0

    return sorted(in_cells, key=order) + about_rows(found.box, others)


def about_rows(box: Box, errors: list[BadPack]) -> list[BadPack]:
    """Word the faults of whole sections as a spreadsheet's author sees them: by the kinds of row."""
    sections = {(kind.section,) for kind in box.sheet}
    lacking, worded = [], []
    for error in errors:
        cause = error.facts.get("fault", error)
        if error.path in sections and cause.cause == "pack-missing":
            lacking.append(error.path[0])
        elif error.path in sections and cause.cause == "pack-too-few":
            worded.append(fault("rows-too-few", **kinds_named(box, error.path), limit=cause.facts["limit"]))
        else:
            worded.append(error)
    if lacking:
        worded.append(fault("rows-lacking", **kinds_named(box, lacking)))
    return worded


def kinds_named(box: Box, sections: Sequence[object]) -> dict[str, str | None]:
    """List the kinds of row that fill these sections, in each language."""
    kinds = {kind.section: all_names(kind) for kind in reversed(box.sheet) if not kind.part}
    names = [kinds.get(str(section), [section] * 2) for section in sections]
    return {"en": listing(each[0] for each in names) or None, "ru": listing(each[1] for each in names) or None}
