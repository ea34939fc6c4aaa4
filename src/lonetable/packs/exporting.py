"""Writes a pack's data as a file: TOML, or one table with a row for each card."""

from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from lonetable.common.errors import listing
from lonetable.kit.box import Box, PackData
from lonetable.kit.sheets import PACK, Column, Kind, Where
from lonetable.packs.cells import write_cell
from lonetable.packs.errors import fault
from lonetable.packs.grids import Table, write_csv, write_xlsx
from lonetable.packs.guide import in_russian, notes_on
from lonetable.packs.headers import ID, KIND
from lonetable.packs.paths import value_at

FORMATS = (".toml", ".csv", ".xlsx")


def pack_file(box: Box, data: PackData, name: str, lang: str = "en") -> bytes:
    """Encode a pack in the format of the name's extension. Only XLSX is translated, since programs read the others."""
    box.check_has_packs()
    extension = Path(name).suffix.lower()
    if extension not in FORMATS:
        raise fault("unknown-extension", file=name)
    if extension == ".toml":
        import tomli_w

        return tomli_w.dumps(data).encode()
    table = table_of(box, data)
    if rowless := data.get("names", {}).keys() - {row[1] for row in table}:
        raise fault("names-need-toml", things=listing(sorted(rowless)))
    if extension == ".csv":
        return write_csv(table)
    return write_xlsx(in_russian(box, table) if lang == "ru" else table, box.id, notes_on(box, table, lang))


def table_of(box: Box, data: PackData) -> Table:
    kinds = (PACK, *box.sheet)
    is_last = {column.name: column.is_last for kind in kinds for column in kind.columns}
    names = sorted(is_last, key=is_last.__getitem__)
    table: list[list[str | int]] = [[KIND, ID, *names]]
    for kind in kinds:
        for card, row_id in cards_of(kind, data):
            values = {column: value_at(data, column.path_in(card, row_id)) for column in kind.columns}
            for column, value in values.items():
                if value == "" and is_required(box, kind, column):
                    raise fault("empty-needs-toml", card=row_id, field=column.name)
            cells = {
                column.name: write_cell(column, value)
                for column, value in values.items()
                if value is not None and not (column.cell == "text" and isinstance(value, dict))  # two languages
            }
            table.append([kind.name, row_id, *(cells.get(name, "") for name in names)])
    return table


def is_required(box: Box, kind: Kind, column: Column) -> bool:
    """Tell whether a card must have this field. An empty cell would then be read as a missing one."""
    section = box.schema.model_fields.get(kind.section) if box.schema else None
    card = get_args(section.annotation)[-1:] if section and not kind.part else ()
    declared = getattr(card[0], "model_fields", {}).get(column.name) if card else None
    return declared is not None and bool(declared.is_required())


def cards_of(kind: Kind, data: PackData) -> Iterator[tuple[Where, str]]:
    if kind is PACK:
        yield (), data["game"]
    elif not kind.has_id and kind.section in data:
        yield (kind.section,), ""
    for row_id, card in data.get(kind.section, {}).items() if kind.has_id else ():
        if kind.part:
            yield from (
                ((kind.section, row_id, kind.part, place), row_id) for place in range(len(card.get(kind.part, ())))
            )
        else:
            yield (kind.section, row_id), row_id
