"""Scenes and stories as a pack describes them. None of it changes in play; `scenes/` carries it out."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.town.spots import ANY_DISTANCE

GOOD: Final = 0
BAD: Final = 1
EACH: Final = -1  # in place of a seat: every side
USUALLY: Final = "usually"  # before a placing rule, it makes a habit of "place for me" and no limit
GUNFIGHT: Final = "gunfight"  # the scene that is played if none is named
# The endings that a side wins by doing something.
OBJECTIVES: Final[tuple[str, ...]] = ("escape", "get-away", "carry", "reach-building", "reach-end", "hold")
DECK_ENDINGS: Final[tuple[str, ...]] = ("deck-draw", "deck-losses", "deck-reputation")

Texts = dict[str, str]
"""A thing's own words, keyed "name.en", "flavour.ru" and so on."""


class Clause:
    """One phrase of the vocabulary in `pack/vocabulary.py`, with its blanks filled in."""

    def __init__(self, word: str, text: str = "") -> None:
        self.word = word
        self.text = text  # as its author wrote it
        self.when = ""  # the id of the words before a placing rule, such as USUALLY
        self.side: i64 = EACH
        self.count: i64 = 0
        self.number: i64 = 0  # of a turn or a scene
        self.least: i64 = 0  # millimetres
        self.most: i64 = ANY_DISTANCE
        self.rank = ""
        self.role = ""
        self.building = ""  # its kind
        self.place = ""

    def is_for(self, seat: i64) -> bool:
        return self.side in (EACH, seat)


def find(clauses: list[Clause], word: str, seat: i64 = EACH) -> Clause | None:
    """Find the first clause with this word, for this seat if one is given."""
    for clause in clauses:
        if clause.word == word and (seat == EACH or clause.is_for(seat)):
            return clause
    return None


class Group:
    """Some of a side's models: who they are, where they start and when they join in.

    One with no `where` only gives its models a role, and they are placed with another group.
    """

    def __init__(self, role: str, side: i64, who: Clause, where: list[Clause], enters: Clause, texts: Texts) -> None:
        self.role = role
        self.side = side
        self.who = who
        self.where = where
        self.enters = enters
        self.texts = texts

    def is_for(self, seat: i64) -> bool:
        return self.side in (EACH, seat)

    def takes_the_rest(self) -> bool:
        return self.who.word in ("rest", "even", "any-even")

    def has_choice(self) -> bool:
        """Say whether its player chooses a number: its size, or how many smaller groups it makes."""
        return self.who.word in ("smaller", "any-even")


AT_ONCE: Final = Clause("at-once")
NO_GROUP: Final = Group("", EACH, Clause("rest"), [], AT_ONCE, {})


class Scene:
    def __init__(
        self,
        id: str,
        texts: Texts,
        casts: list[list[Clause]],
        groups: list[Group],
        rules: list[Clause],
        endings: list[Clause],
        towns: list[str],
    ) -> None:
        self.id = id
        self.texts = texts
        self.casts = casts  # the good side's and the bad side's. A third or fourth gang has the bad side's.
        self.groups = groups  # in the order of placing
        self.rules = rules
        self.endings = endings
        self.towns = towns  # those that it may be played in; with none, any that suits
        self.remembered: list[str] = []  # the roles whose fall changes a later scene
        # What the rules ask most often.
        self.is_duel = self.rule("duel") is not None
        self.half_decks = self.is_duel or self.rule("half-decks") is not None
        self.one_shot = self.rule("one-shot")
        self.objectives = [ending for ending in endings if ending.word in OBJECTIVES]
        self.has_tasks = self.rule("loot") is not None or any(group.enters.word == "held" for group in groups)

    def rule(self, word: str, seat: i64 = EACH) -> Clause | None:
        return find(self.rules, word, seat)

    def ending(self, word: str, seat: i64 = EACH) -> Clause | None:
        return find(self.endings, word, seat)

    def cast_of(self, seat: i64) -> list[Clause]:
        return self.casts[GOOD if seat == GOOD else BAD]

    def groups_of(self, seat: i64) -> list[Group]:
        return [group for group in self.groups if group.is_for(seat)]

    def hand(self, seat: i64) -> i64:
        cards = find(self.cast_of(seat), "cards")
        return 0 if cards is None else cards.count

    def most_gangs(self) -> i64:
        gangs = self.rule("gangs")
        return 2 if gangs is None else gangs.count

    def deck_ending(self, seat: i64) -> Clause | None:
        """Find the ending that this side's deck brings by running out."""
        for ending in self.endings:
            if ending.word in DECK_ENDINGS and ending.is_for(seat):
                return ending
        return None

    def clauses(self) -> list[Clause]:
        return [clause for group in self.groups for clause in group.where] + self.rules + self.endings

    def buildings(self) -> list[str]:
        """List the kinds of building that it names."""
        return list(dict.fromkeys([clause.building for clause in self.clauses() if clause.building]))


class Plot:
    """Scenes that are played in turn as one game, and what carries over. A lone scene's plot has no id."""

    def __init__(self, id: str, texts: Texts, scenes: list[Scene], carry: list[Clause]) -> None:
        self.id = id
        self.texts = texts
        self.scenes = scenes
        self.carry = carry
