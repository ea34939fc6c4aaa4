"""Picks the few orders that best do what a player points at. The first of them is the one proposed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from lonetable.games.dead_mans_hand.bots.steady.goals import goal_of
from lonetable.games.dead_mans_hand.bots.steady.scoring import BestShot, exposure, shot_worth
from lonetable.games.dead_mans_hand.narration.orders.rehearsal import Order, rehearse
from lonetable.games.dead_mans_hand.narration.orders.ways import Ways
from lonetable.games.dead_mans_hand.narration.plans import spots_at
from lonetable.games.dead_mans_hand.rules.footing import open_paths
from lonetable.games.dead_mans_hand.rules.modifiers import Shot, may_target
from lonetable.games.dead_mans_hand.rules.moving import Move
from lonetable.games.dead_mans_hand.rules.pieces import AIM, MOVE, SHOOT, TASKS, Model
from lonetable.games.dead_mans_hand.rules.plans import Declare, plans_for
from lonetable.games.dead_mans_hand.rules.scenes.objectives import exit_for, nearest_task
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.sight import NO_SIGHT
from lonetable.games.dead_mans_hand.rules.town.spots import BASE, Path, Spot
from lonetable.games.dead_mans_hand.rules.weapons import SHOTGUN

MOST = 3
SHOT_OVER_SAFETY = 8  # in picking a place to fire from


class Planner:
    """`only` limits it to one declaration."""

    def __init__(self, state: Showdown, only: Declare | None = None) -> None:
        self.state, self.model, self.ways = state, state.actor(), Ways(state)
        legal = [plan for plan in plans_for(state, self.model) if isinstance(plan, Declare)]
        self.declarations = [only] if only else legal

    def orders(self, walks: Iterable[list[Move]], targets: list[Model]) -> list[Order]:
        """List every order that makes one of these walks, and fires at one of the targets or not at all, best first."""
        barrels = (False, True) if self.model.recruit.weapon is SHOTGUN else (False,)
        aimed: list[tuple[Model | None, bool]] = [(target, both) for target in targets for both in barrels]
        found = [
            rehearse(self.state, declare, moves, target, both)
            for moves in walks
            for declare in self.declarations
            if declare.plan.count(MOVE) >= len(moves)
            for target, both in (aimed if SHOOT in declare.plan else [(None, False)])
        ]
        return sorted(filter(None, found), key=lambda order: -order.worth)

    def likely_targets(self, *spots: Spot) -> list[Model]:
        best = [BestShot(self.state, self.model, spot, 0) for spot in spots]
        return list(dict.fromkeys(shot.target for shot in best if shot.worth > 0))

    def stay(self, target: Model | None = None) -> list[Order]:
        targets = [target] if target else self.likely_targets(self.model.spot)
        return varied(self.orders([[]], targets), target)

    def go(self, path: Path, target: Model | None = None) -> list[Order]:
        """With no target given, spare actions go to the best shot from either end of the way."""
        walks = self.ways.along(path)
        if not walks:
            return []
        targets = [target] if target else self.likely_targets(self.model.spot, walks[0][-1].path.end)
        edge = exit_for(self.state, self.model)
        escapes = self.ways.escapes(walks[0]) if edge >= 0 and abs(path.end.y - edge) <= 2 * BASE else []
        return (self.orders(escapes, [])[:1] + varied(self.orders(walks, targets), target))[:MOST]

    def attack(self, target: Model) -> list[Order]:
        """Fire from here, or from a better place, or charge. If none of these can be done, close in."""
        if self.state.is_brawling(self.model):
            return self.stay() if target in self.state.brawling_with(self.model) else []
        standing = [order for order in self.stay(target) if order.shots]
        closer = self.from_elsewhere(target, 1 if standing else self.ways.most - 1)
        if standing and closer and closer[0].volley.out <= standing[0].volley.out:
            closer = []
        path = self.ways.path_to(self.ways.spots_by(target.spot.x, target.spot.y))
        charges = self.orders(self.ways.charges(target, path), [target])[:1]
        found = standing[:1] + closer[:1] + charges + standing[1:] + closer[1:]
        return found[:MOST] or (self.go(path) if path and path.length > 0 else self.stay())

    def from_elsewhere(self, target: Model, most_moves: int) -> list[Order]:
        """Fire after the fewest moves that give a shot, from where it is best and the answer is worst."""
        for count in range(1, most_moves + 1):
            for path in self.firing_paths(target, count):
                orders = self.orders(self.ways.along(path, count), [target])
                if firing := [order for order in orders if order.shots and order.shots[0].start is not self.model.spot]:
                    return firing[:1]
        return []

    def firing_paths(self, target: Model, count: int) -> Iterator[Path]:
        state, model, reach = self.state, self.model, count * self.ways.stride
        if not may_target(state, model, target) or not model.spot.is_within(
            target.spot, model.recruit.weapon.long + reach
        ):
            return
        paths = open_paths(state, model, reach)
        straight = self.ways.path_to(self.ways.spots_by(target.spot.x, target.spot.y))
        for moves in self.ways.along(straight, count)[:1] if straight else []:
            paths.append(joined(moves))
        worths = {}
        for path in paths:
            shot = Shot(model, path.end, target, target.spot)
            if (view := shot.view(state)) != NO_SIGHT:
                gain = SHOT_OVER_SAFETY * shot_worth(shot.modifiers(state, view).total, target)
                worths[path] = gain - exposure(state, model, path.end)
        yield from sorted(worths, key=lambda path: -worths[path])[:MOST]

    def to_task(self) -> list[Order]:
        """Go to the nearest task and do it, or get as near as can be."""
        task = nearest_task(self.state, self.model)
        if task is None or task.is_at_hand(self.state.town, self.model.spot):
            return self.stay()
        spots = [spot for spot in spots_at(self.state, task) if spot.level == self.model.spot.level]
        path = self.ways.path_to([spot for spot in spots if self.ways.has_room(spot)])
        return self.go(path) if path else []

    def towards(self, other: Model) -> list[Order]:
        if other.seat != self.model.seat and other.is_active():
            return self.attack(other)
        if other is self.model:
            return self.stay()
        if other.is_held() and other.seat == self.model.seat:
            return self.to_task()
        return self.to_point(other.spot.x, other.spot.y, None)

    def to_point(self, x: int, y: int, target: Model | None) -> list[Order]:
        task = nearest_task(self.state, self.model)
        if task and not target and task.spot.is_within(Spot(x, y), 0):
            return self.to_task()
        path = self.ways.path_to(self.ways.spots_by(x, y))
        if path is None:
            return []
        return self.go(path, target) if path.length > 0 else self.stay(target)

    def suggest(self) -> list[Order]:
        """Find places and a target for the one declaration, as a hint names it."""
        plan, state = self.declarations[0].plan, self.state
        if any(kind in TASKS for kind in plan):
            return self.to_task()
        if SHOOT in plan:
            enemies = sorted(state.enemies(self.model.seat), key=lambda each: int(each.spot.squared(self.model.spot)))
            before = plan[: plan.index(SHOOT)].count(MOVE)
            found = [each for enemy in enemies[:MOST] for each in self.from_elsewhere(enemy, before)]
            return sorted(found, key=lambda order: -order.worth)[:1] if before else self.stay()
        goal = goal_of(state, self.model)
        path = self.ways.path_to(self.ways.spots_by(goal.x, goal.y)) if MOVE in plan else None
        return (self.orders(self.ways.along(path, plan.count(MOVE)), [])[:1] if path else []) or self.stay()


def joined(moves: list[Move]) -> Path:
    return Path(moves[0].path.spots[:1] + [spot for move in moves for spot in move.path.spots[1:]])


def varied(orders: list[Order], target: Model | None) -> list[Order]:
    """Keep the best order of each sort. If a target was named, those that fire at it come first."""
    sorts: dict[tuple[bool, frozenset[int]], Order] = {}
    for order in orders:
        kinds = frozenset(step.kind for step in order.steps) - {MOVE, AIM}
        fires_first = bool(order.shots and order.moves) and order.shots[0].start is order.steps[0].start
        if kinds or order.moves or not sorts:  # standing idle is no alternative
            sorts.setdefault((fires_first, kinds), order)
    return sorted(sorts.values(), key=lambda order: bool(target) and not order.shots)[:MOST]
