"""The `steady` bot's choice at each kind of decision."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from lonetable.bots.bot import Bot
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.core.state import State
from lonetable.games.dead_mans_hand.bots.steady.acting import choose_move, choose_plan, choose_target
from lonetable.games.dead_mans_hand.bots.steady.cardplay import choose_duck, choose_reply, is_worth_cancelling
from lonetable.games.dead_mans_hand.bots.steady.scoring import BestShot, model_worth
from lonetable.games.dead_mans_hand.rules.activation import ChoosePlan, ChooseTarget
from lonetable.games.dead_mans_hand.rules.arrivals import MayCall
from lonetable.games.dead_mans_hand.rules.blackjack import BLACKJACK, total_of
from lonetable.games.dead_mans_hand.rules.choosing_town import NEW_TOWN, ChooseTown
from lonetable.games.dead_mans_hand.rules.duel import HIT, STAND, HitOrStand
from lonetable.games.dead_mans_hand.rules.initiative import ChoosePreparation, Give, GiveCard, Redraw, Swap, Trade
from lonetable.games.dead_mans_hand.rules.moving import ChooseMove
from lonetable.games.dead_mans_hand.rules.opening import ChooseEnd
from lonetable.games.dead_mans_hand.rules.pieces import Model
from lonetable.games.dead_mans_hand.rules.prologue import ChooseRoad
from lonetable.games.dead_mans_hand.rules.replies import ChooseDuck, Reply
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import ACE
from lonetable.games.dead_mans_hand.rules.tricks import MayCancel
from lonetable.games.dead_mans_hand.rules.turn import ChooseRelief, Relieve


class Steady(Bot):
    def decide(self, state: State, rng: Rng) -> Action:
        """Choose on the real state. It never reads a rival's cards, so the copy would only cost time."""
        return self.choose(cast(Showdown, state), rng)

    def choose(self, state: Showdown, rng: Rng) -> Action:
        step, legal = state.step, state.legal()
        if len(legal) == 1:
            return legal[0]
        if isinstance(step, ChooseMove):
            return choose_move(state, legal)
        if isinstance(step, ChoosePlan):
            return choose_plan(state, legal)
        if isinstance(step, ChooseTarget):
            return choose_target(state, legal)
        if isinstance(step, Reply):
            return choose_reply(state, legal)
        if isinstance(step, ChooseDuck):
            return choose_duck(state, legal)
        if isinstance(step, GiveCard):
            by_need = sorted(legal, key=lambda action: int(urgency(state, state.model(cast(Give, action).model))))
            return by_need[-1 if state.game.haste(step.card) >= 8 else 0]
        if isinstance(step, ChoosePreparation):
            return choose_preparation(state, legal)
        if isinstance(step, ChooseRelief):
            return max(legal, key=lambda action: int(frailty(state.model(cast(Relieve, action).model))))
        if isinstance(step, HitOrStand):
            return HIT if should_hit(state, step.seat) else STAND
        if isinstance(step, MayCall) or (isinstance(step, MayCancel) and is_worth_cancelling(state)):
            return legal[1]
        if isinstance(step, ChooseTown):
            ready = [action for action in legal if action.words() != ["town", NEW_TOWN]]
            return legal[0] if state.town_id else ready[rng.below(len(ready))]
        if isinstance(step, (ChooseEnd, ChooseRoad)):
            return legal[rng.below(len(legal))]
        return legal[0]  # the ready gang, the first place offered, the higher card, coming out of hiding


def urgency(state: Showdown, model: Model) -> i64:
    """Estimate how much a model gains by acting early."""
    return 2 * BestShot(state, model, model.spot, 0).worth + model_worth(model) // 10


def frailty(model: Model) -> i64:
    return model_worth(model) // (model.recruit.rank.hits - model.markers)


def choose_preparation(state: Showdown, legal: list[Action]) -> Action:
    best, most, haste = legal[0], 0, state.game.haste
    for action in legal:
        gain = 0
        if isinstance(action, Swap):
            model = state.model(action.model)
            first = state.model(state.sides[model.seat].first)
            gain = int((haste(first.card) - haste(model.card)) * (urgency(state, model) - urgency(state, first)))
        elif isinstance(action, Redraw):
            model = state.model(action.model)
            gain = int((ACE - haste(model.card)) * urgency(state, model))
        elif isinstance(action, Trade):
            model = state.model(action.model)
            gain = int((haste(action.card) - haste(model.card)) * urgency(state, model)) - 2500  # it is once a game
        if gain > most:
            best, most = action, gain
    return best


def should_hit(state: Showdown, seat: i64) -> bool:
    """Say whether to take a card: only while a bust is unlikely, and never against a bust."""
    hand, deck = state.duel[seat], state.sides[seat].deck
    if state.duel[1 - seat].is_bust() or hand.total() >= 18:
        return False
    cards = deck.cards() or state.sides[seat].discards
    busts = len([card for card in cards if total_of(hand.cards() + [card]) > BLACKJACK])
    return 2 * busts < len(cards)
