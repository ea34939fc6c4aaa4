"""The `best` bot."""

from __future__ import annotations

from typing import Any, Final

from lonetable.bots.search import Contender, search
from lonetable.bots.thinker import Budget, Thinker, Weighed
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand.bots.best.choices import Choices, with_action
from lonetable.games.dead_mans_hand.bots.best.duelling import HandChances
from lonetable.games.dead_mans_hand.bots.best.evaluator import Evaluator, Handicaps, shifted
from lonetable.games.dead_mans_hand.bots.best.features import side_worth
from lonetable.games.dead_mans_hand.bots.best.forecast import FlankCache
from lonetable.games.dead_mans_hand.bots.best.planner import HOPELESS
from lonetable.games.dead_mans_hand.bots.best.trials import Trials
from lonetable.games.dead_mans_hand.bots.best.tuning import Tuning
from lonetable.games.dead_mans_hand.bots.steady.bot import Steady
from lonetable.games.dead_mans_hand.rules.activation import ChoosePlan
from lonetable.games.dead_mans_hand.rules.choosing_town import ChooseTown
from lonetable.games.dead_mans_hand.rules.duel import HitOrStand
from lonetable.games.dead_mans_hand.rules.initiative import ChoosePreparation
from lonetable.games.dead_mans_hand.rules.moving import ChooseMove
from lonetable.games.dead_mans_hand.rules.mustering import ChooseGang
from lonetable.games.dead_mans_hand.rules.opening import ChooseEnd
from lonetable.games.dead_mans_hand.rules.placing import ChoosePlace, ChooseSize
from lonetable.games.dead_mans_hand.rules.prologue import ChooseRoad
from lonetable.games.dead_mans_hand.rules.replies import Reply
from lonetable.games.dead_mans_hand.rules.state import Showdown

STEPS: Final = 6000  # spots looked at, and then steps played in trials
PLANNING_STEPS: Final = 1500  # the most of them that go on spots
FEWEST_STEPS: Final = 40  # with fewer it plays as `steady` does
CONTENDERS: Final = 3  # the best choices by their worths, which the search tries beside `steady`'s
STEEPNESS: Final = 8.0  # log-odds to win, for a lead of all the worth on the table
USUAL_WORTH: Final = 45.0  # of a side that is not yet mustered
DRAW_WORTH: Final = 0.5  # of a duel; at 0 the bot would give up a sure draw for a slim chance to win
ERROR: Final = 0.31  # of an even estimate
DUEL_ERROR: Final = 0.005
WORTH_ERROR: Final = 0.4  # points, by which one choice may wrongly seem better than another


