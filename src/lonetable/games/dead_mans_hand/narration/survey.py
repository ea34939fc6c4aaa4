"""What a model would see from a spot, whom it could shoot and who could shoot back."""

from __future__ import annotations

from typing import Any

from lonetable.games.dead_mans_hand.narration.offers import shot_facts
from lonetable.games.dead_mans_hand.rules.modifiers import Shot, can_fire, may_target, own_modifiers, own_shot
from lonetable.games.dead_mans_hand.rules.pieces import AIM, LOADED, SHOOT, Model
from lonetable.games.dead_mans_hand.rules.replies import QuickShot, interruptions
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.sight import COVER, NO_SIGHT, sight
from lonetable.games.dead_mans_hand.rules.town.spots import Path


def after_move(state: Showdown, number: int, path: Path) -> Showdown:
    """A copy in which the move is made, and the aims declared before the next shot are taken."""
    twin = state.twin()
    model, act = twin.model(number), twin.act
    model.spot = path.end
    model.moves += 1
    if act.model == number:
        act.path = path
        if SHOOT in act.plan:
            model.aims += act.plan[: act.plan.index(SHOOT)].count(AIM)
    return twin


def enemies_of(state: Showdown, number: int) -> list[dict[str, Any]]:
    """Describe the enemies in sight, nearest first, and any that could still fire at the model on its way."""
    model = state.model(number)
    is_moving = state.act.model == number and state.act.path is not None
    replies = [each for seat in state.seats_from(model.seat)[1:] if is_moving for each in interruptions(state, seat)]
    quick = {reply.model for reply in replies if isinstance(reply, QuickShot)}
    shooter = state.act.model if is_shot_at(state, model) else None
    return [
        {
            "model": enemy.number,
            "gap": model.spot.gap(enemy.spot),
            "too_far": model.spot.gap(enemy.spot) > model.recruit.weapon.long,
            "seen": seen != NO_SIGHT,
            "in_cover": seen == COVER,
            "gives_cover": sight(state.town, enemy.spot, model.spot) == COVER,
            "quick": enemy.number in quick,
            "shot": shot_at(state, model, enemy) if state.act.model == number and can_fire(state, model) else None,
            "threat": shot_at(state, enemy, model) if enemy.gun == LOADED and not state.is_brawling(enemy) else None,
        }
        for enemy in sorted(state.enemies(model.seat), key=lambda enemy: enemy.spot.squared(model.spot))
        if (seen := sight(state.town, model.spot, enemy.spot)) != NO_SIGHT or enemy.number in (shooter, *quick)
    ]


def is_shot_at(state: Showdown, model: Model) -> bool:
    """Say whether a shot has been called at this model. It is taken at the old range, wherever it ducks."""
    return state.act.target == model.number and state.act.path is None


def shot_at(state: Showdown, shooter: Model, target: Model) -> dict[str, Any] | None:
    is_acting = shooter.number == state.act.model
    shot = own_shot(state, target) if is_acting else Shot(shooter, shooter.spot, target, target.spot)
    view = shot.view(state)
    if is_acting and is_shot_at(state, target):
        shot.gap, shot.both_barrels = state.act.gap, state.act.both_barrels
    elif view == NO_SIGHT or not may_target(state, shooter, target):
        return None
    return shot_facts(state, shot, own_modifiers(state, shot, True) if is_acting else shot.modifiers(state, view, True))
