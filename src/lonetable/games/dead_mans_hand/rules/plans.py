"""The orders in which a model may declare its actions."""

from __future__ import annotations

from itertools import product
from typing import Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.games.dead_mans_hand.rules.pieces import (
    AIM,
    KINDS,
    MOVE,
    RECOVER,
    RELOAD,
    SHOOT,
    TASKS,
    Model,
)
from lonetable.games.dead_mans_hand.rules.scenes.objectives import task_in_reach
from lonetable.games.dead_mans_hand.rules.scenes.order_of_play import is_one_shot
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.weapons import Weapon

USUAL_KINDS: Final[list[int]] = [MOVE, AIM, SHOOT, RELOAD, RECOVER]
PLANS: Final[dict[tuple[int, ...], list[Action]]] = {}  # a cache by a model's limits, which few models differ in


class Declare(Action):
    def __init__(self, plan: list[int]) -> None:
        self.plan = plan  # empty for a model that stays in its brawl

    def words(self) -> list[str]:
        return ["declare"] + ([KINDS[kind] for kind in self.plan] or ["brawl"])

    def do(self, state: Showdown) -> None:
        state.act.plan = self.plan.copy()
        if state.heard:
            state.tell_of(state.actor(), "declared", plan=self.words()[1:])


def plans_for(state: Showdown, model: Model) -> list[Action]:
    if is_one_shot(state):
        return ONE_SHOT
    weapon, length = model.recruit.weapon, state.sides[model.seat].actions()
    reloads = model.reloads_needed()
    task, is_brawling = task_in_reach(state, model), state.is_brawling(model)
    kinds = USUAL_KINDS if task is None else USUAL_KINDS + [int(task.kind)]
    markers = min(model.markers, length)
    limits = [length, weapon.shots, weapon.aims, reloads, markers, kinds[-1], 1 if is_brawling else 0]
    key = tuple([int(limit) for limit in limits])
    if key not in PLANS:
        plans = [list(plan) for plan in product(kinds, repeat=length)]
        plans = [plan for plan in plans if is_sound(plan, weapon, reloads, markers)]
        if is_brawling:  # breaking off takes the first move
            plans = [plan for plan in plans if plan[0] == MOVE]
            plans.insert(0, [])
        PLANS[key] = [Declare(plan) for plan in plans]
    return PLANS[key]


def is_sound(plan: list[int], weapon: Weapon, reloads: i64, markers: i64) -> bool:
    """Say whether every action in a plan could be done. A reload may follow a shot, in case of a fumble."""
    if plan.count(SHOOT) > weapon.shots or plan.count(RECOVER) > markers or any(plan.count(task) > 1 for task in TASKS):
        return False
    aims, has_shot = 0, False
    for kind in plan:
        if kind == AIM:
            aims += 1
        elif kind == SHOOT:
            if reloads > 0 or aims > weapon.aims:
                return False
            aims, has_shot = 0, True
        elif kind == RELOAD:
            if reloads == 0 and not has_shot:
                return False
            reloads, has_shot = max(0, reloads - 1), False
    return aims == 0


ONE_SHOT: Final[list[Action]] = [Declare([SHOOT])]
