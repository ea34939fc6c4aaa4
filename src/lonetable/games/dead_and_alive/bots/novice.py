"""The `novice` bot. It grabs any weapon, fights when it should flee, and takes any step towards the exit."""

from __future__ import annotations

from typing import Any

from lonetable.bots.novice import Learner
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.games.dead_and_alive.bots.steady import Steady
from lonetable.games.dead_and_alive.rules.explore import Move
from lonetable.games.dead_and_alive.rules.fight import PUNCH, Attack, Flee
from lonetable.games.dead_and_alive.rules.state import Crossing


class Novice(Learner):
    def __init__(self, game: Any) -> None:
        super().__init__(game, Steady(game))

    def slips(self, state: Crossing, sound: Action, rng: Rng) -> list[Action]:
        legal = state.legal()
        if isinstance(sound, (Attack, Flee)):
            return [each for each in legal if isinstance(each, Attack) and each is not PUNCH] or [PUNCH]
        if isinstance(sound, Move):
            return [each for each in legal if isinstance(each, Move) and is_onward(each)]
        return []


def is_onward(move: Move) -> bool:
    return move.direction.rows <= 0 and move.direction.columns <= 0
