"""The few declarations that are worth a button of their own."""

from __future__ import annotations

from lonetable.games.dead_mans_hand.rules.activation import shots_for
from lonetable.games.dead_mans_hand.rules.pieces import LOADED
from lonetable.games.dead_mans_hand.rules.plans import plans_for
from lonetable.games.dead_mans_hand.rules.state import Showdown

MOST = 5
RUN = "move move move"
URGENT = ("brawl", "free move move", "move free move")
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
    gaps = [model.spot.gap(enemy.spot) for enemy in state.active(1 - model.seat)]
    return max(0, min(gaps, default=0) - model.recruit.weapon.long)


def usual_plans(state: Showdown) -> list[str]:
    """List the likeliest plans as actions. A plain run is always there, and a shot out of range never."""
    model = state.actor()
    legal = {" ".join(plan.words()[1:]) for plan in plans_for(state, model)}
    short = shortfall(state)

    def is_in_vain(plan: str) -> bool:
        before, shot, _ = plan.partition("shoot")
        return bool(shot) and before.count("move") * model.stride() < short

    def allowed(*plans: str) -> list[str]:
        # The drunk have only two actions.
        fitted = (fit for plan in plans for fit in (plan, plan.partition(" ")[2]))
        return [plan for plan in dict.fromkeys(fitted) if plan in legal and not is_in_vain(plan)]

    if model.gun != LOADED:
        wanted = allowed(*UNLOADED, *UNLOADED_AND_AWAY)
    elif shots_for(state, model):
        firing = allowed(*FIRING, *FIRING_AND_AWAY)
        wanted = firing[:3] + allowed(*HURT_AND_FIRING)[:1] + firing[3:]
    else:
        wanted = allowed(*CLOSING) + allowed(*HURT)[:1]
    run = allowed(RUN)
    chosen = list(dict.fromkeys(allowed(*URGENT) + wanted))
    chosen = chosen[:MOST] if set(run) <= set(chosen[:MOST]) else chosen[: MOST - 1] + run
    return [f"declare {plan}" for plan in chosen or sorted(legal)[:MOST]]
