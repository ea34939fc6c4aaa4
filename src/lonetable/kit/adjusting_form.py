"""Describes a state's dials as a form, from the messages `dial-<what>`."""

from typing import Any

from lonetable.common.errors import IllegalAction
from lonetable.common.wording import sentence
from lonetable.core.adjusting import Dial, Figure, Pick, Point
from lonetable.core.events import Event
from lonetable.core.state import State
from lonetable.kit.narrator import Narrator


def adjusting_form(narrator: Narrator, state: State) -> dict[str, Any]:
    """Return the fields that can be corrected now, grouped by owner, and notes on why the rest can't."""
    dials = state.dials() if state.outcome is None else []
    groups: dict[str, list[dict[str, Any]]] = {}
    for dial in dials:
        if not dial.bar and not (isinstance(dial, Pick) and not dial.choices):
            groups.setdefault(dial_text(narrator, dial, ".group"), []).append(field(narrator, dial))
    bars = [dial.bar for dial in dials if dial.bar] if dials else ["adjust-nothing"]
    return {
        "groups": [{"title": title, "fields": fields} for title, fields in groups.items()],
        "notes": [IllegalAction(bar).worded_by(narrator.package).words(narrator.lang) for bar in dict.fromkeys(bars)],
    }


def dial_text(narrator: Narrator, dial: Dial, attribute: str = "", **more: Any) -> str:
    facts = narrator.event_facts(Event("adjusted", dial.facts))
    return sentence(narrator.words.say(f"dial-{dial.what}{attribute}", facts, **more))


def field(narrator: Narrator, dial: Dial) -> dict[str, Any]:
    common = {"head": dial.head(), "label": dial_text(narrator, dial), "now": dial.now}
    if isinstance(dial, Figure):
        return common | {"kind": "figure", "low": dial.low, "high": dial.high}
    if isinstance(dial, Pick):
        choices = [{"id": each, "name": dial_text(narrator, dial, ".choice", value=each)} for each in dial.choices]
        return common | {"kind": "pick", "choices": choices}
    assert isinstance(dial, Point)
    return common | {
        "kind": "point",
        "axes": [dial_text(narrator, dial, ".first"), dial_text(narrator, dial, ".second")],
        "upper": {"id": dial.upper, "name": dial_text(narrator, dial, ".upper")} if dial.upper else None,
        "sketch": vars(dial.sketch()),
    }
