"""A game as one seat sees it, in the shapes that `static/shell/protocol.js` describes."""

from typing import Any

from fastapi.responses import JSONResponse
from pydantic_core import to_json

from lonetable.adapters.sqlite.store import SavedGame
from lonetable.advice.adviser import has_adviser
from lonetable.core.events import NOBODY
from lonetable.table.consent import Wish
from lonetable.table.players import SPECTATOR
from lonetable.table.table import Table

MOST_FRAMES = 200
SKIPPED = {"dear": True, "skipped": True}


class QuickJSON(JSONResponse):
    """A sight is tens of kilobytes, which the standard encoder takes milliseconds over."""

    def render(self, content: object) -> bytes:
        return to_json(content)


def sight(saved: SavedGame, seat: int, lang: str, since: int) -> dict[str, Any]:
    """What /api answers, and so is kept for good."""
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
        "events": events(table, seat, lang, since),
        "outcome": narrator.outcome(state),
        "take_backs": record.take_backs,
        "hints": len(record.hints),
        "adjusted": record.is_adjusted,
        "proposals": [
            {"action": wish.text, "label": wished(table, wish, lang), "take_back": not wish.corrections, "seats": seats}
            for wish, seats in table.consent.proposals(table.revision).items()
        ],
    }


def page_sight(
    saved: SavedGame, seat: int, lang: str, since: int, with_frames: bool = False, unguided: str = ""
) -> dict[str, Any]:
    """`unguided` is a kind of step that the page will answer without asking, and so needs no guide for."""
    table, state, seen = saved.table, saved.table.state, sight(saved, seat, lang, since)
    narrator, is_asked, kept = table.narrator(lang), seat == table.awaited, table.record.steps_at(since)
    return seen | {
        "places": [{"name": place.name, "away": place.is_away} for place in saved.company.places],
        "spread": saved.company.is_spread,
        "kept": kept,
        "thinking": table.thinking,
        "chance": (state.step.chance() or None) if is_asked else None,
        "guide": {} if not is_asked else SKIPPED if state.step.name() == unguided else narrator.guide(state),
        "card_names": table.card_names(seat),
        "undo": table.undo_kind(seat),
        "advised": has_adviser(table.game),
        "frames": frames_up_to(seen["view"], table, seat, kept) if with_frames else [],
    }


def wished(table: Table, wish: Wish, lang: str) -> str:
    narrator = table.narrator(lang)
    changes = [narrator.change(correction.facts) for correction in table.tried(wish.corrections)]
    return " ".join(changes) or narrator.words.say("wish-take-back")


def events(table: Table, seat: int, lang: str, since: int) -> list[dict[str, Any]]:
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


def frames_up_to(view: dict[str, Any], table: Table, seat: int, kept: int) -> list[dict[str, Any]]:
    """Each leaves out the fields in which it is like the present view."""
    earlier = frames(table, seat, max(kept, table.steps - MOST_FRAMES) + 1, table.steps - 1)
    for frame in earlier:
        frame["view"] = {name: value for name, value in frame["view"].items() if value != view.get(name)}
    return earlier + [{"steps": table.steps, "view": {}}] * (kept < table.steps)


def frames(table: Table, seat: int, start: int, stop: int) -> list[dict[str, Any]]:
    stop = min(stop, start + MOST_FRAMES - 1)
    return [{"steps": steps, "view": table.view(seat, state)} for steps, state in table.states(start, stop)]
