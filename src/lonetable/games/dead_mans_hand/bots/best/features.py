"""The features that predict who wins a scene. `benchmarks/fit_dead_mans_hand.py` fits their weights."""

from __future__ import annotations

from math import log
from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.bots.best.forecast import Forecast, losses_left
from lonetable.games.dead_mans_hand.rules.ground import from_end
from lonetable.games.dead_mans_hand.rules.nerve import nerve_needs
from lonetable.games.dead_mans_hand.rules.pieces import NO_MODEL, SHOOT
from lonetable.games.dead_mans_hand.rules.scenes.endings import rep_lost
from lonetable.games.dead_mans_hand.rules.scenes.objectives import progress
from lonetable.games.dead_mans_hand.rules.script import BAD, GOOD, GUNFIGHT, Scene
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.turn import best_model

# The scenes that have weights of their own. Any other is judged as the gunfight is.
FITTED_SCENES: Final = [
    GUNFIGHT, "jailbreak-1", "jailbreak-2", "jailbreak-3", "feud-2", "feud-3", "stranger-1", "stranger-2", "stranger-3",
]  # fmt: skip
FITTED_GANGS: Final = ["cowboys", "desperados"]  # against the other two
BY_SCENE: Final = 6  # two for each side, and the scene's own slopes for worth and for losses
SHARED: Final = 10
LAST_TURNS: Final = 4.0  # the turn limit starts to matter so many turns before it


def is_mustered(state: Showdown) -> bool:
    return len(state.models) > 0 and state.models[-1].seat == state.seats - 1


def block_of(scene: Scene) -> int:
    """Find a scene's first feature."""
    return SHARED + BY_SCENE * FITTED_SCENES.index(scene.id if scene.id in FITTED_SCENES else GUNFIGHT)


def opening_features(state: Showdown, scene: Scene, seat: i64, rival: i64) -> list[float]:
    """Return the features that are known before the models are chosen: the scene, the side and the gangs."""
    features = [0.0] * (SHARED + BY_SCENE * len(FITTED_SCENES))
    own, other = state.sides[seat].gang.id, state.sides[rival].gang.id
    for place, gang in enumerate(FITTED_GANGS):
        features[place] = 1.0 if own == gang else -1.0 if other == gang else 0.0
    features[block_of(scene) + side_of(seat, rival)] = 1.0
    return features


def side_of(seat: i64, rival: i64) -> i64:
    return GOOD if seat < rival else BAD


def features_of(forecast: Forecast, seat: i64, rival: i64) -> list[float]:
    """Return the features of a side's position against one rival."""
    state = forecast.state
    own, other = side_features(forecast, seat, rival), side_features(forecast, rival, seat)
    leads = [own[place] - other[place] for place in range(len(own))]
    features = opening_features(state, state.scene, seat, rival)
    features[SHARED - len(leads) : SHARED] = leads
    block = block_of(state.scene)
    features[block + 2 + side_of(seat, rival)] = 1.0
    features[block + 4], features[block + 5] = leads[0], leads[1]
    return features


def side_worth(forecast: Forecast, seat: i64) -> float:
    """Add up the worth of a side's models, with those that are yet to come."""
    total, tuning = 1.0, forecast.tuning
    for model in forecast.state.models:
        if model.seat == seat and not model.is_gone():
            health = 1.0 - tuning.marker_share * float(model.markers) / float(model.recruit.rank.hits)
            total += (tuning.base_worth + float(model.recruit.rep)) * health
    return total


def side_features(forecast: Forecast, seat: i64, rival: i64) -> list[float]:
    state, left = forecast.state, losses_left(forecast.state, seat)
    now = later = 0.0
    for fighter in forecast.sides[seat]:
        threat = forecast.threat(fighter)
        now += threat.now * share_to_come(state, fighter.model.number)
        later += threat.later
    enemy, leader = side_worth(forecast, rival), best_model(state, seat)
    ending = max(0.0, 1.0 - float(state.game.turn_limit - state.round) / LAST_TURNS)
    return [
        log(side_worth(forecast, seat)),
        log(max(left, 0) + 0.5),
        now / enemy,
        later / enemy,
        len(state.sides[seat].hand) / enemy,
        float(nerve_needs(state, leader, leader.markers, False)) if left <= 0 and leader is not None else 0.0,
        nearness_to_winning(state, seat),
        -log(1.0 + rep_lost(state, seat)) * (1.0 if state.game.by_points else ending),
    ]


def share_to_come(state: Showdown, number: i64) -> float:
    """Estimate the share of a model's shots in this turn that are still to come."""
    act = state.act
    if act.model != number:
        return 1.0 if state.model(number).is_ready else 0.0
    model = state.actor()
    is_undeclared = not act.plan and model.moves + model.shots == 0
    return 1.0 if is_undeclared else min(1.0, (act.plan.count(SHOOT) + (0 if act.target == NO_MODEL else 1)) / 2)


def nearness_to_winning(state: Showdown, seat: i64) -> float:
    """Measure how near a side is to one of its objectives, from 0 to 1."""
    nearness = 0.0
    for ending in state.scene.objectives:
        if ending.side == seat:
            nearness = max(nearness, float(progress(state, ending)) / float(ending.count))
    for model in state.active(seat) if state.road >= 0 else []:
        if model.is_key:
            way = float(from_end(state.town, model.spot, state.road)) / float(state.town.length)
            nearness = max(nearness, (1.0 - way) ** 4)
    return nearness
