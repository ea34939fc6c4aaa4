"""What shots and spots are worth, in hundredths of a point of reputation."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from lonetable.games.dead_mans_hand.chances.shot import faces_from
from lonetable.games.dead_mans_hand.rules.modifiers import IN_COVER, Shot, range_modifier
from lonetable.games.dead_mans_hand.rules.pieces import PER_MARKER, Model
from lonetable.games.dead_mans_hand.rules.shooting import D20_FACES, MARKER_FROM, NERVE_FROM, OUT_FROM
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.sight import CLEAR, COVER, NO_SIGHT, sight
from lonetable.games.dead_mans_hand.rules.town.spots import STRIDE, Spot
from lonetable.games.dead_mans_hand.rules.weapons import POINT_BLANK

NO_SHOT: Final = -99
UNSEEN: Final = -4  # stands for the chance that an enemy steps out and finds a line of sight


def model_worth(model: Model) -> i64:
    """Score a model. Each counts towards the end of the game, and most of all one that an ending hangs on."""
    return 100 * (3 + model.recruit.rep) + (1500 if model.is_key else 0)


def shot_worth(modifier: i64, target: Model) -> i64:
    """Score a shot. A marker is worth its share of the hits that are left, so fire gathers on the wounded."""
    out, tested, marked = (
        faces_from(OUT_FROM, modifier),
        faces_from(NERVE_FROM, modifier),
        faces_from(MARKER_FROM, modifier),
    )
    left = target.recruit.rank.hits - target.markers
    shares = 10 * (marked - tested) + (10 if left == 1 else 14) * (tested - out)
    return model_worth(target) * (10 * out * left + shares * (10 if left == 1 else 7) // 10) // (10 * D20_FACES * left)


@mypyc_attr(acyclic=True, free_list_len=1)
class BestShot:
    """The best shot from a spot. One that is worth no more than `to_beat` counts as none."""

    def __init__(self, state: Showdown, model: Model, spot: Spot, moves: i64, to_beat: i64 = 0) -> None:
        self.modifier: i64 = NO_SHOT
        self.worth: i64 = 0
        self.target = model
        reach = model.recruit.weapon.long
        for target in state.models:
            if target.seat == model.seat or not target.is_active() or not spot.is_within(target.spot, reach):
                continue
            shot = Shot(model, spot, target, target.spot)
            shot.moves = moves
            # The line of fire is expensive to trace, and can only make the shot worse.
            if shot_worth(shot.modifiers_for(False, False, False).total, target) <= to_beat:
                continue
            view = shot.view(state)
            if view != NO_SIGHT and not state.is_brawling(target):
                modifier = shot.modifiers(state, view).total
                worth = shot_worth(modifier, target)
                if worth > to_beat:
                    self.modifier, self.worth, self.target, to_beat = modifier, worth, target, worth


def incoming_modifier(state: Showdown, enemy: Model, spot: Spot) -> i64:
    """Estimate an enemy's shot at a spot from its skill, markers, range and sight alone.

    One that is half a stride from point blank is taken to step in.
    """
    view, gap = sight(state.town, enemy.spot, spot), enemy.spot.gap(spot)
    cover: i64 = 0 if view == CLEAR else IN_COVER if view == COVER else UNSEEN
    ranged = range_modifier(enemy, POINT_BLANK if gap <= POINT_BLANK + STRIDE // 2 else gap)
    return enemy.recruit.rank.shoot + PER_MARKER * enemy.markers + cover + ranged


def exposure(state: Showdown, model: Model, spot: Spot) -> i64:
    """Estimate what a model would lose at a spot. An enemy that can't yet see it may step out and shoot."""
    total: i64 = 0
    for enemy in state.models:
        if enemy.seat == model.seat or not enemy.is_active():
            continue
        if enemy.spot.is_within(spot, enemy.recruit.weapon.long + STRIDE):
            total += shot_worth(incoming_modifier(state, enemy, spot), model) * (3 if enemy.is_ready else 2)
    return total // 8
