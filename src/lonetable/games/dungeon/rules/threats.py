"""Rolling against a threat: a door, a hazard, a trap or a quest."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.games.dungeon.rules.cards import DIE_ALONE, Card, Threat
from lonetable.games.dungeon.rules.effects import carry_out, trigger
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.games.dungeon.rules.replies import HeroRoll
from lonetable.games.dungeon.rules.scores import aids, bonus, score_aids, score_of, sum_of
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import (
    AT_EASE,
    BY_SCORE,
    NO_MODIFIER,
    NO_THROW,
    ON_FAIL,
    ON_PASS,
    SCORES,
    WOUND,
    Throw,
    all_effects,
)


def threat_bonus(state: Delve, hero: Hero, threat: Threat) -> i64:
    score = 0 if threat.score == DIE_ALONE else score_of(state, hero, threat.score)
    if threat.modifier == NO_MODIFIER:
        return score
    return score + bonus(state, hero, threat.modifier, AT_EASE, throw_before(threat))


def throw_before(threat: Threat) -> Throw:
    return NO_THROW if threat.score == DIE_ALONE else BY_SCORE[threat.score]


class RollThreat(HeroRoll):
    """A roll against a threat. `subject` is what threatens: a door's side, or a card's or a test's index."""

    def __init__(self, seat: i64, subject: i64) -> None:
        super().__init__(seat)
        self.subject = subject

    def saved(self) -> list[Any]:
        return [self.seat, self.subject]

    def what(self) -> str:
        """Return the name of this kind of threat in events."""
        raise NotImplementedError

    def threat(self, state: Delve) -> Threat:
        raise NotImplementedError

    def source(self, state: Delve) -> Card:
        return state.location(state.hero().place)

    def passed(self, state: Delve) -> None:
        """Carry out what passing brings: by default, nothing."""

    def failed(self, state: Delve) -> None:
        carry_out(state, state.heroes[self.seat], self.threat(state).failure, self.source(state))

    def fails(self, state: Delve, roll: i64) -> bool:
        threat = self.threat(state)
        return roll < threat.needed_roll(threat_bonus(state, state.heroes[self.seat], threat))

    def wounds(self, state: Delve, roll: i64) -> i64:
        return sum_of(all_effects(self.threat(state).failure), WOUND)

    def throw(self, state: Delve, roll: i64) -> Throw:
        return Throw(self.threat(state).score, roll, 0)

    def resolve(self, state: Delve, roll: i64) -> None:
        hero, threat = state.heroes[self.seat], self.threat(state)
        added = threat_bonus(state, hero, threat)
        passes = roll >= threat.needed_roll(added)
        if state.heard:
            of_score = [] if threat.score == DIE_ALONE else score_aids(state, hero, threat.score)
            state.tell_of(
                hero,
                "passed" if passes else "failed",
                what=self.what(),
                card=self.source(state).id,
                roll=roll,
                score=None if threat.score == DIE_ALONE else SCORES[threat.score],
                bonus=added,
                aids=of_score + aids(state, hero, threat.modifier, AT_EASE, throw_before(threat)),
                total=roll + added,
                target=threat.target,
            )
        if passes:
            self.passed(state)
        else:
            self.failed(state)
        trigger(state, hero, ON_PASS if passes else ON_FAIL, AT_EASE, Throw(threat.score, roll, 0))
