"""The phrases that scenes and stories are written in, and the reader that turns one into a clause.

Each table maps a word, by which the rules know a clause, to its phrase. docs/scenes.md explains their use.
"""

import re
from collections.abc import Mapping
from functools import cache

from lonetable.common.errors import BadPack, nearest
from lonetable.games.dead_mans_hand.pack import words
from lonetable.games.dead_mans_hand.rules.gangs import RANKS
from lonetable.games.dead_mans_hand.rules.script import BAD, EACH, GOOD, USUALLY, Clause

Phrases = Mapping[str, str]

CAST = {
    "points": "{count} points",
    "fixed-points": "{count} points at most",
    "cards": "{count} cards",
    "only": "only {count} {rank}",
    "fewest": "{count} models or more",
    "most": "{count} models at most",
    "none-above": "none above {count}",
    "no-rank": "no {rank}",
    "legends": "legends",
}
WHO = {
    "rest": "the rest",
    "even": "the rest in {count} even groups",
    "any-even": "the rest in any number of even groups",
    "rank": "the {rank}",
    "pistol-dude": "a dude with a pistol",
    "best": "the best {count}",
    "one-in": "one in {count}",
    "smaller": "the smaller of two groups",
    "last-third": "the last third",
    "all-but": "all but {count} points",
}
WHERE = {
    "anywhere": "anywhere",
    "within": "within {most} of {place}",
    "beyond": "{least} or more from {place}",
    "over": "over {least} from {place}",
    "between": "{least} to {most} from {place}",
    "own-half": "on its own half",
    "open": "in the open",
    "half-open": "half in the open",
    "chain": "all but one in a chain",
    "indoors": "indoors",
    "one-building": "in one building",
    "empty-building": "in an empty building",
    "inside": "in the {building}",
    "back-room": "in the back room of the {building}",
    "facing": "face to face, {least} apart",
    "ride": "may ride",
    "ranks": "usually in ranks {least} from {end}",
}
WHEN = {USUALLY: "usually", "first": "the first", "two-gangs": "with two gangs,", "more-gangs": "with more gangs,"}
END_PLACES = {"own-end": "its own end", "other-end": "the other end", "road": "the road", "far-end": "the far end"}
PLACES = {
    **END_PLACES,
    "centre": "the centre",
    "edge": "any edge",
    "wall": "a building or fence",
    "occupied": "an occupied building",
    "enemy": "an enemy",
    "every-enemy": "every enemy",
    "group": "its group",
    "whole-group": "all of its group",
    "other-groups": "the other groups",
    "building": "the {building}",
    "door": "the {building}'s door",
    "role": "the {role}",
}
ENTERS = {
    "at-once": "at once",
    "held": "once freed",
    "waits-for-turn": "in turn {number}",
    "waits-for-loss": "in the turn after a loss",
    "hidden": "from hiding, in turn {number} or later",
    "arrives": "from off the table, in turn {number}",
    "called": "when called, or after turn {number}",
}
RULES = {
    "gangs": "up to {count} gangs",
    "duel": "blackjack duel",
    "half-decks": "half decks",
    "central": "the {building} stands within {most} of the centre",
    "new-town": "the town may be laid out anew",
    "herd": "a herd by agreement",
    "lowest-card": "the lowest card places first",
    "higher-first": "the higher reputation places first",
    "by-turns": "the gangs place by turns",
    "drunk": "{side} is drunk",
    "may-be-drunk": "{side} is drunk by agreement",
    "one-shot": "in turn 1 only the {role} acts, with one shot",
    "surprise": "in turn 1 {side} gets {count} initiative cards",
    "aces": "in turn 1 {team} counts as aces",
    "bosses-first": "in turn 1 the bosses act first",
    "late-cards": "in turn {number} {side} draws {count} cards",
    "draws-two": "the {role} draws two initiative cards",
    "road": "{team} names the road, {least} or more from the {building}",
    "own-road": "the road is at {team}'s end",
    "leave": "{side} may leave by the road",
    "role-leaves": "the {role} may leave by the road",
    "loot": "{team} may take the loot from the {building}",
}
ENDINGS = {
    "wipe-out": "a side is wiped out",
    "big-nerve": "{side} fails big nerve",
    "last-runs": "{team}'s last model runs",
    "losses": "{side} loses {count} models",
    "half-lost": "{side} loses half its models",
    "key-out": "{team} loses the {role}",
    "escape": "{team} gets the {role} away",
    "get-away": "{team} gets {count} models away",
    "carry": "{team} carries off the loot",
    "reach-building": "{team} reaches the {building} with {count} models",
    "reach-end": "{team} reaches the other end with {count} models",
    "hold": "{team} holds the {building} for {count} turns",
    "last": "{team} lasts {number} turns",
    "deck-draw": "{side}'s deck runs out {count} times: a draw",
    "deck-losses": "{side}'s deck runs out {count} times: losses decide",
    "deck-reputation": "{side}'s deck runs out {count} times: reputation decides",
    "by-points": "reputation decides by agreement",
}
CARRY = {
    "card": "the winner has {count} more cards",
    "more-points": "in scene {number} the last winner has {count} more points",
    "fewer-points": "in scene {number} a side has {count} fewer points if its {role} fell",
    "no-rank": "in scene {number} a side has no {rank} if its {role} fell",
}

