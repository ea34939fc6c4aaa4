"""Describes a state's dials as a form, from the messages `dial-<what>`."""

from typing import Any, Literal, TypedDict

from lonetable.common.errors import IllegalAction
from lonetable.common.wording import sentence
from lonetable.core.adjusting import Dial, Figure, Pick, Point
from lonetable.core.events import Event
from lonetable.core.state import State
from lonetable.kit.narrator import Narrator


class Named(TypedDict):
    id: str
    name: str


class DialField(TypedDict):
    head: str  # the correction's notation, without its value
    label: str


class FigureField(DialField):
    kind: Literal["figure"]
    now: int
    low: int
    high: int


class PickField(DialField):
    kind: Literal["pick"]
    now: str | None
    choices: list[Named]


class SketchMessage(TypedDict):
    width: int
    height: int
    is_grid: bool  # its points are squares, written row first
    boxes: list[tuple[int, int, int, int, str]]  # each x, y, width, height and tone
    dots: list[tuple[int, int, str, str]]  # each x, y, label and tone


class PointField(DialField):
    kind: Literal["point"]
    now: list[int]
    axes: list[str]
    upper: Named | None
    sketch: SketchMessage


Field = FigureField | PickField | PointField


class FieldGroup(TypedDict):
    title: str
    fields: list[Field]


class Form(TypedDict):
    groups: list[FieldGroup]
    notes: list[str]


def adjusting_form(narrator: Narrator, state: State) -> Form:
    """Return the fields that can be corrected now, grouped by owner, and notes on why the rest can't."""
    if not state.rules.has_corrections:
        return {"groups": [], "notes": [IllegalAction("no-corrections", game=state.rules.id).words(narrator.lang)]}
    dials = state.dials() if state.outcome is None else []
    groups: dict[str, list[Field]] = {}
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


def field(narrator: Narrator, dial: Dial) -> Field:
    common = DialField(head=dial.head(), label=dial_text(narrator, dial))
    if isinstance(dial, Figure):
        return {**common, "kind": "figure", "now": dial.now, "low": dial.low, "high": dial.high}
    if isinstance(dial, Pick):
        choices = [Named(id=each, name=dial_text(narrator, dial, ".choice", value=each)) for each in dial.choices]
        return {**common, "kind": "pick", "now": dial.now, "choices": choices}
    assert isinstance(dial, Point)
    plan = dial.sketch()
    return {
        **common,
        "kind": "point",
        "now": dial.now,
        "axes": [dial_text(narrator, dial, ".first"), dial_text(narrator, dial, ".second")],
        "upper": {"id": dial.upper, "name": dial_text(narrator, dial, ".upper")} if dial.upper else None,
        "sketch": SketchMessage(
            width=plan.width, height=plan.height, is_grid=plan.is_grid, boxes=plan.boxes, dots=plan.dots
        ),
    }
