"""The features that predict who wins a scene. `benchmarks/fit_dead_mans_hand.py` fits their weights."""

from __future__ import annotations

from math import log
from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.bots.best.forecast import Forecast, losses_left
from lonetable.games.dead_mans_hand.rules.gangs import BAD, COWBOYS, DESPERADOS
from lonetable.games.dead_mans_hand.rules.ground import from_end
from lonetable.games.dead_mans_hand.rules.nerve import nerve_needs
from lonetable.games.dead_mans_hand.rules.pieces import NO_MODEL, OUT, SHOOT
from lonetable.games.dead_mans_hand.rules.scenes.gunfight import GUNFIGHT
from lonetable.games.dead_mans_hand.rules.scenes.jailbreak import PRISONER
from lonetable.games.dead_mans_hand.rules.scenes.programme import SCENES
from lonetable.games.dead_mans_hand.rules.scenes.scene import Scene, rep_lost
from lonetable.games.dead_mans_hand.rules.scenes.standoff import STANDOFF
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.spots import LENGTH
from lonetable.games.dead_mans_hand.rules.turn import best_model

GUNFIGHT_SCENES: Final = [scene.id for scene in SCENES.values() if not scene.is_duel and scene is not STANDOFF]
BY_SCENE: Final = 6  # two for each side, and the scene's own slopes for worth and for losses
SHARED: Final = 10
LAST_TURNS: Final = 4.0  # the turn limit starts to matter so many turns before it


def is_mustered(state: Showdown) -> bool:
    return len(state.models) > 0 and state.models[-1].seat == BAD


def block_of(scene: Scene) -> int:
    """Find a scene's first feature. The standoff is a small gunfight, and shares its weights."""
    return SHARED + BY_SCENE * GUNFIGHT_SCENES.index(GUNFIGHT.id if scene is STANDOFF else scene.id)


def opening_features(state: Showdown, scene: Scene, seat: i64) -> list[float]:
    """Return the features that are known before the models are chosen: the scene, the side and the gangs."""
    features = [0.0] * (SHARED + BY_SCENE * len(GUNFIGHT_SCENES))
    for place, gang in enumerate([COWBOYS, DESPERADOS]):
        features[place] = 1.0 if state.sides[seat].gang is gang else -1.0 if state.sides[1 - seat].gang is gang else 0.0
    features[block_of(scene) + seat] = 1.0
    return features


def features_of(forecast: Forecast, seat: i64) -> list[float]:
    state = forecast.state
    own, other = side_features(forecast, seat), side_features(forecast, 1 - seat)
    leads = [own[place] - other[place] for place in range(len(own))]
    features = opening_features(state, state.scene, seat)
    features[SHARED - len(leads) : SHARED] = leads
    block = block_of(state.scene)
    features[block + 2 + seat] = 1.0
    features[block + 4], features[block + 5] = leads[0], leads[1]
    return features


def side_worth(forecast: Forecast, seat: i64) -> float:
    """Add up the worth of a side's models, with those that are yet to come."""
    total, tuning = 1.0, forecast.tuning
    for model in forecast.state.models:
        if model.seat == seat and model.status != OUT:
            health = 1.0 - tuning.marker_share * float(model.markers) / float(model.recruit.rank.hits)
            total += (tuning.base_worth + float(model.recruit.rep)) * health
    return total


def side_features(forecast: Forecast, seat: i64) -> list[float]:
    state, left = forecast.state, losses_left(forecast.state, seat)
    now = later = 0.0
    for fighter in forecast.sides[seat]:
        threat = forecast.threat(fighter)
        now += threat.now * share_to_come(state, fighter.model.number)
        later += threat.later
    enemy, leader = side_worth(forecast, 1 - seat), best_model(state, seat)
    ending = max(0.0, 1.0 - float(state.game.turn_limit - state.round) / LAST_TURNS)
    return [
        log(side_worth(forecast, seat)),
        log(max(left, 0) + 0.5),
        now / enemy,
        later / enemy,
        len(state.sides[seat].hand) / enemy,
        float(nerve_needs(state, leader, leader.markers, False)) if left <= 0 and leader is not None else 0.0,
        escape(state) if seat == BAD else 0.0,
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


def escape(state: Showdown) -> float:
    """Measure how near a freed prisoner is to the road, from 0 to 1."""
    for model in state.models:
        if model.role == PRISONER and model.is_active():
            return (1.0 - float(from_end(model.spot, state.road)) / LENGTH) ** 4
    return 0.0
