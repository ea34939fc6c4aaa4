"""Unpacks the site's Python code. A heavy part is fetched when one of its modules is first imported.

This module is shipped inside the standard library's archive, as `lonetable_parts`, since it unpacks Lonetable itself.
"""

import importlib
import pickle
import sys
import zlib
from collections.abc import Callable, Mapping
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path


def unpack(part: bytes, folder: str) -> None:
    """Write a part's files. It is one compressed dict of them, which unpacks several times as fast as a zip file."""
    contents: dict[str, bytes] = pickle.loads(zlib.decompress(part))
    for parent in {name.rpartition("/")[0] for name in contents}:
        Path(folder, parent).mkdir(parents=True, exist_ok=True)
    for name, content in contents.items():
        with open(f"{folder}/{name}", "wb", buffering=0) as file:  # noqa: PTH123
            file.write(content)
    importlib.invalidate_caches()


class LateParts:
    """An import hook. `fetch` returns the part at an address, or None if it can't be had."""

    def __init__(self, addresses: Mapping[str, str], fetch: Callable[[str], bytes | None], folder: str) -> None:
        self.addresses = addresses  # by module
        self.fetch = fetch
        self.folder = folder

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.addresses:
            return None
        part = self.fetch(self.addresses[name])
        if part is None:
            from lonetable.common.errors import LonetableError

            raise LonetableError("part-missing").worded_by("lonetable.browser")
        unpack(part, self.folder)
        return PathFinder.find_spec(name)

    def register(self) -> None:
        sys.meta_path.append(self)
