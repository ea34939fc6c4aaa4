"""The small choices that open and close each turn, made as `steady` makes them."""

from lonetable.core.actions import PASS, Action
from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand.bots.steady.bot import Steady, choose_preparation
from lonetable.games.dead_mans_hand.rules.initiative import ChoosePreparation, GiveCard, KeepEither, Trade
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.turn import ChooseModel, ChooseRelief


def routine_choice(state: Showdown) -> Action | None:
    """Return the choice if this step is routine. A card from the hand is never spent unasked."""
    if isinstance(state.step, GiveCard | KeepEither | ChooseModel | ChooseRelief):
        return Steady(state.game).choose(state, Rng(0))
    if not isinstance(state.step, ChoosePreparation):
        return None
    legal = state.legal()
    free = choose_preparation(state, [action for action in legal if not isinstance(action, Trade)])
    return None if free is PASS and choose_preparation(state, legal) is not PASS else free
