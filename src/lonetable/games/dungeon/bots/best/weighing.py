"""A chance to win for any choice, by the measures that the planner chooses by. Nothing is sampled."""

from __future__ import annotations

from math import exp

from lonetable.core.actions import Action
from lonetable.games.dungeon.bots.best.evaluator import Evaluator, log_odds
from lonetable.games.dungeon.bots.best.fighting import chance_after
from lonetable.games.dungeon.bots.best.free_actions import (
    best_free_action,
    gain_at,
    is_free_action,
    is_restock,
    merit_after,
    with_effects,
)
from lonetable.games.dungeon.bots.best.travel import LOG_ODDS, choose_goal, goals_of, nearest_goal, placing_merit
from lonetable.games.dungeon.rules.building import JoinLocation
from lonetable.games.dungeon.rules.encounters import WARD
from lonetable.games.dungeon.rules.fights import ChooseInFight
from lonetable.games.dungeon.rules.moving import Move
from lonetable.games.dungeon.rules.quests import Attempt
from lonetable.games.dungeon.rules.shop import Drop, GearAction
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.turn import ChooseAction
from lonetable.games.dungeon.rules.using import Use


def chance_from(merit: float) -> float:
    return 1 / (1 + exp(-max(-30.0, merit)))


def merit_of(evaluator: Evaluator, state: Delve, action: Action) -> float:
    """Rate a choice in log-odds, for the hero whose turn it is."""
    seat = int(state.seat)
    if isinstance(state.step, ChooseInFight):
        return log_odds(chance_after(evaluator, state, action))
    now = log_odds(evaluator.alone(state, seat))
    if isinstance(action, JoinLocation):
        return now + placing_merit(evaluator, state, action) / LOG_ODDS
    if isinstance(action, Move):
        return now - way_lost(evaluator, state, action) / LOG_ODDS
    is_gift = isinstance(action, Attempt) and action.offering is not None
    if not (is_gift or action is WARD or isinstance(action, (GearAction, Use))) or is_restock(action):
        return now
    done = log_odds(evaluator.alone(with_effects(state, action), seat))
    return max(done, merit_after(evaluator, state, action)) if isinstance(action, Drop) else done


def way_lost(evaluator: Evaluator, state: Delve, move: Move) -> float:
    """Return what the move adds to the walk to the next goal, be it a quest, a shop or a healer."""
    hero, here = state.hero(), int(state.hero().place)
    paths, there = evaluator.extractor.paths(state, hero), int(state.layout.link(hero.place, move.side))
    goals, step = goals_of(state, hero, paths), paths.step(here, move.side)
    if not goals:
        return 0.0
    goal = choose_goal(evaluator, state, paths, goals)
    to_work = nearest_goal(paths, there, goals)[1]
    if goal == nearest_goal(paths, here, goals)[0]:
        return float(step + to_work - nearest_goal(paths, here, goals)[1])
    onward = nearest_goal(paths, goal, goals)[1] - LOG_ODDS * gain_at(evaluator, state, goal)
    return step + min(to_work - onward, paths.cost(there, goal)) - paths.cost(here, goal)


def merits_of(evaluator: Evaluator, state: Delve, actions: list[Action], budget: int) -> list[float]:
    """Rate each choice. One that leaves the best free action open gets its gain too; a move or an attempt does not."""
    evaluator.budget_left = budget
    gain = 0.0
    if isinstance(state.step, ChooseAction):
        free_action, gain = best_free_action(evaluator, state, actions)
        gain = 0.0 if free_action is None else gain
    merits: list[float] = []
    for action in actions:
        evaluator.budget_left = budget
        is_open = not isinstance(action, (Move, Attempt)) and not is_free_action(state, action)
        merits.append(merit_of(evaluator, state, action) + (gain if is_open else 0.0))
    return merits
