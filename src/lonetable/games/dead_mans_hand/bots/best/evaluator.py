"""A side's chance to win the scene and the story, by the weights in weights.json."""

from __future__ import annotations

from functools import cache
from typing import Final

from lonetable.bots.evaluation import Evaluation, from_log_odds, log_odds, stored_weights
from lonetable.games.dead_mans_hand.bots.best.duelling import duel_chance
from lonetable.games.dead_mans_hand.bots.best.features import features_of, is_mustered, opening_features
from lonetable.games.dead_mans_hand.bots.best.forecast import FlankCache, Forecast
from lonetable.games.dead_mans_hand.bots.best.tuning import Tuning
from lonetable.games.dead_mans_hand.rules.pieces import NO_WINNER
from lonetable.games.dead_mans_hand.rules.scenes.endings import standing
from lonetable.games.dead_mans_hand.rules.state import Showdown

WEIGHTS: Final = "lonetable.games.dead_mans_hand.bots.best"
EARLY_SCENE: Final = 0.06  # what winning it adds to an even chance to win the story

Handicaps = list[list[float]]  # by seat, as `Thinker.handicap` gives them


@cache
def stored_evaluation() -> Evaluation:
    return Evaluation(stored_weights(WEIGHTS))


class Evaluator:
    def __init__(self, tuning: Tuning, flanks: FlankCache) -> None:
        self.tuning = tuning
        self.flanks = flanks

    def scene_chance(self, state: Showdown, seat: int, handicaps: Handicaps) -> float:
        scene, verdicts = state.scene, state.story.verdicts
        if len(verdicts) > state.scenes.index(scene):
            return won(verdicts[-1].winner, seat)
        if scene.is_duel:
            return duel_chance(state, seat)
        if seat not in standing(state):
            return 0.0
        rivals = [rival for rival in standing(state) if rival != seat]
        evaluation, chances = stored_evaluation(), []
        forecast = Forecast(state, self.tuning, self.flanks) if is_mustered(state) else None
        for rival in rivals:
            row = (
                opening_features(state, scene, seat, rival) if forecast is None else features_of(forecast, seat, rival)
            )
            chances.append(evaluation.chance(row + handicaps[seat] + handicaps[rival]))
        return against_all(chances)

    def story_chance(self, state: Showdown, seat: int, scene_chance: float, handicaps: Handicaps) -> float:
        """Return the chance to win the story. Its last scene decides, and earlier ones give a small edge."""
        scenes, verdicts, rival = state.scenes, state.story.verdicts, 1 if seat == 0 else 0
        if state.scene is scenes[-1]:
            return scene_chance
        earlier = [won(verdict.winner, seat) for verdict in verdicts[: scenes.index(state.scene)]]
        lead = sum([chance - 0.5 for chance in earlier + [scene_chance]])
        row = opening_features(state, scenes[-1], seat, rival) + handicaps[seat] + handicaps[rival]
        return shifted(stored_evaluation().chance(row), 4 * EARLY_SCENE * lead)


def against_all(chances: list[float]) -> float:
    """Join the chances to beat each rival alone, as if each side had a strength and won in proportion to it."""
    return chances[0] if len(chances) == 1 else 1.0 / (1.0 + sum([(1.0 - chance) / chance for chance in chances]))


def won(winner: int, seat: int) -> float:
    return 0.5 if winner == NO_WINNER else 1.0 if winner == seat else 0.0


def shifted(chance: float, change: float) -> float:
    """Change a chance's log-odds."""
    return from_log_odds(log_odds(chance) + change) if change != 0.0 else chance
