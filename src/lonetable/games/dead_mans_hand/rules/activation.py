"""One model's activation: it declares its actions, then does them."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.steps import Decision, Procedure
from lonetable.games.dead_mans_hand.rules.brawls import RollBlow, unfought
from lonetable.games.dead_mans_hand.rules.modifiers import Shot, can_fire, may_target
from lonetable.games.dead_mans_hand.rules.moving import SKIP, ChooseMove
from lonetable.games.dead_mans_hand.rules.nerve import remove_markers
from lonetable.games.dead_mans_hand.rules.pieces import (
    AIM,
    GUN_STATES,
    JAMMED,
    KINDS,
    LOADED,
    MOVE,
    NO_MODEL,
    RECOVER,
    RELOAD,
    SHOOT,
    Activation,
    Model,
)
from lonetable.games.dead_mans_hand.rules.plans import plans_for
from lonetable.games.dead_mans_hand.rules.replies import OPEN_WINDOW
from lonetable.games.dead_mans_hand.rules.scenes.endings import verdict
from lonetable.games.dead_mans_hand.rules.scenes.objectives import do_task
from lonetable.games.dead_mans_hand.rules.scenes.order_of_play import is_one_shot
from lonetable.games.dead_mans_hand.rules.shooting import FIRE_SHOT
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import ACTIVATION
from lonetable.games.dead_mans_hand.rules.town.sight import NO_SIGHT
from lonetable.games.dead_mans_hand.rules.tricks import Play, offer_tricks, tricks_by_hand


def activate(state: Showdown, model: Model) -> None:
    model.is_ready = False
    state.act = Activation(model.number)
    if state.heard:
        state.tell_of(model, "activated")
    state.push(END_ACTIVATION)
    state.push(NEXT_ACTION)
    state.push(ASK_PLAN)


def is_cut_short(state: Showdown) -> bool:
    return not state.actor().is_in() or verdict(state) is not None


class AskPlan(Procedure):
    def run(self, state: Showdown) -> None:
        if not is_cut_short(state) and not state.act.is_over:
            state.push(ChoosePlan(state.actor().seat))


class ChoosePlan(Decision):
    def legal(self, state: Showdown) -> list[Action]:
        legal = plans_for(state, state.actor()).copy()
        if not is_one_shot(state):
            offer_tricks(state, self.seat, ACTIVATION, legal)
        return legal

    def by_hand(self, state: Showdown) -> list[Action]:
        return [] if is_one_shot(state) else tricks_by_hand(state, self.seat)

    def do(self, state: Showdown, action: Action) -> None:
        if isinstance(action, Play):
            state.push(ASK_PLAN)
            state.push(NEXT_ACTION)
        action.do(state)


class NextAction(Procedure):
    def run(self, state: Showdown) -> None:
        plan = state.act.plan
        if not plan or state.act.is_over or is_cut_short(state):
            state.act.plan = []
            return
        model, kind = state.actor(), plan.pop(0)
        state.push(self)
        is_held = state.is_brawling(model) and kind != MOVE  # it skipped the move that would have broken off
        if (is_held or not begin_action(state, model, kind)) and state.heard:
            tell_lost(state, model, kind)


def tell_lost(state: Showdown, model: Model, kind: i64) -> None:
    """Report a lost action. Several in a row become one event."""
    events, lost = state.events, [KINDS[kind]]
    if events and events[-1].kind == "action-lost" and events[-1].facts["model"] == model.number:
        lost = events.pop().facts["plan"] + lost
    state.tell_of(model, "action-lost", plan=lost)


def begin_action(state: Showdown, model: Model, kind: i64) -> bool:
    """Start a declared action. Return False if it has become impossible."""
    if kind == MOVE:
        state.push(ChooseMove(model.seat))
    elif kind == SHOOT:
        if not shots_for(state, model):
            return False
        state.push(ChooseTarget(model.seat))
    elif kind == AIM:
        if model.aims >= model.recruit.weapon.aims:
            return False
        model.aims += 1
        if state.heard:
            state.tell_of(model, "aimed", aims=model.aims)
    elif kind == RELOAD:
        return reload(state, model)
    elif kind == RECOVER:
        if model.markers == 0:
            return False
        remove_markers(state, model, 1)
    else:
        return do_task(state, model, kind)
    return True


def reload(state: Showdown, model: Model) -> bool:
    """Reload, or change to a loaded spare, which is never worse. Return False if there is nothing to load."""
    if model.gun == LOADED:
        if model.spare <= LOADED:
            return False
        model.spare -= 1
    elif model.spare == LOADED and model.gun == JAMMED:
        model.gun, model.spare = LOADED, JAMMED
        if state.heard:
            state.tell_of(model, "changed-weapon")
        return True
    else:
        model.gun -= 1
    if state.heard:
        state.tell_of(model, "reloaded", gun=GUN_STATES[model.gun])
    return True


def shots_for(state: Showdown, model: Model) -> list[Action]:
    legal: list[Action] = []
    for target in state.models if can_fire(state, model) else []:
        if not may_target(state, model, target):
            continue
        shot = Shot(model, model.spot, target, target.spot)
        if shot.view(state) != NO_SIGHT:
            legal.append(Shoot(target.number, False))
            if shot.allows_both_barrels():
                legal.append(Shoot(target.number, True))
    return legal


class ChooseTarget(Decision):
    def legal(self, state: Showdown) -> list[Action]:
        return shots_for(state, state.actor()) + [SKIP]


class Shoot(Action):
    def __init__(self, target: i64, both_barrels: bool) -> None:
        self.target = target
        self.both_barrels = both_barrels

    def words(self) -> list[str]:
        return ["shoot", str(self.target), "both"] if self.both_barrels else ["shoot", str(self.target)]

    def do(self, state: Showdown) -> None:
        act, model, target = state.act, state.actor(), state.model(self.target)
        act.target, act.gap, act.both_barrels = self.target, model.spot.gap(target.spot), self.both_barrels
        if state.heard:
            state.tell_of(model, "takes-aim", target, both=self.both_barrels, gap=act.gap)
        state.push(FIRE_SHOT)
        state.push(OPEN_WINDOW)


class EndActivation(Procedure):
    """The model fights each brawl of its own that has not been fought this turn."""

    def run(self, state: Showdown) -> None:
        model = state.actor()
        others = [] if is_cut_short(state) else unfought(state, model)
        if others:
            state.push(self)
            state.push(RollBlow(model.seat, model.number, others[0].number))
        else:
            model.aims = 0
            state.act = Activation(NO_MODEL)


ASK_PLAN: Final = AskPlan()
NEXT_ACTION: Final = NextAction()
END_ACTIVATION: Final = EndActivation()
