"""What cards and effects are worth to a hero, in hundredths of a life."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dungeon.rules.cards import Gear
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.games.dungeon.rules.scores import printed_score
from lonetable.games.dungeon.rules.vocabulary import (
    ALWAYS,
    BANISH,
    FIGHTING,
    GAIN_GLORY,
    GAIN_PERIL,
    GAIN_POINTS,
    GAIN_WARDS,
    HEAL,
    LOOT,
    LOSE_TREASURE,
    MAGIC,
    MELEE,
    MEND,
    RECALL,
    STRIKE,
    VERSUS,
    WOUND,
    WOUND_ESCORT,
    Ability,
    Cost,
    Effect,
)

# By code, for each point of a modifier that always holds.
MODIFIER_WORTH: Final = [150, 110, 70, 5, 18, 4, 20, -110, 80, -300, -60, 90, -20]
# By trigger: how many times, in tenths, it is likely to come in what is left of a game.
TIMES: Final = [10, 30, 10, 80, 60, 40, 60, 60, 30, 20, 50, 5, 30, 15, 15, 8]
COST_WORTH: Final = [100, 45, -8, 15]  # by measure; peril is good to be rid of


def effect_worth(effect: Effect) -> i64:
    """Return the worth of an effect that happens once."""
    code, amount = effect.code, effect.amount
    if effect.is_modifier():
        return MODIFIER_WORTH[code] * amount // 7
    if code == HEAL:
        return 90 * amount
    if code == WOUND:
        return -100 * amount
    if code == STRIKE:
        return 50 * amount
    if code == GAIN_GLORY:
        return 40 * amount
    if code == GAIN_PERIL:
        return -12 * amount
    if code in (GAIN_POINTS, GAIN_WARDS):
        return 12 * amount
    if code in (BANISH, RECALL, LOOT):
        return 110
    return -60 if code in (LOSE_TREASURE, MEND, WOUND_ESCORT) else 0


def effects_worth(effects: list[Effect]) -> i64:
    worth: i64 = 0
    for effect in effects:
        worth += effect_worth(effect)
    return worth


def cost_worth(cost: Cost | None) -> i64:
    return 0 if cost is None else COST_WORTH[cost.measure] * cost.amount


def gear_worth(hero: Hero, card: Gear) -> i64:
    worth: i64 = 0
    for ability in card.abilities:
        each = ability_worth(hero, ability, card.is_consumable)
        worth = max(worth, each) if card.is_consumable else worth + each
    return worth


def ability_worth(hero: Hero, ability: Ability, is_spent: bool) -> i64:
    worth: i64 = 0
    if ability.trigger == ALWAYS:
        for effect in ability.effects:
            worth += MODIFIER_WORTH[effect.code] * effect.amount * weakness(hero, effect.code) // 10
    else:
        times = 10 if is_spent else TIMES[ability.trigger]
        worth = (effects_worth(ability.effects) - cost_worth(ability.cost)) * times // 10
    for condition in ability.conditions:
        worth = worth * (3 if condition.code == VERSUS else 10 if condition.code == FIGHTING else 7) // 10
    return worth


def weakness(hero: Hero, code: i64) -> i64:
    """Return a score's weight in tenths. Monsters attack a low score, so raising that one helps most."""
    return 16 - 2 * min(printed_score(hero, code), 6) if code in (MELEE, MAGIC) else 10
