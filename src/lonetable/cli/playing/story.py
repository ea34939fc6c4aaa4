"""A game's past in words, and where it stands."""

import re
from collections.abc import Iterable
from typing import Any

from lonetable.common.terminal import Terminal
from lonetable.core.events import EVERYONE, Event
from lonetable.kit.terminal.board import board_for
from lonetable.table.table import Table

SENTENCE_GAP = re.compile(r"(?<=[.!?]) ")


def viewer(table: Table) -> int:
    """Return the seat through whose eyes a game is shown when nobody is being asked."""
    return next(iter(table.record.people), 0)


def story(table: Table, lang: str, events: Iterable[tuple[int, Event]]) -> list[str]:
    """Put events into words, without the ending, which is told on its own."""
    narrator = table.narrator(lang)
    return [text for _, event in events if event.kind != "over" and (text := narrator.event(event)["text"])]


def ending(terminal: Terminal, table: Table, after_log: bool = True) -> list[str]:
    """Return the ending's title and details, or nothing while the game goes on.

    After the log, it leaves out the sentences that the log has just ended with.
    """
    narrator = table.narrator(terminal.lang)
    outcome = narrator.outcome(table.state)
    if outcome is None:
        return []
    board = board_for(table.box, terminal, narrator)
    last_events = list(table.record.events(EVERYONE))[-2:] if after_log else []  # the very last is "over"
    told = {each for line in story(table, terminal.lang, last_events) for each in SENTENCE_GAP.split(line)}
    text = " ".join(each for each in SENTENCE_GAP.split(outcome["text"]) if each not in told)
    lines = [outcome["title"], text, board.tally(table.state.view(viewer(table)))]
    if table.game.has_rivals:
        people = table.record.people
        winners = ", ".join(
            str(seat + 1) if seat in people else terminal.say("ending-bot", number=seat + 1)
            for seat in outcome["winners"]
        )
        lines.append(terminal.say("ending-winners", count=len(outcome["winners"]), players=winners))
    if len(table.record.people) == 1 and (score := narrator.score(table.state, table.record.people[0])):
        parts = [f"{part['label'].lower()} {part['count']} × {part['each']}" for part in score["parts"]]
        lines.append(terminal.say("ending-score", total=score["total"], parts=", ".join(parts) or "—"))
    if table.record.take_backs:
        lines.append(terminal.say("ending-take-backs", count=table.record.take_backs))
    if table.record.hints:
        lines.append(terminal.say("ending-hints", count=len(table.record.hints)))
    if table.record.is_adjusted:
        lines.append(terminal.say("ending-adjusted"))
    return [line for line in lines if line]


def standing(table: Table, seat: int) -> dict[str, Any]:
    outcome = table.state.outcome
    return {
        "game": table.game.id,
        "options": table.game.options,
        "seats": table.record.seats,
        "dice": table.record.dice,
        "steps": table.steps,
        "reason": outcome.reason if outcome else None,
        "winners": list(outcome.winners) if outcome else None,
        "take_backs": table.record.take_backs,
        "hints": len(table.record.hints),
        "adjusted": table.record.is_adjusted,
        "view": table.state.view(seat),
        "actions": [action.text() for action in table.choices(seat)],
    }
