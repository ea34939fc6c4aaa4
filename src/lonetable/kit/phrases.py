"""Reads the short phrases that cards and house rules are written in. Nothing in them is run: each word is looked up.

    TRIGGER [once] [if CONDITION [and CONDITION]] [pay N RESOURCE]: OUTCOME

An outcome is `EFFECTS`, `EFFECTS or EFFECTS`, or `[EFFECTS,] test SCORE N [then EFFECTS] [else EFFECTS]`.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from lonetable.common.errors import BadPack, nearest

MOST_EFFECTS = 6
LARGEST = 30
NUMBER = "#"  # stands for the number in a term's template
SIGNS = str.maketrans({"−": "-", "–": "-", "≥": ">=", "≤": "<="})
SINGULARS = {"point": "points", "treasure": "treasures"}


@dataclass(frozen=True)
class Word:
    """A condition or an effect, and what follows it."""

    id: str
    takes: Literal["nothing", "count", "signed", "compared", "choice", "card"] = "nothing"
    choices: tuple[str, ...] = ()  # for a card, the pack's sections that it may be in
    high: int = LARGEST
    group: str = ""  # the editor lists it under the game's message `group-<group>`


@dataclass(frozen=True)
class Grammar:
    triggers: tuple[str, ...]
    conditions: tuple[Word, ...]
    effects: tuple[Word, ...]
    costs: tuple[str, ...] = ()
    tests: tuple[str, ...] = ("die",)
    has_choice: bool = False


@dataclass(frozen=True)
class Term:
    """A word as a phrase uses it."""

    word: str
    template: str  # such as "life <= #" or "vs undead"
    number: int = 1
    name: str = ""  # the choice, or the card's id
    negated: bool = False
    is_floor: bool = False  # it is compared with ">="


@dataclass
class Outcome:
    """Some effects, and then perhaps a fork: a choice between two lists, or a test with one for each result."""

    effects: list[Term] = field(default_factory=list)
    fork: Literal["", "or", "test"] = ""
    test: Term | None = None
    first: list[Term] = field(default_factory=list)
    second: list[Term] = field(default_factory=list)


@dataclass
class Phrase:
    trigger: str
    once: bool = False
    conditions: list[Term] = field(default_factory=list)
    cost: Term | None = None
    outcome: Outcome = field(default_factory=Outcome)


class Reader:
    def __init__(self, text: str, grammar: Grammar) -> None:
        self.text, self.grammar = text, grammar
        plain = re.sub(r"([+-]) (?=\d)", r"\1", " ".join(text.lower().translate(SIGNS).split()))
        # A card's id may end like a signed number, as in "cell-2".
        words = (*grammar.conditions, *grammar.effects)
        ids = "".join(rf"(?<=\b{word.id} )[a-z][a-z0-9-]*|" for word in words if word.takes == "card")
        self.tokens = re.findall(ids + r"[<>]=|[+-]?\d+|[^\W\d](?:\w|-(?!\d))*|\S", plain)

    def next(self) -> str:
        return self.tokens.pop(0) if self.tokens else ""

    def skip(self, word: str) -> bool:
        """Take this word if it is the next."""
        return self.tokens[:1] == [word] and bool(self.next())

    def word(self, choices: Sequence[str]) -> str:
        word = self.next()
        if word not in choices:
            facts = {"phrase": self.text, "word": word, "choices": ", ".join(choices)}
            raise BadPack("phrase-word" if word else "phrase-short", **facts, nearest=nearest(word, choices))
        return word

    def number(self, after: str, low: int = 1, high: int = LARGEST) -> int:
        word = self.next()
        if not re.fullmatch(r"[+-]?[0-9]{1,3}", word) or not low <= int(word) <= high or int(word) == 0 > low:
            raise BadPack("phrase-number", phrase=self.text, word=after, low=low, high=high)
        return int(word)

    def end(self) -> None:
        if self.tokens:
            raise BadPack("phrase-long", phrase=self.text, word=self.tokens[0], most=MOST_EFFECTS)

    def amount(self, after: str, resources: Sequence[str]) -> Term:
        """Take a number of something: "2 glory"."""
        number = self.number(after)
        self.tokens[:1] = [SINGULARS.get(token, token) for token in self.tokens[:1]]
        resource = self.word(resources)
        return Term(resource, f"{NUMBER} {resource}", number)

    def target(self) -> Term:
        """Take what a test is rolled with, and the total to reach: "speed 6"."""
        score = self.word(self.grammar.tests)
        return Term(score, f"{score} {NUMBER}", self.number(score))

    def term(self, words: Sequence[Word], negated: bool = False) -> Term:
        by_id = {word.id: word for word in words}
        word = by_id[self.word(list(by_id))]
        match word.takes:
            case "count":
                return Term(word.id, f"{word.id} {NUMBER}", self.number(word.id, 1, word.high), negated=negated)
            case "signed":
                number = self.number(word.id, -word.high, word.high)
                return Term(word.id, f"{word.id} {'+' if number > 0 else '-'}{NUMBER}", number)
            case "compared":
                return self.comparison(word, negated)
            case "choice" | "card":
                name = self.word(word.choices) if word.takes == "choice" else self.card(word)
                return Term(word.id, f"{word.id} {name}", name=name, negated=negated)
        return Term(word.id, word.id, negated=negated)

    def card(self, word: Word) -> str:
        name = self.next()
        if not re.fullmatch(r"[a-z][a-z0-9-]*", name):
            raise BadPack("phrase-card", phrase=self.text, word=word.id)
        return name

    def comparison(self, word: Word, negated: bool) -> Term:
        is_floor = self.word(("<=", ">=")) == ">="
        limit = self.number(word.id, int(is_floor), word.high)
        if negated:  # said the other way round, so that a card's text needs no "not"
            is_floor, limit = not is_floor, limit + (-1 if is_floor else 1)
        return Term(word.id, f"{word.id} {'>=' if is_floor else '<='} {NUMBER}", limit, is_floor=is_floor)

    def effects(self) -> list[Term]:
        """Take effects with commas between them, up to a test if one follows."""
        effects: list[Term] = []
        while not effects or (len(effects) < MOST_EFFECTS and self.tokens[1:2] != ["test"] and self.skip(",")):
            effects.append(self.term(self.grammar.effects))
        return effects

    def outcome(self) -> Outcome:
        outcome = Outcome([] if self.tokens[:1] == ["test"] else self.effects())
        if self.tokens[:2] == [",", "test"]:
            self.next()
        if self.skip("test"):
            outcome.fork, outcome.test = "test", self.target()
            outcome.first = self.effects() if self.skip("then") else []
            outcome.second = self.effects() if self.skip("else") else []
            if not outcome.first and not outcome.second:
                self.word(("then", "else"))
        elif self.grammar.has_choice and self.skip("or"):
            outcome = Outcome(fork="or", first=outcome.effects, second=self.effects())
        self.end()
        return outcome


def read_phrase(text: str, grammar: Grammar) -> Phrase:
    reader = Reader(text, grammar)
    phrase = Phrase(reader.word(grammar.triggers))
    clauses = (":", "once", "if", "and", *(["pay"] if grammar.costs else []))
    while (clause := reader.word(clauses)) != ":":
        if clause == "once":
            phrase.once = True
        elif clause != "pay":
            phrase.conditions.append(reader.term(grammar.conditions, reader.skip("not")))
        elif phrase.cost is None:
            phrase.cost = reader.amount("pay", grammar.costs)
        else:
            raise BadPack("phrase-long", phrase=text, word="pay", most=MOST_EFFECTS)
    phrase.outcome = reader.outcome()
    return phrase


def read_outcome(text: str, grammar: Grammar) -> Outcome:
    return Reader(text, grammar).outcome() if text.strip() else Outcome()
