"""Where the hero should be heading."""

from __future__ import annotations

from mypy_extensions import i64

from lonetable.games.dungeon.bots.steady.routes import FAR, Routes
from lonetable.games.dungeon.bots.steady.worth import gear_worth
from lonetable.games.dungeon.rules.bookkeeping import can_pay, has_room
from lonetable.games.dungeon.rules.building import can_build
from lonetable.games.dungeon.rules.cards import ENTRANCE, NOWHERE, Card, Gear
from lonetable.games.dungeon.rules.encounters import is_safe
from lonetable.games.dungeon.rules.moving import is_risky
from lonetable.games.dungeon.rules.pieces import Hero, Quest
from lonetable.games.dungeon.rules.quests import has_done_enough, starts_finale
from lonetable.games.dungeon.rules.scores import sum_of
from lonetable.games.dungeon.rules.shop import price_for
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.vocabulary import GLORY, HEAL, ON_USE, TREASURES, Cost


def choose_goal(state: Delve, hero: Hero, routes: Routes) -> i64:
    if has_done_enough(state, hero):
        return ENTRANCE
    healer = nearest_healer(state, hero, routes)
    if healer != NOWHERE:
        return healer
    if is_worth_shopping(state, hero, routes):
        return ENTRANCE
    goal, least = NOWHERE, FAR
    for quest in state.quests:
        if is_within_reach(hero, quest):
            for site in quest.sites():
                cost = routes.costs[site] + (150 if is_left_to_another(state, hero, site) else 0)
                if state.layout.has(site) and cost < least:
                    goal, least = site, cost
    if wants_new_rooms(state, hero):
        for place in state.layout.places:
            cost = routes.costs[place] + 90  # a quest that is near comes first
            if cost < least and can_build(state, place):
                goal, least = place, cost
    return goal if goal != NOWHERE else hunting_ground(state, hero, routes)


def healing_cost(card: Card) -> Cost | None:
    for ability in card.abilities:
        if ability.trigger == ON_USE and not ability.once and sum_of(ability.effects, HEAL) > 0:
            return ability.cost
    return None


def is_worth_healing(state: Delve, hero: Hero, heals: i64, glory: i64, is_here: bool) -> bool:
    """Whether to heal now. A location's healing is taken sooner than a card's, which can be carried on."""
    if hero.life <= 2:
        return True
    if hero.full_life - hero.life < heals or glory > spare_glory(state, hero):
        return False
    is_finale_near = starts_finale(state, hero, ENTRANCE)
    is_cheap = glory <= (2 * heals if is_here else 0)
    return is_finale_near or hero.life <= 3 or (is_cheap and hero.life <= 4) or hero.glory >= 3 * glory


def nearest_healer(state: Delve, hero: Hero, routes: Routes) -> i64:
    """Return the healer whose healing most outweighs the walk there, or NOWHERE."""
    missing = hero.full_life - hero.life
    healer, best = NOWHERE, 0
    if missing < 2 or hero.life > 4:
        return healer
    for place in state.layout.places:
        cost = healing_cost(state.location(place))
        if cost is None or cost.measure != GLORY or state.sitting_at(place) is not None:
            continue
        if is_worth_healing(state, hero, 1, cost.amount, is_here=True):
            gain = 100 * min(missing, hero.glory // cost.amount) - routes.costs[place] * hero.life * 2 // 3 - 60
            if gain > best:
                healer, best = place, int(gain)
    return healer


def best_buy(state: Delve, hero: Hero, glory: i64) -> Gear | None:
    best: Gear | None = None
    most: i64 = 0
    for card in state.shop:
        price = price_for(state, hero, card)
        if price <= glory and has_room(state, hero, card):
            gain = gear_worth(hero, card) - 20 * price + (200 if needs_offering(state, hero, card) else 0)
            if gain > most:
                best, most = card, gain
    return best


def needs_offering(state: Delve, hero: Hero, card: Gear) -> bool:
    return not card.is_boon and not hero.treasures() and owed(state, hero, TREASURES) > 0


def owed(state: Delve, hero: Hero, measure: i64) -> i64:
    """Return the most of this measure that a quest whose room is on the map will ask for."""
    most: i64 = 0
    for quest in state.quests:
        sacrifice = quest.card.sacrifice
        is_near = quest.is_open_to(hero.seat) and state.layout.has(quest.sites()[0])
        if is_near and sacrifice is not None and sacrifice.measure == measure:
            most = max(most, sacrifice.amount)
    return most


def spare_glory(state: Delve, hero: Hero) -> i64:
    return hero.glory - owed(state, hero, GLORY)


def is_worth_shopping(state: Delve, hero: Hero, routes: Routes) -> bool:
    card = best_buy(state, hero, spare_glory(state, hero) - (hero.full_life - hero.life))
    if card is None:
        return False
    return needs_offering(state, hero, card) or gear_worth(hero, card) > 2 * routes.costs[ENTRANCE] + 40


def is_within_reach(hero: Hero, quest: Quest) -> bool:
    sacrifice = quest.card.sacrifice
    return quest.is_open_to(hero.seat) and (sacrifice is None or can_pay(hero, sacrifice))


def is_left_to_another(state: Delve, hero: Hero, site: i64) -> bool:
    return (
        not state.game.is_versus
        and site != hero.place
        and any(other.place == site and not other.is_dead for other in state.heroes)
    )


def wants_new_rooms(state: Delve, hero: Hero) -> bool:
    for quest in state.quests:
        if quest.is_open_to(hero.seat):
            for room in quest.rooms:
                if not state.layout.has(room):
                    return True
    return False


def hunting_ground(state: Delve, hero: Hero, routes: Routes) -> i64:
    """Choose a goal when no quest is in reach: a place to earn glory, or the Entrance to wait for the others."""
    if not any(quest.is_open_to(hero.seat) for quest in state.quests):
        return ENTRANCE
    goal, least = ENTRANCE, FAR
    for place in state.layout.places:
        location = state.location(place)
        is_fresh = place != hero.place and is_risky(state, place) and not is_safe(state, place)
        cost = routes.costs[place] + (100 if location.peril < 2 else 0)  # a calm place may never bring anything
        if is_fresh and location.glory > 0 and cost < least:
            goal, least = place, cost
    return goal
