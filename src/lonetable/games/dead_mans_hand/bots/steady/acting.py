"""Declaring a plan, and carrying it out."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.games.dead_mans_hand.bots.steady.cardplay import is_worth_playing
from lonetable.games.dead_mans_hand.bots.steady.goals import goal_of, is_holding_out, objective_of, post_of
from lonetable.games.dead_mans_hand.bots.steady.scoring import BestShot, exposure, model_worth, shot_worth
from lonetable.games.dead_mans_hand.rules.activation import Shoot
from lonetable.games.dead_mans_hand.rules.brawls import brawl_lead
from lonetable.games.dead_mans_hand.rules.footing import open_paths
from lonetable.games.dead_mans_hand.rules.modifiers import (
    PER_AIM,
    PER_EARLIER_SHOT,
    own_modifiers,
    own_shot,
    running_modifier,
)
from lonetable.games.dead_mans_hand.rules.moving import SKIP, Charge, Leave, Mount, Move
from lonetable.games.dead_mans_hand.rules.pieces import AIM, LOADED, MOVE, PER_MARKER, RECOVER, RELOAD, SHOOT, Model
from lonetable.games.dead_mans_hand.rules.plans import Declare
from lonetable.games.dead_mans_hand.rules.scenes.objectives import Task, nearest_task
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.paths import walk
from lonetable.games.dead_mans_hand.rules.town.spots import STRIDE, Spot
from lonetable.games.dead_mans_hand.rules.tricks import Play

LEAVING: Final = 100_000
DESERTING: Final = -100_000


def best_shot_after(state: Showdown, model: Model, moves: i64) -> BestShot:
    best = BestShot(state, model, model.spot, model.moves + moves)
    for path in open_paths(state, model, moves * model.stride()) if moves > 0 else []:
        best_shot = BestShot(state, model, path.end, model.moves + moves, best.worth)
        if best_shot.worth > best.worth:
            best = best_shot
    return best


def has_enemy_within(state: Showdown, model: Model, reach: i64) -> bool:
    return any(model.spot.is_within(enemy.spot, reach) for enemy in state.enemies(model.seat))


class Outlook:
    """A model's danger, its objective, and its best shot from here, after one move and after two."""

    def __init__(self, state: Showdown, model: Model) -> None:
        self.best_shots = [best_shot_after(state, model, 0)]
        for moves in (1, 2):
            is_needed = moves == 1 or self.best_shots[1].worth == 0
            is_near = has_enemy_within(state, model, model.recruit.weapon.long + moves * model.stride())
            self.best_shots.append(
                best_shot_after(state, model, moves) if is_needed and is_near else self.best_shots[-1]
            )
        self.danger = exposure(state, model, model.spot)
        self.objective = objective_of(state, model)


def plan_worth(state: Showdown, model: Model, plan: list[int], outlook: Outlook) -> i64:
    """Score a plan. It counts the penalties for repeats and markers even where a knack lifts them."""
    worth: i64 = 0
    moves, aims, shots, markers = 0, 0, 0, model.markers
    running = running_modifier(plan.count(MOVE))
    needs_reload = model.gun != LOADED
    for kind in plan:
        if kind == MOVE:
            moves += 1
            worth += outlook.danger // 7 + (22 if outlook.best_shots[0].worth == 0 else 4)
            worth += 0 if outlook.objective is None or outlook.objective.kind == "hiding" else 300
        elif kind == AIM:
            aims += 1
        elif kind == SHOOT:
            best_shot = outlook.best_shots[moves]
            modifier = best_shot.modifier + PER_AIM * aims + PER_EARLIER_SHOT * shots
            modifier += PER_MARKER * (markers - model.markers) + running - running_modifier(moves)
            worth += shot_worth(modifier, best_shot.target) if best_shot.worth > 0 else -50
            aims, shots = 0, shots + 1
        elif kind == RECOVER:
            worth += model_worth(model) // (12 * (model.recruit.rank.hits - markers)) + 10
            markers -= 1
        elif kind == RELOAD:
            worth += 130 if needs_reload or model.recruit.weapon.is_emptied_by(shots) else 0
        else:
            worth += 5000 if can_reach_task(state, model, moves) else -500
    return worth


def can_reach_task(state: Showdown, model: Model, moves: i64) -> bool:
    task = cast(Task, nearest_task(state, model))
    if task.is_at_hand(state.town, model.spot):
        return moves == 0
    paths = open_paths(state, model, moves * model.stride()) if moves > 0 else []
    return any(task.is_at_hand(state.town, path.end) for path in paths)


def choose_plan(state: Showdown, legal: list[Action]) -> Action:
    model = state.actor()
    plans = [action for action in legal if isinstance(action, Declare)]
    if state.is_brawling(model) and objective_of(state, model) is None:
        return plans[0]  # stay and fight
    outlook = Outlook(state, model)
    for action in legal:
        if isinstance(action, Play) and is_worth_playing(state, action, outlook.best_shots):
            return action
    if is_holding_out(state, model) and outlook.best_shots[0].worth > 0:
        plans = [action for action in plans if action.plan[-1:] == [MOVE] and action.plan[0] != MOVE] or plans
    best, most = plans[0], DESERTING
    for plan in plans:
        worth = plan_worth(state, model, plan.plan, outlook)
        if worth > most:
            best, most = plan, worth
    return best


