"""Orders as the board shows them: the ground in reach, the likely targets, and what comes of a touch."""

from __future__ import annotations

from typing import Any

from lonetable.games.dead_mans_hand.chances.brawl import BRAWL_THROWS, brawl_margins
from lonetable.games.dead_mans_hand.narration.orders.planner import Planner, joined
from lonetable.games.dead_mans_hand.narration.orders.rehearsal import Order
from lonetable.games.dead_mans_hand.narration.survey import enemies_of
from lonetable.games.dead_mans_hand.rules.activation import Shoot
from lonetable.games.dead_mans_hand.rules.modifiers import may_target
from lonetable.games.dead_mans_hand.rules.moving import SKIP, Charge, Leave
from lonetable.games.dead_mans_hand.rules.pieces import KINDS, TASKS, Model
from lonetable.games.dead_mans_hand.rules.plans import Declare
from lonetable.games.dead_mans_hand.rules.scenes.objectives import task_in_reach
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.sight import NO_SIGHT, sight, sight_outline
from lonetable.games.dead_mans_hand.rules.town.spots import BASE, Spot

Facts = dict[str, Any]


def prospects(state: Showdown) -> Facts:
    """Give the rings of one, two and three moves, and the models worth pointing at, the best first."""
    planner, model = Planner(state), state.actor()
    enemies = sorted(state.enemies(model.seat), key=lambda enemy: int(enemy.spot.squared(model.spot)))
    standing = [order for enemy in enemies if can_see(state, enemy) for order in planner.stay(enemy)[:1] if order.shots]
    standing.sort(key=lambda order: (is_gamble(order), -order.worth))
    targets = {order.target.number: odds(order) for order in standing if order.target}
    near = [enemy for enemy in enemies if model.spot.is_within(enemy.spot, planner.ways.most * planner.ways.stride)]
    for enemy in state.brawling_with(model) or near or ([] if targets else enemies[:1]):
        targets.setdefault(enemy.number, None)
    listed = [{"model": number, "odds": chances} for number, chances in targets.items()]
    task = task_in_reach(state, model)
    if task and task.model:
        listed.insert(0, {"model": task.model, "odds": None})
    loot = task.spot.data() if task and not task.model else None
    return {"rings": planner.ways.rings(), "targets": listed, "loot": loot}


def can_see(state: Showdown, enemy: Model) -> bool:
    model = state.actor()
    is_near = model.spot.is_within(enemy.spot, model.recruit.weapon.long)
    return is_near and may_target(state, model, enemy) and sight(state.town, model.spot, enemy.spot) != NO_SIGHT


def pointed(state: Showdown, place: tuple[int, int] | None, number: int | None, like: Declare | None) -> Facts:
    """Plan for a touch on the ground, on a model or on both, or for a hint. `snag` says what of it can't be done."""
    planner, model = Planner(state, like), state.actor()
    other = next((each for each in state.models if each.number == number and each.is_in()), None)
    enemy = other if other and other.seat != model.seat else None
    if place:
        orders = planner.to_point(*place, enemy)
    else:
        orders = planner.towards(other) if other else planner.suggest() if like else planner.stay()
    return {"orders": [order_facts(order) for order in orders], "snag": snag(state, orders, place, enemy)}


def snag(state: Showdown, orders: list[Order], place: tuple[int, int] | None, enemy: Model | None) -> str | None:
    if not orders:
        return "in-brawl" if enemy and not place and state.is_brawling(state.actor()) else "no-way"
    order, end = orders[0], orders[0].after.actor().spot
    if enemy and not (order.target is enemy and order.shots) and not opponent(order):
        if not may_target(state, state.actor(), enemy):
            return "barred"
        if not end.is_within(enemy.spot, state.actor().recruit.weapon.long):
            return "out-of-range"
        return "out-of-sight" if sight(state.town, end, enemy.spot) == NO_SIGHT else "no-action"
    is_short = place and not end.is_within(Spot(*place), BASE) and not is_leaving(order) and not does_task(order)
    return "short" if is_short else None


def is_leaving(order: Order) -> bool:
    return any(isinstance(move, Leave) for move in order.moves)


def does_task(order: Order) -> bool:
    return any(step.kind in TASKS for step in order.steps)


def is_gamble(order: Order) -> bool:
    return bool(order.target and order.shots and order.state.is_brawling(order.target))


def opponent(order: Order) -> Model | None:
    """Find the enemy with whom the order ends in a brawl."""
    charged = [order.state.model(move.target) for move in order.moves if isinstance(move, Charge)]
    return next(iter(charged + order.after.brawling_with(order.after.actor())), None)


def percent(chance: float) -> int:
    """Round, but never to a certainty either way."""
    return min(99, max(1, round(100 * chance))) if chance > 1e-9 else 0


def odds(order: Order) -> Facts | None:
    if not order.shots:
        return None
    return {"hit": percent(order.volley.hit), "out": percent(order.volley.out), "gamble": is_gamble(order)}


def brawl_odds(order: Order) -> Facts | None:
    other = opponent(order)
    if other is None:
        return None
    margins = brawl_margins(order.after.actor(), other).items()
    won, lost = (sum(ways for margin, ways in margins if margin * side > 0) for side in (1, -1))
    return {"other": other.number, "win": percent(won / BRAWL_THROWS), "lose": percent(lost / BRAWL_THROWS)}


def deed(order: Order, place: int) -> str:
    """Name a step by what the model will do in it."""
    action = order.steps[place].action
    if isinstance(action, Charge | Leave):
        return action.words()[0]
    if isinstance(action, Shoot) and action.both_barrels:
        return "both-barrels"
    return "skip" if action is SKIP else KINDS[order.steps[place].kind]


def order_facts(order: Order) -> Facts:
    after, moves, shots = order.after, order.moves, order.shots
    model, path = after.actor(), joined(moves) if moves else None
    after.act.path = path  # so that the survey names those who could fire on the way
    steps = [
        {"deed": deed(order, place), "action": step.action and step.action.text(), "from": step.start.data()}
        for place, step in enumerate(order.steps)
    ]
    first = shots[0].modifiers if shots else None
    return {
        "action": order.declare.text(),
        "declared": len(order.declare.plan),
        "steps": steps,
        "path": path and [spot.data() for spot in path.spots],
        "stops": [move.path.end.data() for move in moves],
        "length": path.length if path else 0,
        "breaks_off": bool(moves) and order.state.is_brawling(order.state.actor()),
        "target": order.target.number if order.target and shots else None,
        "odds": odds(order),
        "parts": first.parts if first else [],
        "brawl": brawl_odds(order),
        "sight": sight_outline(after.town, model.spot),
        "enemies": [] if is_leaving(order) else [{**each, "shot": None} for each in enemies_of(after, model.number)],
    }
