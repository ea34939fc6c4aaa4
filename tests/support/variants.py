"""The option sets with which each game goes through the conformance suite."""

from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from lonetable.catalog import all_boxes
from lonetable.core.game import Game
from lonetable.kit.box import Box
from lonetable.packs.layers import merge
from lonetable.packs.library import standard_data
from lonetable.packs.loading import load_game, load_with_pack
from support.depth import by_depth
from support.gunfights import PACK
from support.open_cities import ADD_ON as OPEN_CITY
from support.towns import HAMLET, SPRAWL
from support.toy.box import BOX as TOY

# Every game gets its presets. These come on top of them.
MORE_VARIANTS: dict[str, dict[str, dict[str, Any]]] = {
    "dead-and-alive": {
        "skater": {"character": "skater", "size": 5, "lives": 40, "kill_on": 3},
        "small-bag": {"character": "maniac", "bag": 2, "lives": 60, "kill_on": 4, "life_cap": True},
        "loud": {"character": "swat", "size": 6, "lives": 30, "loud_guns": True, "afar_is_safe": True},
        "whole-city": {"character": "skater", "size": 4, "lives": 20, "scouting": "all", "flee": True},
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
    "dead-mans-hand": {
        "drunk-herd": {"scene": "jailbreak-2", "drunk": True, "herd": True, "town": "new", "setup": "quick"},
        "drunk-rescue": {"scene": "jailbreak-3", "drunk": True, "bad": "desperados"},
        "bonus": {"story": "feud", "bonus": "previous", "good": "cowboys", "setup": "quick"},
        "three": {"factions": "desperados,lawmen,outlaws", "points": 12, "joker_first": True},
        "four": {"factions": "cowboys,outlaws,lawmen,desperados", "points": 10, "victory": "points", "setup": "quick"},
        "old-rules": {"story": "stranger", "old_scenes": True, "solid_obstacles": True, "reshuffle": True},
        "points": {"victory": "points", "town": "new", "good_gang": "boss dude dude", "bad_gang": "boss dude dude"},
    },
}

NAME = {"en": "Mine", "ru": "Моё"}

# Dead Man's Hand on a wide table with a closed street, and on a small one with no saloon or jail.
OTHER_TOWNS = {"towns": {"sprawl": SPRAWL, "hamlet": HAMLET}}
IN_OTHER_TOWNS = {
    "sprawl": {"town": "sprawl", "scene": "jailbreak-3", "setup": "quick"},
    "hamlet": {"town": "hamlet", "points": 12},
}

# Packs' own parts, each with a house rule.
WITH_RULES = {
    "dead-and-alive": (
        {"size": 5, "lives": 20, "kill_on": 4},
        merge(
            [
                OPEN_CITY,
                {"rules": {"loot": {"abilities": ["kill: test die 5 then find ammo"]}}, "names": {"loot": NAME}},
            ]
        ),
    ),
    "dungeon": (
        {"quests": 1, "at_hand": "rage"},
        {
            "attachments": {"rage": {"name": NAME, "to": "monster", "abilities": ["fight: foe-life 1"]}},
            "rules": {
                "luck": {
                    "name": NAME,
                    "charges": 9,
                    "abilities": [
                        "miss once: reroll",
                        "kill: test die 4 then prevent 1",
                        "quiet: glory +1 or peril -1",
                    ],
                }
            },
        },
    ),
}

# Names that keep their Latin letters in Russian text.
LATIN_IN_RUSSIAN = ("Dead & Alive", "Lonetable", "Dungeoneer", "Atlas Games", "Mr_Bob", "Robert Olesen")

ALL_BOXES = [*all_boxes().values(), TOY]


@dataclass(frozen=True, eq=False)
class Variant:
    box: Box
    name: str
    options: dict[str, Any]
    played: int = 10  # games that must end with no dead end; the bots take turns to play them
    examined: int = 4  # the first of them, which go through every check
    first_bot: int = 0
    add_on: dict[str, Any] | None = None

    def __str__(self) -> str:
        return f"{self.box.id}.{self.name}"

    def load(self) -> Game:
        if self.add_on:
            return load_with_pack(self.box.id, self.options, merge([standard_data(self.box), self.add_on]))
        return load_game(self.box.id, self.options)


def listed_variants(box: Box) -> list[Variant]:
    """The presets and more. The levels differ from the rest only in their figures, so they are not examined."""
    levels = {name: options for name, options in box.presets.items() if name in box.levels.rules}
    others = {name: options for name, options in box.presets.items() if name not in levels}
    listed = [
        Variant(box, name, dict(options), examined=int(name not in levels), first_bot=place)
        for place, (name, options) in enumerate((others | MORE_VARIANTS.get(box.id, {}) | levels).items())
    ]
    options, add_on = WITH_RULES.get(box.id, ({}, None))
    return listed + [Variant(box, "pack-rules", options, examined=1, add_on=add_on)] * bool(add_on)


def gunfights(box: Box) -> list[Variant]:
    """Each scene and story with each pair of gangs, for two turns a scene unless the depth is full.

    They are too many to examine. One pair is examined in each scene, and the pairs take turns at that.
    """
    variants = [replace(each, examined=int(each.name not in box.presets)) for each in listed_variants(box)]
    variants += [Variant(box, name, options, add_on=OTHER_TOWNS) for name, options in IN_OTHER_TOWNS.items()]
    programme = [("scene", scene) for scene in PACK.scenes] + [("story", story) for story in PACK.stories]
    pairs = list(product(("lawmen", "cowboys"), ("outlaws", "desperados")))
    for (row, (kind, name)), (column, (good, bad)) in product(enumerate(programme), enumerate(pairs)):
        options = {kind: name, "good": good, "bad": bad, "setup": ("manual", "quick")[(row // 2 + column) % 2]}
        is_examined = column == row % len(pairs) and (kind == "scene" or name == "stranger")
        variants.append(
            Variant(box, f"{name}.{good}-{bad}", options, examined=int(is_examined), first_bot=row + column // 2)
        )
    cut_short = by_depth(brief={"turn_limit": 2}, usual={"turn_limit": 2}, full={})
    # Several gangs play on to the end, since only then does one of them leave.
    return [
        replace(each, options=each.options | ({} if "factions" in each.options else cut_short)) for each in variants
    ]


def variants_of(box: Box) -> list[Variant]:
    """The same option sets at every depth, with more or fewer games of each."""
    if box.id == "dead-mans-hand":
        variants, played, examined = gunfights(box), 2, by_depth(brief=1, usual=1, full=2)
    else:
        variants = listed_variants(box)
        played, examined = by_depth(brief=(2, 1), usual=(6, 2), full=(10, 4))
    return [
        replace(each, played=played, examined=examined)
        if each.examined
        else replace(each, played=by_depth(brief=1, usual=1, full=played))
        for each in variants
    ]


VARIANTS = [variant for box in ALL_BOXES for variant in variants_of(box)]
EXAMINED = [variant for variant in VARIANTS if variant.examined]
