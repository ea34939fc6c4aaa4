"""What each change of the rules does to a stored game, oldest first."""

from typing import Any

from lonetable.core.snapshots import Snapshot
from lonetable.kit.box import KeptRules


def let_the_last_alive_win(options: dict[str, Any]) -> dict[str, Any]:
    """Revision 1 had no `last_alive`: the last rival alive always won."""
    return options | {"last_alive": options.get("mode") == "versus"}


def count_fleeing_as_a_visit(snapshot: Snapshot) -> Snapshot:
    """In revision 1 a hazard's monster that was fled from did not attack again in that turn."""
    state = snapshot["state"]
    return snapshot | {"state": state | {"fleeing_visits": True, "notes": state["notes"] | {"fled": []}}}


MIGRATIONS = [
    KeptRules(
        options=let_the_last_alive_win,
        snapshot=count_fleeing_as_a_visit,
        start=lambda start, events: count_fleeing_as_a_visit(start),
    )
]
