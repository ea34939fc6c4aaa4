"""Dungeon packs made at random from the whole vocabulary, with no thought for sense or balance."""

from contextlib import suppress

from lonetable.common.errors import BadPack
from lonetable.games.dungeon.pack.grammar import GRAMMAR
from lonetable.games.dungeon.pack.phrases import read_ability
from lonetable.games.dungeon.pack.schema import check_ability
from lonetable.games.dungeon.rules import vocabulary as words
from support.random_phrases import PhraseMaker

LOOSE = ("discard", "reroll")  # these need an ability


class PackMaker(PhraseMaker):
    grammar = GRAMMAR
    cards = {"locations": ["locations0", "locations1"], "attachments": ["attachments0", "attachments1"]}  # noqa: RUF012

    def effects(self, without=()):
        return self.terms((*LOOSE, *without))

    def ability(self, section, is_limited):
        trigger = self.choice((*words.TRIGGERS, "use", "always", "miss"))
        trigger = "turn" if trigger == "gain" and section not in ("treasures", "curses") else trigger
        while True:
            text = self.phrase(trigger)
            if trigger == "miss" and self.random() < 0.5:
                text = f"{text.partition(':')[0]}: {self.choice(('reroll', 'prevent 1'))}"
            with suppress(BadPack):
                check_ability(text, read_ability(text), section, is_limited)
                return text

    def abilities(self, section="heroes", is_limited=False, least=0):
        return {"abilities": [self.ability(section, is_limited) for _ in range(self.randint(least, 3))]}

    def threat(self, without=()):
        return {"threat": self.target(), "fail": self.outcome((*LOOSE, *without))}

    def hero(self):
        scores = {score: [self.randint(0, 5) for _ in range(4)] for score in words.SCORES}
        limits = {"treasures": self.randint(0, 3), "boons": self.randint(0, 2)}
        return scores | limits | {"life": self.randint(2, 14)} | self.abilities()

    def location(self, kind=None):
        doors = self.choices(["open", "wall", "locked 5", "trapped 6"], (5, 3, 1, 1), k=4)
        doors[self.randrange(4)] = "open"
        hazards = [{"kind": "fight", "guardian": "guardians0"}, {"kind": self.choice(("pit", "trap"))} | self.threat()]
        card = {
            "kind": kind or self.choice(("passage", "room")),
            "doors": doors,
            "terrain": self.choice(words.TERRAINS[:2]),
        }
        card |= {"glory": self.randint(0, 3), "peril": self.randint(0, 3)} | self.abilities()
        return card | ({"hazard": self.choice(hazards)} if self.random() < 0.3 else {})

    def monster(self):
        scores = {score: self.randint(0, 4) for score in self.sample(words.SCORES, self.randint(0, 3))}
        card = {"breed": self.choice(words.BREEDS[:2]), "life": self.randint(1, 3)}
        return card | (scores or {"double": True}) | self.abilities()

    def quest(self, places):
        kind = self.choice(("slay", "escort", "search", "threat", "sacrifice"))
        rooms = self.choices(places, k={"slay": 1, "escort": 2}.get(kind, self.randint(1, 2)))
        needs = {
            "slay": {"guardian": "guardians0"},
            "escort": {"life": self.randint(1, 2)} | self.abilities(),
            "sacrifice": {"sacrifice": f"1 {self.choice(('glory', 'life', 'peril', 'treasure'))}"},
        }
        threat = self.threat(without=["points"])
        return {"kind": kind, "rooms": rooms, "reward": self.outcome(LOOSE)} | needs.get(kind, threat)

    def gear(self, **more):
        card = {"price": self.randint(1, 3), "copies": self.randint(1, 2)} | more
        card |= self.choice(({}, {"charges": 2}, {"category": self.choice(words.CATEGORIES[:2])}))
        return card | self.abilities("treasures", more.get("consumable", False) or "charges" in card)

    def attachment(self):
        return {"to": self.choice(("monster", "location")), "copies": 2} | self.abilities("attachments")

    def pack(self):
        locations = [self.location("entrance"), *(self.location() for _ in range(self.randint(1, 9)))]
        places = [f"locations{number}" for number in range(len(locations))]

        def some(make):
            return [make() for _ in range(self.randint(0, 3))]

        sections = {
            "locations": locations,
            "heroes": [self.hero() for _ in range(4)],
            "quests": [self.quest(places) for _ in range(5)],
            "guardians": [self.monster()],
            "monsters": [self.monster() | {"boss": True}, self.monster(), *some(self.monster)],
            "traps": some(self.threat),
            "curses": some(lambda: {"turns": self.randint(0, 3), "copies": 2} | self.abilities("curses")),
            "shifts": some(lambda: {"effect": f"{self.choice(words.SHIFTS)}, {self.effects()}"}),
            "warps": some(lambda: {"effect": f"{self.effects()}, {self.choice((*words.WARPS, 'recall'))}"}),
            "treasures": some(lambda: self.gear(consumable=self.random() < 0.5)),
            "boons": some(self.gear),
            "attachments": [self.attachment() for _ in range(self.randint(2, 4))],
            "rules": some(lambda: {"charges": self.choice((0, 0, 3))} | self.abilities("rules", least=1)),
        }
        return {"game": "dungeon", "format": 1} | {
            section: {f"{section}{number}": card | {"name": {"en": "Card"}} for number, card in enumerate(cards)}
            for section, cards in sections.items()
        }
