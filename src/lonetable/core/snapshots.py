"""A whole state as JSON, and back."""

from collections.abc import Iterator
from typing import Any

from lonetable.core.events import NOBODY, Outcome
from lonetable.core.game import Game
from lonetable.core.state import State
from lonetable.core.steps import NOTHING, Decision, Step, step_name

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
    state.load(snapshot["state"])
    kinds = step_kinds(game)
    for name, *saved in snapshot["pending"]:
        step = kinds[name](*saved)
        # A decision of seat -1 would pass for a chance step.
        if type(step.seat) is not int or not (0 if isinstance(step, Decision) else NOBODY) <= step.seat < game.seats:
            raise ValueError(f"{name} can't be for seat {step.seat!r}")
        state.push(step)
    if outcome := snapshot["outcome"]:
        state.outcome = Outcome(tuple(outcome["winners"]), outcome["reason"])
    return state


def step_kinds(game: Game) -> dict[str, type[Step]]:
    """The steps that are defined in this game's folder or below it, by name."""
    return {step_name(kind): kind for kind in steps_of(game)}


def steps_of(game: Game) -> list[type[Step]]:
    folder = type(game).__module__.rpartition(".")[0]
    return [kind for kind in descendants(Step) if kind.__module__.startswith(f"{folder}.")]


def descendants(kind: type[Step]) -> Iterator[type[Step]]:
    for child in kind.__subclasses__():
        yield child
        yield from descendants(child)
