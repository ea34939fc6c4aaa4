"""Fetches a heavy part of the site's Python code when one of its modules is first imported."""

import importlib
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder

from lonetable.common.errors import LonetableError


class LateParts:
    """An import hook. `install` unpacks the part at an address, and returns False if it can't be had."""

    def __init__(self, addresses: Mapping[str, str], install: Callable[[str], bool]) -> None:
        self.addresses = addresses  # by module
        self.install = install

    def find_spec(self, name: str, path: Sequence[str] | None = None, target: object = None) -> ModuleSpec | None:
        if name not in self.addresses:
            return None
        if not self.install(self.addresses[name]):
            raise LonetableError("part-missing").worded_by("lonetable.browser")
        importlib.invalidate_caches()
        return PathFinder.find_spec(name, path)

    def register(self) -> None:
        sys.meta_path.append(self)
