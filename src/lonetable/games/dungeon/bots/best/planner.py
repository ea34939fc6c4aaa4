"""The `best` bot's choice at each kind of decision. Its budget is a count of positions evaluated."""

from __future__ import annotations

from typing import Final, cast

from lonetable.bots.bot import Bot
from lonetable.bots.evaluation import log_odds
from lonetable.bots.thinker import Budget
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.games.dungeon.bots.best.evaluator import Evaluator
from lonetable.games.dungeon.bots.best.fighting import choose_in_fight
from lonetable.games.dungeon.bots.best.forks import mean_alone, results_after
from lonetable.games.dungeon.bots.best.free_actions import (
    best_free_action,
    has_effect,
    is_restock,
    is_worth_restocking,
    merit,
    merit_after,
    with_effects,
)
from lonetable.games.dungeon.bots.best.travel import choose_goal, goals_of, placing_merit
from lonetable.games.dungeon.bots.steady.bot import Steady, before_travel
from lonetable.games.dungeon.bots.steady.free_actions import is_good_trade, is_worth_using
from lonetable.games.dungeon.bots.steady.resting import is_ready_for, should_rest
from lonetable.games.dungeon.bots.steady.short_cuts import portal_towards
from lonetable.games.dungeon.chances.lookahead import after, is_fatal
from lonetable.games.dungeon.rules.building import JoinLocation, PlaceLocation
from lonetable.games.dungeon.rules.cards import ENTRANCE
from lonetable.games.dungeon.rules.fights import FIGHT, ChooseInFight, Fight
from lonetable.games.dungeon.rules.forks import ChooseEffect
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.moving import MOVES, Move
from lonetable.games.dungeon.rules.opening import ChooseFirstCard
from lonetable.games.dungeon.rules.quests import Attempt
from lonetable.games.dungeon.rules.replies import ChooseReply
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.trading import Trade
from lonetable.games.dungeon.rules.turn import END, ChooseAction
from lonetable.games.dungeon.rules.using import Use
from lonetable.games.dungeon.rules.vocabulary import ATTACH, DETACH, LIFT_WARD, RECALL

LEAST_BUDGET: Final = 20  # with less, it plays as `steady` does
LEAST_SHORT_CUT: Final = 40  # the walking that a recall must save, in hundredths of a life
CLEARLY_BETTER: Final = 0.05  # in log-odds


class Planner(Bot):
    def __init__(self, game: Dungeon, evaluator: Evaluator, steps: int) -> None:
        super().__init__(game)
        self.evaluator = evaluator
        self.steps = steps
        self.seconds = 0.0
        self.steady = Steady(game)

    def choose(self, state: Delve, rng: Rng) -> Action:
        step, legal, evaluator = state.step, state.legal(), self.evaluator
        if len(legal) == 1:
            return legal[0]
        if self.steps < LEAST_BUDGET:
            return self.steady.choose(state, rng)
        evaluator.budget = Budget(self.steps, self.seconds)
        choice: Action | None = None
        if isinstance(step, ChooseInFight):
            choice = choose_in_fight(evaluator, state)
        elif isinstance(step, PlaceLocation):
            choice = best_of(legal, [placing_merit(evaluator, state, cast(JoinLocation, action)) for action in legal])
        elif isinstance(step, ChooseFirstCard):
            choice = self.best_by_effects(state, legal)
        elif isinstance(step, (ChooseReply, ChooseEffect)) and state.round > 0:
            choice = self.answer_card(state, legal, rng)
        elif isinstance(step, ChooseAction):
            choice = winning_recall(state, legal) or self.choose_action(state, legal) or self.steady.choose(state, rng)
            if END in legal and isinstance(choice, (Attempt, Fight, Move)) and is_fatal(state, choice):
                return END
        return choice or self.steady.choose(state, rng)

    def answer_card(self, state: Delve, legal: list[Action], rng: Rng) -> Action:
        """Follow `steady`, which sees more of a card than the evaluation, unless another answer is clearly better."""
        usual, seat = self.steady.choose(state, rng), int(state.step.seat)
        merits = [
            log_odds(mean_alone(self.evaluator, results_after(state, action), seat))
            + (CLEARLY_BETTER if action.text() == usual.text() else 0.0)
            for action in legal
        ]
        return best_of(legal, merits)

    def best_by_effects(self, state: Delve, actions: list[Action]) -> Action:
        seat = int(state.seat)
        return best_of(actions, [self.evaluator.alone(with_effects(state, action), seat) for action in actions])

    def choose_action(self, state: Delve, legal: list[Action]) -> Action | None:
        """Choose a step towards the work that is left. Return None if none is in reach, so that `steady` chooses."""
        hero, evaluator = state.hero(), self.evaluator
        paths = evaluator.extractor.paths(state, hero)
        goals = goals_of(evaluator, state, hero, paths)
        if not goals:
            return None
        first = self.choose_free_action(state, legal) or before_travel(state, hero, legal)
        if first is not None:
            return first
        if hero.points == 0 and not any(place == hero.place for place, _ in goals):
            return END
        goal = choose_goal(evaluator, state, paths, goals)
        if goal == hero.place:
            return self.work_here(state, legal)
        if paths.cost(int(hero.place), goal) - paths.cost(ENTRANCE, goal) >= LEAST_SHORT_CUT:
            for action in legal:
                if has_effect(action, RECALL) and is_improvement(evaluator, state, action):
                    return action
        portal = portal_towards(state, legal, goal)
        if portal is not None:
            return portal
        move = MOVES[paths.first_side(int(hero.place), goal)]
        return move if move in legal and is_ready_for(state, int(state.layout.link(hero.place, move.side))) else END

    def choose_free_action(self, state: Delve, legal: list[Action]) -> Action | None:
        free_action = best_free_action(self.evaluator, state, legal)[0]
        if free_action is not None:
            return free_action
        for action in legal:
            if is_restock(action) and is_worth_restocking(self.evaluator, state, action):
                return action
            if isinstance(action, Use) and is_beyond_evaluation(action) and is_worth_using(state, state.hero(), action):
                return action
            if isinstance(action, Trade) and not action.is_request and is_good_trade(state, action):
                return action
        return None

    def work_here(self, state: Delve, legal: list[Action]) -> Action:
        attempts = [action for action in legal if isinstance(action, Attempt)]
        if not attempts:
            return FIGHT if FIGHT in legal else END
        gifts: list[Action] = [attempt for attempt in attempts if attempt.offering is not None]
        if gifts:
            return self.best_by_effects(state, gifts)
        peaceful = [attempt for attempt in attempts if attempt.card.monster is None]
        return peaceful[0] if peaceful else END if should_rest(state) else attempts[0]


def is_beyond_evaluation(use: Use) -> bool:
    return has_effect(use, ATTACH) or has_effect(use, DETACH) or has_effect(use, LIFT_WARD)


def winning_recall(state: Delve, legal: list[Action]) -> Action | None:
    """Return a recall that wins at once. However short the walk home, it can only be worse."""
    for action in legal:
        if has_effect(action, RECALL):
            outcome = after(state, action).outcome
            if outcome is not None and state.seat in outcome.winners:
                return action
    return None


def is_improvement(evaluator: Evaluator, state: Delve, action: Action) -> bool:
    return merit_after(evaluator, state, action) > merit(evaluator, state, state.seat)


def best_of(actions: list[Action], merits: list[float]) -> Action:
    return actions[merits.index(max(merits))]
