"""Why a choice is a good one: the message `reason-<kind>` and its facts, from what its seat can see."""

from __future__ import annotations

from typing import Any, cast

from lonetable.core.actions import PASS, Action
from lonetable.games.dead_mans_hand.bots.steady.goals import goal_of, objective_of
from lonetable.games.dead_mans_hand.chances.brawl import BRAWL_THROWS, brawl_margins
from lonetable.games.dead_mans_hand.chances.duel import duel_odds
from lonetable.games.dead_mans_hand.narration.offers import offer_facts
from lonetable.games.dead_mans_hand.narration.survey import after_move, enemies_of
from lonetable.games.dead_mans_hand.rules.activation import ChooseTarget, Shoot
from lonetable.games.dead_mans_hand.rules.blackjack import LOWEST_STAND
from lonetable.games.dead_mans_hand.rules.duel import HIT, HitOrStand
from lonetable.games.dead_mans_hand.rules.initiative import Give, Keep, Redraw, Swap, Trade
from lonetable.games.dead_mans_hand.rules.moving import SKIP, Charge, Leave, Mount, Move
from lonetable.games.dead_mans_hand.rules.pieces import KINDS, LOADED, MOVE, RECOVER, RELOAD, SHOOT, TASKS
from lonetable.games.dead_mans_hand.rules.plans import Declare
from lonetable.games.dead_mans_hand.rules.replies import Duck, DuckMove, QuickShot, Reply
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.paths import walk
from lonetable.games.dead_mans_hand.rules.tricks import Cancel, MayCancel, Play
from lonetable.games.dead_mans_hand.rules.turn import Activate, Relieve

Reason = tuple[str, dict[str, Any]]
PASSING: dict[type, str] = {Reply: "no-reply", MayCancel: "no-cancel"}
VERBS = {"appear": "more-guns", "call": "more-guns", "gang": "gang", "place": "place"}
EXPLAINED_ALONE = ("place", "gang", "move", "skip", "hit")  # even where nothing else is listed
HIGH_CARD = 8
WORTH_TELLING = 20  # millimetres of ground gained


def reason_for(state: Showdown, action: Action) -> Reason:
    if len(state.legal()) == 1 and action.words()[0] not in EXPLAINED_ALONE:
        return "only", {}
    facts, haste = dict(offer_facts(state, action)), state.game.haste
    match action:
        case Declare():
            return plan_reason(state, action.plan)
        case Charge():
            return charge_reason(state, facts)
        case Leave():
            return "leave", facts
        case Move() | DuckMove():
            return move_reason(state, action)
        case Mount():
            return "mount" if action.is_mounting else "dismount", facts
        case Shoot() | QuickShot():
            kind = "quick" if isinstance(action, QuickShot) else "shoot"
            is_ready = state.model(facts["other"]).is_ready
            return kind, facts | {"hit": 100 - facts["miss"], "ready": is_ready, "first": facts.get("first", False)}
        case Duck():
            return "duck-shot" if state.act.path is None else "duck-charge", facts
        case Play():
            return "play", facts | {"replaced": not state.sides[action.seat].has_played}
        case Cancel():
            return "cancel", {"trick": state.trick(cast(MayCancel, state.step).player, action.card).id}
        case Give():
            return "early" if haste(action.card) >= HIGH_CARD else "late", facts
        case Swap():
            first = state.model(state.sides[state.step.seat].first)
            return "sooner", {
                "model": action.model if haste(first.card) > haste(state.model(action.model).card) else first.number
            }
        case Keep():
            return "sooner" if haste(action.card) > haste(action.other) else "later", facts
        case Trade():
            return "sooner" if haste(action.card) > haste(state.model(action.model).card) else "later", facts
        case Redraw() | Activate():
            return action.words()[0], facts
        case Relieve():
            model = state.model(action.model)
            return "relieve", facts | {"markers": model.markers, "hits": model.recruit.rank.hits}
    return plain_reason(state, action)


def plain_reason(state: Showdown, action: Action) -> Reason:
    """Give the reason for an action that has no facts of its own."""
    step, verb = state.step, action.words()[0]
    if isinstance(step, HitOrStand):
        odds = duel_odds(state)
        facts = {"total": odds.total, "bust": round(100 * odds.take.bust), "ahead": round(100 * odds.stand.ahead)}
        return "must-hit" if odds.total < LOWEST_STAND else "hit" if action is HIT else "stand", facts
    if action is PASS:
        return PASSING.get(type(step), "no-change"), {}
    if action is SKIP:
        return "hold-fire" if isinstance(step, ChooseTarget) else "stay", {"model": state.act.model}
    return VERBS.get(verb, "set-up"), {}


def best_shot(enemies: list[dict[str, Any]]) -> dict[str, Any] | None:
    shots = [enemy["shot"] for enemy in enemies if enemy["shot"]]
    shot = min(shots, key=lambda each: (each["miss"], -each["out"]), default=None)
    return shot and shot | {"hit": 100 - shot["miss"]}


def plan_reason(state: Showdown, plan: list[int]) -> Reason:
    model = state.actor()
    facts: dict[str, Any] = {"model": model.number, "markers": model.markers}
    if not plan:
        return "brawl", facts
    if tasks := [kind for kind in plan if kind in TASKS]:
        return KINDS[tasks[0]], facts
    if RELOAD in plan and model.gun != LOADED:
        return "reload", facts
    has_shot = best_shot(enemies_of(state, model.number)) is not None
    if SHOOT in plan and MOVE in plan[: plan.index(SHOOT)]:
        return "move-and-fire", facts | {"has_shot": has_shot, "away": plan[-1] == MOVE}
    if SHOOT in plan and has_shot:
        shots = min(plan.count(SHOOT), model.recruit.weapon.shots)
        return "fire-and-move" if MOVE in plan else "fire", facts | {"shots": shots}
    if RECOVER in plan:
        return "recover", facts
    return "run", facts | {"goal": goal_name(state, model.number), "has_shot": has_shot}


def goal_name(state: Showdown, number: int) -> str:
    objective = objective_of(state, state.model(number))
    return "enemy" if objective is None else objective.kind


def charge_reason(state: Showdown, facts: dict[str, Any]) -> Reason:
    target = state.model(facts["other"])
    wins = sum(ways for margin, ways in brawl_margins(state.actor(), target).items() if margin > 0)
    return "charge", facts | {"wins": round(100 * wins / BRAWL_THROWS), "ready": target.is_ready}


def move_reason(state: Showdown, move: Move | DuckMove) -> Reason:
    model = state.model(move.model)
    before, after = enemies_of(state, move.model), enemies_of(after_move(state, move.model, move.path), move.model)
    facts: dict[str, Any] = {"model": move.model}
    plan = state.act.plan if isinstance(move, Move) else []
    shot = best_shot(after)
    if shot and SHOOT in plan and MOVE not in plan[: plan.index(SHOOT)]:
        return "firing-spot", shot
    threats, earlier = ([enemy for enemy in enemies if enemy["threat"]] for enemies in (after, before))
    goal = goal_of(state, model)
    far, near = (walk(state.town, spot, goal, model.is_mounted) for spot in (model.spot, move.path.end))
    if MOVE not in plan and len(threats) < len(earlier):
        return "safer", facts | {"threats": len(threats), "earlier": len(earlier)}
    if MOVE not in plan and threats and all(enemy["gives_cover"] for enemy in threats):
        return "cover", facts
    if far - near >= WORTH_TELLING and isinstance(move, Move):
        return "closer", facts | {"length": round(int(far - near), -1), "goal": goal_name(state, move.model)}
    return "moving-target", facts
