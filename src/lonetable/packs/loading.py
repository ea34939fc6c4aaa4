"""Sets out a game with its own pack, a pack file, or the pack that a record carries."""

import json
import os
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from lonetable.catalog import find_box
from lonetable.core.errors import BadOption, BadPack
from lonetable.core.files import decode, expanded, read_bytes
from lonetable.core.game import Game
from lonetable.core.options import Option
from lonetable.games.box import Box, PackData

STANDARD = "standard"
FORMAT = 1
LARGEST_PACK_MB = 5


def load_game(game: str, given: Mapping[str, object], *, files_allowed: bool = True) -> Game:
    """The option `pack` is the id of a pack or, where files are allowed, a path."""
    box = find_box(game)
    options = dict(given)
    source = options.pop("pack", STANDARD) if box.read_pack else STANDARD
    if source == STANDARD:
        return box.set_out(options, *standard_pack(box))
    if not files_allowed or not isinstance(source, str | os.PathLike) or "\0" in str(source):
        raise BadOption("pack-by-id", pack=str(source), packs=STANDARD)
    return box.set_out(options, *read_pack_file(box, expanded(source)))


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
    return parse_pack(box, (files(box.package) / "pack.toml").read_bytes())


@lru_cache(maxsize=8)
def stored_pack(box: Box, text: str) -> tuple[PackData, Any]:
    """Cached, so that the games played with one pack share it."""
    pack_data = json.loads(text)
    return pack_data, check_pack(box, pack_data)


def read_pack_file(box: Box, path: Path) -> tuple[PackData, Any]:
    data = read_bytes(path, LARGEST_PACK_MB, BadPack)
    try:
        return parse_pack(box, data)
    except BadPack as fault:
        raise BadPack("in-file", file=str(path), fault=fault) from None


def parse_pack(box: Box, data: bytes) -> tuple[PackData, Any]:
    try:
        pack_data = tomllib.loads(decode(data, BadPack))
    except BadPack:
        raise
    except (ValueError, RecursionError) as error:
        raise BadPack("pack-syntax", why=str(error)) from None
    return pack_data, check_pack(box, pack_data)


def check_pack(box: Box, pack_data: PackData) -> Any:
    found, version = pack_data.get("game", box.id), pack_data.get("format")
    if found != box.id:
        raise BadPack("pack-other-game", found=str(found), game=box.id)
    if isinstance(version, int) and version > FORMAT:
        raise BadPack("pack-newer", version=str(version), known=FORMAT)
    return box.parse_pack(pack_data)