def choose_target(state: Showdown, legal: list[Action]) -> Action:
    best, most = legal[-1], 0
    for action in legal:
        if isinstance(action, Shoot):
            target = state.model(action.target)
            worth = shot_worth(own_modifiers(state, own_shot(state, target, action.both_barrels), False).total, target)
            if action.both_barrels and SHOOT in state.act.plan:
                continue  # two shots are better than one
            if worth > most and not state.is_brawling(target):
                best, most = action, int(worth)
    return best


class SpotScorer:
    """Scores the spots that the active model could move to."""

    def __init__(self, state: Showdown) -> None:
        self.state = state
        self.model = model = state.actor()
        self.goal = goal_of(state, model)
        self.objective = objective_of(state, model)
        self.post = post_of(state, model)
        self.is_holding_out = is_holding_out(state, model)
        self.distance = walk(state.town, model.spot, self.goal, model.is_mounted)
        plan = state.act.plan
        self.shots: i64 = plan.count(SHOOT)
        self.later_moves: i64 = plan.count(MOVE)
        self.moves_before_shot = self.shots > 0 and MOVE in plan[: plan.index(SHOOT)]

    def progress(self, spot: Spot) -> i64:
        return self.distance - walk(self.state.town, spot, self.goal, self.model.is_mounted)

    def danger(self, spot: Spot) -> i64:
        return 0 if self.later_moves > 0 else exposure(self.state, self.model, spot)

    def best_shot(self, spot: Spot, to_beat: i64 = 0) -> BestShot:
        return BestShot(self.state, self.model, spot, self.model.moves + 1 + self.later_moves, to_beat)

    def worth(self, spot: Spot, to_beat: i64) -> i64:
        """Score a spot. Once it is clear that the score is no more than `to_beat`, any such number is returned."""
        state, model, objective = self.state, self.model, self.objective
        if self.post is not None and state.town.building_at(spot) is not self.post:
            return DESERTING
        if objective is not None and objective.kind == "hiding":
            return -exposure(state, model, spot) + self.progress(spot) // 4
        if objective is not None:
            task = nearest_task(state, model)
            is_there = task is not None and task.is_at_hand(state.town, spot)
            return self.progress(spot) + (1000 if is_there else 0) - self.danger(spot) // 12
        if self.moves_before_shot:
            return self.progress(spot)  # the next move finds the firing spot
        if self.shots > 0:
            return self.firing_worth(spot, to_beat)
        if self.is_holding_out:
            return -4 * exposure(state, model, spot) - self.progress(spot) // 8
        best_shot = self.best_shot(spot)
        is_in_range = best_shot.worth > 0 and spot.is_within(best_shot.target.spot, model.recruit.weapon.close)
        has_shot = model.shots > 0 and state.round < 8  # in a long stand-off someone must close in
        gain = best_shot.worth // 2 if is_in_range or has_shot else self.progress(spot)
        return gain if gain <= to_beat else gain - self.danger(spot) // (1 if has_shot else 3)

    def firing_worth(self, spot: Spot, to_beat: i64) -> i64:
        most_progress, per_worth = self.model.stride() // 4, 4 * self.shots
        gain = per_worth * self.best_shot(spot, max(0, (to_beat - most_progress) // per_worth)).worth
        if gain + most_progress > to_beat:
            gain -= self.danger(spot)
        return gain + self.progress(spot) // 8 if gain + most_progress > to_beat else gain


def charge_worth(model: Model, target: Model) -> i64:
    """Score a charge, which also costs the target its activation."""
    return (
        110 * brawl_lead(model, target)
        + (model_worth(target) - model_worth(model)) // 3
        + (150 if target.is_ready else 0)
    )


def choose_move(state: Showdown, legal: list[Action]) -> Action:
    model, scorer = state.actor(), SpotScorer(state)
    goal, objective = scorer.goal, scorer.objective
    best, most = cast(Action, SKIP), scorer.worth(model.spot, DESERTING) - 8
    for action in legal:
        if isinstance(action, Leave):
            worth = LEAVING if objective is not None and objective.kind == "road" else DESERTING
        elif isinstance(action, Charge):
            worth = -1000 if objective is not None else 2 * charge_worth(model, state.model(action.target))
        elif isinstance(action, Move):
            worth = scorer.worth(action.path.end, most)
        elif isinstance(action, Mount) and model.is_mounted and state.town.building_at(goal) is not None:
            worth = most + 1 if model.spot.is_within(goal, 2 * STRIDE) else most
        else:
            continue
        if worth > most:
            best, most = action, worth
    return best
