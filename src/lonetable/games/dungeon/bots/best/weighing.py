"""A chance to win after each choice of a hero's turn. Nothing is sampled, and the advice plays no part."""

from __future__ import annotations

from lonetable.bots.evaluation import from_log_odds, log_odds
from lonetable.bots.thinker import Budget
from lonetable.core.actions import Action
from lonetable.games.dungeon.bots.best.evaluator import Evaluator
from lonetable.games.dungeon.bots.best.fighting import FightTree
from lonetable.games.dungeon.bots.best.forks import played_through
from lonetable.games.dungeon.bots.best.free_actions import (
    best_free_action,
    gain_at,
    is_restock,
    purchases_after,
)
from lonetable.games.dungeon.bots.best.travel import LOG_ODDS, choose_goal, goals_of, nearest_goal
from lonetable.games.dungeon.chances.lookahead import after
from lonetable.games.dungeon.rules.encounters import WARD
from lonetable.games.dungeon.rules.fights import ChooseInFight
from lonetable.games.dungeon.rules.moving import Move
from lonetable.games.dungeon.rules.quests import Attempt
from lonetable.games.dungeon.rules.shop import Drop, GearAction
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.using import Use


def chance_in_turn(evaluator: Evaluator, state: Delve, action: Action, idle: float) -> float:
    """Judge the position after a choice. `idle` is for one that changes nothing that the estimate can see."""
    seat, done = int(state.seat), after(state, action)
    if done.outcome is not None:
        return evaluator.chance(done, seat)
    if isinstance(action, Move):  # the position's estimate already allows for the shortest way and its dangers
        return from_log_odds(log_odds(evaluator.chance(state, seat)) - way_lost(evaluator, state, action) / LOG_ODDS)
    if isinstance(action, Attempt):
        return evaluator.chance(state if action.offering is None else done, seat)
    if not (action is WARD or isinstance(action, (GearAction, Use))) or is_restock(action):
        return idle
    if isinstance(action, Use):
        return sum([share * evaluator.chance(result, seat) for share, result in played_through(done)])
    bought = purchases_after(state, done) if isinstance(action, Drop) else []
    return max([evaluator.chance(each, seat) for each in [done, *bought]])


def way_lost(evaluator: Evaluator, state: Delve, move: Move) -> float:
    """Return what the move adds to the walk to the next goal, be it a quest, a shop or a healer."""
    hero, here = state.hero(), int(state.hero().place)
    paths, there = evaluator.extractor.paths(state, hero), int(state.layout.link(hero.place, move.side))
    goals, step = goals_of(evaluator, state, hero, paths), paths.step(here, move.side)
    if not goals:
        return 0.0
    goal = choose_goal(evaluator, state, paths, goals)
    to_work = nearest_goal(paths, there, goals)[1]
    if goal == nearest_goal(paths, here, goals)[0]:
        return float(step + to_work - nearest_goal(paths, here, goals)[1])
    onward = nearest_goal(paths, goal, goals)[1] - LOG_ODDS * gain_at(evaluator, state, goal)
    return step + min(to_work - onward, paths.cost(there, goal)) - paths.cost(here, goal)


def chances_after(evaluator: Evaluator, state: Delve, actions: list[Action], budget: Budget) -> list[float]:
    """Rate each choice. One that only leaves the best free action open, such as ending the turn, counts as that."""
    evaluator.budget = Budget(budget.steps, budget.seconds)
    if isinstance(state.step, ChooseInFight):
        return FightTree(evaluator, state, actions, is_shown=True).chances
    free_action, idle = best_free_action(evaluator, state, state.legal())[0], evaluator.chance(state, int(state.seat))
    if free_action is not None:
        idle = chance_in_turn(evaluator, state, free_action, idle)
    chances: list[float] = []
    for action in actions:
        evaluator.budget = Budget(budget.steps)
        chances.append(chance_in_turn(evaluator, state, action, idle))
    return chances
