"""What follows each word of Dungeon's vocabulary in a phrase."""

from lonetable.core.dice import D6
from lonetable.games.dungeon.rules import vocabulary as words
from lonetable.kit.phrases import Grammar, Word

GRAMMAR = Grammar(
    triggers=words.TRIGGERS,
    conditions=(
        *(Word(word, "compared", group="hero") for word in words.MEASURES),
        *(Word(word, group="hero") for word in ("wounded", "cursed", "escorting")),
        *(Word(word, group="fight") for word in ("fighting", "attacking", "defending", "foe-wounded")),
        Word("vs", "choice", words.BREEDS, group="fight"),
        Word("using", "choice", words.SCORES, group="roll"),
        *(Word(word, "compared", high=D6.highest, group="roll") for word in ("die", "foe-die")),
        Word("round", "compared", high=500, group="time"),
        Word("every", "count", group="time"),
        *(Word(word, group="map") for word in ("warded", "in-room", "in-passage", "at-entrance")),
        Word("in", "choice", words.TERRAINS, group="map"),
        Word("with", "choice", words.CATEGORIES, group="cards"),
    ),
    effects=(
        *(Word(word, "count", group="hero") for word in ("heal", "wound", "prevent", "escort-wound")),
        *(Word(word, "signed", group="hero") for word in words.GAINS),
        Word("cleanse", group="hero"),
        *(Word(word, "signed", group="bonus") for word in (*words.MODIFIERS, *words.SLOTS)),
        Word("no-retreat", group="bonus"),
        Word("reroll", group="roll"),
        *(Word(word, "count", group="fight") for word in ("strike", "mend", "mend-waiting", "foe-life")),
        *(Word(word, "signed", group="fight") for word in words.FOE_SCORES),
        Word("banish", group="fight"),
        *(Word(word, group="cards") for word in ("loot", "lose-treasure", "restock", "discard", "detach")),
        Word("attach", "card", ("attachments",), group="cards"),
        *(Word(word, group="map") for word in ("set-ward", "lift-ward", "recall", *words.WARPS, *words.SHIFTS)),
        Word("portal", "card", ("locations",), group="map"),
    ),
    costs=words.PAYABLE,
    tests=("die", *words.SCORES),
    has_choice=True,
)
