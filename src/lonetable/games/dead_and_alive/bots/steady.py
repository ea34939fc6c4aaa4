"""The `steady` bot: the shortest way out, the best weapon, and everything useful used at once."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.bots.bot import Bot
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.games.dead_and_alive.rules.bag import Drop, Give, Load, Take, Use
from lonetable.games.dead_and_alive.rules.city import column_of, row_of
from lonetable.games.dead_and_alive.rules.explore import Move
from lonetable.games.dead_and_alive.rules.fight import Attack, Flee, needed_roll
from lonetable.games.dead_and_alive.rules.fire import Burn
from lonetable.games.dead_and_alive.rules.party import HERO
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import FISTS, Item
from lonetable.games.dead_and_alive.rules.vocabulary import ALWAYS, ON_KILL, ON_MISS, ON_USE, Effect, Test, all_effects

NEVER: Final = -10_000
BEFORE_MOVING: Final = 1_000
BADLY_HURT: Final = 3
LIVES_TO_SPARE: Final = 5
DESPERATE: Final = 5  # lives, for a hero who is alone and unarmed
LIFE_WORTH: Final = 5
TIMES_FIRED: Final = 3
MENACE_FOR_A_POINT: Final = 10
BAIT_HEALS: Final = 2  # food that heals no more is kept to flee with
BAIT_WORTH: Final = 10  # of any thing, as a way out of a later fight
EFFECT_WORTH: Final = {
    "heal": LIFE_WORTH, "wound": -LIFE_WORTH, "attack": 25, "bag": 8, "slay": 10, "lure": -12, "recruit": 25,
    "find": 8, "lose": -8, "discard": 0,
}  # fmt: skip


class Steady(Bot):
    def choose(self, state: Crossing, rng: Rng) -> Action:
        legal = state.legal()
        best, best_merit = legal[0], merit(state, legal[0])
        for action in legal[1:]:
            action_merit = merit(state, action)
            if action_merit > best_merit:
                best, best_merit = action, action_merit
        return best


def merit(state: Crossing, action: Action) -> i64:
    if isinstance(action, Attack):
        return attack_merit(state, action)
    if isinstance(action, Move):
        return move_merit(state, action)
    if isinstance(action, Drop):
        is_harmful = len(action.item.abilities) > 0 and worth(state, action.item) < 0 and not action.item.is_usable
        return BEFORE_MOVING if is_harmful else -BEFORE_MOVING - worth(state, action.item)
    if isinstance(action, Use):
        return use_merit(state, action)
    if isinstance(action, Load):
        return BEFORE_MOVING + action.weapon().bonus
    if isinstance(action, Give):
        # The hero strikes first in every round, and so keeps the best.
        return BEFORE_MOVING - action.item.bonus if action.item.works and weapons(state) > 1 else NEVER
    if isinstance(action, Take):
        return BEFORE_MOVING if action.item.works and weapons(state) == 0 else NEVER
    if isinstance(action, Burn):
        return burn_merit(state, action)
    if isinstance(action, Flee):
        return flee_merit(state, action)
    return NEVER


def use_merit(state: Crossing, use: Use) -> i64:
    """A badly hurt companion comes first: their turning would mean one fighter fewer and one zombie more."""
    if use.item.is_usable and use.who == HERO:
        gain = sum([int(effects_worth(each.effects)) for each in use.item.abilities if each.trigger == ON_USE])
        is_safe = worst_wounds(use.item) < state.hero.lives
        return BEFORE_MOVING if is_safe and gain + LIFE_WORTH * use.healing(state) > 0 else NEVER
    if use.healing(state) <= 0:
        return NEVER
    if use.who == HERO and state.game.flee and is_better_as_bait(state, use.item):
        return NEVER
    if use.who == HERO:
        return BEFORE_MOVING
    is_urgent = state.companions[use.who - 1].lives <= BADLY_HURT and state.hero.lives >= LIVES_TO_SPARE
    return BEFORE_MOVING + 1 if is_urgent else NEVER


def attack_merit(state: Crossing, attack: Attack) -> i64:
    """Prefer the likeliest kill, even on a last life: a gun fired from afar often runs empty before it kills."""
    merit = -10 * attack.needs(state) - (5 if attack.is_noisy(state) else 0) - (1 if attack.weapon.works else 0)
    for ability in attack.weapon.abilities:
        if ability.trigger in (ON_KILL, ON_MISS):
            merit += effects_worth(ability.effects) // (2 + 2 * len(ability.conditions))
    return merit


def move_merit(state: Crossing, move: Move) -> i64:
    cell = move.cell(state)
    row, column = row_of(cell), column_of(cell)
    # Near the diagonal there are two ways on, which gives more chances of a burnt building.
    merit = -20 * (row + column) - abs(row - column) + (19 if state.burnt.has(cell) else 0)
    if state.game.scouts and cell in state.scouted and not state.burnt.has(cell):
        merit -= min(18, state.scouted[cell].menace // MENACE_FOR_A_POINT)
    return merit


def is_better_as_bait(state: Crossing, item: Item) -> bool:
    return item.heals <= BAIT_HEALS and state.hero.lives > BADLY_HURT and not state.is_overfull()


def likely_wounds(state: Crossing) -> float:
    """Guess what the rest of the fight would cost."""
    needs = needed_roll(state, FISTS, False)
    for item in state.hero.bag:
        if item.works:
            needs = min(needs, needed_roll(state, item, False))
    kills, enemies = float(7 - needs), float(state.fight.zombies())
    unattacked = max(0.0, enemies - 1 - len(state.companions))
    return float(state.fight.enemy.wounds) * enemies * (6 / kills - 1 + unattacked * 3 / kills)


def flee_merit(state: Crossing, flee: Flee) -> i64:
    wounds, price = likely_wounds(state), worth(state, flee.item)
    is_worth_it = LIFE_WORTH * wounds > BAIT_WORTH + float(price) or 2 * wounds >= float(state.hero.lives)
    return BEFORE_MOVING - price if is_worth_it else NEVER


def burn_merit(state: Crossing, burn: Burn) -> i64:
    """The fire may kill the hero, so throw only from ruins, or when the next building is the greater risk."""
    is_ahead = burn.direction.offset < 0
    is_desperate = state.hero.lives <= DESPERATE and weapons(state) == 0 and not state.companions
    for move in state.legal():
        if isinstance(move, Move) and move.direction.offset < 0 and state.burnt.has(move.cell(state)):
            return NEVER
    return BEFORE_MOVING - 1 if is_ahead and (is_desperate or state.burnt.has(state.visit.cell)) else NEVER


def weapons(state: Crossing) -> i64:
    count: i64 = 0
    for item in state.hero.bag:
        if item.works:
            count += 1
    return count


def worth(state: Crossing, item: Item) -> i64:
    """What is lost by dropping it."""
    extras = abilities_worth(item) if item.abilities else 0
    return plain_worth(state, item) + extras + (10 * (7 - item.armour) if item.armour > 0 else 0)


def abilities_worth(item: Item) -> i64:
    """Guess what an item's abilities bring while it is carried. Each condition halves that."""
    total: i64 = 0
    for ability in item.abilities:
        times = 1 if ability.trigger in (ALWAYS, ON_USE) or ability.once else TIMES_FIRED
        total += times * effects_worth(ability.effects) // (1 + len(ability.conditions))
    return total


def effects_worth(effects: list[Effect]) -> i64:
    total: i64 = 0
    for effect in effects:
        if isinstance(effect, Test):
            passes = max(0, 7 - effect.amount)
            total += (passes * effects_worth(effect.passed) + (6 - passes) * effects_worth(effect.failed)) // 6
        else:
            total += EFFECT_WORTH[effect.word] * effect.amount
    return total


def worst_wounds(item: Item) -> i64:
    effects = [effect for ability in item.abilities for effect in all_effects(ability.effects)]
    return sum([int(effect.amount) for effect in effects if effect.word == "wound"])


def plain_worth(state: Crossing, item: Item) -> i64:
    if item.works:
        return 10 + 10 * item.bonus
    if item.loaded is not None:
        return 2 + item.loaded.bonus
    for weapon in state.hero.bag:
        if weapon.supply is item:
            return 8 + 10 * weapon.bonus
    return 1 + 5 * item.heals
