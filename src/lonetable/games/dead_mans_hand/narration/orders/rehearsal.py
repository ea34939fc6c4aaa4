"""Tries a declaration on a copy of the game, to see whether it works and what it is worth."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from lonetable.core.actions import Action
from lonetable.games.dead_mans_hand.bots.steady.scoring import model_worth
from lonetable.games.dead_mans_hand.narration.orders.volley import Volley, volley
from lonetable.games.dead_mans_hand.narration.orders.ways import walk
from lonetable.games.dead_mans_hand.rules.activation import Shoot, begin_action
from lonetable.games.dead_mans_hand.rules.modifiers import Modifiers, can_fire, may_target, own_modifiers, own_shot
from lonetable.games.dead_mans_hand.rules.moving import SKIP, Charge, Leave, Move
from lonetable.games.dead_mans_hand.rules.pieces import LOADED, MOVE, RECOVER, RELOAD, SHOOT, TASKS, Model
from lonetable.games.dead_mans_hand.rules.plans import Declare
from lonetable.games.dead_mans_hand.rules.shooting import fire
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.sight import NO_SIGHT
from lonetable.games.dead_mans_hand.rules.town.spots import Spot

# What things are worth, on the scale of `model_worth`.
MARKER_SHARE = 0.7  # of a hit that is left to the target
TASK_DONE = 5000
RELOADING = 130
MOVING = 6  # a mover is harder to hit
RECOVERING = 1 / 8  # of a hit that is left to the model


@dataclass(frozen=True)
class Step:
    """One declared action. Only moves and shots are asked for, so the others have no `action`."""

    kind: int
    start: Spot
    action: Action | None = None
    modifiers: Modifiers | None = None


@dataclass
class Order:
    """A declaration with its steps, and the copy of the game in which they have been made."""

    state: Showdown
    declare: Declare
    target: Model | None
    after: Showdown
    steps: list[Step] = field(default_factory=list)

    @property
    def moves(self) -> list[Move]:
        return [step.action for step in self.steps if isinstance(step.action, Move)]

    @property
    def shots(self) -> list[Step]:
        return [step for step in self.steps if step.kind == SHOOT]

    @cached_property
    def volley(self) -> Volley:
        totals = [int(step.modifiers.total) for step in self.steps if step.modifiers]
        return volley(self.state, self.state.actor(), self.target, totals) if self.target and totals else Volley()

    @cached_property
    def worth(self) -> float:
        model, kinds = self.state.actor(), [step.kind for step in self.steps]
        worth = (
            TASK_DONE * sum(map(kinds.count, TASKS))
            + MOVING * len(self.moves)
            + RECOVERING * per_hit(model) * kinds.count(RECOVER)
        )
        worth += RELOADING * kinds.count(RELOAD) + (RELOADING if self.after.actor().gun == LOADED else 0)
        if self.target:
            worth += (
                int(model_worth(self.target)) * self.volley.out
                + MARKER_SHARE * per_hit(self.target) * self.volley.markers
            )
        return worth


def per_hit(model: Model) -> float:
    return int(model_worth(model)) / int(model.recruit.rank.hits - model.markers)


def rehearse(
    state: Showdown, declare: Declare, moves: list[Move], target: Model | None, both_barrels: bool = False
) -> Order | None:
    """Make these moves and shoot at this model as declared. None if an action would be lost, but for a spare move."""
    twin = state.twin()
    order, model, left = Order(state, declare, target, twin), twin.actor(), moves.copy()
    plan = twin.act.plan = declare.plan.copy()
    while plan:
        kind, start = plan.pop(0), model.spot
        if kind == MOVE:
            if not left and twin.is_brawling(model):
                return None
            move = left.pop(0) if left else None
            order.steps.append(Step(kind, start, move or SKIP))
            if move:
                walk(twin, move)
            if isinstance(move, Charge | Leave):
                break
        elif kind == SHOOT:
            modifiers = shoot(twin, twin.model(target.number), both_barrels) if target else None
            if not target or not modifiers:
                return None
            order.steps.append(Step(kind, start, Shoot(target.number, both_barrels), modifiers))
        elif (kind == RELOAD and order.shots and SHOOT in plan) or not begin_action(twin, model, kind):
            return None  # a reload between shots is for a fumble, and `volley` does not count on it
        else:
            order.steps.append(Step(kind, start))
    return None if left else order


def shoot(twin: Showdown, target: Model, both_barrels: bool) -> Modifiers | None:
    model, shot = twin.actor(), own_shot(twin, target, both_barrels)
    if not can_fire(twin, model) or not may_target(twin, model, target) or shot.view(twin) == NO_SIGHT:
        return None
    if both_barrels and not shot.allows_both_barrels():
        return None
    modifiers = own_modifiers(twin, shot, listed=True)
    fire(twin, shot, modifiers)
    return modifiers
