"""Effects that wait for a die or for the player: a card's test, and a choice between two effects."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.steps import Decision, Procedure
from lonetable.games.dungeon.rules.cards import Card, Threat
from lonetable.games.dungeon.rules.effects import carry_out, has_any_effect
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.threats import RollThreat
from lonetable.games.dungeon.rules.vocabulary import NO_MODIFIER, ON_DYING, TEST, Effect, Fork


class ReachFork(Procedure):
    """Starts a test or a choice. A side that would change nothing can't be chosen."""

    def __init__(self, seat: i64, fork: i64) -> None:
        super().__init__()
        self.seat = seat
        self.fork = fork

    def saved(self) -> list[Any]:
        return [self.seat, self.fork]

    def run(self, state: Delve) -> None:
        hero, fork = state.heroes[self.seat], state.game.pack.forks[self.fork]
        if hero.is_dead:
            return
        sides = [side for side in (fork.first, fork.second) if has_any_effect(state, hero, side)]
        if fork.code == TEST:
            state.push(RollTest(self.seat, self.fork))
        elif len(sides) == 2:
            state.push(ChooseEffect(self.seat, self.fork))
        elif sides:
            carry_out(state, hero, sides[0], state.card(fork.card))


class RollTest(RollThreat):
    def what(self) -> str:
        return "test"

    def fork(self, state: Delve) -> Fork:
        return state.game.pack.forks[self.subject]

    def source(self, state: Delve) -> Card:
        return state.card(self.fork(state).card)

    def threat(self, state: Delve) -> Threat:
        return threat_of_test(self.fork(state))

    def passed(self, state: Delve) -> None:
        carry_out(state, state.heroes[self.seat], self.fork(state).first, self.source(state))


def threat_of_test(fork: Fork) -> Threat:
    return Threat(fork.score, fork.amount, NO_MODIFIER, fork.second)


class ChooseEffect(Decision):
    def __init__(self, seat: i64, fork: i64) -> None:
        super().__init__(seat)
        self.fork = fork

    def saved(self) -> list[Any]:
        return [self.seat, self.fork]

    def legal(self, state: Delve) -> list[Action]:
        fork = state.game.pack.forks[self.fork]
        card = state.card(fork.card)
        return [Choose(self.seat, card, 1, fork.first), Choose(self.seat, card, 2, fork.second)]


class Choose(Action):
    def __init__(self, seat: i64, card: Card, number: i64, effects: list[Effect]) -> None:
        self.seat = seat
        self.card = card
        self.number = number
        self.effects = effects

    def words(self) -> list[str]:
        return ["choose", str(self.number)]

    def do(self, state: Delve) -> None:
        hero = state.heroes[self.seat]
        if state.heard:
            state.tell_of(hero, "chose", card=self.card.id)
        carry_out(state, hero, self.effects, self.card)


def awaits_rescue(state: Delve, hero: Hero) -> bool:
    """Whether a test or a choice that `dying` set off is still to come, so that the hero may yet live."""
    for step in [*state.later, state.step]:
        if isinstance(step, (ReachFork, ChooseEffect)):
            fork = step.fork
        elif isinstance(step, RollTest):
            fork = step.subject
        else:
            continue
        if step.seat == hero.seat and state.game.pack.forks[fork].trigger == ON_DYING:
            return True
    return False
