"""Makes each offer in a copy of the game, and compares what happens with what its label and its hint said."""

import re
from collections import Counter

import pytest

import lonetable
from lonetable.games.dead_and_alive import BOX
from lonetable.table.table import Table
from support.crossings import SURVIVOR, ZOMBIES, fight, street, walk
from support.playing import play

WAYS = {"north": (-1, 0), "south": (1, 0), "west": (0, -1), "east": (0, 1)}
BAG = ["pistol", "empty-chainsaw", "fuel", "medkit", "ammo", "fruit", "axe", "empty-m16"]
PARTY = [3, (5, "empty-rifle"), (2, "shotgun")]


def positions(**rules):
    full = {"bag": BAG, "companions": PARTY, "bag_holds": 8, "size": 4, "hurt": 1, **rules}
    yield street(**full, character="skater")
    yield play(street(**full), "burn up", *["roll 2"] * 3)
    yield walk(street(size=4, **rules), "up", "up", "up", "left", "left")
    yield fight(3, **full | {"bag": ["pistol", "chainsaw", "axe", "m16"]})
    yield play(fight(4, **full), *["attack fists", "roll 6"] * 3)
    turned = play(fight(2, **full | {"companions": [1, 3, (4, "bat")]}), "attack fists", "roll 6")
    yield play(turned, "attack fists", "roll 2", "attack fists", "roll 6", "attack fists", "roll 6")


class Claims:
    """One check for each verb. Each reads only the offer's words, and the views before and after."""

    def __init__(self, state, offer, names):
        self.words = f"{offer['label']}. {offer['hint'] or ''}"
        self.state = play(state.copy(), offer["action"])
        self.before, self.after = state.view(0), self.state.view(0)
        self.names = names
        self.lost = Counter(self.before["items"]) - Counter(self.after["items"])
        self.gained = Counter(self.after["items"]) - Counter(self.before["items"])

    def item(self, pattern):
        return self.names[re.search(pattern, self.words)[1]]

    def fighter(self, view):
        letter = re.search(r"companion ([A-Z])\b", self.words)
        return next(it for it in view["companions"] if it["number"] == "_ABC".index(letter[1])) if letter else view

    def target(self):
        steps = [step for way, step in WAYS.items() if way in self.words]
        return [sum(each) for each in zip(self.before["position"], *steps, strict=True)]

    def move(self):
        assert list(self.after["position"]) == self.target()
        assert ("Nothing is rolled" in self.words) == (not self.state.chances())

    def burn(self):
        assert [list(each) for each in self.after["burnt"] if each not in self.before["burnt"]] == [self.target()]

    def use(self):
        healed = self.fighter(self.after)["lives"] - self.fighter(self.before)["lives"]
        assert (f"Heals {healed} li" if healed else "heal nothing") in self.words
        assert self.lost == {self.item(r"the (.+?)(\.| on )"): 1}

    def load(self):
        weapon = self.item(r"(?:the|'s) (.+?)\.")
        assert self.lost[self.item(r"Spends the (.+?)\.")] == 1
        assert self.fighter(self.after).get("weapon") == weapon or self.gained == {weapon: 1}

    def give(self):
        assert self.lost == {self.item(r"the (.+) to "): 1} == {self.fighter(self.after)["weapon"]: 1}

    def take(self):
        assert self.gained == {self.item(r"the (.+) from "): 1}
        assert self.fighter(self.before)["weapon"] in self.gained
        assert self.fighter(self.after)["weapon"] is None

    def drop(self):
        assert (self.lost, self.gained) == ({self.item(r"the (.+?)\."): 1}, {})

    def attack(self):
        needs = int(re.search(r"Kills on (?:a )?(\d)", self.words)[1])
        for face in range(1, 7):
            rolled = play(self.state.copy(), f"roll {face}")
            kills = rolled.view(0)["kills"] - self.before["kills"]
            assert kills == (face >= needs)
            assert (rolled.step.name() == "roll-noise") == ("Noisy" in self.words)
            wounds = all_lives(self.before) - all_lives(rolled.view(0))
            assert wounds == (not kills and "A miss costs a life" in self.words)

    shoot = attack


def all_lives(view):
    return view["lives"] + sum(each["lives"] for each in view["companions"])


@pytest.mark.parametrize("rules", [{}, {"life_cap": True, "loud_guns": True, "safe_exit": True, "kill_on": 3}])
def test_every_offer_does_what_its_words_say(rules):
    verbs = set()
    for state in positions(**rules):
        narrator = BOX.narrate(state.game, "en")
        narrator.offer_odds = lambda state, action: None  # slow, and tested by themselves
        names = {narrator.words.name(item): item for item in state.game.pack.items}
        for action in state.legal():
            offer = narrator.offer(state, action)
            getattr(Claims(state, offer, names), offer["verb"])()
            verbs.add(offer["verb"])
    assert verbs == {"move", "burn", "use", "load", "give", "take", "drop", "attack", "shoot"}


@pytest.mark.parametrize(("lang", "first", "second", "third"), [("en", *"ABC"), ("ru", *"АБВ")])
def test_companions_keep_their_names_when_one_ahead_is_lost(lang, first, second, third):
    table = Table.open(lonetable.load("dead-and-alive"), dice="real")
    narrator = table.narrator(lang)
    joining = ["move up", *SURVIVOR] * 3
    for step in [*joining, "adjust companion 1 1", "move up", *ZOMBIES[1], *["attack fists", "roll 2"] * 2]:
        table.act(0, step)
    assert table.state.view(0)["fight"]["attacker"] == 1
    assert letters(narrator.prompt(table.state, 0, 0)["text"]) == [second]
    for step in ["attack fists", "roll 2", "attack fists", "roll 2", "adjust zombies 0", "adjust companion 1 0"]:
        table.act(0, step)
    table.act(0, "adjust companion 1 5")
    log = " ".join(narrator.event(event)["text"] for _, event in table.record.events(0))
    assert letters(log) == [first, first, first, second, third, second, third]


def letters(text):
    return re.findall(r"(?:[Cc]ompanion|[Сс]путник\w*) (\w)\b", text)
