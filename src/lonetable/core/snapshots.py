"""Saves a whole state as JSON data, and restores it."""

from typing import Any

from lonetable.core.events import NOBODY, Outcome
from lonetable.core.game import Game
from lonetable.core.state import State
from lonetable.core.steps import NOTHING, Decision

Snapshot = dict[str, Any]


def take_snapshot(state: State) -> Snapshot:
    outcome = state.outcome
    return {
        "state": state.save(),
        "pending": [[step.name(), *step.saved()] for step in [*state.later, state.step] if step is not NOTHING],
        "outcome": None if outcome is None else {"winners": list(outcome.winners), "reason": outcome.reason},
    }


def restore_snapshot(game: Game, snapshot: Snapshot) -> State:
    state = game.blank()
    game.load(state, snapshot["state"])
    for name, *saved in snapshot["pending"]:
        step = game.steps[name](*saved)
        # A decision of seat -1 would pass for a chance step.
        if type(step.seat) is not int or not (0 if isinstance(step, Decision) else NOBODY) <= step.seat < game.seats:
            raise ValueError(f"{name} can't be for seat {step.seat!r}")
        state.push(step)
    if outcome := snapshot["outcome"]:
        state.outcome = Outcome(tuple(outcome["winners"]), outcome["reason"])
    return state