SIDES = {"good": GOOD, "bad": BAD, "side": EACH}
BLANKS = {
    "count": "[0-9]+",
    "number": "[0-9]+",
    "least": "[0-9]+(?:[.,][0-9])?",
    "most": "[0-9]+(?:[.,][0-9])?",
    "side": "|".join(SIDES),
    "team": "good|bad",
    "rank": "|".join(RANKS),
    "building": "|".join(words.BUILDINGS.russian),
    "role": "[a-z][a-z0-9-]*",
    "place": ".+",
    "end": ".+",
}
SHOWN = {"count": "N", "number": "N", "least": "CM", "most": "CM", "team": "SIDE"}
HIGHEST = {"count": 60, "number": 30, "least": 250, "most": 250}
FILLER = re.compile(r"\b(?:the|a|an|cm)\b(?!-)|(?<=[0-9])cm\b|['’]s\b|(?<![0-9]),|,(?![0-9])|:|\.$")
PLURAL = re.compile(rf"\b(point|card|model|turn|time|gang|{BLANKS['rank']})s\b(?!-)")
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
SAME = {"center": "centre", "once": "1 time", "twice": "2 time", "each side": "side", "bosses": "boss", "inside": "in"}
SAME |= {word: str(number) for number, word in enumerate(NUMBERS, start=1)}


def plain(phrase: str) -> str:
    """Drop what makes no difference to a phrase: case, articles, punctuation, plurals and spelt numbers."""
    text = PLURAL.sub(r"\1", FILLER.sub(" ", phrase.lower()))
    return re.sub(rf"(?<![\w-])(?:{'|'.join(SAME)})(?![\w-])", lambda found: SAME[found[0]], " ".join(text.split()))


@cache
def pattern(phrase: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"{(\w+)}", lambda blank: f"(?P<{blank[1]}>{BLANKS[blank[1]]})", plain(phrase)))


def shown(phrase: str) -> str:
    """Write a phrase with its blanks in capitals, as messages and the manual show it."""
    return re.sub(r"{(\w+)}", lambda blank: SHOWN.get(blank[1], blank[1].upper()), phrase)


def match(phrases: Phrases, text: str) -> tuple[str, dict[str, str]] | None:
    found = ((word, pattern(phrase).fullmatch(text)) for word, phrase in phrases.items())
    return next(((word, each.groupdict()) for word, each in found if each), None)


def outline(text: str) -> str:
    """Blank out a phrase's figures and names, so that it can be compared with the forms by its own words."""
    fillings = "|".join(BLANKS[blank] for blank in ("least", "side", "rank", "building"))
    return re.sub(rf"{{\w+}}|\b(?:{fillings})\b", "_", plain(text))


def unknown(phrases: Phrases, text: str) -> BadPack:
    forms = {outline(phrase): shown(phrase) for phrase in phrases.values()}
    return BadPack("pack-phrase", value=text, nearest=forms.get(nearest(outline(text), forms, 0.4) or ""))


def read_clause(phrases: Phrases, text: str) -> Clause:
    """Read a phrase of one of the tables. BadPack says what is wrong with it, and names the nearest that there is."""
    rest, when = plain(text), ""
    for word, prefix in WHEN.items() if phrases is WHERE else ():
        if not when and not match(phrases, rest) and rest.startswith(f"{plain(prefix)} "):
            rest, when = rest.removeprefix(f"{plain(prefix)} "), word
    if not (found := match(phrases, rest)):
        raise unknown(phrases, text)
    clause = Clause(found[0], text)
    clause.when, clause.count = when, 1
    fill(clause, found[1])
    if clause.least > clause.most:
        raise BadPack("pack-phrase-range", value=text)
    return clause


def fill(clause: Clause, blanks: dict[str, str]) -> None:
    for blank, value in blanks.items():
        if blank in ("side", "team"):
            clause.side = SIDES[value]
        elif blank in ("place", "end"):
            places = PLACES if blank == "place" else END_PLACES
            if not (found := match(places, value)):
                raise unknown(places, value)
            clause.place = found[0]
            fill(clause, found[1])
        elif blank in HIGHEST:
            figure, is_distance = float(value.replace(",", ".")), blank in ("least", "most")
            if not (0 if is_distance else 1) <= figure <= HIGHEST[blank]:
                raise BadPack("pack-phrase-figure", value=value, low=0 if is_distance else 1, high=HIGHEST[blank])
            setattr(clause, blank, round(figure * 10 if is_distance else figure))
        else:
            setattr(clause, blank, value)
