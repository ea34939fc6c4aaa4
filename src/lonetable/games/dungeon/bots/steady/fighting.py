"""When to counterattack, use a card, fight on or run."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.games.dungeon.bots.steady.worth import cost_worth, is_judged_by_worth, price_of_use, worth_now
from lonetable.games.dungeon.chances.lookahead import after
from lonetable.games.dungeon.chances.rolls import ways_to_be_hurt, ways_to_hit
from lonetable.games.dungeon.rules.cards import NOWHERE, Gear, Monster
from lonetable.games.dungeon.rules.fights import (
    COUNTERS,
    FIGHT,
    STAND_OFF,
    Counter,
    Retreat,
    chosen_attack,
    lead,
    wounds_taken,
)
from lonetable.games.dungeon.rules.pieces import FINALE_FOE, Hero
from lonetable.games.dungeon.rules.scores import sum_of
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.using import Use
from lonetable.games.dungeon.rules.vocabulary import (
    ATTACKING,
    BANISH,
    BY_SCORE,
    DEFENDING,
    HEAL,
    MAGIC,
    MELEE,
    PORTAL,
    PREVENT,
    RECALL,
    STRIKE,
)

HOPELESS: Final = 2000


def risk_per_hit(state: Delve, hero: Hero, card: Monster, score: i64, stance: i64) -> i64:
    """Return the hundredths of a wound taken for each one dealt, in rolls of this score."""
    ahead = lead(state, hero, card, score, stance)
    hits = ways_to_hit(state.game, ahead, score)
    return HOPELESS if hits == 0 else 100 * ways_to_be_hurt(state.game, ahead) // hits


def strongest_counter(state: Delve, hero: Hero, card: Monster) -> tuple[i64, i64]:
    """Return the score in which a counterattack has the largest lead, and that lead."""
    score: i64 = -1
    most: i64 = 0
    for counter in COUNTERS:
        ahead = lead(state, hero, card, counter.score, ATTACKING)
        if score < 0 or ahead > most:
            score, most = counter.score, ahead
    return score, most


def fight_cost(state: Delve, hero: Hero, card: Monster, life: i64, can_counter: bool) -> i64:
    """Return the hundredths of a life that it should cost to finish this monster."""
    attack = chosen_attack(state, hero, card)
    defence = lead(state, hero, card, attack, DEFENDING)
    hits, hurts = ways_to_hit(state.game, defence, attack), ways_to_be_hurt(state.game, defence)
    if can_counter:
        score, counter = strongest_counter(state, hero, card)
        hits += ways_to_hit(state.game, counter, score)
        hurts += ways_to_be_hurt(state.game, counter)
    harm = wounds_taken(state, hero, DEFENDING, BY_SCORE[attack])
    return HOPELESS if hits == 0 else min(HOPELESS, 100 * life * harm * hurts // hits)


def choose_in_fight(state: Delve, legal: list[Action]) -> Action:
    hero, foe = state.hero(), state.foe()
    cost = fight_cost(state, hero, foe.card, foe.life, can_counter=False)
    for action in legal:
        if isinstance(action, Use) and helps_in_fight(state, hero, action, cost):
            return action
    counter = best_counter(state, hero, legal)
    way_out = STAND_OFF if STAND_OFF in legal else best_retreat(state, legal)
    if counter is not None and (hero.life > 1 or not can_recover(state, hero) or not is_escape(state, way_out)):
        return counter
    if cost >= HOPELESS:
        return way_out  # only fresh points can hurt it
    if should_run(state, hero, cost) and is_escape(state, way_out):
        return way_out
    return FIGHT


def is_escape(state: Delve, way_out: Action) -> bool:
    """Whether this is a retreat that the hero would live through."""
    return way_out is not STAND_OFF and after(state, way_out).heroes[state.seat].life > 0


def best_counter(state: Delve, hero: Hero, legal: list[Action]) -> Counter | None:
    """Return the safest counterattack, if it is no riskier than the monster's own next attack."""
    card = state.foe().card
    least = risk_per_hit(state, hero, card, chosen_attack(state, hero, card), DEFENDING)
    best: Counter | None = None
    for action in legal:
        if isinstance(action, Counter):
            risk = risk_per_hit(state, hero, card, action.score, ATTACKING)
            if risk < least or (best is None and risk == least):
                best, least = action, risk
    return best


def best_retreat(state: Delve, legal: list[Action]) -> Action:
    distances, place = state.layout.distances(), state.hero().place
    retreats = [action for action in legal if isinstance(action, Retreat)]
    return min(retreats, key=lambda retreat: distances[state.layout.link(place, retreat.side)])


def can_recover(state: Delve, hero: Hero) -> bool:
    """Whether running would let the hero heal before they have to come back."""
    foe = state.foe()
    is_way_home = foe.role == FINALE_FOE or is_homeward(state, hero)
    return hero.glory > 1 and hero.life <= 3 and not is_way_home


def is_homeward(state: Delve, hero: Hero) -> bool:
    distances = state.layout.distances()
    return hero.came_from == NOWHERE or distances[hero.place] < distances[hero.came_from]


def should_run(state: Delve, hero: Hero, cost: i64) -> bool:
    return cost + 90 > 100 * hero.life and can_recover(state, hero)


def helps_in_fight(state: Delve, hero: Hero, use: Use, cost: i64) -> bool:
    effects, foe = use.ability.effects, state.foe()
    if is_judged_by_worth(use):
        is_shielded = sum_of(effects, PREVENT) > 0 and hero.shield > 0
        worth = worth_now(state, hero, effects) * (2 if hero.life <= 2 else 1)
        return (
            not is_shielded and sum_of(effects, PORTAL) == 0 and min(worth, max(cost, worth // 2)) > price_of_use(use)
        )
    is_spent = isinstance(use.card, Gear) and (use.card.is_consumable or hero.charges_left(use.card) == 1)
    price = (70 if is_spent and hero.life > 2 else 0) + cost_worth(use.ability.cost)
    if sum_of(effects, HEAL) > 0:
        return hero.life <= 2
    if is_spent and state.game.is_boss and not foe.card.is_boss and hero.life > 2:
        return False  # it is kept for the boss
    if sum_of(effects, STRIKE) > 0:
        return cost * min(sum_of(effects, STRIKE), foe.life) // foe.life >= price
    if sum_of(effects, BANISH) > 0:
        return cost >= price + 40
    if sum_of(effects, RECALL) > 0:
        return hero.life == 1 and hero.glory > 0
    return (sum_of(effects, MELEE) > 0 or sum_of(effects, MAGIC) > 0) and cost // 2 > price
