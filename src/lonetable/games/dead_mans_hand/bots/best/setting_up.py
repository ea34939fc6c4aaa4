"""The choices of the set-up, with their worths in points: which gang to bring, and where each model starts."""

from __future__ import annotations

from math import log
from typing import Final

from lonetable.bots.thinker import Budget
from lonetable.core.actions import Action
from lonetable.games.dead_mans_hand.bots.best.forecast import FlankCache
from lonetable.games.dead_mans_hand.bots.best.gangs import Recruiter
from lonetable.games.dead_mans_hand.bots.best.positions import PositionScorer
from lonetable.games.dead_mans_hand.bots.best.tuning import Tuning
from lonetable.games.dead_mans_hand.rules.mustering import Hire
from lonetable.games.dead_mans_hand.rules.pieces import IN_PLAY
from lonetable.games.dead_mans_hand.rules.placing import ChoosePlace, PlaceModel, is_legal_ground
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.moves import nearest_first, shelters
from lonetable.games.dead_mans_hand.rules.town.search import COMPASS, TURN
from lonetable.games.dead_mans_hand.rules.town.spots import Path, Spot

STRENGTH_WORTH: Final = 10.0  # points, for each unit of the log of a gang's strength
NEARBY: Final = 250  # millimetres from the first place offered
RINGS: Final = [50, 110, 180]
HABIT: Final = 0.05  # for the first place offered, which keeps the gang together


def gang_worths(recruiter: Recruiter, actions: list[Action]) -> list[float]:
    strengths = [recruiter.strength(action.roster) for action in actions if isinstance(action, Hire)]
    return [STRENGTH_WORTH * log((strength + 1e-9) / (max(strengths) + 1e-9)) for strength in strengths]


def more_places(state: Showdown, step: ChoosePlace, first: PlaceModel) -> list[Action]:
    """List legal places round the first one offered, in cover and out of it."""
    placement, start = step.placement(state), first.spot
    spots = nearest_first(shelters(state.town), start, NEARBY)
    for ring in RINGS:
        ways = [COMPASS[number] for number in range(0, TURN, 6)]
        spots += [Spot(start.x + ring * way.x // 1024, start.y + ring * way.y // 1024) for way in ways]
    rules = placement.rules + placement.habits
    return [PlaceModel(first.model, spot, False) for spot in spots if is_legal_ground(state, rules, spot)]


def place_worths(
    state: Showdown, actions: list[Action], tuning: Tuning, flanks: FlankCache, budget: Budget
) -> list[float]:
    """Rate each place as the end of a move would be, against the enemies who are on the table so far."""
    places = [action for action in actions if isinstance(action, PlaceModel)]
    placed = state.twin()
    model = placed.model(places[0].model)
    model.status, model.spot = IN_PLAY, places[0].spot
    worths = [0.0] * len(places)
    if model.is_active() and placed.enemies(model.seat):
        scorer = PositionScorer(placed, model.number, tuning, flanks, budget)
        worths = [scorer.end_worth(scorer.position(Path([place.spot]), 0)) for place in places]
    worths[0] += HABIT
    return [worth - (HABIT if place.mounted else 0.0) for worth, place in zip(worths, places, strict=True)]
