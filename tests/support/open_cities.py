"""Dead & Alive with enemies, traps, armour, abilities and house rules of a pack's own."""

from contextlib import suppress

from lonetable.common.errors import BadPack
from lonetable.games.dead_and_alive import BOX
from lonetable.games.dead_and_alive.pack.phrases import GRAMMAR, read_ability
from lonetable.packs.layers import merge
from lonetable.packs.library import standard_data
from lonetable.packs.loading import load_with_pack
from support.random_phrases import PhraseMaker

# Two sevens make a house, and the next roll picks from these, from 2 up.
HOUSE = ["dogs:2", "dogs:1d6", "zombies:1d3+1", "wire", "zombies:2", "zombies:1", "vest", "charm", "survivor"]
HOUSE += ["dogs:1", "zombies:2d6-4"]
ADD_ON = {
    "game": BOX.id,
    "format": 1,
    "contents": {"house": HOUSE},
    "enemies": {"dogs": {"toughness": -1, "wounds": 2}},
    "traps": {"wire": {"avoid_on": 4, "fail": "wound 2"}},
    "items": {"vest": {"armour": 5}, "charm": {}},
    "names": {
        "dogs": {"en": "dog", "ru": "собака"},
        "wire": {"en": "tripwire", "ru": "растяжка", "acc": "растяжку"},
        "vest": {"en": "vest", "ru": "жилет"},
        "charm": {"en": "charm", "ru": "талисман"},
    },
}


def open_pack(**sections):
    return merge([standard_data(BOX), ADD_ON, sections])


def open_game(sections=None, **options):
    return load_with_pack(BOX.id, options, open_pack(**sections or {}))


class CityMaker(PhraseMaker):
    grammar = GRAMMAR
    cards = {"enemies": ["dogs", "zombies"], "contents": ["house", "diner"], "items": ["charm", "axe", "ammo", "vest"]}  # noqa: RUF012

    def ability(self, is_item):
        trigger = self.choice([each for each in GRAMMAR.triggers if is_item or each != "use"])
        while True:
            with suppress(BadPack):
                read_ability(text := self.phrase(trigger), is_item)
                return text

    def abilities(self, is_item=False):
        return {"abilities": [self.ability(is_item) for _ in range(self.randint(1, 2))]}

    def sections(self):
        figures = {"toughness": self.randint(-2, 2), "wounds": self.randint(1, 2)}
        return {
            "enemies": {"dogs": figures | self.abilities(), "zombies": self.choice(({}, self.abilities()))},
            "traps": {"wire": {"avoid_on": self.randint(2, 6), "fail": self.outcome(("attack", "bag", "discard"))}},
            "items": {"charm": self.abilities(True), "axe": {"bonus": 2} | self.abilities(True)},
            "characters": {"citizen": {"lives": self.randint(4, 12), "items": ["charm", "axe"]} | self.abilities()},
            "rules": {"mine": self.abilities()},
            "names": {"mine": {"en": "Mine", "ru": "Моё"}},
        }
