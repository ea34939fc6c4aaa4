"""Writes a scene's goal, rules and set-up out from its clauses. Each clause has the message `<part>-<word>`."""

from __future__ import annotations

from typing import Any

from lonetable.common.wording import Wording, manual_line, sentence
from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.games.dead_mans_hand.rules.gangs import RANKS
from lonetable.games.dead_mans_hand.rules.notation import centimetres
from lonetable.games.dead_mans_hand.rules.scenes.casting import LATE_STATUSES
from lonetable.games.dead_mans_hand.rules.script import (
    BAD,
    DECK_ENDINGS,
    EACH,
    GOOD,
    OBJECTIVES,
    Clause,
    Group,
    Plot,
    Scene,
    Texts,
)
from lonetable.games.dead_mans_hand.rules.state import deck_for

SIDES = {GOOD: "good", BAD: "bad", EACH: "each"}
CLOSINGS = {"good": "good_wins", "bad": "bad_wins", "draw": "draw"}
LIMITS = ("points", "fixed-points", "only")
TOWN_RULES = ("central", "new-town", "herd", "road", "own-road")
ORDER_RULES = ("lowest-card", "higher-first", "by-turns")
UNTOLD_RULES = ("half-decks", "gangs", "may-be-drunk")  # in the goal panel, where they would be in the way
GOALS = (*OBJECTIVES, "last", "losses", "half-lost", "deck-losses", "last-runs")
BESIDE_THE_GOAL = ("big-nerve", "key-out", *DECK_ENDINGS)


