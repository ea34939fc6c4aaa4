"""Dungeon packs made at random from the whole vocabulary, with no thought for sense or balance."""

from random import Random

from lonetable.common.errors import BadPack
from lonetable.games.dungeon.pack.phrases import read_ability
from lonetable.games.dungeon.pack.schema import check_ability
from lonetable.games.dungeon.rules import vocabulary as words

SIGNED = (*words.MODIFIERS, *words.GAINS)
LOOSE_EFFECTS = [word for word in words.EFFECTS if word != "discard"]


class PackMaker(Random):
    def effects(self, choices=LOOSE_EFFECTS):
        amounts = {word: f" {self.choice((-2, -1, 1, 2, 3)):+}" for word in SIGNED}
        amounts |= {word: f" {self.randint(1, 2)}" for word in words.BLOWS}
        return ", ".join(word + amounts.get(word, "") for word in self.choices(choices, k=self.randint(1, 3)))

    def condition(self):
        word = self.choice(words.CONDITIONS)
        rest = f" {self.choice(('<=', '>='))} {self.randint(1, 4)}" if word in words.MEASURES else ""
        return self.choice(("", "not ")) + word + (f" {self.choice(words.BREEDS[:2])}" if word == "vs" else rest)

    def ability(self, is_held, is_consumable):
        trigger = self.choice((*words.TRIGGERS, "use", "always"))
        while True:
            clauses = ["once", f"if {self.condition()}", f"pay {self.randint(1, 2)} {self.choice(words.PAYABLE)}"]
            head = " ".join([trigger, *(clause for clause in clauses if self.random() < 0.3)])
            text = f"{head}: {self.effects(words.EFFECTS)}"
            try:
                check_ability(text, read_ability(text), is_held, is_consumable)
            except BadPack:
                trigger = "turn" if trigger == "gain" and not is_held else trigger
            else:
                return text

    def abilities(self, is_held=False, is_consumable=False):
        return {"abilities": [self.ability(is_held, is_consumable) for _ in range(self.randint(0, 3))]}

    def threat(self, choices=LOOSE_EFFECTS):
        return {"threat": f"{self.choice(('die', *words.SCORES))} {self.randint(2, 7)}", "fail": self.effects(choices)}

    def hero(self):
        scores = {score: [self.randint(0, 5) for _ in range(4)] for score in words.SCORES}
        limits = {"treasures": self.randint(0, 3), "boons": self.randint(0, 2)}
        return scores | limits | {"life": self.randint(2, 14)} | self.abilities()

    def location(self, kind=None):
        doors = self.choices(["open", "wall", "locked 5", "trapped 6"], (5, 3, 1, 1), k=4)
        doors[self.randrange(4)] = "open"
        hazards = [{"kind": "fight", "guardian": "guardians0"}, {"kind": self.choice(("pit", "trap"))} | self.threat()]
        card = {"kind": kind or self.choice(("passage", "room")), "doors": doors}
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
        threat = self.threat([word for word in LOOSE_EFFECTS if word != "points"])
        return {"kind": kind, "rooms": rooms, "reward": self.effects()} | needs.get(kind, threat)

    def gear(self, **more):
        card = {"price": self.randint(1, 3), "copies": self.randint(1, 2)} | more
        return card | self.abilities(True, more.get("consumable", False))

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
            "curses": some(lambda: {"turns": self.randint(0, 3), "copies": 2} | self.abilities(True)),
            "shifts": some(lambda: {"effect": f"{self.choice(words.SHIFTS)}, {self.effects()}"}),
            "warps": some(lambda: {"effect": f"{self.effects()}, {self.choice((*words.WARPS, 'recall'))}"}),
            "treasures": some(lambda: self.gear(consumable=self.random() < 0.5)),
            "boons": some(self.gear),
        }
        return {"game": "dungeon", "format": 1} | {
            section: {f"{section}{number}": card | {"name": {"en": "Card"}} for number, card in enumerate(cards)}
            for section, cards in sections.items()
        }
