"""Carries out what a pack's characters, items, enemies, traps and house rules say."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.core.dice import D6
from lonetable.core.steps import DiceRoll, Procedure
from lonetable.games.dead_and_alive.rules.conditions import Blow, applies, holders_for
from lonetable.games.dead_and_alive.rules.endings import KILLED
from lonetable.games.dead_and_alive.rules.party import COMPANION_LIVES, SEAT, Companion
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import Item
from lonetable.games.dead_and_alive.rules.vocabulary import (
    MOST_USES,
    ON_KILL,
    ON_MISS,
    Ability,
    Effect,
    Holder,
    Test,
)


class Trigger(Procedure):
    """Sets off the abilities that wait for a moment. After an attack it knows the die, and who threw it."""

    def __init__(self, moment: i64, die: i64 = 0, by_hero: bool = True) -> None:
        super().__init__()
        self.moment = moment
        self.die = die
        self.by_hero = by_hero

    def saved(self) -> list[Any]:
        return [self.moment, self.die, self.by_hero]

    def run(self, state: Crossing) -> None:
        fight = state.fight
        blow = (
            Blow(fight.weapon, fight.from_afar, self.by_hero, self.die) if self.moment in (ON_KILL, ON_MISS) else None
        )
        for holder in holders_for(state, blow):
            set_off(state, holder, self.moment, blow)


def set_off(state: Crossing, holder: Holder, moment: i64, blow: Blow | None) -> None:
    for ability in holder.abilities:
        if ability.trigger == moment and state.outcome is None and can_fire(state, ability, blow):
            if ability.most_uses > 0:
                state.used = (*state.used, int(ability.index))
            if state.heard:
                state.tell("ability", SEAT, thing=holder.id)
            carry_out(state, ability.effects, holder.id)
            if state.heard and state.outcome is None and state.used.count(ability.index) == MOST_USES:
                state.tell("endless", SEAT, thing=holder.id, times=MOST_USES)


def can_fire(state: Crossing, ability: Ability, blow: Blow | None) -> bool:
    is_used_up = ability.most_uses > 0 and state.used.count(ability.index) >= ability.most_uses
    return not is_used_up and applies(state, ability, blow) and would_change(state, ability.effects)


def would_change(state: Crossing, effects: list[Effect]) -> bool:
    return any(is_felt(state, effect) for effect in effects if effect.word != "discard" or len(effects) == 1)


def is_felt(state: Crossing, effect: Effect) -> bool:
    game, word = state.game, effect.word
    if isinstance(effect, Test):
        return would_change(state, effect.passed) or would_change(state, effect.failed)
    if word == "heal":
        return not game.life_cap or state.hero.lives < game.lives
    if word == "lose":
        return state.hero.has(game.pack.items[effect.name])
    if word == "slay":
        return state.fight.zombies() > 0
    return word != "recruit" or game.survivors


def carry_out(state: Crossing, effects: list[Effect], source: str) -> None:
    for effect in effects:
        if state.outcome is None and is_felt(state, effect):
            take_effect(state, effect, source)


def take_effect(state: Crossing, effect: Effect, source: str) -> None:
    hero, items, word, amount = state.hero, state.game.pack.items, effect.word, effect.amount
    if isinstance(effect, Test):
        state.push(RollTest(effect.index))
    elif word == "heal":
        healed = min(amount, state.game.lives - hero.lives) if state.game.life_cap else amount
        hero.lives += healed
        state.tell("healed", SEAT, who=0, healed=healed)
    elif word == "wound":
        state.tell("wounded", SEAT, who=0, wound=amount)
        wound_hero(state, amount)
    elif word == "find":
        hero.bag.append(items[effect.name])
        state.tell("gained", SEAT, item=effect.name)
    elif word in ("lose", "discard"):
        lose(state, items[effect.name or source])
    elif word == "lure":
        state.fight.coming += amount
        state.tell("lured", SEAT, count=amount, **state.fight.enemy.facts)
    elif word == "slay":
        slay(state, min(amount, state.fight.zombies()))
    else:
        recruit(state)
        state.tell("recruited", SEAT)


def wound_hero(state: Crossing, wounds: i64) -> None:
    state.hero.lives -= wounds
    if state.hero.lives <= 0:
        state.hero.lives = 0
        state.finish(KILLED)


def recruit(state: Crossing) -> None:
    state.joined += 1
    state.companions.append(Companion(state.joined, COMPANION_LIVES, None))


def lose(state: Crossing, item: Item) -> None:
    if state.hero.has(item):
        state.hero.lose(item)
        state.tell("lost", SEAT, item=item.id)


def slay(state: Crossing, count: i64) -> None:
    """Kill enemies with no roll: first those that nobody has attacked, and last those still on their way."""
    fight = state.fight
    unattacked = min(count, fight.unattacked)
    missed = min(count - unattacked, fight.missed)
    fight.unattacked -= unattacked
    fight.missed -= missed
    fight.coming -= count - unattacked - missed
    state.kills += count
    state.tell("slain", SEAT, count=count, **fight.enemy.facts)


class RollTest(DiceRoll):
    """The die of a trap, or of an ability's test."""

    def __init__(self, index: i64) -> None:
        super().__init__(SEAT, D6)
        self.index = index

    def saved(self) -> list[Any]:
        return [self.index]

    def test(self, state: Crossing) -> Test:
        return state.game.pack.tests[self.index]

    def rolled(self, state: Crossing, roll: i64) -> None:
        test = self.test(state)
        passes = roll >= test.amount
        if state.heard:
            state.tell("passed" if passes else "failed", SEAT, roll=roll, needs=test.amount, thing=test.source)
        carry_out(state, test.passed if passes else test.failed, test.source)
