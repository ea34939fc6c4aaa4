"""Shows that a phrase on a Dungeon card does what it says.

The phrase is put on a plain card of its own kind, and the same steps are played with it and without it.
What should differ is worked out here from the phrase's words, with no help from the rules.
"""

import re
from dataclasses import dataclass

from lonetable import CHANCE
from lonetable.games.dungeon.rules.pieces import Quest
from support.delves import LOSE, OPEN, TIE, WIN, asked, delve, equip, in_shop, monster, open_quests, seen, sit, spot
from support.playing import play

# The trial is held at "here": its north door is locked and its south door trapped.
PLAN = ". den .\ngate here vault\n. lane ."
FIGURES = {"life": 10, "glory": 12, "peril": 3, "points": 6, "level": 2, "treasures": 2}
FULL_LIFE = 30
SCORES = ("melee", "magic", "speed")
ROLLS = ("locks", "traps", "pits", "quests")
MODIFIERS = (*SCORES, *ROLLS, "danger", "damage", "harm", "price", "bounty", "no-retreat")
IN_A_FIGHT = {"fight", "hit", "hurt", "tie", "kill", "retreat", "dying", "strike", "mend", "banish"}
IN_A_FIGHT |= {"vs", "fighting", "attacking", "defending", "foe-wounded"}
BY_THEMSELVES = ("draw-loot", "draw-stock", "draw-upheaval")


@dataclass
class Phrase:
    text: str

    def __post_init__(self):
        head, _, tail = self.text.rpartition(":")
        self.trigger = head.split()[0] if head else ""
        self.effects = [(word, int(amount or 0)) for word, amount in re.findall(r"([a-z-]+[a-z]) ?([+-]?\d+)?", tail)]
        self.cost = {
            what.rstrip("s").replace("point", "points"): int(n) for n, what in re.findall(r"pay (\d+) (\w+)", head)
        }
        pattern = r"(?:if|and) (not )?([a-z-]+)(?:(?<=vs) (\w+)| ([<>])= (\d+))?"
        self.conditions = {word: (not negated, *rest) for negated, word, *rest in re.findall(pattern, head)}

    def wants(self, word):
        return word in self.conditions and self.conditions[word][0]

    def refuses(self, word):
        return word in self.conditions and not self.conditions[word][0]

    def figure(self, name):
        """The usual one, or the nearest that meets the condition and leaves enough to pay with."""
        usual = max(FIGURES[name], self.cost.get(name, 0) + 1)
        if name not in self.conditions:
            return usual
        is_plain, _, sign, limit = self.conditions[name]
        meets = [n for n in range(40) if (n >= int(limit) if sign == ">" else n <= int(limit)) == is_plain]
        return min(meets, key=lambda n: abs(n - usual))


