"""The declarations that can work from where a model stands, and the few that are worth a button of their own."""

from __future__ import annotations

import re
from math import ceil

from lonetable.games.dead_mans_hand.rules.activation import shots_for
from lonetable.games.dead_mans_hand.rules.footing import blockers_for, crowding, open_paths
from lonetable.games.dead_mans_hand.rules.modifiers import Shot, may_target
from lonetable.games.dead_mans_hand.rules.moving import Climb, special_moves
from lonetable.games.dead_mans_hand.rules.pieces import ACTIONS, LOADED, OUT
from lonetable.games.dead_mans_hand.rules.plans import plans_for
from lonetable.games.dead_mans_hand.rules.scenes.objectives import AT_HAND, Task, task_in_reach
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.floors import scaled
from lonetable.games.dead_mans_hand.rules.town.search import COMPASS, Search
from lonetable.games.dead_mans_hand.rules.town.sight import NO_SIGHT
from lonetable.games.dead_mans_hand.rules.town.spots import BASE, GROUND, Spot

MOST = 5
RINGS = range(BASE + AT_HAND - 1, BASE, -8)  # round a task, on which a place to stand is looked for
RUN = "move move move"
TASK_PLANS = tuple(
    plan.format(task) for task in ("free", "take") for plan in ("{} move move", "move {} move", "move move {}")
)
UNLOADED = ("reload aim shoot", "reload shoot shoot", "reload reload shoot", "reload move shoot", "reload move move")
UNLOADED_AND_AWAY = ("reload reload move",)
FIRING = ("shoot shoot shoot", "aim shoot shoot", "aim aim shoot", "move shoot shoot", "move aim shoot")
FIRING_AND_AWAY = ("shoot shoot reload", "aim shoot move", "shoot shoot move")
CLOSING = (RUN, "move move shoot", "move aim shoot", "move shoot shoot")
HURT_AND_FIRING = ("recover aim shoot", "recover shoot shoot")
HURT = ("recover recover recover", "recover recover move", "recover move move")


def shortfall(state: Showdown) -> int:
    """How far beyond the active model's range the nearest enemy is."""
    model = state.actor()
    gaps = [model.spot.gap(enemy.spot) for enemy in state.enemies(model.seat)]
    return max(0, min(gaps, default=0) - model.recruit.weapon.long)


def has_target(state: Showdown, spot: Spot) -> bool:
    """Say whether the active model would have an enemy in sight and range from this spot."""
    model = state.actor()
    enemies = [enemy for enemy in state.models if may_target(state, model, enemy)]
    return any(Shot(model, spot, enemy, enemy.spot).view(state) != NO_SIGHT for enemy in enemies)


def spots_at(state: Showdown, task: Task) -> list[Spot]:
    """List places from which a task can be done, whoever stands there now."""
    x, y, level = task.spot.data()
    ring = [Spot(x + scaled(far, way.x), y + scaled(far, way.y), level) for far in RINGS for way in COMPASS]
    return [spot for spot in ring if task.is_at_hand(state.town, spot) and not state.town.fault_at(spot, False)]


def moves_to_task(state: Showdown, past_guards: bool) -> int:
    """Count the moves that the active model needs before it can do its task. ACTIONS means too many."""
    model = state.actor()
    task = task_in_reach(state, model)
    if task is None:
        return ACTIONS
    if task.is_at_hand(state.town, model.spot):
        return 0
    if task.spot.level != GROUND:
        return 1  # the least that it could be; ways over roofs are not searched
    ground = state.twin()
    walker = ground.actor()
    walker.is_mounted = False
    for guard in ground.enemies(model.seat) if past_guards else []:
        guard.status = OUT
    if model.spot.level != GROUND:
        stairs = [move.path.end for move in special_moves(state, model) if isinstance(move, Climb)]
        if not stairs:
            return ACTIONS
        walker.spot = stairs[0]
    spent = int(model.is_mounted or model.spot.level != GROUND)  # on getting down
    search = Search(state.town.on_foot, walker.spot, (ACTIONS - 1) * walker.stride(), blockers_for(ground, walker))
    search.run(None, 4)
    paths = [search.way_to(goal) for goal in spots_at(state, task) if crowding(ground, walker, goal) is None]
    return min([spent + ceil(int(path.length) / int(walker.stride())) for path in paths if path] + [ACTIONS])


def moves_before(plan: str, action: str) -> int:
    """Count a plan's moves before this action first comes. ACTIONS if it never does."""
    before, found, _ = plan.partition(action)
    return before.count("move") if found else ACTIONS


def lost_actions(state: Showdown) -> dict[str, str | None]:
    """Map each legal plan to the action that it must lose, a task or "shoot", or to None if it can work."""
    model = state.actor()
    to_task, after_a_shot = moves_to_task(state, False), moves_to_task(state, True)  # a shot may clear the way
    to_shoot = (
        0 if has_target(state, model.spot) else min(ACTIONS, max(1, ceil(shortfall(state) / int(model.stride()))))
    )

    def lost(plan: str) -> str | None:
        moves = after_a_shot if re.search("shoot.*move.*(free|take)", plan) else to_task
        needed = {"free": moves, "take": moves, "shoot": to_shoot}
        return next((action for action, least in needed.items() if moves_before(plan, action) < least), None)

    legal = (" ".join(plan.words()[1:]) for plan in plans_for(state, model))
    return {plan: lost(plan) for plan in legal}


def workable_plans(state: Showdown) -> list[str]:
    """List the legal plans, less those that must lose a shot or a task."""
    lost = lost_actions(state)
    return [plan for plan in lost if not lost[plan]] or list(lost)


def usual_plans(state: Showdown, workable: list[str]) -> list[str]:
    """Pick the likeliest of the workable plans. A plain run is always there."""
    model = state.actor()
    spots = (path.end for path in open_paths(state, model, model.stride()))
    # Only the usual moves are tried, so a player who sees a better one can still put the plan together.
    is_one_move_enough = has_target(state, model.spot) or any(has_target(state, spot) for spot in spots)

    def is_likely(plan: str) -> bool:
        return plan in workable and (is_one_move_enough or moves_before(plan, "shoot") != 1)

    def allowed(*plans: str) -> list[str]:
        # The drunk have only two actions.
        fitted = (fit for plan in plans for fit in (plan, plan.partition(" ")[2]))
        return [plan for plan in dict.fromkeys(fitted) if is_likely(plan)]

    if model.gun != LOADED:
        wanted = allowed(*UNLOADED, *UNLOADED_AND_AWAY)
    elif shots_for(state, model):
        firing = allowed(*FIRING, *FIRING_AND_AWAY)
        wanted = firing[:3] + allowed(*HURT_AND_FIRING)[:1] + firing[3:]
    else:
        wanted = allowed(*CLOSING) + allowed(*HURT)[:1]
    run = allowed(RUN)
    chosen = list(dict.fromkeys(allowed("brawl") + allowed(*TASK_PLANS)[:1] + wanted))
    chosen = chosen[:MOST] if set(run) <= set(chosen[:MOST]) else chosen[: MOST - 1] + run
    return chosen or sorted(workable)[:MOST]
