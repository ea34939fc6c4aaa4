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
    "dungeon": {
        "coop-3": {"mode": "coop", "players": 3},
        "coop-4": {"mode": "coop", "players": 4},
        "boss-coop-2": {"variant": "boss", "mode": "coop"},
        "boss-coop-3": {"variant": "boss", "mode": "coop", "players": 3},
        "boss-coop-4": {"variant": "boss", "mode": "coop", "players": 4},
        "versus-3": {"mode": "versus", "players": 3},
        "versus-4": {"mode": "versus", "players": 4},
        "house-rules": {"hero": "diver", "life": 12, "wards": 0, "shop_size": 6, "quests": 1, "ties": "both"},
        "short-boss": {"variant": "boss", "life": 20, "quests": 1, "peril_gain": "quiet", "turn_limit": 30},
    },
}

# Names that keep their Latin letters in Russian text.
LATIN_IN_RUSSIAN = ("Dead & Alive", "Lonetable", "Dungeoneer", "Atlas Games", "Mr_Bob", "Robert Olesen")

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