class Trial:
    """One effect of a phrase. `setting` is a phrase whose conditions are met in place of its own."""

    def __init__(self, section, fields, text, word, setting=None):
        self.section, self.fields, self.word = section, fields, word
        self.phrase, self.setting = Phrase(text), Phrase(setting or text)
        setting, trigger = self.setting, self.phrase.trigger
        kind = fields.get("kind") if section == "locations" else None
        is_home = kind == "entrance" or setting.wants("at-entrance") or (trigger == "gain" and section != "curses")
        self.here, self.beside, self.way_in = ("gate", "here", "west") if is_home else ("here", "gate", "east")
        is_room = setting.wants("in-room") or setting.refuses("in-passage")
        self.kind = kind if kind in ("room", "passage") else "room" if is_room else "passage"
        words = {trigger, *dict(self.phrase.effects), *filter(setting.wants, setting.conditions)}
        self.has_foe = section in ("monsters", "guardians") or bool(words & IN_A_FIGHT)
        self.score = 3

    def cards(self, abilities):
        def on(*sections):
            return {"abilities": abilities} if self.section in sections else {}

        wanted, breed = self.setting.conditions.get("vs", (True, "giant"))[:2]
        breed = breed if wanted else "giant" if breed != "giant" else "human"
        attack = self.word if self.word in SCORES and self.setting.wants("defending") else "melee"
        doors = ["locked 9", "open", "trapped 9", "open"]
        here = {"kind": self.kind, "glory": 9, "peril": 0, "doors": doors}
        if self.word == "pits":
            here["hazard"] = {"kind": "pit", "threat": "speed 1"}
        locations = {"here": here, "gate": {"kind": "entrance", "doors": OPEN}}
        locations[self.here] |= on("locations")
        flat = {score: [self.score] * 4 for score in SCORES}
        return {
            "locations": locations,
            "heroes": {"knight": flat | {"life": FULL_LIFE, "treasures": 12, "boons": 12} | on("heroes")},
            "monsters": {"foe": monster(30, breed=breed, **{attack: 3}) | on("monsters", "guardians")},
            "quests": {
                "guide": {"kind": "escort", "rooms": ["shrine", "nook"], "life": 30} | on("quests"),
                "seek": {"kind": "search", "rooms": [self.here, "nook"], "threat": "die 4"},
                "pray": {"kind": "search", "rooms": [self.here], "threat": "die 4"},
            },
            "curses": {"hex": {}, "curse": on("curses")},
            "treasures": {
                "coin": {"price": 1, "copies": 12},
                "crown": {"price": 9},
                "treasure": {"price": 2, "consumable": self.fields.get("consumable", False)} | on("treasures"),
            },
            "boons": {
                "boon": {"price": 2} | on("boons"),
                "edge": {"price": 1, "abilities": ["always: damage +5, harm +5"]},
            },
        }

    @property
    def card(self):
        names = {"heroes": "knight", "locations": self.here, "monsters": "foe", "guardians": "foe", "quests": "guide"}
        return names.get(self.section) or self.section.removesuffix("s")

    def stage(self, cards, **options):
        setting, is_gained = self.setting, self.phrase.trigger == "gain"
        held = [self.card] if self.section in ("treasures", "boons") else []
        coins = ["coin"] * (setting.figure("treasures") - (self.section == "treasures"))
        shop = ["crown", "cup", *(held if is_gained and held else ["luck"])]
        state = delve(PLAN, cards=cards, at=self.here, under_way=["seek", "pray"], shop=shop, **options)
        curses = ["hex"] * (not setting.refuses("cursed")) + ["curse"] * (self.section == "curses" and not is_gained)
        figures = {name: setting.figure(name) for name in FIGURES if name != "treasures"}
        figures["life"] = FULL_LIFE if setting.refuses("wounded") else figures["life"]
        equip(state, 0, gear=coins + held * (not is_gained), curses=curses, **figures)
        if not setting.refuses("escorting"):
            guide = state.game.pack.by_id["guide"]
            state.quests.append(Quest(guide, -1, list(guide.rooms)))
            state.quests[-1].leader = 0
        if setting.wants("warded"):
            state.wards.append(state.hero().place)
        if self.has_foe:
            sit(state, "foe", self.here, hurt=0 if setting.refuses("foe-wounded") else 10)
        return state

    def walk_in(self, state):
        state.notes.visited = []
        return play(equip(state, 0, at=self.beside, points=seen(state, "points") + 1), f"move {self.way_in}")

    def engage(self, state):
        if asked(state) != "choose-in-fight":
            if not spot(state, seen(state, "location"))["monster"]:
                sit(state, "foe", seen(state, "location"))
            life = seen(state, "life")
            if asked(state) != "roll-foe":
                state.apply("fight")
            equip(play(state, *TIE), 0, life=life)
        return state

    def set_off(self, state, has_it):
        """The steps that bring the trigger."""
        trigger = self.phrase.trigger
        opening = ["fight"]
        if trigger in ("always", "use", "turn") and self.has_foe:
            self.engage(state)
        elif self.setting.wants("attacking"):
            opening = ["counter melee"]
            self.engage(state)
        if trigger == "use":
            return play(state, f"use {self.card}") if has_it else state
        if trigger in ("enter", "quiet"):
            return play(self.walk_in(state), *["roll 6"] * (trigger == "quiet"))
        if trigger == "gain" and self.section == "curses":
            return play(self.walk_in(state), "roll 1", "draw curse")
        if trigger == "kill":
            next(iter(state.foes.values())).life = 1
        if trigger == "dying":
            equip(state, 0, life=1)
        if trigger == "turn" and self.has_foe:
            state.cut_turn_short()
            state.settle()
            return state
        steps = {
            "always": [],
            "gain": [f"buy {self.card}"],
            "turn": ["end"],
            "fight": ["fight"],
            **{moment: [*opening, *WIN] for moment in ("hit", "kill")},
            **{moment: [*opening, *LOSE] for moment in ("hurt", "dying")},
            "tie": [*opening, *TIE],
            "retreat": ["fight", *TIE, "retreat east"],
            "pass": ["attempt seek", "roll 6"],
            "fail": ["attempt seek", "roll 1"],
            "quest": ["attempt pray", "roll 6"],
        }
        return play(state, *steps[trigger])

    def played(self):
        """Without the phrase, and with it."""
        texts = ([], [self.phrase.text])
        return [deal(self.set_off(self.stage(self.cards(abilities)), bool(abilities))) for abilities in texts]

    def check(self):
        self.judge(*self.played())

    def is_idle(self):
        without, having = self.played()
        return self.observe(without) == self.observe(having)

    def judge(self, without, having):
        word, effects = self.word, self.phrase.effects
        amount = sum(amount for each, amount in effects if each == word) - self.phrase.cost.get(word, 0)
        if word in ("heal", "wound"):
            amount = sum({"heal": n, "wound": -n}.get(each, 0) for each, n in effects) - self.phrase.cost.get("life", 0)
        for what, price in self.phrase.cost.items():
            if what != word and not (what == "life" and word in ("heal", "wound")) and what not in dict(effects):
                assert seen(having, what) == seen(without, what) - price, f"the cost in {what} is not paid"
        if self.fields.get("consumable") and self.phrase.trigger != "always":
            assert self.card not in seen(having, "treasures"), "the consumable is still there"
        before, after = self.observe(without), self.observe(having)
        assert after != before, f"{word} changes nothing"
        assert is_as_said(word, amount, before, after, self.card), f"{word} {amount} made {after} of {before}"

    def observe(self, state):
        word = self.word
        if word in MODIFIERS:
            return self.try_out(state)
        if word in ("glory", "peril", "points", "wards"):
            return seen(state, word)
        if word in ("heal", "wound"):
            return seen(state, "life")
        if word in ("strike", "mend", "banish"):
            return (spot(state, self.here)["monster"] or {}).get("life")
        if word == "escort-wound":
            return open_quests(state)["guide"]["escort"]["life"]
        if word == "restock":
            return in_shop(state)
        if word.startswith("shift"):
            return {place["id"]: (place["x"], place["y"], place["turned"]) for place in state.view(0)["map"]}
        if word == "recall" or word.startswith("warp"):
            return state.game.pack.by_id[seen(state, "location")].kind, seen(state, "location")
        curses = [curse["id"] for curse in seen(state, "curses")]
        gear = seen(state, "treasures") + seen(state, "boons")
        return (
            curses if word == "cleanse" else gear + curses if word == "discard" else [n for n in gear if n != self.card]
        )

    def try_out(self, state):
        """A modifier is measured by playing what it modifies."""
        word, is_attack = self.word, self.setting.wants("attacking")
        if word in SCORES and not (is_attack or self.setting.wants("defending")):
            return seen(state, word)
        if word == "price":
            return next(card["price"] for card in state.view(0)["shop"] if card["id"] == "crown")
        if word == "danger":
            return told(self.walk_in(state), "roll 1")["danger"]
        if word in ROLLS:
            equip(state, 0, in_pit=word == "pits")
            step = {"locks": "move north", "traps": "move south", "pits": "climb", "quests": "attempt seek"}[word]
            return told(play(state, step), "roll 1")["bonus"]
        self.engage(state)
        if word == "no-retreat":
            return any(action.startswith("retreat") for action in state.actions())
        if word in SCORES:
            return told(play(state, f"counter {word}" if is_attack else "fight", "roll 1"), "roll 1")["bonus"]
        foe, glory, life = state.foe(), seen(state, "glory"), seen(state, "life")
        foe.life = foes_life = 1 if word == "bounty" else foe.life
        play(
            equip(state, 0, gear=["edge"]),
            "counter melee" if is_attack else "fight",
            *(LOSE if word == "harm" else WIN),
        )
        changes = {
            "damage": foes_life - foe.life,
            "harm": life - seen(state, "life"),
            "bounty": seen(state, "glory") - glory,
        }
        return changes[word]


