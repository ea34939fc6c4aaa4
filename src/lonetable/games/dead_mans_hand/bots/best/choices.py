"""Every choice at a decision, with its worth in points."""

from __future__ import annotations

from typing import Final, cast

from lonetable.bots.thinker import Budget
from lonetable.core.actions import Action
from lonetable.games.dead_mans_hand.bots.best.acting import MoveChoice, plan_worths, target_worth
from lonetable.games.dead_mans_hand.bots.best.cardplay import urgency
from lonetable.games.dead_mans_hand.bots.best.forecast import FlankCache, Forecast
from lonetable.games.dead_mans_hand.bots.best.gangs import Recruiter
from lonetable.games.dead_mans_hand.bots.best.planner import Planner
from lonetable.games.dead_mans_hand.bots.best.positions import PositionScorer
from lonetable.games.dead_mans_hand.bots.best.replying import EnemyAttack, cancel_worth
from lonetable.games.dead_mans_hand.bots.best.setting_up import gang_worths, more_places, place_worths
from lonetable.games.dead_mans_hand.bots.best.tuning import Tuning
from lonetable.games.dead_mans_hand.rules.activation import ChoosePlan, ChooseTarget
from lonetable.games.dead_mans_hand.rules.initiative import Give, Keep, Redraw, Swap, Trade
from lonetable.games.dead_mans_hand.rules.moving import ChooseMove
from lonetable.games.dead_mans_hand.rules.mustering import ChooseGang
from lonetable.games.dead_mans_hand.rules.placing import ChoosePlace, PlaceModel
from lonetable.games.dead_mans_hand.rules.replies import ChooseDuck, DuckMove, Reply
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.tricks import Cancel
from lonetable.games.dead_mans_hand.rules.turn import Activate, Relieve

MIDDLING_CARD: Final = 7.5
TRADE_KEPT: Final = 0.5  # a trade is once a game


class Choices:
    """The actions and their worths. Those that the bot can't judge, such as towns and ends, all get 0."""

    def __init__(
        self, state: Showdown, tuning: Tuning, flanks: FlankCache, budget: Budget, also: Action | None
    ) -> None:
        step, legal = state.step, state.legal()
        self.actions = actions = with_action(legal, also)
        if isinstance(step, (ChoosePlan, ChooseMove, ChooseTarget)):
            planner = Planner(PositionScorer(state, state.act.model, tuning, flanks, budget))
            if isinstance(step, ChoosePlan):
                self.worths = plan_worths(state, planner, actions, also)
            elif isinstance(step, ChooseTarget):
                self.worths = [target_worth(state, planner, action) for action in actions]
            else:
                move_choice = MoveChoice(state, planner)
                self.actions = with_action(distinct(legal + move_choice.first_moves()), also)
                self.worths = move_choice.worths(self.actions, len(legal), also)
        elif isinstance(step, ChooseGang):
            recruiter = Recruiter(state)
            self.actions = with_action(distinct([recruiter.hire(), *legal]), also)
            self.worths = gang_worths(recruiter, self.actions)
        elif isinstance(step, ChoosePlace):
            self.actions = with_action(distinct(legal + more_places(state, step, cast(PlaceModel, legal[0]))), also)
            self.worths = place_worths(state, self.actions, tuning, flanks, budget)
        elif state.round == 0:
            self.worths = [0.0] * len(actions)
        elif isinstance(step, Reply):
            attack = EnemyAttack(Forecast(state, tuning, flanks))
            self.worths = [attack.worth(action, budget) for action in actions]
        elif isinstance(step, ChooseDuck):
            attack = EnemyAttack(Forecast(state, tuning, flanks))
            scorer = attack.duck_scorer(budget)
            moves = scorer.start.moves + 1
            self.worths = [
                attack.duck(scorer, scorer.position(each.path, moves)) if isinstance(each, DuckMove) else 0.0
                for each in actions
            ]
        else:
            forecast = Forecast(state, tuning, flanks)
            self.worths = [plain_worth(forecast, action) for action in actions]


def with_action(actions: list[Action], also: Action | None) -> list[Action]:
    """Add `also` to the actions, in place of one with the same words."""
    if also is None:
        return actions
    text = also.text()
    return distinct([also if action.text() == text else action for action in actions] + [also])


def plain_worth(forecast: Forecast, action: Action) -> float:
    state, haste, rank = forecast.state, forecast.tuning.haste, forecast.state.game.haste
    if isinstance(action, Cancel):
        return cancel_worth(forecast)
    if isinstance(action, Relieve):
        fighter = forecast.fighter(action.model)
        return fighter.marker * (1.0 + 1.0 / float(fighter.left))
    if not isinstance(action, (Give, Keep, Trade, Swap, Redraw, Activate)):
        return 0.0
    model = state.model(action.model)
    stake = haste * urgency(forecast, forecast.fighter(model.number))
    if isinstance(action, (Give, Keep)):
        return stake * (float(rank(action.card)) - MIDDLING_CARD)
    if isinstance(action, Trade):
        return stake * float(rank(action.card) - rank(model.card)) - TRADE_KEPT
    if isinstance(action, Swap):
        first = state.model(state.sides[model.seat].first)
        lead = stake - haste * urgency(forecast, forecast.fighter(first.number))
        return lead * float(rank(first.card) - rank(model.card))
    if isinstance(action, Redraw):
        deck = state.sides[model.seat].deck.cards() or state.sides[model.seat].discards
        return stake * sum([max(0, int(rank(card) - rank(model.card))) for card in deck]) / max(1, len(deck))
    return stake


def distinct(actions: list[Action]) -> list[Action]:
    by_text: dict[str, Action] = {}
    for action in actions:
        by_text.setdefault(action.text(), action)
    return list(by_text.values())
