"""Loads a game with its standard pack, a pack file, or the pack that a record carries."""

import json
import os
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from lonetable.catalog import find_box
from lonetable.common.errors import BadOption, BadPack, listing
from lonetable.common.files import expanded, read_bytes
from lonetable.core.game import Game
from lonetable.kit.box import Box, PackData
from lonetable.kit.options import Option
from lonetable.packs.library import STANDARD, pack_files, standard_data
from lonetable.packs.reading import LARGEST_PACK_MB, check_heading, read_file, read_pack


def load_game(game: str, given: Mapping[str, object], *, files_allowed: bool = True) -> Game:
    """Build a game from its options. The option `pack` is a pack's id or, where files are allowed, a path."""
    box = find_box(game)
    options = dict(given)
    source = options.pop("pack", STANDARD) if box.read_pack else STANDARD
    if source == STANDARD:
        return box.set_out(options, *standard_pack(box))
    return load_with_pack(game, options, find_pack(box, source, files_allowed))


def find_pack(box: Box, source: object, files_allowed: bool = True) -> PackData:
    if source == STANDARD:
        return standard_pack(box)[0]
    box.check_has_packs()
    installed = pack_files(box)
    if isinstance(source, str) and source in installed:
        return installed_pack(box, installed[source].name, read_bytes(installed[source], LARGEST_PACK_MB, BadPack))
    if not files_allowed or not isinstance(source, str | os.PathLike) or "\0" in str(source):
        raise BadOption("pack-by-id", pack=str(source), packs=listing([STANDARD, *installed]))
    return read_file(expanded(source), box.id).checked()[1]


@lru_cache(maxsize=8)
def installed_pack(box: Box, name: str, content: bytes) -> PackData:
    """Parse an installed pack. It is cached, since the page names the pack again at each change in its form."""
    return read_pack(name, content, box.id).checked()[1]


def manual_cards(pack_data: PackData) -> list[str]:
    """List the ids of cards with rules that the player applies by hand."""
    sections = [section for section in pack_data.values() if isinstance(section, dict)]
    return [
        name for section in sections for name, card in section.items() if isinstance(card, dict) and card.get("manual")
    ]


def load_with_pack(game: str, options: Mapping[str, object], pack_data: PackData) -> Game:
    box = find_box(game)
    return box.set_out(options, *stored_pack(box, json.dumps(pack_data)))


def standard_options(box: Box) -> Sequence[Option]:
    return box.options(standard_pack(box)[1])


def stored_options(box: Box, pack_data: PackData) -> Sequence[Option]:
    return box.options(stored_pack(box, json.dumps(pack_data))[1])


def has_standard_pack(game: Game) -> bool:
    return game.pack_data == standard_pack(find_box(game.id))[0]


@cache
def standard_pack(box: Box) -> tuple[PackData, Any]:
    if box.read_pack is None:
        return {}, None
    return standard_data(box), box.parse_pack(standard_data(box))


@lru_cache(maxsize=8)
def stored_pack(box: Box, text: str) -> tuple[PackData, Any]:
    """Parse a pack from its JSON. It is cached, so that the games played with one pack share it."""
    if box.read_pack and text == json.dumps(standard_data(box)):  # validating it again would slow the first page
        return standard_pack(box)
    pack_data = json.loads(text)
    check_heading(box, pack_data)
    return pack_data, box.parse_pack(pack_data)
