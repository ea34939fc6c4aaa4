"""The choice at each kind of decision. Its effort is a count of positions judged."""

from __future__ import annotations

from typing import Final, cast

from lonetable.bots.bot import Bot
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.games.dungeon.bots.best.errands import (
    best_errand,
    has_effect,
    is_restock,
    is_worth_restocking,
    made,
    merit,
    merit_after,
)
from lonetable.games.dungeon.bots.best.fighting import choose_in_fight
from lonetable.games.dungeon.bots.best.judge import Judge
from lonetable.games.dungeon.bots.best.travel import choose_goal, goals_of, placing_merit
from lonetable.games.dungeon.bots.steady.bot import Steady, before_travel
from lonetable.games.dungeon.bots.steady.errands import is_good_trade
from lonetable.games.dungeon.bots.steady.resting import is_ready_for, should_rest
from lonetable.games.dungeon.rules.building import Place, PlaceLocation
from lonetable.games.dungeon.rules.cards import ENTRANCE
from lonetable.games.dungeon.rules.fights import FIGHT, ChooseInFight
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.moving import MOVES
from lonetable.games.dungeon.rules.opening import ChooseFirstCard
from lonetable.games.dungeon.rules.quests import Attempt
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.trading import Trade
from lonetable.games.dungeon.rules.turn import END, ChooseAction
from lonetable.games.dungeon.rules.vocabulary import RECALL

FEWEST_LOOKS: Final = 20  # with less it plays by rules of thumb
LEAST_SHORT_CUT: Final = 40  # that a recall must make, in hundredths of a life


class Planner(Bot):
    def __init__(self, game: Dungeon, judge: Judge, looks: int) -> None:
        super().__init__(game)
        self.judge = judge
        self.looks = looks
        self.steady = Steady(game)

    def choose(self, state: Delve, rng: Rng) -> Action:
        step, legal, judge = state.step, state.legal(), self.judge
        if len(legal) == 1:
            return legal[0]
        if self.looks < FEWEST_LOOKS:
            return self.steady.choose(state, rng)
        judge.looks_left = self.looks
        choice: Action | None = None
        if isinstance(step, ChooseInFight):
            choice = choose_in_fight(judge, state, legal)
        elif isinstance(step, PlaceLocation):
            choice = best_of(legal, [placing_merit(judge, state, cast(Place, action)) for action in legal])
        elif isinstance(step, ChooseFirstCard):
            choice = self.best_made(state, legal)
        elif isinstance(step, ChooseAction):
            choice = self.choose_action(state, legal)
        return choice or self.steady.choose(state, rng)

    def best_made(self, state: Delve, actions: list[Action]) -> Action:
        return best_of(actions, [self.judge.alone(made(state, action), int(state.seat)) for action in actions])

    def choose_action(self, state: Delve, legal: list[Action]) -> Action | None:
        """None where there is no work in reach, and so glory to earn or others to wait for."""
        hero, judge = state.hero(), self.judge
        atlas = judge.surveyor.atlas(state, hero)
        goals = goals_of(state, hero, atlas)
        if not goals:
            return None
        first = self.choose_errand(state, legal) or before_travel(state, hero, legal)
        if first is not None:
            return first
        if hero.points == 0 and not any(place == hero.place for place, _ in goals):
            return END
        goal = choose_goal(judge, state, atlas, goals)
        if goal == hero.place:
            return self.work_here(state, legal)
        if atlas.cost(int(hero.place), goal) - atlas.cost(ENTRANCE, goal) >= LEAST_SHORT_CUT:
            for action in legal:
                if has_effect(action, RECALL) and merit_after(judge, state, action) > merit(judge, state, hero.seat):
                    return action
        move = MOVES[atlas.first_side(int(hero.place), goal)]
        return move if move in legal and is_ready_for(state, int(state.layout.link(hero.place, move.side))) else END

    def choose_errand(self, state: Delve, legal: list[Action]) -> Action | None:
        errand = best_errand(self.judge, state, legal)[0]
        if errand is not None:
            return errand
        for action in legal:
            if is_restock(action) and is_worth_restocking(self.judge, state, action):
                return action
            if isinstance(action, Trade) and not action.is_request and is_good_trade(state, action):
                return action
        return None

    def work_here(self, state: Delve, legal: list[Action]) -> Action:
        attempts = [action for action in legal if isinstance(action, Attempt)]
        if not attempts:
            return FIGHT if FIGHT in legal else END
        gifts: list[Action] = [attempt for attempt in attempts if attempt.offering is not None]
        if gifts:
            return self.best_made(state, gifts)
        peaceful = [attempt for attempt in attempts if attempt.card.monster is None]
        return peaceful[0] if peaceful else END if should_rest(state) else attempts[0]


def best_of(actions: list[Action], merits: list[float]) -> Action:
    return actions[merits.index(max(merits))]
