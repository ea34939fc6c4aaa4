"""The `best` bot."""

from __future__ import annotations

from math import exp
from typing import Any, Final

from lonetable.bots.evaluation import stored_evaluation
from lonetable.bots.thinker import Budget, Thinker, Weighed
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand.bots.best.choices import Choices, with_action
from lonetable.games.dead_mans_hand.bots.best.duelling import HandChances, duel_chance
from lonetable.games.dead_mans_hand.bots.best.features import features_of, is_mustered, opening_features, side_worth
from lonetable.games.dead_mans_hand.bots.best.forecast import FlankCache, Forecast
from lonetable.games.dead_mans_hand.bots.best.planner import HOPELESS
from lonetable.games.dead_mans_hand.bots.best.tuning import Tuning
from lonetable.games.dead_mans_hand.bots.steady.bot import Steady
from lonetable.games.dead_mans_hand.rules.pieces import NO_WINNER
from lonetable.games.dead_mans_hand.rules.scenes.duel import HitOrStand
from lonetable.games.dead_mans_hand.rules.state import Showdown

WEIGHTS: Final = "lonetable.games.dead_mans_hand.bots.best"
STEPS: Final = 1500  # spots to look at
FEWEST_STEPS: Final = 40  # with fewer it plays as `steady` does
STEEPNESS: Final = 4.0  # log odds to win, for each unit of the log of the ratio of the sides' worth
EARLY_SCENE: Final = 0.06  # what winning it adds to the chance to win the story
DRAW_WORTH: Final = 0.5  # of a duel; at 0 the bot would give up a sure draw for a slim chance to win
MARGIN: Final = 0.1  # the estimate's margin of error, at an even chance
WORTH_ERROR: Final = 0.4  # points, by which one choice may wrongly seem better than another


class Best(Thinker):
    """Adds up what each choice can expect to win and lose. It plays out no games."""

    def __init__(self, game: Any) -> None:
        super().__init__(game, STEPS)
        self.steady = Steady(game)
        self.tuning = Tuning()
        self.flanks = FlankCache()

    def choose(self, state: Showdown, rng: Rng) -> Action:
        legal = state.legal()
        if self.steps < FEWEST_STEPS or len(legal) == 1:
            return self.steady.choose(state, rng)
        return self.ranked(state, rng, Budget(self.steps, self.seconds), None)[0][0]

    def ranked(self, state: Showdown, rng: Rng, budget: Budget, also: Action | None) -> list[tuple[Action, float]]:
        """List the choices, best first, with their worth: in points, or in the duel as the chance to win it."""
        if isinstance(state.step, HitOrStand):
            hand_chances, actions = (
                HandChances(state, int(state.step.seat), DRAW_WORTH),
                with_action(state.legal(), also),
            )
            worths = [hand_chances.after(each) for each in actions]
        else:
            choices = Choices(state, self.tuning, self.flanks, budget, also)
            actions, worths = choices.actions, choices.worths
        usual = self.steady.choose(state, rng).text() if max(worths) == min(worths) else ""
        order = sorted(
            [(-worths[place], usual != "" and actions[place].text() != usual, place) for place in range(len(actions))]
        )
        return [
            (actions[place], worths[place])
            for _, _, place in order
            if worths[place] > HOPELESS or actions[place] is also or place == order[0][2]
        ]

    def weigh(self, state: Showdown, rng: Rng, budget: Budget, also: Action | None = None) -> list[Weighed]:
        """Turn worths into chances to win. The best choice keeps the estimate, and each other lowers it."""
        seat, ranked = int(state.step.seat), self.ranked(state, rng, budget, also)
        chance, most = self.scene_chance(state, seat), ranked[0][1]
        forecast = Forecast(state, self.tuning, self.flanks)
        point = 2 * STEEPNESS / (side_worth(forecast, 0) + side_worth(forecast, 1))
        weighed: list[Weighed] = []
        for action, worth in ranked:
            if state.scene.is_duel:
                after, error = max(0.0, chance + worth - most), 0.005
            else:
                after = shifted(chance, point * (worth - most))
                error = after - shifted(after, -point * WORTH_ERROR)
            whole = self.story_chance(state, seat, after)
            gap_margin = self.story_chance(state, seat, after + error) - whole if weighed else 0.0
            weighed.append(Weighed(action, whole, max(0.01, 4 * MARGIN * whole * (1 - whole)), gap_margin))
        return weighed

    def estimate(self, state: Showdown, seat: int) -> float:
        return self.story_chance(state, seat, self.scene_chance(state, seat))

    def scene_chance(self, state: Showdown, seat: int) -> float:
        scene, verdicts = state.scene, state.story.verdicts
        if len(verdicts) > state.scenes.index(scene):
            return won(verdicts[-1].winner, seat)
        if scene.is_duel:
            return duel_chance(state, seat)
        if not is_mustered(state):
            return stored_evaluation(WEIGHTS).chance(opening_features(state, scene, seat))
        return stored_evaluation(WEIGHTS).chance(features_of(Forecast(state, self.tuning, self.flanks), seat))

    def story_chance(self, state: Showdown, seat: int, scene_chance: float) -> float:
        """Return the chance to win the story. Its last scene decides, and earlier ones give a small edge."""
        scenes, verdicts = state.scenes, state.story.verdicts
        if state.scene is scenes[-1]:
            return scene_chance
        earlier = [won(verdict.winner, seat) for verdict in verdicts[: scenes.index(state.scene)]]
        lead = sum([chance - 0.5 for chance in earlier + [scene_chance]])
        last = stored_evaluation(WEIGHTS).chance(opening_features(state, scenes[-1], seat))
        return shifted(last, 4 * EARLY_SCENE * lead)


def won(winner: int, seat: int) -> float:
    return 0.5 if winner == NO_WINNER else 1.0 if winner == seat else 0.0


def shifted(chance: float, log_odds: float) -> float:
    raised = chance * exp(max(-30.0, log_odds))
    return raised / (raised + 1.0 - chance)
