"""A hero's roll that is about to fail, and the cards that may answer it: a reroll, a bonus, or a wound prevented."""

from __future__ import annotations

from typing import Any, Final, cast

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.dice import D6
from lonetable.core.steps import Decision, DiceRoll
from lonetable.games.dungeon.rules.scores import cards_in_force, sum_of
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.using import Use, can_use
from lonetable.games.dungeon.rules.vocabulary import AT_EASE, DISCARD, ON_MISS, PREVENT, REROLL, Ability, Throw


class HeroRoll(DiceRoll):
    """The hero's own die, against a threat or a monster. A subclass supplies the last four methods."""

    def __init__(self, seat: i64, stance: i64 = AT_EASE) -> None:
        super().__init__(seat, D6)
        self.stance = stance

    def rolled(self, state: Delve, roll: i64) -> None:
        if not self.waits_for_reply(state, roll):
            self.resolve(state, roll)
        elif state.heard:
            state.tell_of(state.hero(), "would-fail", roll=roll)

    def waits_for_reply(self, state: Delve, roll: i64) -> bool:
        """Ask the hero, if they have a reply to this roll. The roll stays pending under the question."""
        if not state.game.pack.has_trigger(ON_MISS) or not self.replies(state, roll):
            return False
        state.push(self)
        state.push(ChooseReply(self.seat, roll))
        return True

    def replies(self, state: Delve, roll: i64) -> list[Action]:
        replies: list[Action] = []
        hero = state.hero()
        if self.seat != state.seat or not self.fails(state, roll):
            return replies
        cards, throw = cards_in_force(state, hero), self.throw(state, roll)
        is_harmless = self.wounds(state, roll) <= hero.shield
        for place, card in enumerate(cards):
            for number, ability in enumerate(card.abilities if cards.index(card) == place else []):
                is_of_use = ability.trigger == ON_MISS and not (is_harmless and only_prevents(ability))
                if is_of_use and can_use(state, hero, card, number, self.stance, throw):
                    replies.append(Use(card, number))
        return replies

    def fails(self, state: Delve, roll: i64) -> bool:
        raise NotImplementedError

    def wounds(self, state: Delve, roll: i64) -> i64:
        """Return the wounds that failing with this roll would bring."""
        raise NotImplementedError

    def throw(self, state: Delve, roll: i64) -> Throw:
        raise NotImplementedError

    def resolve(self, state: Delve, roll: i64) -> None:
        raise NotImplementedError


def only_prevents(ability: Ability) -> bool:
    return all(effect.code in (PREVENT, DISCARD) for effect in ability.effects)


class ChooseReply(Decision):
    def __init__(self, seat: i64, roll: i64) -> None:
        super().__init__(seat)
        self.roll = roll

    def saved(self) -> list[Any]:
        return [self.seat, self.roll]

    def pending(self, state: Delve) -> HeroRoll:
        return cast(HeroRoll, state.later[-1])

    def legal(self, state: Delve) -> list[Action]:
        legal = self.pending(state).replies(state, self.roll)
        legal.append(KEEP)
        return legal

    def do(self, state: Delve, action: Action) -> None:
        if isinstance(action, Use):
            action.do(state)
            if sum_of(action.ability.effects, REROLL) > 0:
                return
        pending = cast(HeroRoll, state.pop())
        if action is KEEP or not pending.waits_for_reply(state, self.roll):
            pending.resolve(state, self.roll)


class Keep(Action):
    """Let the roll stand."""

    def words(self) -> list[str]:
        return ["keep"]


KEEP: Final = Keep()
