"""Which abilities are in force, whether their conditions hold, and what they add to an attack."""

from __future__ import annotations

from mypy_extensions import i64

from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import FISTS, Item
from lonetable.games.dead_and_alive.rules.vocabulary import ALWAYS, Ability, Condition, Holder


class Blow:
    """One attack. Its die is 0 until it is thrown."""

    def __init__(self, weapon: Item, from_afar: bool, by_hero: bool, die: i64) -> None:
        self.weapon = weapon
        self.from_afar = from_afar
        self.by_hero = by_hero
        self.die = die


def holders_for(state: Crossing, blow: Blow | None) -> list[Holder]:
    """List all whose abilities count now. In an attack, only its own weapon and its own attacker do."""
    holders: list[Holder] = []
    if blow is None or blow.by_hero:
        holders.append(state.game.character)
        for item in state.hero.bag:
            if item.abilities and item not in holders and (blow is None or not item.is_weapon):
                holders.append(item)
    if blow is not None:
        holders.append(blow.weapon)
    if state.fight.is_on:
        holders.append(state.fight.enemy)
    return holders + state.game.house_rules


def attack_bonus(state: Crossing, blow: Blow) -> i64:
    bonus: i64 = 0
    for holder in holders_for(state, blow):
        for ability in holder.abilities:
            if ability.trigger == ALWAYS and applies(state, ability, blow):
                bonus += sum([int(effect.amount) for effect in ability.effects if effect.word == "attack"])
    return bonus


def applies(state: Crossing, ability: Ability, blow: Blow | None) -> bool:
    for condition in ability.conditions:
        if holds(state, condition, blow) == condition.negated:
            return False
    return True


def holds(state: Crossing, condition: Condition, blow: Blow | None) -> bool:
    word, building = condition.word, state.visit.building
    if word == "vs":
        return state.fight.is_on and state.fight.enemy.id == condition.name
    if word == "in":
        return building is not None and building.id == condition.name
    if word == "has":
        return state.hero.has(state.game.pack.items[condition.name])
    if word == "afar":
        return blow is not None and blow.from_afar
    if word == "unarmed":
        return blow is not None and blow.weapon is FISTS
    if word == "with-gun":
        return blow is not None and blow.weapon.is_gun
    return condition.low <= measure(state, word, blow) <= condition.high


def measure(state: Crossing, word: str, blow: Blow | None) -> i64:
    if word == "lives":
        return state.hero.lives
    if word == "enemies":
        return state.fight.zombies()
    if word == "companions":
        return len(state.companions)
    return 0 if blow is None else blow.die
