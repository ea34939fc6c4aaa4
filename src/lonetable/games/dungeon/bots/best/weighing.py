"""A chance to win for any choice, by the measures that the planner chooses by. Nothing is sampled."""

from __future__ import annotations

from math import exp

from lonetable.core.actions import Action
from lonetable.games.dungeon.bots.best.errands import best_errand, gain_at, is_errand, is_restock, made, merit_after
from lonetable.games.dungeon.bots.best.fighting import chance_after
from lonetable.games.dungeon.bots.best.judge import Judge, log_odds
from lonetable.games.dungeon.bots.best.travel import LOG_ODDS, choose_goal, goals_of, nearest_goal, placing_merit
from lonetable.games.dungeon.rules.building import Place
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


def merit_of(judge: Judge, state: Delve, action: Action) -> float:
    """In log-odds, for the hero whose turn it is."""
    seat = int(state.seat)
    if isinstance(state.step, ChooseInFight):
        return log_odds(chance_after(judge, state, action))
    now = log_odds(judge.alone(state, seat))
    if isinstance(action, Place):
        return now + placing_merit(judge, state, action) / LOG_ODDS
    if isinstance(action, Move):
        return now - way_lost(judge, state, action) / LOG_ODDS
    is_gift = isinstance(action, Attempt) and action.offering is not None
    if not (is_gift or action is WARD or isinstance(action, (GearAction, Use))) or is_restock(action):
        return now
    done = log_odds(judge.alone(made(state, action), seat))
    return max(done, merit_after(judge, state, action)) if isinstance(action, Drop) else done


def way_lost(judge: Judge, state: Delve, move: Move) -> float:
    """What the step adds to the way to work, or to the shop or healer that the hero should visit first."""
    hero, here = state.hero(), int(state.hero().place)
    atlas, there = judge.surveyor.atlas(state, hero), int(state.layout.link(hero.place, move.side))
    goals, step = goals_of(state, hero, atlas), atlas.step(here, move.side)
    if not goals:
        return 0.0
    goal = choose_goal(judge, state, atlas, goals)
    to_work = nearest_goal(atlas, there, goals)[1]
    if goal == nearest_goal(atlas, here, goals)[0]:
        return float(step + to_work - nearest_goal(atlas, here, goals)[1])
    onward = nearest_goal(atlas, goal, goals)[1] - LOG_ODDS * gain_at(judge, state, goal)
    return step + min(to_work - onward, atlas.cost(there, goal)) - atlas.cost(here, goal)


def merits_of(judge: Judge, state: Delve, actions: list[Action], looks: int) -> list[float]:
    """An errand that a choice leaves open counts for it too. Only a step or a quest forgoes one."""
    judge.looks_left = looks
    gain = 0.0
    if isinstance(state.step, ChooseAction):
        errand, gain = best_errand(judge, state, actions)
        gain = 0.0 if errand is None else gain
    merits: list[float] = []
    for action in actions:
        judge.looks_left = looks
        is_open = not isinstance(action, (Move, Attempt)) and not is_errand(state, action)
        merits.append(merit_of(judge, state, action) + (gain if is_open else 0.0))
    return merits
