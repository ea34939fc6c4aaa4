"""The rulebook is prose, so its numbers are checked against those that the rules play by."""

import pytest

import lonetable
from lonetable.games.dungeon import BOX
from lonetable.games.dungeon.house_rules import MOST_PLAYERS
from lonetable.games.dungeon.rules.effects import MOST_USES
from lonetable.games.dungeon.rules.pieces import HIGHEST_LEVEL

GAME = lonetable.load("dungeon")
HERO = GAME.new_hero(0, GAME.pack.heroes[0])
PARTY_QUESTS = [lonetable.load("dungeon", mode="coop", players=players).quests for players in (2, 3, 4)]
EN = {1: "one", 3: "three", 4: "four"}
RU = {1: "одному", 3: "три", 4: "четырёх"}
RU_ORDINAL = {4: "четвёртого"}


@pytest.mark.parametrize(
    ("key", "english", "russian"),
    [
        ("rules-goal", f"Finish {EN.get(GAME.quests)} quests", f"{RU.get(GAME.quests)} задания"),
        ("rules-goal", f"with {HERO.life} life", f"{HERO.life} очков здоровья"),
        ("rules-goal", f"{HERO.glory} glory", f"по {RU.get(HERO.glory)} очку славы"),
        ("rules-goal", f"{HERO.peril} peril", f"по {RU.get(HERO.peril)} очку славы и риска"),
        ("rules-goal", f"{EN.get(HERO.wards)} wards", f"{RU.get(HERO.wards)} жетона"),
        ("rules-goal.rulings", f"after {GAME.turn_limit} rounds", f"{GAME.turn_limit} кругов"),
        ("rules-quests", f"up to {HIGHEST_LEVEL},", f"не выше {RU_ORDINAL.get(HIGHEST_LEVEL)}"),
        ("rules-gear", f"shows {EN.get(GAME.shop_size)} cards", f"{RU.get(GAME.shop_size)} товара"),
        ("rules-gear.rulings", f"more than {MOST_USES} times", f"больше {MOST_USES} раз"),
        ("rules-coop", f"or {EN.get(MOST_PLAYERS)} heroes", f"или {RU.get(MOST_PLAYERS)} героев"),
        ("rules-coop", "share {}, {} or {} quests".format(*PARTY_QUESTS), "{}, {} или {}.".format(*PARTY_QUESTS)),
    ],
)
def test_the_rulebook_gives_the_number_that_the_rules_use(key, english, russian):
    assert english in BOX.narrate(GAME, "en").words.say(key)
    assert russian in BOX.narrate(GAME, "ru").words.say(key)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_level_mark_names_the_highest_level(lang):
    assert f" {HIGHEST_LEVEL}" in BOX.narrate(GAME, lang).legend()["marks"]["level"]["hint"]
