"""Chances to win, by the weights in weights.json."""

from __future__ import annotations

from functools import cache
from math import log
from typing import Any

from lonetable.bots.evaluation import Evaluation, flag, log_odds, stored_weights
from lonetable.bots.thinker import Budget
from lonetable.games.dungeon.bots.best.features import FeatureExtractor
from lonetable.games.dungeon.bots.best.work import RemainingWork
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.games.dungeon.rules.state import Delve


def evaluations_from(weights: dict[str, Any]) -> dict[str, Evaluation]:
    """Build an evaluation for each set of weights.

    `classic` and `boss` rate one hero alone, and are used to choose. `solo`, `coop`, `versus` and `last_alive` turn
    those ratings into the chance that is shown.
    """
    return {name: Evaluation(each) for name, each in weights.items()}


@cache
def stored_evaluations() -> dict[str, Evaluation]:
    return evaluations_from(stored_weights("lonetable.games.dungeon.bots.best"))


class Evaluator:
    def __init__(self, game: Dungeon, evaluations: dict[str, Evaluation]) -> None:
        self.extractor = FeatureExtractor(game)
        self.evaluations = evaluations
        self.lone = evaluations["boss" if game.is_boss else "classic"]
        self.budget = Budget(0)  # of the present decision, in positions judged
        self.handicaps = [[0.0] * 3 for _ in range(game.seats)]  # by seat, as `Thinker.handicap` gives them

    def has_steps(self) -> bool:
        return self.budget.spent < self.budget.steps

    def alone(self, state: Delve, seat: int) -> float:
        """Return the hero's chance if nobody else were in the dungeon. It ranks well, but is too low to show."""
        self.budget.spent += 1
        hero, outcome = state.heroes[seat], state.outcome
        if outcome is not None:
            return flag(seat in outcome.winners)
        return 0.0 if hero.life == 0 else self.lone.chance(self.extractor.features(state, hero))

    def chance(self, state: Delve, seat: int) -> float:
        """Return the chance that is shown."""
        game, outcome = state.game, state.outcome
        if outcome is not None:
            return flag(seat in outcome.winners)
        if not game.is_versus:
            return self.evaluations["solo" if game.seats == 1 else "coop"].chance(self.party_features(state))
        race = self.evaluations["last_alive" if game.last_alive_wins else "versus"]
        claims = [0.0 if hero.life == 0 else race.chance(self.race_features(state, hero)) for hero in state.heroes]
        # With `last_alive` someone wins. Without it all may fail, so the claims need only not pass 1 together.
        return claims[seat] / max(1e-9 if game.last_alive_wins else 1.0, sum(claims))

    def standing(self, state: Delve, hero: Hero) -> list[float]:
        """Describe one hero in a few numbers. Their chance alone comes first, so that standings sort by it."""
        paths, chance = self.extractor.paths(state, hero), self.alone(state, int(hero.seat))
        work = RemainingWork(state, hero, paths)
        return [
            chance,
            max(-6.0, min(6.0, log_odds(chance))),
            log(float(hero.life)),
            paths.loadout.encounter,
            float(work.quests),
            log(1 + work.walk / 30),
            work.draws,
            flag(hero.seat == state.seat),
            *self.handicaps[hero.seat],
        ]

    def others(self, state: Delve, standings: list[list[float]]) -> list[float]:
        """Describe a group by its strongest hero, its size, and the chance that all of them would fail."""
        failure = 1.0
        for standing in standings:
            failure *= 1 - standing[0]
        strongest = max(standings) if standings else [0.0] * 11
        return [*strongest, float(len(standings)), failure, flag(state.game.is_boss)]

    def party_features(self, state: Delve) -> list[float]:
        standings = sorted([self.standing(state, hero) for hero in state.heroes if hero.life > 0])
        return standings[-1] + self.others(state, standings[:-1])

    def race_features(self, state: Delve, hero: Hero) -> list[float]:
        rivals = [self.standing(state, other) for other in state.heroes if other is not hero and other.life > 0]
        return self.standing(state, hero) + self.others(state, rivals)
