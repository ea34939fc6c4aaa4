"""The rulebook is prose, so its numbers are checked against those that the rules play by."""

from contextlib import closing

import pytest

import lonetable
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app.boxes import rules_of_game
from lonetable.games.dungeon import BOX
from lonetable.games.dungeon.house_rules import MOST_PLAYERS
from lonetable.games.dungeon.rules.effects import MOST_USES
from lonetable.games.dungeon.rules.pieces import HIGHEST_LEVEL
from lonetable.kit import rulebook
from lonetable.table.table import Table
from support.calls import host_call

GAME = lonetable.load("dungeon")
HERO = GAME.new_hero(0, GAME.pack.heroes[0])
PARTY_QUESTS = [lonetable.load("dungeon", mode="coop", players=players).quests for players in (2, 3, 4)]
EN = {4: "four"}
RU = {1: "одному", 4: "четырёх"}
RU_ORDINAL = {4: "четвёртого"}


def said(game, lang, key):
    narrator = BOX.narrate(game, lang)
    return narrator.words.say(key, narrator.rule_facts())


@pytest.mark.parametrize(
    ("key", "english", "russian"),
    [
        ("rules-goal", f"Finish {GAME.quests} quests", f"{GAME.quests} задания"),
        ("rules-goal", f"with {HERO.life} life", f"{HERO.life} очков здоровья"),
        ("rules-goal", f"{HERO.glory} glory", f"по {RU.get(HERO.glory)} очку славы"),
        ("rules-goal", f"{HERO.peril} peril", f"по {RU.get(HERO.peril)} очку славы и риска"),
        ("rules-goal", f"{HERO.wards} wards", f"{HERO.wards} оберега"),
        ("rules-goal.rulings", f"after {GAME.turn_limit} rounds", f"{GAME.turn_limit}-й круг"),
        ("rules-quests", f"up to {HIGHEST_LEVEL},", f"не выше {RU_ORDINAL.get(HIGHEST_LEVEL)}"),
        ("rules-gear", f"shows {GAME.shop_size} cards", f"{GAME.shop_size} товара"),
        ("rules-gear.rulings", f"more than {MOST_USES} times", f"больше {MOST_USES} раз"),
        ("rules-coop", f"or {EN.get(MOST_PLAYERS)} heroes", f"или {RU.get(MOST_PLAYERS)} героев"),
        ("rules-coop", "share {}, {} or {} quests".format(*PARTY_QUESTS), "{}, {} или {}.".format(*PARTY_QUESTS)),
    ],
)
def test_the_rulebook_gives_the_number_that_the_rules_use(key, english, russian):
    assert english in said(GAME, "en", key)
    assert russian in said(GAME, "ru", key)


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize(
    ("option", "value", "section"),
    [
        ("life", 9, "goal"),
        ("wards", 0, "goal"),
        ("quests", 1, "goal"),
        ("quests", 5, "coop"),
        ("quests", 2, "versus"),
        ("turn_limit", 21, "goal"),
        ("shop_size", 5, "gear"),
        ("peril_gain", "always", "entering"),
        ("peril_gain", "quiet", "boss"),
        ("ties", "both", "fights"),
        ("last_alive", True, "versus"),
    ],
)
def test_the_rulebook_follows_each_house_rule(option, value, section, lang):
    games = GAME, lonetable.load("dungeon", **{option: value})
    usual, changed = (rulebook.section(BOX.narrate(game, lang), section, []) for game in games)
    assert usual != changed
    assert len(usual["paragraphs"] + usual["rulings"]) == len(changed["paragraphs"] + changed["rulings"])


def test_the_rulebook_at_a_table_tells_that_games_rules(home):
    with closing(SqliteStore()) as store:
        game_id = store.add(Table.open(lonetable.load("dungeon", ties="both"), seed=1)).id
        book = str(rules_of_game(host_call(store), game_id))
    assert "A tie wounds both" in book
    assert "A tie does nothing" not in book


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_level_mark_names_the_highest_level(lang):
    assert f" {HIGHEST_LEVEL}" in BOX.narrate(GAME, lang).legend()["marks"]["level"]["hint"]
