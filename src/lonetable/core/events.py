"""What the rules report: events as they happen, and the outcome at the end."""

from __future__ import annotations

from typing import Any, Final

NOBODY: Final = -1
EVERYONE: Final = -1


class Event:
    """Something that happened, as plain facts. A narrator puts it into words."""

    def __init__(self, kind: str, facts: dict[str, Any], seat: int = NOBODY, seen_by: int = EVERYONE) -> None:
        self.kind = kind
        self.facts = facts
        self.seat = seat
        self.seen_by = seen_by
        self.chance = ""  # the dice's name or "card", on the event that reports them
        self.reveals = False  # it showed something hidden, so free undo stops here

    def is_seen_by(self, seat: int) -> bool:
        return self.seen_by in (EVERYONE, seat)


class Outcome:
    """Who won, and why the game ended. No winners means a loss for all, or a draw."""

    def __init__(self, winners: tuple[int, ...], reason: str) -> None:
        self.winners: Final = winners
        self.reason: Final = reason

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outcome) and self.winners == other.winners and self.reason == other.reason

    def __hash__(self) -> int:
        return hash((self.winners, self.reason))

    def __reduce__(self) -> tuple[Any, ...]:
        return Outcome, (self.winners, self.reason)

    def __repr__(self) -> str:
        return f"Outcome(winners={self.winners!r}, reason={self.reason!r})"
