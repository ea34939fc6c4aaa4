"""The presets `easy`, `fair` and `hard`, which differ by character or variant. `benchmarks/levels.py` finds them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any


@dataclass(frozen=True)
class Levels:
    by: str = ""  # the option
    rules: dict[str, dict[str, dict[str, Any]]] = field(default_factory=dict)  # by level and that option's value

    @classmethod
    def of(cls, package: str) -> "Levels":
        return cls(**json.loads((files(package) / "levels.json").read_text(encoding="utf-8")))

    def presets(self, given: Mapping[str, object]) -> dict[str, dict[str, Any]]:
        """Return each level's options. A value with no levels of its own, such as a new character, gets the first's."""
        value = str(given.get(self.by)).strip().lower()
        return {level: dict(rules.get(value) or next(iter(rules.values()))) for level, rules in self.rules.items()}
