"""Brings games that were stored under older rules up to today's."""

from typing import Any

from lonetable.core.events import NOBODY, Event
from lonetable.core.snapshots import Snapshot
from lonetable.games.dead_mans_hand.rules.pieces import OUT
from lonetable.kit.box import KeptRules

CHANGED = ("jailbreak", "jailbreak-3", "feud", "feud-2", "stranger", "stranger-2", "stranger-3")
GONE = ("good_end", "lost_duellists", "stranger_fell", "role")


def keep_the_old_rules(options: dict[str, Any]) -> dict[str, Any]:
    """Set the options that keep revision 1's rules: solid obstacles, and the old form of four scenes."""
    has_changed = options.get("scene") in CHANGED or options.get("story") in CHANGED
    return options | {"solid_obstacles": True, "old_scenes": has_changed}


def keep_the_places(start: Snapshot, events: list[Event]) -> Snapshot:
    """A quick set-up's places are no steps of a record, and today's habits would pick others."""
    places = [event.facts["spot"] for event in events if event.kind == "placed"]
    return start | {"state": start["state"] | {"recorded": places}}


def seat_any_number(snapshot: Snapshot) -> Snapshot:
    """Revision 1 knew of two sides only, and saved the roles that now follow from the scene."""
    old = snapshot["state"]
    # A stranger who fell in the showdown had not fallen before it, and no later scene asks after him.
    roles_out = [model["role"] for model in old["models"] if model["status"] == OUT]
    fell_last = "stranger" in roles_out and any(model["role"] == "rear" for model in old["models"])
    fallen = [[seat, "duellist"] for seat in old["lost_duellists"]]
    state = without_old_fields(old) | {
        "ends": [old["good_end"], 1 - old["good_end"]],
        "carrier": 0,
        "recorded": [],
        "fallen": fallen + ([[0, "stranger"]] if old["stranger_fell"] and not fell_last else []),
        "sides": [side | {"sizes": [], "turns_held": 0} for side in old["sides"]],
        "models": [without_old_fields(model) | {"hurt_by": NOBODY} for model in old["models"]],
    }
    return snapshot | {
        "state": state,
        "pending": [[name, *arguments(name, saved)] for name, *saved in snapshot["pending"]],
    }


def without_old_fields(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name not in GONE}


def arguments(step: str, saved: list[Any]) -> list[Any]:
    """Return a pending step's arguments as today's class takes them."""
    match step:
        case "choose-end" | "open-window" | "reinforce":
            return [*saved, 0]
        case "may-cancel":
            return [*saved, 1 - saved[0]]
        case "compare-cards":
            return [saved if any(saved) else []]
        case "break-tie":
            return [saved[0], [saved[1], 0]]
        case "test-gangs" | "roll-big-nerve":
            return [*saved[:-1], [0] if saved[-1] else []]
    return saved


MIGRATIONS = [KeptRules(options=keep_the_old_rules, snapshot=seat_any_number, start=keep_the_places)]
