"""What cards and effects are worth to a hero, in hundredths of a life."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dungeon.chances.rolls import FACES, ways_to_pass
from lonetable.games.dungeon.rules.attaching import attachments_near
from lonetable.games.dungeon.rules.cards import Card, Gear
from lonetable.games.dungeon.rules.effects import would_change
from lonetable.games.dungeon.rules.forks import threat_of_test
from lonetable.games.dungeon.rules.pieces import NO_ONE, Hero
from lonetable.games.dungeon.rules.scores import printed_score, sum_of
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.threats import threat_bonus
from lonetable.games.dungeon.rules.using import Use
from lonetable.games.dungeon.rules.vocabulary import (
    ALWAYS,
    ATTACH,
    BANISH,
    CHOICE,
    DETACH,
    DIE,
    DISCARD,
    EVERY,
    FIGHTING,
    FOE_DIE,
    FOE_LIFE,
    FOE_MAGIC,
    FOE_MELEE,
    FOE_SPEED,
    GAIN_GLORY,
    GAIN_PERIL,
    GAIN_POINTS,
    GAIN_WARDS,
    HEAL,
    IN_TERRAIN,
    LIFT_WARD,
    LOOT,
    LOSE_TREASURE,
    MAGIC,
    MELEE,
    MEND,
    MEND_WAITING,
    NO_RETREAT,
    PORTAL,
    PREVENT,
    RECALL,
    REROLL,
    SET_WARD,
    STRIKE,
    VERSUS,
    WOUND,
    WOUND_ESCORT,
    Ability,
    Cost,
    Effect,
    Fork,
)

# By code, for each point of a modifier that always holds.
MODIFIER_WORTH: Final = [150, 110, 70, 5, 18, 4, 20, -110, 80, -300, -60, 90, -20]
SLOT_WORTH: Final = 30
# For each point of the effects that change pieces on the table.
TABLE_WORTH: Final = {
    FOE_MELEE: -40, FOE_MAGIC: -30, FOE_SPEED: -15, FOE_LIFE: -50, MEND_WAITING: -5, PREVENT: 60, REROLL: 45,
    SET_WARD: 30, LIFT_WARD: 5, PORTAL: 50, ATTACH: 50, DETACH: 20,
}  # fmt: skip
SPENT_CARD: Final = 70
SPENT_CHARGE: Final = 30
# By trigger: how many times, in tenths, it is likely to come in what is left of a game.
TIMES: Final = [10, 30, 10, 80, 60, 40, 60, 60, 30, 20, 50, 5, 30, 15, 15, 8, 70, 50]
RARE: Final = (VERSUS, DIE, FOE_DIE, EVERY, IN_TERRAIN)  # conditions that seldom hold
COST_WORTH: Final = [100, 45, -8, 15]  # by measure; peril is good to be rid of


def modifier_worth(code: i64) -> i64:
    return MODIFIER_WORTH[code] if code <= NO_RETREAT else SLOT_WORTH


def effect_worth(effect: Effect) -> i64:
    """Return the worth of an effect that happens once."""
    code, amount = effect.code, effect.amount
    if effect.is_modifier():
        return modifier_worth(code) * amount // 7
    if isinstance(effect, Fork):
        first, second = effects_worth(effect.first), effects_worth(effect.second)
        return max(first, second) if code == CHOICE else (first + second) // 2
    if code >= FOE_MELEE:
        return TABLE_WORTH[code] * amount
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


def worth_now(state: Delve, hero: Hero, effects: list[Effect]) -> i64:
    """Return what effects are worth to the hero at this moment."""
    worth: i64 = 0
    for effect in effects:
        if would_change(state, hero, effect):
            worth += effect_worth_now(state, hero, effect)
    return worth


def effect_worth_now(state: Delve, hero: Hero, effect: Effect) -> i64:
    code, amount = effect.code, effect.amount
    if isinstance(effect, Fork):
        first, second = worth_now(state, hero, effect.first), worth_now(state, hero, effect.second)
        if code == CHOICE:
            return max(first, second)
        threat = threat_of_test(effect)
        ways = ways_to_pass(threat, threat_bonus(state, hero, threat))
        return (ways * first + (FACES - ways) * second) // FACES
    if code == HEAL:
        return (200 if hero.life <= 2 else 90) * min(amount, hero.full_life - hero.life)
    if code == WOUND and amount >= hero.life + hero.shield:
        return -2000
    if code == ATTACH:
        return abilities_worth(hero, state.game.pack.by_id[effect.name]) // 3
    if code == DETACH:
        return -sum([int(abilities_worth(hero, card)) for card in attachments_near(state, hero)]) // 3
    if code in (PREVENT, PORTAL, LIFT_WARD, SET_WARD) and hero.foe == NO_ONE:
        return 0  # these are for fights, or have rules of their own
    return effect_worth(effect)


def price_of_use(use: Use) -> i64:
    """Return the worth of all that a use spends."""
    card = use.card
    is_spent = (isinstance(card, Gear) and card.is_consumable) or sum_of(use.ability.effects, DISCARD) > 0
    return cost_worth(use.ability.cost) + (SPENT_CHARGE if card.charges > 0 else SPENT_CARD if is_spent else 0)


def is_judged_by_worth(use: Use) -> bool:
    """Whether it has an effect for which the bot has no rule of thumb, and so goes by `worth_now`."""
    return any(effect.code >= FOE_MELEE for effect in use.ability.effects)


def cost_worth(cost: Cost | None) -> i64:
    return 0 if cost is None else COST_WORTH[cost.measure] * cost.amount


def abilities_worth(hero: Hero, card: Card) -> i64:
    return sum([int(ability_worth(hero, ability, 0)) for ability in card.abilities])


def gear_worth(hero: Hero, card: Gear) -> i64:
    worth: i64 = 0
    for ability in card.abilities:
        each = ability_worth(hero, ability, card.charges or (1 if card.is_consumable else 0))
        worth = max(worth, each) if card.is_consumable else worth + each
    return worth


def ability_worth(hero: Hero, ability: Ability, charges: i64) -> i64:
    """Return an ability's worth for the rest of a game. With 0 charges it has no limit."""
    worth: i64 = 0
    if ability.trigger == ALWAYS:
        for effect in ability.effects:
            worth += modifier_worth(effect.code) * effect.amount * weakness(hero, effect.code) // 10
    else:
        times = TIMES[ability.trigger] if charges == 0 else max(10, min(10 * charges, TIMES[ability.trigger]))
        worth = (effects_worth(ability.effects) - cost_worth(ability.cost)) * times // 10
    for condition in ability.conditions:
        worth = worth * (3 if condition.code in RARE else 10 if condition.code == FIGHTING else 7) // 10
    return worth


def weakness(hero: Hero, code: i64) -> i64:
    """Return a score's weight in tenths. Monsters attack a low score, so raising that one helps most."""
    return 16 - 2 * min(printed_score(hero, code), 6) if code in (MELEE, MAGIC) else 10
