"""The option sets with which each game goes through the conformance suite."""

from dataclasses import dataclass
from typing import Any

from lonetable.catalog import BOXES
from lonetable.core.game import Game
from lonetable.games.box import Box
from lonetable.packs.loading import load_game
from support.toy.box import BOX as TOY

# Every game gets its presets. These come on top of them.
MORE_VARIANTS: dict[str, dict[str, dict[str, Any]]] = {
    "dead-and-alive": {
        "skater": {"character": "skater", "size": 5, "lives": 40, "kill_on": 3},
        "small-bag": {"character": "maniac", "bag": 2, "lives": 60, "kill_on": 4, "life_cap": True},
        "loud": {"character": "swat", "size": 6, "lives": 30, "loud_guns": True, "afar_is_safe": True},
        "lonely": {"size": 4, "lives": 30, "survivors": False, "molotovs": False, "safe_exit": True},
    },
}

# Names that keep their Latin letters in Russian text.
LATIN_IN_RUSSIAN = ("Dead & Alive", "Lonetable")

ALL_BOXES = [*BOXES.values(), TOY]


@dataclass(frozen=True, eq=False)
class Variant:
    box: Box
    name: str
    options: dict[str, Any]

    def __str__(self) -> str:
        return f"{self.box.id}.{self.name}"

    def load(self) -> Game:
        return load_game(self.box.id, self.options)


def variants_of(box: Box) -> list[Variant]:
    option_sets = {**box.presets, **MORE_VARIANTS.get(box.id, {})}
    return [Variant(box, name, dict(options)) for name, options in option_sets.items()]


VARIANTS = [variant for box in ALL_BOXES for variant in variants_of(box)]
