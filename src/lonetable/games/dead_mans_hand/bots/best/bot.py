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
from lonetable.games.dead_mans_hand.rules.duel import HitOrStand
from lonetable.games.dead_mans_hand.rules.pieces import NO_WINNER
from lonetable.games.dead_mans_hand.rules.scenes.endings import standing
from lonetable.games.dead_mans_hand.rules.state import Showdown

WEIGHTS: Final = "lonetable.games.dead_mans_hand.bots.best"
STEPS: Final = 1500  # spots to look at
FEWEST_STEPS: Final = 40  # with fewer it plays as `steady` does
STEEPNESS: Final = 4.0  # log odds to win, for each unit of the log of the ratio of the sides' worth
EARLY_SCENE: Final = 0.06  # what winning it adds to the chance to win the story
DRAW_WORTH: Final = 0.5  # of a duel; at 0 the bot would give up a sure draw for a slim chance to win
MARGIN: Final = 0.1  # the estimate's margin of error, at an even chance
DUEL_ERROR: Final = 0.005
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
        """Give each choice its chance to win, best first."""
        seat, ranked = int(state.step.seat), self.ranked(state, rng, budget, also)
        figures = self.in_duel(state, ranked) if state.scene.is_duel else self.in_gunfight(state, ranked)
        weighed: list[Weighed] = []
        for (action, _), (after, error) in zip(ranked, figures, strict=True):
            whole = self.story_chance(state, seat, after)
            gap_margin = self.story_chance(state, seat, min(1.0, after + error)) - whole if weighed else 0.0
            weighed.append(Weighed(action, whole, max(0.01, 4 * MARGIN * whole * (1 - whole)), gap_margin))
        return weighed

    def in_duel(self, state: Showdown, ranked: list[tuple[Action, float]]) -> list[tuple[float, float]]:
        """List each call's chance to win the duel, and its error. A draw is no win here, though the bot values one."""
        seat = int(state.step.seat)
        if not isinstance(state.step, HitOrStand):
            return [(self.scene_chance(state, seat), DUEL_ERROR)] * len(ranked)
        hand_chances = HandChances(state, seat, 0.0)
        return [(hand_chances.after(action), DUEL_ERROR) for action, _ in ranked]

    def in_gunfight(self, state: Showdown, ranked: list[tuple[Action, float]]) -> list[tuple[float, float]]:
        """List each choice's chance to win the scene, and its error.

        Worths only compare choices, so they share a baseline: the position's estimate, which assumes that the choice
        of the highest worth is made.
        """
        chance, most = self.scene_chance(state, int(state.step.seat)), max([worth for _, worth in ranked])
        forecast = Forecast(state, self.tuning, self.flanks)
        point = 2 * STEEPNESS / sum([side_worth(forecast, seat) for seat in range(state.seats)])
        chances = [shifted(chance, point * (worth - most)) for _, worth in ranked]
        return [(after, after - shifted(after, -point * WORTH_ERROR)) for after in chances]

    def estimate(self, state: Showdown, seat: int) -> float:
        return self.story_chance(state, seat, self.scene_chance(state, seat))

    def scene_chance(self, state: Showdown, seat: int) -> float:
        scene, verdicts = state.scene, state.story.verdicts
        if len(verdicts) > state.scenes.index(scene):
            return won(verdicts[-1].winner, seat)
        if scene.is_duel:
            return duel_chance(state, seat)
        if seat not in standing(state):
            return 0.0
        evaluation, rivals = stored_evaluation(WEIGHTS), [rival for rival in standing(state) if rival != seat]
        if not is_mustered(state):
            return against_all([evaluation.chance(opening_features(state, scene, seat, rival)) for rival in rivals])
        forecast = Forecast(state, self.tuning, self.flanks)
        return against_all([evaluation.chance(features_of(forecast, seat, rival)) for rival in rivals])

    def story_chance(self, state: Showdown, seat: int, scene_chance: float) -> float:
        """Return the chance to win the story. Its last scene decides, and earlier ones give a small edge."""
        scenes, verdicts = state.scenes, state.story.verdicts
        if state.scene is scenes[-1]:
            return scene_chance
        earlier = [won(verdict.winner, seat) for verdict in verdicts[: scenes.index(state.scene)]]
        lead = sum([chance - 0.5 for chance in earlier + [scene_chance]])
        last = stored_evaluation(WEIGHTS).chance(opening_features(state, scenes[-1], seat, 1 if seat == 0 else 0))
        return shifted(last, 4 * EARLY_SCENE * lead)


def against_all(chances: list[float]) -> float:
    """Join the chances to beat each rival alone, as if each side had a strength and won in proportion to it."""
    return chances[0] if len(chances) == 1 else 1.0 / (1.0 + sum([(1.0 - chance) / chance for chance in chances]))


def won(winner: int, seat: int) -> float:
    return 0.5 if winner == NO_WINNER else 1.0 if winner == seat else 0.0


def shifted(chance: float, log_odds: float) -> float:
    raised = chance * exp(max(-30.0, log_odds))
    return raised / (raised + 1.0 - chance)
