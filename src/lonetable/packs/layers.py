"""Lays one pack's data over another's, and tells an add-on from a whole pack."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from lonetable.common.errors import BadPack
from lonetable.kit.box import Box, PackData
from lonetable.kit.schemas import LONGEST_LINE
from lonetable.kit.sheets import Where

JOINER = "+"
ADD_ON = "add_on"
HEADING = ("game", "format", "name", ADD_ON)


def things_of(data: PackData) -> dict[Where, Any]:
    """Return all that a later layer may replace, by path: each id of a section, and each section that has no ids."""
    things: dict[Where, Any] = {}
    for name, section in data.items():
        if name not in HEADING:
            has_ids = isinstance(section, dict)
            things |= {(name, each): thing for each, thing in section.items()} if has_ids else {(name,): section}
    return things


@cache
def needed_sections(box: Box) -> list[str]:
    """List the sections that every whole pack has, by asking the game what an empty one lacks."""
    try:
        box.parse_pack({"game": box.id, "format": 1})
    except BadPack as first:
        return [str(each.path[0]) for each in (first, *first.also) if isinstance(each, BadPack) and each.path]
    return []


def lacking_sections(box: Box, data: PackData) -> list[str]:
    return [section for section in needed_sections(box) if section not in data]


def is_add_on(box: Box, data: PackData) -> bool:
    """An add-on says that it is one, or holds something but lacks a section that a whole pack needs."""
    if ADD_ON in data:
        return data[ADD_ON] is not False
    return bool(data.keys() - HEADING and lacking_sections(box, data))


def merge(layers: Sequence[PackData]) -> PackData:
    """Lay each pack over those before it. A later id replaces an earlier one, and takes its place in the order."""
    if len(layers) == 1:
        return layers[0]
    merged: PackData = {}
    for layer in layers:
        for name, later in layer.items():
            earlier = merged.get(name)
            if isinstance(earlier, dict) and isinstance(later, dict):
                merged[name] = joined_name(earlier, later) if name == "name" else earlier | later
            elif name != ADD_ON or not isinstance(later, bool):  # any other value is left for the schema to refuse
                merged[name] = later
    return merged


def joined_name(earlier: dict[str, Any], later: dict[str, Any]) -> dict[str, Any]:
    """Name two layers together in each language, or by the later one if that would be too long."""
    joined = {}
    for lang in earlier | later:
        first, second = (name.get(lang, next(iter(name.values()), None)) for name in (earlier, later))
        both = f"{first} {JOINER} {second}"
        fits = isinstance(first, str) and isinstance(second, str) and first != second and len(both) <= LONGEST_LINE
        joined[lang] = both if fits else first if second is None else second
    return joined


def layers_in(data: PackData, wholes: Mapping[str, PackData], add_ons: Mapping[str, PackData]) -> list[str] | None:
    """Work out which of these packs a merged one was made of, from the top layer down."""
    uncovered, layers = things_of(data), list[str]()
    paths, unused = set(uncovered), {pack: things_of(add_on) for pack, add_on in add_ons.items()}

    def shows(things: dict[Where, Any]) -> bool:
        seen = things.keys() & uncovered.keys()
        return bool(seen) and things.keys() <= paths and all(things[path] == uncovered[path] for path in seen)

    while True:
        for pack, whole in wholes.items():
            if things_of(merge([whole, *(add_ons[each] for each in layers)])) == things_of(data):
                return [pack, *layers]
        top = next((pack for pack, things in unused.items() if shows(things)), None)
        if top is None:
            return None
        layers.insert(0, top)
        for path in unused.pop(top):
            uncovered.pop(path, None)