class SceneText:
    def __init__(self, game: DeadMansHand, scene: Scene, words: Wording) -> None:
        self.game, self.scene, self.words = game, scene, words
        self.name = text_of(scene.texts, "name", words)
        self.opening = text_of(scene.texts, "flavour", words)
        self.roles = {rank: words.name(rank) for rank in RANKS}
        self.roles |= {group.role: text_of(group.texts, "name", words) for group in scene.groups if group.role}

    def closing(self, side: str) -> str:
        return text_of(self.scene.texts, CLOSINGS[side], self.words)

    def say(self, key: str, clause: Clause, **more: Any) -> str:
        return self.words.say(key, clause_facts(clause, self.roles) | more)

    def goal(self) -> str:
        """Say what to play for: what the endings ask of each side, or else to be the last one standing."""
        if self.scene.is_duel:
            return self.words.say("rule-duel.goal")
        goals = [
            sentence(self.say(f"ending-{each.word}.goal", each)) for each in self.scene.endings if each.word in GOALS
        ]
        return " ".join(goals) or self.words.say("ending-wipe-out.goal")

    def cast(self, seat: int) -> str:
        clauses = sorted(self.scene.cast_of(seat), key=lambda each: (each.word not in LIMITS, each.word == "cards"))
        points = self.game.points
        counts = [(points or each.count) if each.word == "points" else each.count for each in clauses]
        return ", ".join(self.say(f"cast-{each.word}", each, count=n) for each, n in zip(clauses, counts, strict=True))

    def casts(self) -> list[str]:
        good, bad = self.cast(GOOD), self.cast(BAD)
        sides = {"each": good} if good == bad else {"good": good, "bad": bad}
        return [sentence(self.words.say("cast-line", side=side, cast=cast)) for side, cast in sides.items()]

    def deck(self) -> str:
        kind = "duel" if self.scene.is_duel else "half" if self.scene.half_decks else "full"
        return self.words.say("set-up-deck", kind=kind, size=deck_for(self.scene).size())

    def rules_among(self, kinds: tuple[str, ...]) -> list[str]:
        return [sentence(self.say(f"rule-{rule.word}", rule)) for rule in self.scene.rules if rule.word in kinds]

    def town(self) -> list[str]:
        """List what the scene needs of its town."""
        lines, needed = self.rules_among(TOWN_RULES), self.scene.buildings()
        if set(needed) - {rule.building for rule in self.scene.rules if rule.word == "central"}:
            lines.insert(0, self.words.say("set-up-buildings", names=", ".join(map(self.words.name, needed))))
        return lines

    def placing(self, gangs: int | None = None) -> list[str]:
        """List who is placed where, in order: for so many gangs, or for any number."""
        variants = ["two-gangs", "more-gangs"] if gangs is None else ["two-gangs" if gangs == 2 else "more-gangs"]
        lines = self.rules_among(ORDER_RULES)
        for group in self.scene.groups:
            wheres = {when: self.where(group, when) for when in variants}
            if len(set(wheres.values())) == 1:
                wheres = {"any": wheres[variants[0]]}
            key = "group-line" if group.where else "group-role"
            lines += [self.words.say(key, self.about(group), where=text, when=when) for when, text in wheres.items()]
        return [sentence(line) for line in lines]

    def about(self, group: Group) -> dict[str, Any]:
        """Return the facts that name a group and its members."""
        seat = GOOD if group.side == EACH else group.side
        is_alone = sum(bool(each.where) for each in self.scene.groups_of(seat)) == 1
        return {
            "side": SIDES[group.side],
            "role": self.roles.get(group.role),
            "who": self.say(f"who-{group.who.word}", group.who, alone=is_alone),
            "explained": bool(group.role) and not (is_alone and group.who.word == "rest"),
            "whole": is_alone and group.who.word == "rest" and not group.role,
            "late": group.enters.word in LATE_STATUSES,
        }

    def where(self, group: Group, when: str) -> str:
        """List a group's limits. Its habits bind nobody, and are left out."""
        told = []
        for rule in group.where:
            if rule.when in ("", "first", when) and rule.word != "ranks":
                text = self.say(f"where-{rule.word}", rule)
                told.append(self.words.say("where-first", rule=text) if rule.when == "first" else text)
        return ", ".join(told) or self.words.say("where-anywhere")

    def entrances(self) -> list[str]:
        late = [group for group in self.scene.groups if group.enters.word != "at-once"]
        return [sentence(self.say(f"enters-{each.enters.word}", each.enters, **self.about(each))) for each in late]

    def special(self) -> list[str]:
        """List the rules in force during play, with the endings that the goal does not tell."""
        scene, skipped = self.scene, TOWN_RULES + ORDER_RULES + UNTOLD_RULES
        in_play = tuple(rule.word for rule in scene.rules if rule.word not in skipped)
        lines = self.rules_among(in_play + (("may-be-drunk",) if self.game.is_drunk else ())) + self.entrances()
        others = [ending for ending in scene.endings if ending.word in BESIDE_THE_GOAL]
        lines += [sentence(self.say(f"ending-{ending.word}", ending)) for ending in others]
        return lines + self.own_words()

    def own_words(self) -> list[str]:
        lines = [manual_line(self.words, self.scene.texts), text_of(self.scene.texts, "advice", self.words)]
        return [line for line in lines if line]

    def paragraphs(self) -> list[str]:
        """Tell the whole scene: its cast, its set-up, its rules and its endings."""
        scene = self.scene
        rest = tuple(rule.word for rule in scene.rules if rule.word not in TOWN_RULES + ORDER_RULES)
        endings = [sentence(self.say(f"ending-{ending.word}", ending)) for ending in scene.endings]
        parts = self.casts(), self.town() + self.placing() + self.entrances(), self.rules_among(rest), endings
        return [" ".join(lines) for lines in (*parts, self.own_words()) if lines]


def text_of(texts: Texts, field: str, words: Wording) -> str:
    return texts.get(f"{field}.{words.lang}", "")


def clause_facts(clause: Clause, roles: dict[str, str]) -> dict[str, Any]:
    return {
        "side": SIDES[clause.side],
        "count": clause.count,
        "number": clause.number,
        "least": centimetres(clause.least),
        "most": centimetres(clause.most),
        "rank": clause.rank,
        "role": roles.get(clause.role, clause.role),
        "what": clause.place,
        "thing": roles.get(clause.role) or clause.building,
    }


def carry_over(game: DeadMansHand, plot: Plot, words: Wording) -> list[str]:
    roles = {role: name for scene in plot.scenes for role, name in SceneText(game, scene, words).roles.items()}
    facts = [clause_facts(clause, roles) | {"previous": game.bonus_follows} for clause in plot.carry]
    return [sentence(words.say(f"carry-{clause.word}", each)) for clause, each in zip(plot.carry, facts, strict=True)]
