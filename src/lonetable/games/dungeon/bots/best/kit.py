"""What a hero's scores and cards amount to. It reads numbers and effects, never ids, so it suits any pack."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dungeon.bots.steady.fighting import counter_lead
from lonetable.games.dungeon.chances.rolls import ways_to_pass, ways_to_win
from lonetable.games.dungeon.rules.cards import Card, Gear, Monster, Threat, Trap
from lonetable.games.dungeon.rules.fights import chosen_attack, lead
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.pieces import NO_ONE, Foe, Hero
from lonetable.games.dungeon.rules.scores import at_least, bonus, score_of, sum_of
from lonetable.games.dungeon.rules.state import Delve, blank_delve
from lonetable.games.dungeon.rules.vocabulary import (
    ALWAYS,
    ATTACKING,
    BANISH,
    BOUNTY,
    DAMAGE,
    DEFENDING,
    GAIN_GLORY,
    GAIN_PERIL,
    GAIN_WARDS,
    HARM,
    HEAL,
    MAGIC,
    MELEE,
    ON_DYING,
    ON_USE,
    PERIL,
    RECALL,
    SPEED,
    STRIKE,
    TRAPS,
    WOUND,
    Ability,
)

WORST_TOLL: Final = 6.0
COUNTERS: Final = 0.7  # the share of rounds with a point to counterattack
HIGH_PERIL: Final = 5
POWERS: Final = [HEAL, STRIKE, MELEE, GAIN_PERIL, GAIN_GLORY, GAIN_WARDS, BANISH, RECALL]
WAYS: Final = 4  # a power comes once, for peril, at another price, or by itself
SPENT_HEALING: Final = 0
SPENT_STRIKES: Final = WAYS


class Clash:
    """The chances of one round against the monster that the hero is fighting."""

    def __init__(self, state: Delve, hero: Hero, card: Monster) -> None:
        attack, tie = chosen_attack(state, hero, card), 1 if state.game.ties_wound else 0
        defence, counter = lead(state, hero, card, attack, DEFENDING), counter_lead(state, hero, card)
        self.hits = 0.0 if attack == SPEED else blows(state, hero, defence + tie, DAMAGE, DEFENDING)
        self.wounds = blows(state, hero, tie - defence, HARM, DEFENDING)
        self.counter_hits = blows(state, hero, counter + tie, DAMAGE, ATTACKING)
        self.counter_wounds = blows(state, hero, tie - counter, HARM, ATTACKING)

    def toll(self, counters: float) -> float:
        """Wounds taken for each one dealt, if the hero may counterattack in this share of the rounds."""
        mixed = ratio(self.wounds + counters * self.counter_wounds, self.hits + counters * self.counter_hits)
        return min(mixed, ratio(self.wounds, self.hits))


def blows(state: Delve, hero: Hero, ahead: i64, modifier: i64, stance: i64) -> float:
    return float(ways_to_win(ahead) * at_least(1, 1 + bonus(state, hero, modifier, stance))) / 36


def ratio(wounds: float, hits: float) -> float:
    return WORST_TOLL if wounds >= WORST_TOLL * hits else wounds / hits


class Kit:
    """What lasts: the hero's card, level and gear, with peril either low or high."""

    def __init__(self, game: Dungeon, model: Hero) -> None:
        state, hero = blank_delve(game), Hero(0, model.card, model.full_life, 0)
        hero.level, hero.gear = model.level, lasting_gear(model)
        hero.peril = HIGH_PERIL + 1 if model.peril >= HIGH_PERIL else 1
        state.heroes.append(hero)
        self.modifiers = [
            int(score_of(state, hero, code) if code <= SPEED else bonus(state, hero, code))
            for code in range(BOUNTY + 1)
        ]
        self.tolls = [0.0] * len(game.pack.cards)  # by card: wounds for each of a monster's lives, or from a trap
        for card in game.pack.cards:
            if isinstance(card, Monster):
                state.foes[0], hero.foe = Foe(0, card, card.life), 0
                self.tolls[card.index] = Clash(state, hero, card).toll(COUNTERS)
                hero.foe = NO_ONE
            elif isinstance(card, Trap):
                self.tolls[card.index] = self.threat_toll(card.threat, TRAPS)
        self.encounter = 0.0  # wounds from a card of the peril deck, on average
        for index in game.peril_cards:
            card = game.pack.cards[index]
            lives = card.life if isinstance(card, Monster) else 1
            self.encounter += min(WORST_TOLL, self.tolls[index] * float(lives)) / len(game.peril_cards)

    def chance_to_pass(self, threat: Threat, modifier: i64) -> float:
        score = 0 if threat.score < 0 else self.modifiers[threat.score]
        return float(ways_to_pass(score + self.modifiers[modifier], threat.target)) / 6

    def threat_toll(self, threat: Threat, modifier: i64) -> float:
        return (1 - self.chance_to_pass(threat, modifier)) * float(sum_of(threat.failure, WOUND))


def lasting_gear(hero: Hero) -> list[Gear]:
    return [card for card in hero.gear if card.modifiers != 0]


def kit_key(hero: Hero) -> tuple[int, ...]:
    held = sorted([int(card.index) for card in lasting_gear(hero)])
    return (int(hero.card.index), int(hero.level), int(hero.peril >= HIGH_PERIL), *held)


def powers_of(card: Card) -> list[tuple[int, float]]:
    """What its abilities bring besides standing modifiers: places in a table of powers by ways, with amounts."""
    powers: list[tuple[int, float]] = []
    for ability in card.abilities:
        for effect in ability.effects:
            code = MELEE if effect.code == MAGIC else int(effect.code)
            if ability.trigger != ALWAYS and code in POWERS:
                amount = 1.0 if code >= BANISH else float(effect.amount)
                powers.append((POWERS.index(code) * WAYS + way_of(card, ability), amount))
    return powers


def way_of(card: Card, ability: Ability) -> int:
    if ability.trigger == ON_DYING or (isinstance(card, Gear) and card.is_consumable):
        return 0
    if ability.trigger != ON_USE:
        return 3
    return 1 if ability.cost is not None and ability.cost.measure == PERIL else 2
