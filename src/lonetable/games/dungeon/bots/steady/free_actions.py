"""Actions that cost no point: healing, shopping, wards and trades."""

from __future__ import annotations

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.games.dungeon.bots.steady.goals import best_buy, is_worth_healing, owed, spare_glory
from lonetable.games.dungeon.bots.steady.short_cuts import is_off_the_way
from lonetable.games.dungeon.bots.steady.worth import gear_worth, is_judged_by_worth, price_of_use, worth_now
from lonetable.games.dungeon.chances.lookahead import copy_of
from lonetable.games.dungeon.rules.bookkeeping import free_slots, has_room
from lonetable.games.dungeon.rules.cards import ENTRANCE, NOWHERE, Curse, Gear, Location
from lonetable.games.dungeon.rules.encounters import WARD
from lonetable.games.dungeon.rules.pieces import Hero
from lonetable.games.dungeon.rules.quests import has_done_enough
from lonetable.games.dungeon.rules.scores import sum_of
from lonetable.games.dungeon.rules.shop import Buy, Drop, Take, price_for
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.trading import Trade
from lonetable.games.dungeon.rules.using import Use
from lonetable.games.dungeon.rules.vocabulary import (
    DISCARD,
    GAIN_PERIL,
    GAIN_WARDS,
    GLORY,
    HEAL,
    LIFE,
    LIFT_WARD,
    RECALL,
    RESTOCK,
    SET_WARD,
    TREASURES,
)


def choose_free_action(state: Delve, hero: Hero, legal: list[Action]) -> Action | None:
    for action in legal:
        if isinstance(action, Use) and is_worth_using(state, hero, action):
            return action
        if isinstance(action, Take) or (action is WARD and is_worth_warding(state, hero)):
            return action
        if isinstance(action, Trade) and not action.is_request and is_good_trade(state, action):
            return action
    return go_shopping(state, hero, legal) if hero.place == ENTRANCE else None


def is_worth_using(state: Delve, hero: Hero, use: Use) -> bool:
    effects, cost = use.ability.effects, use.ability.cost
    glory = cost.amount if cost is not None and cost.measure == GLORY else 0
    if sum_of(effects, HEAL) > 0:
        return is_worth_healing(state, hero, sum_of(effects, HEAL), glory, is_here=isinstance(use.card, Location))
    if glory > spare_glory(state, hero) - 1 or (cost is not None and cost.measure == LIFE):
        return False
    if sum_of(effects, LIFT_WARD) > 0:
        return hero.wards == 0 and is_off_the_way(state, hero) and state.notes.wardable != hero.place
    if sum_of(effects, SET_WARD) > 0:
        return is_worth_warding(state, hero) and not is_off_the_way(state, hero)
    if is_judged_by_worth(use):
        return worth_now(state, hero, effects) > max(0, price_of_use(use))
    if sum_of(effects, RECALL) > 0:
        is_far = state.layout.distances()[hero.place] > 1
        return is_far and (has_done_enough(state, hero) or (hero.life <= 2 and hero.glory - glory >= 2))
    if sum_of(effects, GAIN_PERIL) < 0:
        return hero.peril >= 4 + glory
    if sum_of(effects, GAIN_WARDS) > 0:
        return hero.wards == 0 and glory == 0
    if sum_of(effects, RESTOCK) > 0:
        return wants_new_stock(state, hero)
    return isinstance(use.card, Curse) and sum_of(effects, DISCARD) > 0


def wants_new_stock(state: Delve, hero: Hero) -> bool:
    if not hero.treasures() and owed(state, hero, TREASURES) > 0:
        return all(card.is_boon for card in state.shop)
    return hero.glory >= 5 and best_buy(state, hero, hero.glory) is None and not has_no_free_slot(state, hero)


def has_no_free_slot(state: Delve, hero: Hero) -> bool:
    return free_slots(state, hero, False) <= 0 and free_slots(state, hero, True) <= 0


def is_worth_warding(state: Delve, hero: Hero) -> bool:
    """Whether this is a junction that is likely to be crossed again."""
    layout, ways = state.layout, 0
    for side in range(4):
        if layout.link(hero.place, side) != NOWHERE or layout.is_free(hero.place, side):
            ways += 1
    return ways >= 3 and (layout.distances()[hero.place] <= 2 or state.round > 8)


def go_shopping(state: Delve, hero: Hero, legal: list[Action]) -> Action | None:
    wanted = best_buy(state, hero, spare_glory(state, hero))
    for action in legal:
        if isinstance(action, Buy) and action.card is wanted:
            return action
    for action in legal:
        if isinstance(action, Drop) and is_worth_replacing(state, hero, action.card):
            return action
    return None


def is_worth_replacing(state: Delve, hero: Hero, held: Gear) -> bool:
    """Whether a much better treasure is on sale, and only room for it is lacking."""
    for card in state.shop:
        is_affordable = price_for(state, hero, card) <= spare_glory(state, hero)
        if is_affordable and not card.is_boon and not has_room(state, hero, card) and makes_room(state, held, card):
            return gear_worth(hero, card) > gear_worth(hero, held) + 25 * card.cost
    return False


def makes_room(state: Delve, held: Gear, card: Gear) -> bool:
    """Whether dropping one treasure would let the hero take another."""
    dropped = copy_of(state)
    dropped.hero().gear.remove(held)
    return has_room(dropped, dropped.hero(), card)


def is_good_trade(state: Delve, trade: Trade) -> bool:
    """Whether the receiver needs the card clearly more than the giver."""
    giver, receiver = state.heroes[trade.giver], state.heroes[trade.receiver]
    return need_for(receiver, trade.card) > need_for(giver, trade.card) + 25


def need_for(hero: Hero, card: Gear) -> i64:
    heals = any(sum_of(ability.effects, HEAL) > 0 for ability in card.abilities)
    return gear_worth(hero, card) + (20 * (hero.full_life - hero.life) if heals else 0)
