"""A game's whole past: who plays, every step with its events, and the states along the way."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from lonetable.core.adjusting import is_correction
from lonetable.core.events import NOBODY, Event
from lonetable.core.game import Game
from lonetable.core.snapshots import Snapshot, restore_snapshot
from lonetable.core.state import State
from lonetable.table.deal import Deal

HUMAN = "human"
DICE = ("computer", "real", "real-cards")
Maker = Literal["person", "bot", "table"]


@dataclass
class Entry:
    """One step."""

    action: str
    seat: int  # whose decision, die or card; for a real roll, who named it
    by: Maker
    chance: str  # the dice's name or "card"; empty for a decision
    forced: bool  # nothing else was possible
    events: list[Event]
    revision: int = 1

    @property
    def is_correction(self) -> bool:
        return is_correction(self.action)


@dataclass(frozen=True)
class Origin:
    """Where a game begun under older rules was taken up. Earlier steps are told, but never replayed."""

    steps: int
    snapshot: Snapshot


@dataclass(frozen=True)
class Advice:
    """What a hint advised."""

    steps: int
    past: int  # a checksum of those steps: after an undo, as many steps may lead somewhere else
    action: str
    rough: bool


class CorrectionCache:
    """Caches whether a record has a correction. Every action asks, so it reads only the steps that are new."""

    def __init__(self) -> None:
        self.seen: tuple[int, Entry | None, bool] = (0, None, False)  # how many, the last of them, and the answer

    def has_one(self, entries: list[Entry]) -> bool:
        count, last, is_found = self.seen
        if not 0 < count <= len(entries) or entries[count - 1] is not last:  # steps were undone
            count, is_found = 0, False
        is_found = is_found or any(entry.is_correction for entry in entries[count:])
        self.seen = (len(entries), entries[-1] if entries else None, is_found)
        return is_found


@dataclass
class Record:
    game: Game
    seats: list[str]
    dice: str
    opening: list[Event]
    entries: list[Entry] = field(default_factory=list)
    origin: Origin | None = None
    take_backs: int = 0
    hints: list[int] = field(default_factory=list)  # for each, the steps made when it was asked
    advice: tuple[Advice, ...] = ()  # older records have hints without it
    deal: Deal | None = None
    corrections: CorrectionCache = field(default_factory=CorrectionCache, init=False, repr=False, compare=False)

    @property
    def first(self) -> int:
        """Return the fewest steps after which a state can be rebuilt."""
        return self.origin.steps if self.origin else 0

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if player == HUMAN]

    @property
    def is_adjusted(self) -> bool:
        """Tell whether anything was corrected by hand. Such a game's result is not counted."""
        return self.corrections.has_one(self.entries)

    def note_hint(self, action: str, is_rough: bool) -> None:
        """Count a hint and keep what it advised. Asking again about the same decision does not count."""
        steps = len(self.entries)
        if steps not in self.hints:
            self.hints.append(steps)
        advice = Advice(steps, self.checksum(steps), action, is_rough)
        if advice not in self.advice:
            self.advice += (advice,)

    def advice_at(self, steps: int) -> list[Advice]:
        """List what hints advised in the position after so many steps, the earliest first."""
        return [each for each in self.advice if each.steps == steps and each.past == self.checksum(steps)]

    def checksum(self, steps: int) -> int:
        return zlib.crc32("\n".join(entry.action for entry in self.entries[:steps]).encode(errors="replace"))

    def first_state(self) -> State:
        return restore_snapshot(self.game, self.origin.snapshot) if self.origin else self.game.start()

    def events(self, seat: int, since: int = 0) -> Iterator[tuple[int, Event]]:
        """Yield what this seat saw after that revision, each with its step's number. Set-up is step 0."""
        if since < 1:
            yield from ((0, event) for event in self.opening if event.is_seen_by(seat))
        for steps in range(self.steps_at(since) + 1, len(self.entries) + 1):
            yield from ((steps, event) for event in self.entries[steps - 1].events if event.is_seen_by(seat))

    def public_events(self) -> Iterator[Event]:
        return (event for _, event in self.events(NOBODY))

    def steps_at(self, revision: int) -> int:
        """Count the present steps that were already made at that revision."""
        steps = len(self.entries)
        while steps and self.entries[steps - 1].revision > revision:
            steps -= 1
        return steps
