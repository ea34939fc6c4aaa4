"""Chances to win, by the weights in weights.json."""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files
from math import log
from typing import Any

from lonetable.bots.evaluation import Evaluation
from lonetable.games.dungeon.bots.best.features import Surveyor, flag
from lonetable.games.dungeon.bots.best.work import Work
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.games.dungeon.rules.state import Delve


def evaluations_from(weights: dict[str, Any]) -> dict[str, Evaluation]:
    """`classic` and `boss` judge a hero alone, for choosing. Each mode's turns that into the chance that is shown."""
    return {name: Evaluation(each) for name, each in weights.items()}


@cache
def stored_evaluations() -> dict[str, Evaluation]:
    text = (files("lonetable.games.dungeon.bots.best") / "weights.json").read_text(encoding="utf-8")
    return evaluations_from(json.loads(text))


def log_odds(chance: float) -> float:
    return log((chance + 1e-9) / (1 - chance + 1e-9))


class Judge:
    def __init__(self, game: Dungeon, evaluations: dict[str, Evaluation]) -> None:
        self.surveyor = Surveyor(game)
        self.evaluations = evaluations
        self.lone = evaluations["boss" if game.is_boss else "classic"]
        self.looks_left = 0  # positions that the present decision may still judge

    def alone(self, state: Delve, seat: int) -> float:
        """The hero's chance if nobody else were in the dungeon. It ranks positions well, but is too gloomy to show."""
        self.looks_left -= 1
        hero, outcome = state.heroes[seat], state.outcome
        if outcome is not None:
            return flag(seat in outcome.winners)
        return 0.0 if hero.life == 0 else self.lone.chance(self.surveyor.features(state, hero))

    def chance(self, state: Delve, seat: int) -> float:
        game = state.game
        if not game.is_versus:
            return self.evaluations["solo" if game.seats == 1 else "coop"].chance(self.party_features(state))
        claims = [
            0.0 if hero.life == 0 else self.evaluations["versus"].chance(self.race_features(state, hero))
            for hero in state.heroes
        ]
        return claims[seat] / max(1e-9, sum(claims))

    def standing(self, state: Delve, hero: Hero) -> list[float]:
        """Their chance alone comes first, so that standings sort by it."""
        atlas, chance = self.surveyor.atlas(state, hero), self.alone(state, int(hero.seat))
        work = Work(state, hero, atlas)
        return [
            chance,
            max(-6.0, min(6.0, log_odds(chance))),
            log(float(hero.life)),
            atlas.kit.encounter,
            float(work.quests),
            log(1 + work.walk / 30),
            work.draws,
            flag(hero.seat == state.seat),
        ]

    def others(self, state: Delve, standings: list[list[float]]) -> list[float]:
        """The strongest of these heroes, how many they are, and the chance that all of them would fail."""
        failure = 1.0
        for standing in standings:
            failure *= 1 - standing[0]
        strongest = max(standings) if standings else [0.0] * 8
        return [*strongest, float(len(standings)), failure, flag(state.game.is_boss)]

    def party_features(self, state: Delve) -> list[float]:
        standings = sorted([self.standing(state, hero) for hero in state.heroes if hero.life > 0])
        return standings[-1] + self.others(state, standings[:-1])

    def race_features(self, state: Delve, hero: Hero) -> list[float]:
        rivals = [self.standing(state, other) for other in state.heroes if other is not hero and other.life > 0]
        return self.standing(state, hero) + self.others(state, rivals)
