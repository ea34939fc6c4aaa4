"""Actions that cost no point. Each is tried on a copy, and taken if it raises the chance to win."""

from __future__ import annotations

from math import pow
from typing import Final

from lonetable.bots.evaluation import log_odds
from lonetable.core.actions import Action
from lonetable.games.dungeon.bots.best.evaluator import Evaluator
from lonetable.games.dungeon.bots.best.forks import mean_alone, played_through
from lonetable.games.dungeon.bots.steady.goals import spare_glory
from lonetable.games.dungeon.chances.lookahead import after, copy_of
from lonetable.games.dungeon.rules.bookkeeping import has_room, relocate
from lonetable.games.dungeon.rules.cards import ENTRANCE, NOWHERE, Gear
from lonetable.games.dungeon.rules.encounters import WARD
from lonetable.games.dungeon.rules.scores import sum_of
from lonetable.games.dungeon.rules.shop import Buy, Drop, Take, can_afford, offer_gear, price_for
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.using import Use, offer_uses
from lonetable.games.dungeon.rules.vocabulary import GLORY, PORTAL, RECALL, RESTOCK

LEAST_GAIN: Final = 0.015  # every gain here is in log-odds


def merit(evaluator: Evaluator, state: Delve, seat: int) -> float:
    return log_odds(evaluator.alone(state, seat))


def best_free_action(evaluator: Evaluator, state: Delve, legal: list[Action]) -> tuple[Action | None, float]:
    """Return the free action that gains most, if any, and its gain."""
    free = [action for action in legal if is_free_action(state, action)]
    if not free:
        return None, 0.0
    now = merit(evaluator, state, int(state.seat))
    best: Action | None = None
    most, hero = LEAST_GAIN, state.hero()
    spare = int(hero.glory) if hero.life <= 2 else max(0, int(spare_glory(state, hero)))  # a quest may ask for some
    for action in free:
        if evaluator.has_steps() and glory_for(state, action) <= spare:
            gain = merit_after(evaluator, state, action) - now
            if gain > most:
                best, most = action, gain
    return best, most


def glory_for(state: Delve, action: Action) -> int:
    if isinstance(action, Drop):
        return min([int(price_for(state, state.hero(), card)) for card in crowded_out(state)])
    if isinstance(action, Buy):
        return int(price_for(state, state.hero(), action.card))
    cost = action.ability.cost if isinstance(action, Use) else None
    return int(cost.amount) if cost is not None and cost.measure == GLORY else 0


def is_free_action(state: Delve, action: Action) -> bool:
    """Whether this is one of the free actions that `best_free_action` weighs."""
    if isinstance(action, Drop):
        return len(crowded_out(state)) > 0
    if isinstance(action, Use):  # a bonus for the turn is kept for a fight, and a recall is a way to travel
        is_travel = has_effect(action, RECALL) or has_effect(action, PORTAL)
        return not (is_restock(action) or is_travel or action.ability.effects[-1].is_modifier())
    return action is WARD or isinstance(action, (Buy, Take))


def crowded_out(state: Delve) -> list[Gear]:
    """List the treasures on sale that the hero can afford but has no room for."""
    hero = state.hero()
    treasures = [card for card in state.shop if not card.is_boon] if hero.place == ENTRANCE else []
    return [card for card in treasures if can_afford(state, hero, card) and not has_room(state, hero, card)]


def merit_after(evaluator: Evaluator, state: Delve, action: Action) -> float:
    """Return the merit after the action. A drop only makes room, so it is judged with the best purchase after it."""
    done, seat = after(state, action), int(state.seat)
    if not isinstance(action, Drop):
        return log_odds(mean_alone(evaluator, played_through(done), seat))
    most = log_odds(0.0)
    for bought in purchases_after(state, done):
        most = max(most, merit(evaluator, bought, seat) - 2 * LEAST_GAIN)
    return most


def purchases_after(state: Delve, dropped: Delve) -> list[Delve]:
    """List the positions after each purchase that a drop has made room for."""
    hero = dropped.hero()
    cards = [card for card in crowded_out(state) if can_afford(dropped, hero, card) and has_room(dropped, hero, card)]
    return [with_effects(dropped, Buy(card)) for card in cards]


def with_effects(state: Delve, action: Action) -> Delve:
    """Return a copy with the action's own effects applied, and none of the steps that would follow."""
    twin = copy_of(state)
    action.do(twin)
    return twin


def gain_at(evaluator: Evaluator, state: Delve, place: int) -> float:
    """Return what the hero's free actions would gain at that place."""
    there, total = copy_of(state), 0.0
    relocate(there, there.hero(), place, NOWHERE)
    while evaluator.has_steps() and there.step.turn == state.seat:
        legal: list[Action] = []
        offer_uses(there, there.hero(), legal)
        offer_gear(there, there.hero(), legal)
        chosen, gain = best_free_action(evaluator, there, legal)
        if chosen is None or gain < 3 * LEAST_GAIN:
            break
        total += gain
        if isinstance(chosen, Drop):
            break
        there = with_effects(there, chosen)
    return total


def has_effect(action: Action, code: int) -> bool:
    return isinstance(action, Use) and sum_of(action.ability.effects, code) > 0


def is_restock(action: Action) -> bool:
    return has_effect(action, RESTOCK)


def is_worth_restocking(evaluator: Evaluator, state: Delve, restock: Action) -> bool:
    """Compare the cost with the expected best card of a new shop. Which cards are in the deck is no secret."""
    seat, paid = int(state.seat), with_effects(state, restock)
    spare = spare_glory(paid, paid.hero())
    now, unspent = merit(evaluator, state, seat), merit(evaluator, paid, seat)
    merits: list[float] = []
    for index in state.glory_pile.deck.shuffled:
        card, bought = state.card(index), unspent
        if isinstance(card, Gear) and price_for(paid, paid.hero(), card) <= spare and has_room(paid, paid.hero(), card):
            paid.shop = [card]
            bought = merit(evaluator, with_effects(paid, Buy(card)), seat) if evaluator.has_steps() else unspent
        merits.append(max(unspent, bought))
    merits.sort()
    total, size = 0.0, float(state.game.shop_size)
    for rank in range(len(merits)):
        total += (merits[rank] - now) * (pow((rank + 1) / len(merits), size) - pow(rank / len(merits), size))
    return total > 2 * LEAST_GAIN
