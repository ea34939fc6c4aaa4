"""What the board shows while a choice is made: reach, legal ground, sight and odds."""

from __future__ import annotations

from typing import Any

from lonetable.games.dead_mans_hand.narration.ground import legal_ground
from lonetable.games.dead_mans_hand.narration.offers import shot_facts
from lonetable.games.dead_mans_hand.narration.orders.facts import prospects
from lonetable.games.dead_mans_hand.narration.plans import usual_plans, workable_plans
from lonetable.games.dead_mans_hand.narration.survey import enemies_of
from lonetable.games.dead_mans_hand.rules.activation import ChoosePlan, ChooseTarget
from lonetable.games.dead_mans_hand.rules.footing import blockers_for
from lonetable.games.dead_mans_hand.rules.modifiers import own_modifiers, own_shot
from lonetable.games.dead_mans_hand.rules.moving import ChooseMove
from lonetable.games.dead_mans_hand.rules.pieces import Model
from lonetable.games.dead_mans_hand.rules.placing import ChoosePlace, rules_in_force
from lonetable.games.dead_mans_hand.rules.replies import DUCK_REACH, ChooseDuck, Reply
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.reach import reach_outline
from lonetable.games.dead_mans_hand.rules.town.sight import sight_outline
from lonetable.games.dead_mans_hand.rules.town.spots import GROUND, ROOF


def guide_facts(state: Showdown) -> dict[str, Any]:
    match step := state.step:
        case ChooseMove():
            return reach(state, state.actor(), state.actor().stride())
        case ChooseDuck():
            return reach(state, state.model(state.act.target), DUCK_REACH)
        case ChoosePlan():
            workable = workable_plans(state)
            plans = {"plans": declared(usual_plans(state, workable)), "workable": declared(workable)}
            return outlook(state, state.act.model) | plans | prospects(state)
        case ChooseTarget():
            return outlook(state, state.act.model)
        case Reply() if state.act.path is None:
            shot = own_shot(state, state.model(state.act.target), state.act.both_barrels)
            return {"incoming": shot_facts(state, shot, own_modifiers(state, shot, listed=True))}
        case ChoosePlace():
            placement = step.placement(state)
            rules = rules_in_force(state, placement)
            levels = [legal_ground(state, rules, level) for level in (GROUND, ROOF)]
            return {
                "model": placement.model.number,
                "levels": levels,
                "may_ride": placement.may_ride,
                "expensive": True,
            }
    return {}


def declared(plans: list[str]) -> list[str]:
    return [f"declare {plan}" for plan in plans]


def reach(state: Showdown, model: Model, stride: int) -> dict[str, Any]:
    outline = reach_outline(state.town, model.spot, stride, blockers_for(state, model), model.is_mounted)
    return {"model": model.number, "reach": outline}


def outlook(state: Showdown, number: int) -> dict[str, Any]:
    outline = sight_outline(state.town, state.model(number).spot)
    return {"model": number, "sight": outline, "enemies": enemies_of(state, number)}
