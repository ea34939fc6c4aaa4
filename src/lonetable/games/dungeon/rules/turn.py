"""A turn: reset, build, the hero's own phase, and on to the next hero."""

from __future__ import annotations

from typing import Final

from lonetable.core.actions import Action
from lonetable.core.events import NOBODY, Outcome
from lonetable.core.steps import Decision, Procedure
from lonetable.games.dungeon.rules.bookkeeping import draw_at_hand, lift_curse
from lonetable.games.dungeon.rules.building import EXPLORE, DrawLocation, can_build
from lonetable.games.dungeon.rules.cards import NOWHERE
from lonetable.games.dungeon.rules.duels import offer_duels
from lonetable.games.dungeon.rules.effects import trigger
from lonetable.games.dungeon.rules.encounters import WARD, CheckPeril, can_ward
from lonetable.games.dungeon.rules.fights import FIGHT, ROUND, engage
from lonetable.games.dungeon.rules.moving import CLIMB, MOVES
from lonetable.games.dungeon.rules.pieces import FINALE_FOE, HAZARD_FOE, NO_ONE, Affliction, Hero, TurnNotes, foe_key
from lonetable.games.dungeon.rules.quests import DrawQuest, offer_attempts, starts_finale
from lonetable.games.dungeon.rules.scores import at_least, turn_points
from lonetable.games.dungeon.rules.shop import DrawStock, needs_stock, offer_gear
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.trading import offer_trades
from lonetable.games.dungeon.rules.using import offer_uses
from lonetable.games.dungeon.rules.vocabulary import ON_TURN

TURN_LIMIT: Final = Outcome((), "turn-limit")


class StartTurn(Procedure):
    def run(self, state: Delve) -> None:
        hero = state.hero()
        state.notes = TurnNotes()
        state.notes.visited.append(hero.place)
        hero.points = turn_points(state, hero)
        if state.heard:
            state.tell_of(hero, "turn", round=state.round, points=hero.points)
        state.push(CARRY_ON)
        foe = state.foe_of(hero)
        if foe is not None:
            if foe.role == HAZARD_FOE:
                state.push(CheckPeril(hero.place, not state.is_warded(hero.place)))  # the entry is still unfinished
            state.push(ROUND)
        state.push(BUILD)
        trigger(state, hero, ON_TURN)


class Build(Procedure):
    def run(self, state: Delve) -> None:
        if can_build(state, state.hero().place) and not draw_at_hand(state, DrawLocation(state.seat)):
            state.push(DrawLocation(state.seat))


class CarryOn(Procedure):
    """Runs after each action. It refills the shop and the quests, then asks the hero again or ends the turn."""

    def run(self, state: Delve) -> None:
        hero = state.hero()
        if needs_stock(state):
            state.push(self)
            state.push(DrawStock(NOBODY))
        elif state.quests_owed > 0 and state.quest_pile.can_deal():
            state.push(self)
            state.push(DrawQuest(NO_ONE))
        elif state.notes.is_over:
            end_turn(state)
        elif starts_finale(state, hero, hero.place):
            state.push(self)
            engage(state, foe_key(FINALE_FOE, 0), state.game.finale[state.finale_slain])
        else:
            state.push(ChooseAction(state.seat))


class ChooseAction(Decision):
    def legal(self, state: Delve) -> list[Action]:
        hero = state.hero()
        legal: list[Action] = []
        if hero.points > 0:
            offer_ways_on(state, hero, legal)
        if state.sitting_at(hero.place) is not None:
            legal.append(FIGHT)
        elif not hero.in_pit:
            offer_attempts(state, hero, legal)
        if can_ward(state, hero):
            legal.append(WARD)
        offer_uses(state, hero, legal)
        offer_gear(state, hero, legal)
        if not state.game.is_versus:
            offer_trades(state, hero, legal)
        elif not hero.in_pit:
            offer_duels(state, hero, legal)
        legal.append(END)
        return legal

    def do(self, state: Delve, action: Action) -> None:
        state.push(CARRY_ON)
        action.do(state)


def offer_ways_on(state: Delve, hero: Hero, legal: list[Action]) -> None:
    if hero.in_pit:
        legal.append(CLIMB)
        return
    for side in range(4):
        if state.layout.link(hero.place, side) != NOWHERE:
            legal.append(MOVES[side])
    if can_build(state, hero.place):
        legal.append(EXPLORE)


class End(Action):
    def words(self) -> list[str]:
        return ["end"]

    def do(self, state: Delve) -> None:
        state.notes.is_over = True


def end_turn(state: Delve) -> None:
    hero = state.hero()
    hero.points = 0
    wear_off_curses(state, hero)
    for each in state.heroes:
        if each.boosts:
            each.boosts = []
        each.shield = 0
    seat, rounds = state.seat, state.round
    for _ in range(len(state.heroes)):
        seat = (seat + 1) % len(state.heroes)
        rounds += 1 if seat == state.first_seat else 0
        if not state.heroes[seat].is_dead:
            break
    if rounds > state.game.turn_limit:
        state.finish(TURN_LIMIT)
    else:
        state.seat, state.round = seat, rounds
        state.push(START_TURN)


def wear_off_curses(state: Delve, hero: Hero) -> None:
    """Count each timed curse down. The turn in which it was drawn is its first."""
    for curse in hero.curses:
        if curse.turns == 1:
            lift_curse(state, hero, curse.card)
    if hero.curses:
        hero.curses = [Affliction(curse.card, at_least(0, curse.turns - 1)) for curse in hero.curses]


START_TURN: Final = StartTurn()
BUILD: Final = Build()
CARRY_ON: Final = CarryOn()
END: Final = End()
