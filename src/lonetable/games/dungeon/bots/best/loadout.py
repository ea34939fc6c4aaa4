"""What a hero's scores and cards amount to. It reads numbers and effects, never ids, so it suits any pack."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dungeon.bots.steady.fighting import strongest_counter
from lonetable.games.dungeon.chances.rolls import FACES, PAIRS, ways_to_be_hurt, ways_to_hit, ways_to_pass, ways_to_roll
from lonetable.games.dungeon.rules.cards import DIE_ALONE, Card, Gear, Monster, Threat, Trap
from lonetable.games.dungeon.rules.fights import chosen_attack, is_dodge, lead, wounds_dealt, wounds_taken
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.pieces import NO_ONE, Foe, Hero
from lonetable.games.dungeon.rules.scores import bonus, score_of, sum_of
from lonetable.games.dungeon.rules.state import Delve, blank_delve
from lonetable.games.dungeon.rules.vocabulary import (
    ALWAYS,
    ATTACKING,
    BANISH,
    BOUNTY,
    BY_SCORE,
    DEFENDING,
    GAIN_GLORY,
    GAIN_PERIL,
    GAIN_WARDS,
    HEAL,
    MAGIC,
    MELEE,
    ON_DYING,
    ON_USE,
    PERIL,
    RECALL,
    SPEED,
    STRIKE,
    WOUND,
    Ability,
    Throw,
)

WORST_WOUND_COST: Final = 6.0
COUNTER_SHARE: Final = 0.7  # the share of rounds with a point to counterattack
HIGH_PERIL: Final = 5
POWERS: Final = [HEAL, STRIKE, MELEE, GAIN_PERIL, GAIN_GLORY, GAIN_WARDS, BANISH, RECALL]
WAYS: Final = 4  # to get a power: once only, by paying peril, by paying something else, or by a trigger
SPENT_HEALING: Final = 0
SPENT_STRIKES: Final = WAYS


class Clash:
    """The chances of one round against the monster that the hero is fighting."""

    def __init__(self, state: Delve, hero: Hero, card: Monster) -> None:
        attack = chosen_attack(state, hero, card)
        defence = lead(state, hero, card, attack, DEFENDING)
        score, counter = strongest_counter(state, hero, card)
        self.hits = mean_dealt(state, hero, defence, attack, DEFENDING)
        self.wounds = mean_taken(state, hero, defence, attack, DEFENDING)
        self.counter_hits = mean_dealt(state, hero, counter, score, ATTACKING)
        self.counter_wounds = mean_taken(state, hero, counter, score, ATTACKING)

    def wound_cost(self, counters: float) -> float:
        """Wounds taken for each one dealt, if the hero may counterattack in this share of the rounds."""
        mixed = ratio(self.wounds + counters * self.counter_wounds, self.hits + counters * self.counter_hits)
        return min(mixed, ratio(self.wounds, self.hits))


def mean_dealt(state: Delve, hero: Hero, ahead: i64, score: i64, stance: i64) -> float:
    """Return the wounds that one opposed roll deals the monster, on average."""
    game = state.game
    if not game.pack.reads_dice or is_dodge(score):
        return float(ways_to_hit(game, ahead, score) * wounds_dealt(state, hero, stance, BY_SCORE[score])) / PAIRS
    total: i64 = 0
    for die in range(1, FACES + 1):
        ways = ways_to_beat(die + ahead - game.wounding_margin)
        total += ways * wounds_dealt(state, hero, stance, Throw(score, die, 0))
    return float(total) / PAIRS


def mean_taken(state: Delve, hero: Hero, ahead: i64, score: i64, stance: i64) -> float:
    game = state.game
    if not game.pack.reads_dice:
        return float(ways_to_be_hurt(game, ahead) * wounds_taken(state, hero, stance, BY_SCORE[score])) / PAIRS
    total: i64 = 0
    for die in range(1, FACES + 1):
        ways = ways_to_beat(die - ahead - game.wounding_margin)
        total += ways * wounds_taken(state, hero, stance, Throw(score, 0, die))
    return float(total) / PAIRS


def ways_to_beat(highest: i64) -> i64:
    """Count the faces of the other side's die that show this number or less."""
    return FACES - ways_to_roll(highest + 1)


def ratio(wounds: float, hits: float) -> float:
    return WORST_WOUND_COST if wounds >= WORST_WOUND_COST * hits else wounds / hits


class Loadout:
    """The modifiers and expected wounds that follow from a hero's card, level and gear, at low or high peril."""

    def __init__(self, game: Dungeon, model: Hero) -> None:
        state, hero = blank_delve(game), Hero(0, model.card, model.full_life, 0)
        hero.level, hero.gear = model.level, lasting_gear(model)
        hero.peril = HIGH_PERIL + 1 if model.peril >= HIGH_PERIL else 1
        state.heroes.append(hero)
        self.modifiers = [
            int(score_of(state, hero, code) if code <= SPEED else bonus(state, hero, code))
            for code in range(BOUNTY + 1)
        ]
        self.wound_costs = [0.0] * len(game.pack.cards)  # by card: wounds for each of a monster's lives, or from a trap
        for card in game.pack.cards:
            if isinstance(card, Monster):
                state.foes[0], hero.foe = Foe(0, card, card.life), 0
                self.wound_costs[card.index] = Clash(state, hero, card).wound_cost(COUNTER_SHARE)
                hero.foe = NO_ONE
            elif isinstance(card, Trap):
                self.wound_costs[card.index] = self.threat_wounds(card.threat)
        self.encounter = 0.0  # wounds from a card of the peril deck, on average
        for index in game.peril_cards:
            card = game.pack.cards[index]
            lives = card.life if isinstance(card, Monster) else 1
            self.encounter += min(WORST_WOUND_COST, self.wound_costs[index] * float(lives)) / len(game.peril_cards)

    def chance_to_pass(self, threat: Threat) -> float:
        score = 0 if threat.score == DIE_ALONE else self.modifiers[threat.score]
        return float(ways_to_pass(threat, score + self.modifiers[threat.modifier])) / FACES

    def threat_wounds(self, threat: Threat) -> float:
        return (1 - self.chance_to_pass(threat)) * float(sum_of(threat.failure, WOUND))


def lasting_gear(hero: Hero) -> list[Gear]:
    return [card for card in hero.gear if card.modifiers != 0]


def loadout_key(hero: Hero) -> tuple[int, ...]:
    held = sorted([int(card.index) for card in lasting_gear(hero)])
    return (int(hero.card.index), int(hero.level), int(hero.peril >= HIGH_PERIL), *held)


def powers_of(card: Card) -> list[tuple[int, float]]:
    """List what a card's abilities bring besides standing modifiers, as (index in POWERS × WAYS, amount)."""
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
