"""The `novice` bot. It forgets its cards and replies, walks in the open, and shoots at anyone in sight."""

from __future__ import annotations

from typing import Any, Final

from lonetable.bots.novice import Learner
from lonetable.core.actions import PASS, Action
from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand.bots.steady.acting import SpotScorer, choose_plan
from lonetable.games.dead_mans_hand.bots.steady.bot import Steady
from lonetable.games.dead_mans_hand.rules.activation import ChoosePlan, Shoot
from lonetable.games.dead_mans_hand.rules.duel import HitOrStand
from lonetable.games.dead_mans_hand.rules.initiative import GiveCard
from lonetable.games.dead_mans_hand.rules.moving import Charge, Move
from lonetable.games.dead_mans_hand.rules.replies import Reply
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.tricks import MayCancel, Play

DOUBTFUL_TOTALS: Final = [14, 15, 16, 17, 18]  # in the duel


class Novice(Learner):
    def __init__(self, game: Any) -> None:
        super().__init__(game, Steady(game))

    def slips(self, state: Showdown, sound: Action, rng: Rng) -> list[Action]:
        step, legal = state.step, state.legal()
        if isinstance(step, (Reply, MayCancel)):
            return [PASS]
        if isinstance(step, ChoosePlan) and isinstance(sound, Play):
            return [choose_plan(state, [each for each in legal if not isinstance(each, Play)])]
        if isinstance(step, GiveCard):
            return legal
        if isinstance(step, HitOrStand):
            return legal if int(state.duel[step.seat].total()) in DOUBTFUL_TOTALS else []
        if isinstance(sound, Shoot):
            return [
                each for each in legal if isinstance(each, Shoot) and not state.is_brawling(state.model(each.target))
            ]
        return careless_moves(state, legal) if isinstance(sound, Move) else []


def careless_moves(state: Showdown, legal: list[Action]) -> list[Action]:
    """List the moves that close in on the enemy, whatever the danger. A model with an objective keeps to it."""
    scorer = SpotScorer(state)
    if scorer.objective is not None or scorer.post is not None:
        return []
    moves = [each for each in legal if isinstance(each, Move) and not isinstance(each, Charge)]
    return [move for move in moves if 2 * scorer.progress(move.path.end) >= move.path.length]
