"""Reads the short phrases that cards are written in. Nothing in them is ever run: each word is looked up.

TRIGGER [once] [if CONDITION [and CONDITION]] [pay N RESOURCE]: EFFECT[, EFFECT]
"""

import re
from collections.abc import Sequence

from lonetable.common.errors import BadPack, nearest
from lonetable.games.dungeon.rules import vocabulary as words
from lonetable.games.dungeon.rules.cards import DIE_ALONE, DOOR_SCORE, Door, Threat
from lonetable.games.dungeon.rules.vocabulary import Ability, Condition, Cost, Effect

SIGNED = (*words.MODIFIERS, *words.GAINS)
WITH_STANCE = (words.ALWAYS, words.ON_HIT, words.ON_HURT, words.ON_TIE)  # these are read during an opposed roll
MOST_EFFECTS = 6
LARGEST = 30


class Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        plain = text.lower().replace("−", "-").replace("–", "-").replace("≥", ">=").replace("≤", "<=")
        self.tokens = re.findall(r"[<>]=|[+-]?\d+|[^\W\d](?:\w|-(?!\d))*|\S", re.sub(r"([+-])\s+(?=\d)", r"\1", plain))

    def next(self) -> str:
        return self.tokens.pop(0) if self.tokens else ""

    def skip(self, word: str) -> bool:
        """Take this word if it is the next."""
        return self.tokens[:1] == [word] and bool(self.next())

    def word(self, choices: Sequence[str]) -> int:
        word = self.next()
        if word not in choices:
            facts = {"phrase": self.text, "word": word, "choices": ", ".join(choices)}
            raise BadPack("phrase-word" if word else "phrase-short", **facts, nearest=nearest(word, choices))
        return choices.index(word)

    def number(self, after: str, low: int = 1) -> int:
        word = self.next()
        if not re.fullmatch(r"[+-]?[0-9]{1,3}", word) or not low <= int(word) <= LARGEST or int(word) == 0 > low:
            raise BadPack("phrase-number", phrase=self.text, word=after, low=low, high=LARGEST)
        return int(word)

    def end(self) -> None:
        if self.tokens:
            raise BadPack("phrase-long", phrase=self.text, word=self.tokens[0], most=MOST_EFFECTS)


def read_ability(text: str) -> Ability:
    reader = Reader(text)
    trigger = reader.word(words.TRIGGERS)
    once, conditions, cost = False, [], None
    while (clause := reader.word((":", "once", "if", "and", "pay"))) != 0:
        if clause == 1:
            once = True
        elif clause in (2, 3):
            conditions.append(take_condition(reader))
        elif cost is None:
            amount = reader.number("pay")
            cost = Cost(take_measure(reader, words.PAYABLE), amount)
        else:
            raise BadPack("phrase-long", phrase=text, word="pay", most=MOST_EFFECTS)
    ability = Ability(trigger, conditions, cost, once, take_effects(reader))
    if trigger == words.ALWAYS and (once or not all(effect.is_modifier() for effect in ability.effects)):
        raise BadPack("phrase-always", phrase=text)
    if cost and trigger != words.ON_USE:
        raise BadPack("phrase-pay", phrase=text)
    if trigger not in WITH_STANCE and any(each.code in (words.ATTACKING, words.DEFENDING) for each in conditions):
        raise BadPack("phrase-stance", phrase=text)
    return ability


def take_measure(reader: Reader, measures: Sequence[str]) -> int:
    for singular, plural in (("point", "points"), ("treasure", "treasures")):
        if reader.tokens[:1] == [singular]:
            reader.tokens[0] = plural
    return words.MEASURES.index(measures[reader.word(measures)])


def take_condition(reader: Reader) -> Condition:
    negated = reader.skip("not")
    code = reader.word(words.CONDITIONS)
    if code == words.VERSUS:
        return Condition(code, negated, breed=words.BREEDS[reader.word(words.BREEDS)])
    if code > words.TREASURES:
        return Condition(code, negated)
    is_floor = reader.word(("<=", ">=")) == 1
    limit = reader.number(words.CONDITIONS[code], low=int(is_floor))
    if negated:  # said the other way round, so that a card's text needs no "not"
        is_floor, limit = not is_floor, limit + (-1 if is_floor else 1)
    return Condition(code, low=limit) if is_floor else Condition(code, high=limit)


def take_effects(reader: Reader) -> list[Effect]:
    effects: list[Effect] = []
    while not effects or (len(effects) < MOST_EFFECTS and reader.skip(",")):
        code = reader.word(words.EFFECTS)
        word = words.EFFECTS[code]
        amount = reader.number(word, -LARGEST) if word in SIGNED else reader.number(word) if word in words.BLOWS else 1
        effects.append(Effect(code, amount))
    reader.end()
    return effects


def read_effects(text: str) -> list[Effect]:
    return take_effects(Reader(text)) if text.strip() else []


def read_threat(text: str, modifier: int, failure: list[Effect]) -> Threat:
    """A score, or "die" for none, and the target: "speed 6"."""
    reader = Reader(text)
    choices = ("die", *words.SCORES)
    choice = reader.word(choices)
    threat = Threat(DIE_ALONE + choice, reader.number(choices[choice]), modifier, failure)
    reader.end()
    return threat


def read_door(text: str) -> Door:
    reader = Reader(text)
    kinds = ("wall", "open", "locked", "trapped")
    kind = kinds[reader.word(kinds)]
    modifier, failure = (words.TRAPS, [Effect(words.WOUND, 1)]) if kind == "trapped" else (words.LOCKS, [])
    door = Door(kind, Threat(DOOR_SCORE, reader.number(kind), modifier, failure) if kind in kinds[2:] else None)
    reader.end()
    return door


def read_sacrifice(text: str) -> Cost:
    """So much glory, life or peril, or one treasure: "3 glory"."""
    reader = Reader(text)
    amount = reader.number("sacrifice")
    cost = Cost(take_measure(reader, ("glory", "life", "peril", "treasures")), amount)
    reader.end()
    if cost.measure == words.TREASURES and amount != 1:
        raise BadPack("phrase-number", phrase=text, word="treasure", low=1, high=1)
    return cost
