"""Finds the files that a value of `pack` names: ids and paths, joined by plus signs."""

import os
from typing import NamedTuple

from lonetable.common.errors import BadOption, BadPack, listing
from lonetable.common.files import MEGABYTE, expanded, read_bytes
from lonetable.kit.box import Box
from lonetable.packs.errors import fault
from lonetable.packs.layers import JOINER
from lonetable.packs.library import STANDARD, pack_files
from lonetable.packs.reading import LARGEST_PACK_MB

MOST_LAYERS = 100


class Source(NamedTuple):
    file: str
    content: bytes | None  # the standard pack is read already


def layer_names(value: str, files_allowed: bool = True) -> list[str]:
    """Split a value into its layers. A plus sign in the path of a file that exists is part of that path."""
    parts, names = value.split(JOINER), []
    if len(parts) > MOST_LAYERS:
        raise fault("too-many-layers", most=MOST_LAYERS)
    while parts:
        runs = range(len(parts), 0, -1) if files_allowed else ()
        length = next((run for run in runs if os.path.exists(expanded(JOINER.join(parts[:run])))), 0)  # noqa: PTH110
        names.append(JOINER.join(parts[:length]) if length else parts[0].strip())
        del parts[: length or 1]
    if len(names) > 1 and not all(names):
        raise fault("empty-layer", pack=value)
    return names


def find_sources(box: Box, value: object, files_allowed: bool) -> tuple[Source, ...]:
    box.check_has_packs()
    installed = pack_files(box)

    def unknown(name: object) -> BadOption:
        return BadOption("pack-by-id", pack=str(name), packs=listing([STANDARD, *installed]))

    if not isinstance(value, str | os.PathLike) or "\0" in str(value):
        raise unknown(value)
    sources, size = [], 0
    for name in layer_names(value, files_allowed) if isinstance(value, str) else [value]:
        if name == STANDARD:
            sources.append(Source(STANDARD, None))
            continue
        if name not in installed and not files_allowed:
            raise unknown(name)
        path = installed.get(str(name)) if name in installed else None
        content = read_bytes(path or expanded(name), LARGEST_PACK_MB, BadPack)
        if (size := size + len(content)) > LARGEST_PACK_MB * MEGABYTE:
            raise fault("layers-too-large", limit=LARGEST_PACK_MB)
        sources.append(Source(path.name if path else str(expanded(name)), content))
    return tuple(sources)
