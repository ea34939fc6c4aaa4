"""The examples of docs/city-packs.md, and the re-theme that comes with the game."""

import re
from pathlib import Path

import lonetable
from lonetable.bots.playout import play_games
from lonetable.games.dead_and_alive import BOX
from lonetable.games.dead_and_alive.pack.phrases import GRAMMAR, read_ability
from lonetable.kit.rulebook import rulebook

MANUAL = (Path(__file__).parents[3] / "docs/city-packs.md").read_text(encoding="utf-8")


def test_the_manual_has_a_sound_example_of_every_word():
    examples = re.findall(r"^\| `([a-z]+[^`]*: [^`]+)` \|", MANUAL, re.MULTILINE)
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
