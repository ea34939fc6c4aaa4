"""The `best` bot."""

from __future__ import annotations

from math import exp
from typing import Any

from lonetable.bots.search import Search
from lonetable.games.dead_mans_hand.pieces import OUT
from lonetable.games.dead_mans_hand.state import Showdown
from lonetable.games.dead_mans_hand.steady.bot import Steady


class Best(Search):
    def __init__(self, game: Any) -> None:
        super().__init__(game, 300, Steady(game))

    def estimate(self, state: Showdown, seat: int) -> float:
        lead = 0.0
        for model in state.models if state.round > 0 else []:
            if model.status != OUT:
                worth = float(3 + model.recruit.rep) * (1 - 0.5 * int(model.markers) / int(model.recruit.rank.hits))
                lead += worth if model.seat == seat else -worth
        return 1 / (1 + exp(-lead / 8))

    def is_far_enough(self, start: Showdown, state: Showdown, steps: int) -> bool:
        return steps >= 30
