"""The order of a pack's cards. A snapshot may refer to a card by its place, but JSON tools may sort keys."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from lonetable.common.errors import BadPack
from lonetable.kit.box import Box, PackData
from lonetable.packs.library import STANDARD, pack_files
from lonetable.packs.loading import find_pack


def card_order(data: PackData) -> dict[str, list[str]]:
    return {name: list(section) for name, section in data.items() if isinstance(section, dict)}


def is_sorted(data: PackData) -> bool:
    return bool(data) and all(keys == sorted(keys) for keys in (list(data), *card_order(data).values()))


def in_order(data: PackData, order: Mapping[str, Sequence[str]]) -> PackData:
    """Put each section's cards in the given order. Any that it leaves out come last."""
    return data | {
        name: {card: section[card] for card in cards if card in section} | section
        for name, cards in order.items()
        if isinstance(section := data.get(name), dict)
    }


def known_order(box: Box, data: PackData) -> dict[str, list[str]] | None:
    """Take the order from one of our packs, or an imported one, that has the same cards."""

    def ids(pack: PackData) -> dict[str, set[str]]:
        return {name: set(cards) for name, cards in card_order(pack).items() if name != "name"}

    for pack in (STANDARD, *pack_files(box)):
        with suppress(BadPack):
            if ids(known := find_pack(box, pack)) == ids(data):
                return card_order(known)
    return None
