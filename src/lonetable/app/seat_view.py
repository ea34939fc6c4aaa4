"""Builds a game as one seat sees it."""

from typing import Any

from lonetable.advice.adviser import has_adviser
from lonetable.app.access import seats_beside
from lonetable.app.application import Call
from lonetable.app.messages.play import Frame, GameEvent, PublicSeatView, SeatView
from lonetable.app.pacing import cover, pace
from lonetable.app.store import SavedGame
from lonetable.core.actions import PASS
from lonetable.core.events import EVERYONE, NOBODY
from lonetable.table.consent import Change
from lonetable.table.players import SPECTATOR
from lonetable.table.table import Table

MOST_FRAMES = 200
SKIPPED = {"expensive": True, "skipped": True}


def public_seat_view(saved: SavedGame, seat: int, lang: str, since: int, is_veiled: bool = False) -> PublicSeatView:
    """Build the view that /api gives. `is_veiled` leaves out the events that only this seat saw."""
    table, record, state = saved.table, saved.table.record, saved.table.state
    narrator, awaited = table.narrator(lang), table.awaited
    offers = [narrator.offer(state, action) for action in table.choices(seat)]
    return {
        "id": saved.id,
        "game": table.game.id,
        "options": table.game.options,
        "seats": record.seats,
        "dice": record.dice,
        "revision": table.revision,
        "steps": table.steps,
        "seat": None if seat == SPECTATOR else seat,
        "awaited": awaited,
        "view": table.view(seat, state),
        "prompt": None if awaited is None else narrator.prompt(state, seat, awaited),
        "actions": [offer["action"] for offer in offers],
        "offers": offers,
        "events": events(table, EVERYONE if is_veiled else seat, lang, since),
        "outcome": narrator.outcome(state),
        "take_backs": record.take_backs,
        "hints": len(record.hints),
        "adjusted": record.is_adjusted,
        "proposals": [
            {
                "action": proposal.text,
                "label": proposal_label(table, proposal, lang),
                "take_back": not proposal.corrections,
                "seats": seats,
            }
            for proposal, seats in table.consent.proposals(table.revision).items()
        ],
    }


def seat_view(
    call: Call, saved: SavedGame, seat: int, since: int, with_frames: bool = False, unguided: str = ""
) -> SeatView:
    """Add what only the page needs. It will answer steps of the kind `unguided` by itself, so they get no guide."""
    table, state, lang, here = saved.table, saved.table.state, call.lang, seats_beside(call, saved, seat)
    seen = public_seat_view(saved, seat, lang, since, is_veiled=cover(table, here) == "veil")
    narrator, is_asked, kept = table.narrator(lang), seat == table.awaited, table.record.steps_at(since)
    undo, has_others = table.undo_kind(seat), len(table.record.people) > 1
    return {
        **seen,
        "places": [{"name": place.name, "away": place.is_away} for place in saved.players.places],
        "spread": saved.players.is_spread,
        "kept": kept,
        "thinking": table.thinking,
        "chance": (state.step.chance() or None) if is_asked else None,
        "guide": {} if not is_asked else SKIPPED if state.step.name() == unguided else narrator.guide(state),
        "card_names": table.card_names(seat),
        "undo": undo,
        "take_back_label": take_back_label(table, seat, lang) if undo == "take-back" and has_others else "",
        "refused": table.consent.was_refused(table.revision, seat),
        "pace": pace(table, seat, here, seen["view"], seen["offers"]),
        "advised": has_adviser(table.game),
        "frames": frames_up_to(seen["view"], table, seat, kept) if with_frames else [],
    }


def proposal_label(table: Table, proposal: Change, lang: str) -> str:
    if proposal.take_back is not None:
        return take_back_label(table, proposal.take_back, lang)
    narrator = table.narrator(lang)
    return " ".join(narrator.change(correction.facts) for correction in table.tried(proposal.corrections))


def take_back_label(table: Table, seat: int, lang: str) -> str:
    """Say what a take-back would undo, by the first line of it that everyone has read.

    A pass can be undone only if the seat could have done something else, which is a secret. So the words go by the last
    choice that was not a pass, and say "at most" after any pass.
    """
    entries, narrator = table.record.entries, table.narrator(lang)
    has_passed = False
    for steps in range(len(entries) - 1, table.record.first - 1, -1):
        entry = entries[steps]
        is_own = entry.by == "person" and entry.seat == seat
        if is_own and entry.action == PASS.text():
            has_passed = True
        elif entry.is_correction or (is_own and not entry.forced):
            public = (event for each in entries[steps:] for event in each.events if event.is_seen_by(EVERYONE))
            if line := next(filter(None, (narrator.event(event)["text"] for event in public)), None):
                return narrator.words.say("take-back-at-most" if has_passed else "take-back-from", line=line)
            break
    return narrator.words.say("wish-take-back")


def events(table: Table, seat: int, lang: str, since: int) -> list[GameEvent]:
    narrator = table.narrator(lang)
    return [
        {
            **narrator.event(event),
            "step": step,
            "seat": None if event.seat == NOBODY else event.seat,
            "chance": event.chance or None,
        }
        for step, event in table.record.events(seat, since)
    ]


def frames_up_to(view: dict[str, Any], table: Table, seat: int, kept: int) -> list[Frame]:
    """List the frames since step `kept`, each without the fields in which it is like the present view."""
    earlier = frames(table, seat, max(kept, table.steps - MOST_FRAMES) + 1, table.steps - 1)
    for frame in earlier:
        frame["view"] = {name: value for name, value in frame["view"].items() if value != view.get(name)}
    return earlier + [Frame(steps=table.steps, view={})] * (kept < table.steps)


def frames(table: Table, seat: int, start: int, stop: int) -> list[Frame]:
    stop = min(stop, start + MOST_FRAMES - 1)
    return [{"steps": steps, "view": table.view(seat, state)} for steps, state in table.states(start, stop)]