class Best(Thinker):
    """Adds up what each choice can expect to win and lose, then plays the best few forward if the budget allows."""

    def __init__(self, game: Any) -> None:
        super().__init__(game, STEPS)
        self.steady = Steady(game)
        self.tuning = Tuning()
        self.flanks = FlankCache()
        self.evaluator = Evaluator(self.tuning, self.flanks)

    def choose(self, state: Showdown, rng: Rng) -> Action:
        is_forced = len(state.legal()) == 1 and not isinstance(state.step, ChooseGang)
        if self.steps < FEWEST_STEPS or is_forced:
            return self.steady.choose(state, rng)
        return self.ranked(state, rng, Budget(self.steps, self.seconds), None)[0][0]

    def ranked(self, state: Showdown, rng: Rng, budget: Budget, also: Action | None) -> list[tuple[Action, float]]:
        """List the choices, best first, with their worth: in points, or in the duel as the chance to win it."""
        usual = self.steady.choose(state, rng).text()
        if isinstance(state.step, HitOrStand):
            hand_chances = HandChances(state, int(state.step.seat), DRAW_WORTH)
            actions = with_action(state.legal(), also)
            worths = [hand_chances.after(each) for each in actions]
        else:
            planning = Budget(min(budget.steps, PLANNING_STEPS), budget.seconds)
            choices = Choices(state, self.tuning, self.flanks, planning, also)
            actions, worths = choices.actions, choices.worths
            budget.spent += planning.spent
        is_tied = max(worths) == min(worths)
        order = sorted(
            [(-worths[place], is_tied and actions[place].text() != usual, place) for place in range(len(actions))]
        )
        ranked = [
            (actions[place], worths[place])
            for _, _, place in order
            if worths[place] > HOPELESS or actions[place] is also or place == order[0][2]
        ]
        if budget.steps <= PLANNING_STEPS or state.scene.is_duel or isinstance(state.step, ChooseTown):
            return ranked
        return self.searched(state, ranked, usual, rng, budget)

    def searched(
        self, state: Showdown, ranked: list[tuple[Action, float]], usual: str, rng: Rng, budget: Budget
    ) -> list[tuple[Action, float]]:
        """Correct the best few worths by trials."""
        point, trials = self.point(state) / 4, Trials(state, self.steady, self.evaluator, budget)  # at an even chance
        doubt = self.doubt(state)
        near = [each for each in ranked if ranked[0][1] - each[1] < 3 * doubt]
        tried = near[:CONTENDERS] + [each for each in near[CONTENDERS:] if each[0].text() == usual]
        contenders = [Contender(action, point * worth) for action, worth in tried]
        search(contenders, point * doubt, trials.play, trials.cost(), rng, budget)
        corrected = [(each.action, each.rating / point) for each in contenders]
        return sorted(corrected + [each for each in ranked if each not in tried], key=lambda each: -each[1])

    def doubt(self, state: Showdown) -> float:
        """Return how far off the worths of this kind of decision tend to be, in points."""
        step, tuning = state.step, self.tuning
        if isinstance(step, (ChoosePlan, ChooseMove)) and state.scene.objectives:
            return tuning.objective_doubt
        if isinstance(step, (ChooseGang, ChooseEnd, ChooseRoad, ChooseSize)):
            return tuning.set_up_doubt
        if isinstance(step, (Reply, ChoosePreparation, ChoosePlace)):
            return tuning.reply_doubt
        return tuning.plan_doubt if isinstance(step, ChoosePlan) else tuning.least_doubt

    def point(self, state: Showdown) -> float:
        """Return what one point of worth adds to the log-odds to win."""
        worths = [
            side_worth(state, self.tuning, seat) if state.gang_of(seat) else USUAL_WORTH for seat in range(state.seats)
        ]
        return STEEPNESS / sum(worths)

    def weigh(self, state: Showdown, rng: Rng, budget: Budget, also: Action | None = None) -> list[Weighed]:
        """Give each choice its chance to win, best first."""
        seat, ranked, handicaps = int(state.step.seat), self.ranked(state, rng, budget, also), self.handicaps(state)
        chance = self.evaluator.scene_chance(state, seat, handicaps)
        in_scene = self.in_duel if state.scene.is_duel else self.in_gunfight
        weighed: list[Weighed] = []
        for (action, _), (after, error) in zip(ranked, in_scene(state, ranked, chance), strict=True):
            whole = self.evaluator.story_chance(state, seat, after, handicaps)
            highest = self.evaluator.story_chance(state, seat, min(1.0, after + error), handicaps)
            weighed.append(Weighed(action, whole, self.margin(whole), highest - whole if weighed else 0.0))
        return weighed

    def in_duel(self, state: Showdown, ranked: list[tuple[Action, float]], chance: float) -> list[tuple[float, float]]:
        """List each call's chance to win the duel, and its error. A draw is no win here, though the bot values one."""
        if not isinstance(state.step, HitOrStand):
            return [(chance, DUEL_ERROR)] * len(ranked)
        hand_chances = HandChances(state, int(state.step.seat), 0.0)
        return [(hand_chances.after(action), DUEL_ERROR) for action, _ in ranked]

    def in_gunfight(
        self, state: Showdown, ranked: list[tuple[Action, float]], chance: float
    ) -> list[tuple[float, float]]:
        """List each choice's chance to win the scene, and its error.

        Worths only compare choices, so they share a baseline: the position's estimate, which assumes that the choice
        of the highest worth is made.
        """
        point = self.point(state)
        chances = [shifted(chance, point * (worth - ranked[0][1])) for _, worth in ranked]
        return [(after, after - shifted(after, -point * WORTH_ERROR)) for after in chances]

    def handicaps(self, state: Showdown) -> Handicaps:
        return [self.handicap(seat) for seat in range(state.seats)]

    def estimate(self, state: Showdown, seat: int) -> float:
        handicaps = self.handicaps(state)
        return self.evaluator.story_chance(state, seat, self.evaluator.scene_chance(state, seat, handicaps), handicaps)

    def error(self) -> float:
        return ERROR
