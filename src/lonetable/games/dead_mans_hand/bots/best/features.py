"""The features that predict who wins a scene. After any change here, run `benchmarks/fit_dead_mans_hand.py`."""

from __future__ import annotations

from math import log
from typing import Final

from mypy_extensions import i64

from lonetable.bots.evaluation import flag
from lonetable.games.dead_mans_hand.bots.best.forecast import Forecast, losses_left
from lonetable.games.dead_mans_hand.bots.best.gangs import firepower
from lonetable.games.dead_mans_hand.bots.best.tuning import Tuning
from lonetable.games.dead_mans_hand.bots.steady.goals import TURNS_RUN, objective_of
from lonetable.games.dead_mans_hand.rules.ground import from_end
from lonetable.games.dead_mans_hand.rules.nerve import nerve_needs
from lonetable.games.dead_mans_hand.rules.pieces import NO_MODEL, SHOOT
from lonetable.games.dead_mans_hand.rules.scenes.endings import rep_lost, tests_nerve
from lonetable.games.dead_mans_hand.rules.scenes.objectives import progress
from lonetable.games.dead_mans_hand.rules.script import Scene
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.paths import walk
from lonetable.games.dead_mans_hand.rules.turn import best_model

# These have a feature of their own. The fit often hides it, so a pack's scenes and factions are judged by the rest.
FITTED_SCENES: Final = [
    "gunfight", "standoff", "jailbreak-1", "jailbreak-2", "jailbreak-3", "feud-2", "feud-3",
    "stranger-1", "stranger-2", "stranger-3", "raid-1", "raid-2", "raid-3",
]  # fmt: skip
FITTED_GANGS: Final = ["lawmen", "cowboys", "outlaws", "desperados"]
NAMED: Final = len(FITTED_SCENES) + len(FITTED_GANGS)  # the first features
USUAL_GAPS: Final = [100, 200, 300, 380, 450]
NO_SIDE: Final = [0.0] * 19
LAST_TURNS: Final = 4.0  # a limit of time starts to matter so many turns before it


def is_mustered(state: Showdown) -> bool:
    return len(state.models) > 0 and state.models[-1].seat == state.seats - 1


def opening_features(state: Showdown, scene: Scene, seat: i64, rival: i64) -> list[float]:
    """Return the features before the models are chosen, when only the scene and the factions are known."""
    return named_features(state, scene, seat, rival) + [0.0, 0.0, 0.0] + NO_SIDE + NO_SIDE


def named_features(state: Showdown, scene: Scene, seat: i64, rival: i64) -> list[float]:
    side, own, other = 1.0 if seat < rival else -1.0, state.sides[seat].gang.id, state.sides[rival].gang.id
    scenes = [side * flag(scene.id == each) for each in FITTED_SCENES]
    return scenes + [flag(own == each) - flag(other == each) for each in FITTED_GANGS]


def features_of(forecast: Forecast, seat: i64, rival: i64) -> list[float]:
    """Return the features of a side's position against one rival."""
    state = forecast.state
    stage = [1.0, flag(state.round > 0), log(1.0 + float(state.round))]
    sides = side_features(forecast, seat, rival) + side_features(forecast, rival, seat)
    return named_features(state, state.scene, seat, rival) + stage + sides


def side_worth(state: Showdown, tuning: Tuning, seat: i64) -> float:
    """Add up the worth of a side's models, with those that are yet to come."""
    total = 1.0
    for model in state.models:
        if model.seat == seat and not model.is_gone():
            health = 1.0 - tuning.marker_share * float(model.markers) / float(model.recruit.rank.hits)
            total += (tuning.base_worth + float(model.recruit.rep)) * health
    return total


def side_features(forecast: Forecast, seat: i64, rival: i64) -> list[float]:
    state, left = forecast.state, float(max(0, losses_left(forecast.state, seat)))
    now = later = 0.0
    for fighter in forecast.sides[seat] if state.round > 0 else []:
        threat = forecast.threat(fighter)
        now += threat.now * share_to_come(state, fighter.model.number)
        later += threat.later
    alive = [model for model in state.gang_of(seat) if not model.is_gone()]
    fire = sum([firepower(each.recruit, USUAL_GAPS) * 0.85 ** float(each.markers) for each in alive])
    healths = sorted([1.0 - float(each.markers) / float(each.recruit.rank.hits) for each in alive])
    enemy, leader = side_worth(state, forecast.tuning, rival), best_model(state, seat)
    is_tested = state.round > 0 and tests_nerve(state, seat)
    return [
        log(side_worth(state, forecast.tuning, seat)),
        log(0.05 + fire),
        log(0.5 + len(alive)),
        flag(state.round > 0) * (len(alive) - len(forecast.sides[seat])) / (len(alive) + 0.5),
        log(left + 0.5),
        log(0.3 + sum(healths[: max(1, int(left))])),
        now / enemy,
        later / enemy,
        len(state.sides[seat].hand) / enemy,
        flag(is_tested),
        float(nerve_needs(state, leader, leader.markers, False)) if is_tested and leader is not None else 0.0,
        log(1.0 + rep_lost(state, seat)) * (1.0 if state.game.by_points else lateness(state, state.game.turn_limit)),
        *objective_features(state, seat),
    ]


def objective_features(state: Showdown, seat: i64) -> list[float]:
    """Describe what else a side can win or lose by: its objectives, lasting out, and a model that it must keep."""
    scene, closeness, key_health, has_key, lasting = state.scene, 0.0, 0.0, False, 0.0
    for model in state.active(seat) if state.round > 0 else []:
        objective = objective_of(state, model)
        if objective is not None and objective.kind != "hiding":
            closeness = max(closeness, 1 / (1 + float(walk(state.town, model.spot, objective.spot)) / TURNS_RUN))
        if model.is_key:
            has_key, key_health = True, 1.0 - float(model.markers) / float(model.recruit.rank.hits)
    for ending in scene.endings:
        if ending.word == "last" and ending.side == seat:
            lasting = 0.2 + lateness(state, ending.number)
    has_objective = any(ending.side == seat for ending in scene.objectives)
    deck_closeness = 0.0
    if scene.deck_ending(seat) is not None:
        deck_closeness = (1.0 + float(state.sides[seat].run_outs)) / (2.0 + float(state.sides[seat].deck.size()))
    nearness = nearness_to_winning(state, seat)
    return [flag(has_objective), closeness, nearness, lasting, flag(has_key), key_health, deck_closeness]


def lateness(state: Showdown, last_turn: i64) -> float:
    return max(0.0, 1.0 - float(last_turn - state.round) / LAST_TURNS)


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
