"""Writes docs/reference.md from the code: the rows and columns of packs, and every word that a cell may hold."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from lonetable.catalog import all_boxes
from lonetable.games.dead_mans_hand.pack import vocabulary as scenes
from lonetable.kit.box import Box
from lonetable.kit.phrases import NUMBER, Reader, Word
from lonetable.kit.sheets import PACK, PICTURED, Column, Kind, Words
from lonetable.kit.workshop import RULES, SAMPLE, Workshop
from lonetable.packs.headers import all_names
from lonetable.packs.loading import load_game

PAGE = Path(__file__).resolve().parents[1] / "docs" / "reference.md"
OPENING = """# Reference for packs

`python scripts/write_reference.py` writes this page from the code. [Packs](packs.md) says how to use it.
A spreadsheet may use the Russian word that follows an English one. Most kinds of row also take these columns:"""
WITH_EVERY_WORD = {"dungeon": "wilds"}  # a pack that has a card for each word that names one
SCENE_LISTS = {
    "`cast`, `good`, `bad`": scenes.CAST,
    "`who`": scenes.WHO,
    "`where`": scenes.WHERE,
    "Before a `where`": scenes.WHEN,
    "PLACE": scenes.PLACES,
    "`enters`": scenes.ENTERS,
    "`rules`": scenes.RULES,
    "`endings`": scenes.ENDINGS,
    "`carry`": scenes.CARRY,
}
BLANKS = {"count": "N", "number": "N", "least": "CM", "most": "CM", "team": "SIDE"}


def table(head: list[str], rows: Iterable[Iterable[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (head, *rows)]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])


def named(thing: Column | Kind) -> str:
    return "`{}` {}".format(*all_names(thing))


def translated(words: Words, word: str, shown: str = "") -> str:
    return f"`{shown or word}` {words.russian[word].split(', ')[0]}"


def kinds(box: Box) -> str:
    """Tabulate the kinds of row. A column's Russian is given where it first comes."""
    told, rows = set[str](), []
    common = {column.name for column in PICTURED}
    for kind in box.sheet:
        columns = [each for each in kind.columns if each.name not in common and not re.match(r"roll_(?!2$)", each.name)]
        cells = [f"`{column.name}`" if column.name in told else named(column) for column in columns]
        told |= {column.name for column in columns}
        rows.append([named(kind), ", ".join(cells).replace("бросок 2", "бросок 2, and so on to 12")])
    return table(["`kind`", "Columns"], rows)


def explained(workshop: Workshop, words: Words, word: Word, is_condition: bool) -> list[str]:
    """Give one use of a word, with the text that a card would get for it."""
    template = workshop.templates(word)[0]
    choices = workshop.grammar.conditions if is_condition else workshop.grammar.effects
    term = Reader(template.replace(NUMBER, str(SAMPLE)), workshop.grammar).term(choices)
    text = workshop.term_label(term, is_condition).replace(str(SAMPLE), "N")
    return [translated(words, word.id, template.replace(NUMBER, "N")), text]


def abilities(workshop: Workshop, sets: dict[str, Words]) -> Iterator[str]:
    """Tabulate the triggers, conditions and effects, and take them out of `sets`."""
    grammar = workshop.grammar
    triggers, conditions, effects = (sets.pop(name) for name in ("triggers", "conditions", "effects"))
    rows = ([translated(triggers, each), workshop.trigger_label(RULES, each)] for each in grammar.triggers)
    yield table(["Trigger", "When"], rows)
    yield table(["Condition", "Holds"], (explained(workshop, conditions, each, True) for each in grammar.conditions))
    yield table(["Effect", "Does"], (explained(workshop, effects, each, False) for each in grammar.effects))


def section(box: Box) -> Iterator[str]:
    game = load_game(box.id, {"pack": WITH_EVERY_WORD.get(box.id, "standard")})
    narrator = box.narrate(game, "en")
    found = (words for kind in box.sheet for column in kind.columns for words in column.words)
    sets = {words.id.removeprefix("city-"): words for words in found}
    yield f"## {narrator.words.say('game')}"
    yield kinds(box)
    if part := box.part("workshop"):
        yield from abilities(part.WORKSHOP(box, narrator, game.pack_data), sets)
    lists = {name: ", ".join(translated(words, each) for each in words.russian) for name, words in sets.items()}
    yield table(["For", "Words"], ([name.replace("-", " ").capitalize(), text] for name, text in lists.items()))


def shown(phrase: str) -> str:
    return "`" + re.sub(r"{(\w+)}", lambda blank: BLANKS.get(blank[1], blank[1].upper()), phrase) + "`"


def reference() -> str:
    common = dict.fromkeys(map(named, (*PICTURED, *PACK.columns)))
    parts = [f"{OPENING}\n{', '.join(common)}.", *(part for box in all_boxes().values() for part in section(box))]
    phrases = ([field, ", ".join(map(shown, each.values()))] for field, each in SCENE_LISTS.items())
    return "\n\n".join([*parts, "## Phrases of scenes", table(["In", "Phrases"], phrases)]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
