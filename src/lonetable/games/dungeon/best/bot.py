"""The `best` bot."""

from __future__ import annotations

from math import exp
from typing import Any

from lonetable.bots.search import Search
from lonetable.games.dungeon.pieces import Hero
from lonetable.games.dungeon.state import Delve
from lonetable.games.dungeon.steady.bot import Steady


class Best(Search):
    def __init__(self, game: Any) -> None:
        super().__init__(game, 300, Steady(game))
        self.doubt = 2.0

    def estimate(self, state: Delve, seat: int) -> float:
        if state.round == 0:
            return 0.5
        lead = standing(state.heroes[seat])
        if state.game.is_versus:
            lead -= max([standing(hero) for hero in state.heroes if hero.seat != seat])
        return 1 / (1 + exp(-lead))

    def is_far_enough(self, start: Delve, state: Delve, steps: int) -> bool:
        return steps >= 15


def standing(hero: Hero) -> float:
    return 0.5 * (int(hero.life) - 6) + 0.15 * int(hero.glory) + 1.1 * int(hero.quests) + 0.3 * len(hero.gear) - 0.5
