"""The `steady` bot's choice at each kind of decision."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from lonetable.bots.bot import Bot
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.games.dungeon.bots.steady.fighting import choose_in_fight
from lonetable.games.dungeon.bots.steady.free_actions import choose_free_action, is_good_trade
from lonetable.games.dungeon.bots.steady.goals import choose_goal, wants_new_rooms
from lonetable.games.dungeon.bots.steady.replies import choose_effect, choose_reply
from lonetable.games.dungeon.bots.steady.resting import is_ready_for, should_rest
from lonetable.games.dungeon.bots.steady.routes import Routes
from lonetable.games.dungeon.bots.steady.short_cuts import portal_towards
from lonetable.games.dungeon.bots.steady.worth import gear_worth
from lonetable.games.dungeon.rules.building import EXPLORE, JoinLocation, PlaceLocation
from lonetable.games.dungeon.rules.cards import NOWHERE, Gear
from lonetable.games.dungeon.rules.duels import DUEL_WOUNDS, ChoosePrize, Duel
from lonetable.games.dungeon.rules.fights import FIGHT, ChooseInFight
from lonetable.games.dungeon.rules.forks import ChooseEffect
from lonetable.games.dungeon.rules.layout import opposite
from lonetable.games.dungeon.rules.moving import CLIMB, MOVES
from lonetable.games.dungeon.rules.opening import ChooseFirstCard
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.games.dungeon.rules.quests import Attempt
from lonetable.games.dungeon.rules.replies import ChooseReply
from lonetable.games.dungeon.rules.shop import GearAction
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.trading import ACCEPT, DECLINE, AnswerTrade
from lonetable.games.dungeon.rules.turn import END


class Steady(Bot):
    def choose(self, state: Delve, rng: Rng) -> Action:
        step, legal = state.step, state.legal()
        if len(legal) == 1:
            return legal[0]
        if isinstance(step, ChooseInFight):
            return choose_in_fight(state, legal)
        if isinstance(step, PlaceLocation):
            return max(legal, key=lambda action: int(placing_merit(state, cast(JoinLocation, action))))
        if isinstance(step, ChooseFirstCard):
            return max(legal, key=lambda action: int(gear_worth(state.hero(), cast(GearAction, action).card)))
        if isinstance(step, ChooseReply):
            return choose_reply(state, step, legal)
        if isinstance(step, ChooseEffect):
            return choose_effect(state, legal)
        if isinstance(step, AnswerTrade):
            return ACCEPT if is_good_trade(state, step.trade(state)) else DECLINE
        if isinstance(step, ChoosePrize):
            return legal[0] if state.heroes[step.loser].life <= DUEL_WOUNDS else legal[-1]
        return choose_action(state, legal)


def choose_action(state: Delve, legal: list[Action]) -> Action:
    hero = state.hero()
    first = choose_free_action(state, hero, legal) or before_travel(state, hero, legal)
    if first is not None:
        return first
    routes = Routes(state, hero)
    goal = choose_goal(state, hero, routes)
    if goal == hero.place:
        return work_here(state, hero, legal)
    portal = portal_towards(state, legal, goal)
    if portal is not None:
        return portal
    move = MOVES[routes.first_sides[goal]]
    return move if move in legal and is_ready_for(state, int(state.layout.link(hero.place, move.side))) else END


def before_travel(state: Delve, hero: Hero, legal: list[Action]) -> Action | None:
    if CLIMB in legal:
        return CLIMB
    duel = choose_duel(state, hero, legal)
    if duel is not None:
        return duel
    if EXPLORE in legal and wants_new_rooms(state, hero):
        return EXPLORE  # a card from here costs a point, and no risk
    return None


def work_here(state: Delve, hero: Hero, legal: list[Action]) -> Action:
    attempts = [action for action in legal if isinstance(action, Attempt)]
    if attempts:
        cheapest = min(attempts, key=lambda attempt: offering_worth(hero, attempt.offering))
        return END if cheapest.card.monster is not None and should_rest(state) else cheapest
    return FIGHT if FIGHT in legal else END


def offering_worth(hero: Hero, card: Gear | None) -> int:
    return 0 if card is None else gear_worth(hero, card)


def choose_duel(state: Delve, hero: Hero, legal: list[Action]) -> Duel | None:
    """Return a duel in which the hero has a clear lead and something to gain, if there is one."""
    best: Duel | None = None
    most: i64 = 1
    for action in legal:
        if isinstance(action, Duel) and hero.life > DUEL_WOUNDS:
            other = state.heroes[action.seat]
            merit = action.lead(state) + (1 if other.life <= 2 or state.escorts_of(other) else 0)
            if merit > most:
                best, most = action, merit
    return best


def placing_merit(state: Delve, join: JoinLocation) -> i64:
    """Rate a way to lay the card: many joins and free doors, near the Entrance, with no lock or trap between."""
    index = join.location.index
    layout = state.layout.moved(index, join.cell(state), join.turned)
    merit: i64 = 2 * len(layout.free_doors) - 3 * layout.distances()[index]
    for side in range(4):
        if layout.link(index, side) != NOWHERE:
            merit += 5
    if layout.door(index, opposite(join.side)).threat is not None:
        merit -= 4
    if state.layout.door(state.hero().place, join.side).threat is not None:
        merit -= 3
    return merit
