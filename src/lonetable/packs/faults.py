"""Finds every fault of a pack. A game stops at the first in a card, so each is patched and the pack is read again."""

from collections.abc import Iterable
from copy import deepcopy

from lonetable.common.errors import BadPack, LonetableError
from lonetable.kit.box import Box, PackData
from lonetable.kit.schemas import MOST_FAULTS
from lonetable.kit.sheets import PACK, Column, Where
from lonetable.packs.paths import overlap, put, value_at

MOST_READINGS = 30


def all_faults(box: Box, data: PackData, known: Iterable[Where] = (), lost: Iterable[str] = ()) -> list[BadPack]:
    """List the faults. `known` has the paths of those already reported, and `lost` the ids of unreadable cards."""
    faults: list[BadPack] = []
    patched, gone, is_copy = list(known), set(lost), False
    for _ in range(MOST_READINGS):
        try:
            box.parse_pack(data)
        except BadPack as first:
            found = [each for each in (first, *first.also) if isinstance(each, BadPack)]
            first.also = []
        else:
            break
        listed = set(map(identity, faults))  # one that no patch can mend turns up in every reading
        faults += [each for each in found if not is_side_effect(each, patched, gone) and identity(each) not in listed]
        data, is_copy = data if is_copy else deepcopy(data), True
        progress = [patch_fault(box, data, each, patched, gone) for each in found]
        if not any(progress) or len(faults) >= MOST_FAULTS:
            break
    return faults


def identity(error: BadPack) -> tuple[Where, str, str]:
    fault = error.facts.get("fault", error)
    return error.path, fault.cause, repr(fault.facts)


def is_side_effect(error: BadPack, patched: list[Where], gone: set[str]) -> bool:
    """Tell whether an error follows from an earlier one: it lies under a patch, or refers to a removed card."""
    cause = error.facts.get("fault")
    facts = cause.facts.values() if isinstance(cause, LonetableError) else ()
    if any(isinstance(fact, str) and fact and fact in gone for fact in facts):
        return True
    is_changed = bool(gone) or any(path[-1:] == ("kind",) for path in patched)
    return (is_changed and len(error.path) < 2) or any(error.path[: len(path)] == path for path in patched)


def patch_fault(box: Box, data: PackData, error: BadPack, patched: list[Where], gone: set[str]) -> bool:
    """Replace the faulty value with its column's spare one, or else remove the card. Return False if neither works."""
    path, cause = error.path, getattr(error.facts.get("fault"), "cause", "")
    holder = value_at(data, path[:-1])
    if cause == "pack-extra" and isinstance(holder, dict):
        patched.append(path)
        return holder.pop(path[-1], None) is not None
    for column, place in columns_at(box, path):
        spare = [column.spare] if column.cell == "phrases" and path == place else column.spare
        target = path if column.cell == "phrases" and len(path) > len(place) else place
        if column.spare is not None and value_at(data, target) != spare and value_at(data, target[:1]) is not None:
            patched.append(min(path, target, key=len))
            put(data, target, spare)
            return True
    section = value_at(data, path[:1])
    if len(path) < 2 or not isinstance(section, dict):
        return False
    gone.add(str(path[1]))
    return section.pop(path[1], None) is not None


def columns_at(box: Box, path: Where) -> list[tuple[Column, Where]]:
    """List the columns that hold the value at this path, each with its own path."""
    row_id = str(path[1]) if len(path) > 1 else ""
    found = []
    for kind in (PACK, *box.sheet):
        card: Where = () if kind is PACK else (kind.section, row_id) if kind.has_id else (kind.section,)
        if not kind.part and len(path) > len(card):
            found += [
                (column, place) for column in kind.columns if overlap(place := column.path_in(card, row_id), path)
            ]
    return found if path[:1] != ("names",) or len(path) > 2 else []
