"""What shots and spots are worth, in hundredths of a point of reputation."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.modifiers import Shot
from lonetable.games.dead_mans_hand.rules.pieces import STRIDE, Model
from lonetable.games.dead_mans_hand.rules.scenes.jailbreak import PRISONER
from lonetable.games.dead_mans_hand.rules.shooting import MARKER_FROM, NERVE_FROM, OUT_FROM
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.sight import CLEAR, COVER, NO_SIGHT, sight
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from lonetable.games.dead_mans_hand.rules.weapons import POINT_BLANK

NO_SHOT: Final = -99


def prize(model: Model) -> i64:
    """Every model counts towards the end of the game, and the prisoner most of all."""
    return 100 * (3 + model.recruit.rep) + (1500 if model.role == PRISONER else 0)


def faces_from(least: i64, modifier: i64) -> i64:
    """Of the d20, that reach this total. A natural 1 never does."""
    return max(0, min(19, 21 - least + modifier))


def shot_worth(modifier: i64, target: Model) -> i64:
    """A marker is worth its share of the hits that are left, so fire gathers on the wounded."""
    out, tested, marked = (
        faces_from(OUT_FROM, modifier),
        faces_from(NERVE_FROM, modifier),
        faces_from(MARKER_FROM, modifier),
    )
    left = target.recruit.rank.hits - target.markers
    shares = 10 * (marked - tested) + (10 if left == 1 else 14) * (tested - out)
    return prize(target) * (10 * out * left + shares * (10 if left == 1 else 7) // 10) // (200 * left)


class Opening:
    """The best shot from a spot."""

    def __init__(self, state: Showdown, model: Model, spot: Spot, moves: i64) -> None:
        self.modifier: i64 = NO_SHOT
        self.worth: i64 = 0
        self.target = model
        for target in state.models:
            if target.seat == model.seat or not target.is_active() or state.is_brawling(target):
                continue
            shot = Shot(model, spot, target, target.spot)
            shot.moves = moves
            view = shot.view(state)
            if view != NO_SIGHT:
                modifier = shot.modifiers(state, view).total
                worth = shot_worth(modifier, target)
                if worth > self.worth:
                    self.modifier, self.worth, self.target = modifier, worth, target


def exposure(state: Showdown, model: Model, spot: Spot) -> i64:
    """What it stands to lose there. An enemy that can't yet see it may still step out and shoot."""
    total: i64 = 0
    for enemy in state.models:
        if enemy.seat == model.seat or not enemy.is_active():
            continue
        weapon = enemy.recruit.weapon
        if not enemy.spot.is_within(spot, weapon.long + STRIDE):
            continue
        view = sight(state.town, enemy.spot, spot)
        modifier = enemy.recruit.rank.shoot - enemy.markers - (0 if view == CLEAR else 1 if view == COVER else 4)
        if enemy.spot.is_within(spot, POINT_BLANK + STRIDE // 2):
            modifier += weapon.point_blank
        elif not enemy.spot.is_within(spot, weapon.close):
            modifier -= 1
        total += shot_worth(modifier, model) * (3 if enemy.is_ready else 2)
    return total // 8
