"""Applies a game's pacing policy to one seat: what is played without asking, and what is hidden at a shared screen.

The result depends only on the game's record. A front end remembers only the run under way and the standing orders.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from lonetable.app.messages.play import Pace
from lonetable.core.events import Event
from lonetable.kit.narrator import Offer
from lonetable.kit.pacing import Cover, Position, Question, Run, pacing_for
from lonetable.table.table import Table


def pace(table: Table, seat: int, here: Collection[int], view: dict[str, Any], offers: Sequence[Offer]) -> Pace:
    """Decide how the seat's question is put. `here` lists the people at its screen."""
    pacing, is_asked = pacing_for(table.box), seat == table.awaited
    is_deciding = is_asked and not table.state.step.chance()  # a real roll or card is always asked for
    automatic = automatic_offer(table, offers) if is_deciding else None
    return {
        "automatic": automatic["action"] if automatic else None,
        "lingers": automatic is not None and automatic is pacing.idle(offers) and table.undo_kind(seat) == "free",
        "runs": runs(table, seat, view, offers) if is_deciding else [],
        "standing": standing(table, seat) if is_deciding else {},
        "cover": cover(table, here),
        "needs_secrets": is_asked and table.game.has_secrets and pacing.needs_secrets(table.state.step.name()),
    }


def cover(table: Table, here: Collection[int]) -> Cover | None:
    return pacing_for(table.box).cover if table.game.has_secrets and len(here) > 1 else None


def must_pause(table: Table) -> bool:
    """Tell whether the step is asked whatever the seat holds, since skipping it would betray a secret to a person."""
    has_others = table.game.has_secrets and len(table.record.people) > 1
    return has_others and pacing_for(table.box).depends_on_secrets(table.state.step.name())


def standing(table: Table, seat: int) -> dict[str, str]:
    """Return what each standing order would answer. The front end knows which of them the player has given."""
    pacing = pacing_for(table.box)
    if not pacing.usual_orders or must_pause(table):
        return {}
    state, past = table.state.imagine(seat, Random(0)), partial(recent_events, table, seat)
    return pacing.standing(Position(state, past, table.record.dice == "real-cards"))


def usual_answer(table: Table, answers: Mapping[str, str]) -> str | None:
    """Pick the answer of the game's usual standing orders, if they have one."""
    return next((answers[order] for order in pacing_for(table.box).usual_orders if order in answers), None)


def automatic_offer(table: Table, offers: Sequence[Offer]) -> Offer | None:
    """Return the offer that is made without asking: the only one, or the idle one. One with a warning never is."""
    pacing = pacing_for(table.box)
    if must_pause(table):
        return None
    offer = offers[0] if len(offers) == 1 else pacing.idle(offers)
    return None if offer is None or offer["warning"] or pacing.is_always_asked(offer) else offer


def runs(table: Table, seat: int, view: dict[str, Any], offers: Sequence[Offer]) -> list[Run]:
    """List the game's runs. Each stops before a choice that has a warning."""
    question = Question(view, offers, partial(recent_events, table, seat, True), partial(recent_events, table, seat))
    risky = {offer["action"] for offer in offers if offer["warning"]}
    found = pacing_for(table.box).runs(question)
    return [{**run, "goes_on": run["goes_on"] and run["action"] not in risky} for run in found]


def recent_events(table: Table, seat: int, since_decision: bool = False) -> Iterator[Event]:
    """Yield the events that a seat saw, newest first: all, or as far back as those of its last decision."""
    for entry in reversed(table.record.entries):
        yield from (event for event in reversed(entry.events) if event.is_seen_by(seat))
        if since_decision and entry.by == "person" and entry.seat == seat and not entry.chance:
            return


def is_idle(table: Table, seat: int, lang: str) -> bool:
    """Tell whether the seat has nothing worth choosing, so that an undo should not stop here."""
    offers = [table.narrator(lang).offer(table.state, action) for action in table.choices(seat)]
    return pacing_for(table.box).idle(offers) is not None
