"""A game's ladder: ten sets of rules, each with one more house rule than the last."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

PREFIX = "ladder-"


class Rung(NamedTuple):
    id: str  # its message is `rung-<id>`
    options: Mapping[str, Any]  # what it changes in the rung below


def ladder_presets(ladder: Sequence[Rung]) -> dict[str, dict[str, Any]]:
    presets, options = {}, dict[str, Any]()
    for number, rung in enumerate(ladder, start=1):
        presets[f"{PREFIX}{number}"] = options = options | dict(rung.options)
    return presets