def told(state, roll):
    return state.do_aloud(state.read(roll))[0].facts


def deal(state):
    while state.turn == CHANCE and asked(state) in BY_THEMSELVES:
        state.apply(state.chances()[0][0])
    return state


def is_as_said(word, amount, before, after, card):
    match word:
        case "heal" | "wound":
            return after == max(0, min(FULL_LIFE, before + amount))
        case "danger":
            return after == max(0, min(6, before + amount))
        case "strike" | "escort-wound":
            return after == before - amount
        case "no-retreat":
            return not after
        case "banish" | "cleanse":
            return not after
        case "loot":
            return len(after) == len(before) + 1
        case "lose-treasure":
            return sorted([*after, "coin"]) == sorted(before)
        case "discard":
            return card not in after
        case "restock":
            return len(after) == 3 and not set(after) & set(before)
        case "recall" | "warp-room" | "warp-passage":
            return after[0] == {"recall": "entrance"}.get(word, word.removeprefix("warp-"))
        case "warp-any":
            return after[1] != before[1]
        case "shift-turn" | "shift-move" | "shift-swap":
            moved = [name for name in before if before[name][:2] != after[name][:2]]
            turned = [name for name in before if before[name][2] != after[name][2]]
            return (len(moved), len(turned)) == {"shift-turn": (0, 1), "shift-move": (1, 0), "shift-swap": (2, 0)}[word]
        case "locks" | "traps" | "pits" | "quests":
            return after == before + amount
    return after == max(0, before + amount)


def trials(section, fields, text):
    return [Trial(section, fields, text, word) for word in dict(Phrase(text).effects)]
