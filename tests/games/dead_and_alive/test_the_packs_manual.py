"""The examples of docs/city-packs.md, and the re-theme that comes with the game."""

import re
from pathlib import Path

import lonetable
from lonetable.bots.playout import play_games
from lonetable.games.dead_and_alive import BOX
from lonetable.games.dead_and_alive.pack.phrases import GRAMMAR, read_ability
from lonetable.kit.rulebook import rulebook

MANUAL = (Path(__file__).parents[3] / "docs/city-packs.md").read_text(encoding="utf-8")


def test_every_word_can_be_put_on_an_item():
    examples = [
        *("always: attack +1", "start: recruit", "enter: heal 1", "find: heal 1", "fight: slay 1"),
        *("kill: test die 5 then find ammo", "miss: lure 1", "hurt: lose food", "clear: heal 1", "use: heal 3"),
        *("always if lives <= 3: attack +1", "enter if companions >= 2: heal 1", "fight if enemies >= 3: slay 1"),
        *("kill if die >= 6: slay 1", "always if afar: attack +1", "always if unarmed: attack +1"),
        *("miss if with-gun: lure 1", "always if vs zombies: attack +1", "enter if in house: heal 1"),
        *("clear if has food: heal 1", "clear: heal 1, wound 1", "clear: recruit", "always: attack +1, bag +2"),
        *("fight: slay 1", "miss: lure 1", "kill: find ammo, lose food", "hurt: discard"),
    ]
    assert {read_ability(example, is_item=True).trigger for example in examples} == set(range(len(GRAMMAR.triggers)))
    used = set(re.findall(r"[a-z-]+", " ".join(examples)))
    assert {word.id for word in (*GRAMMAR.conditions, *GRAMMAR.effects)} <= used


def test_the_manuals_add_on_plays(tmp_path):
    (tmp_path / "mine.csv").write_text(re.search(r"```csv\n(.*?)```", MANUAL, re.DOTALL)[1], encoding="utf-8")
    game = lonetable.load("dead-and-alive", pack=f"standard+{tmp_path / 'mine.csv'}", size=4, lives=40)
    assert (game.pack.enemies["dogs"].wounds, game.pack.items["vest"].armour) == (2, 4)
    assert play_games(game, [BOX.bot("steady", game)], 1, 0, 10).wins[0] > 0


def test_the_example_has_no_zombie_in_its_words():
    game = lonetable.load("dead-and-alive", pack="example")
    for lang, title in (("en", "Iron Night"), ("ru", "Железная ночь")):
        book = rulebook(BOX.narrate(game, lang), [])
        assert (book["title"], re.findall("(?i)zombi|зомби", str(book["sections"]))) == (title, [])
