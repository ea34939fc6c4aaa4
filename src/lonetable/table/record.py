"""A game's whole past: who plays, every step with its events, and the states along the way."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from lonetable.core.adjusting import is_correction
from lonetable.core.events import Event
from lonetable.core.game import Game
from lonetable.core.snapshots import Snapshot, restore_snapshot
from lonetable.core.state import State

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

    def note_hint(self) -> None:
        """Count a hint. Looking at the same one again does not count."""
        if len(self.entries) not in self.hints:
            self.hints.append(len(self.entries))

    def first_state(self) -> State:
        return restore_snapshot(self.game, self.origin.snapshot) if self.origin else self.game.start()

    def events(self, seat: int, since: int = 0) -> Iterator[tuple[int, Event]]:
        """Yield what this seat saw after that revision, each with its step's number. Set-up is step 0."""
        if since < 1:
            yield from ((0, event) for event in self.opening if event.is_seen_by(seat))
        for steps in range(self.steps_at(since) + 1, len(self.entries) + 1):
            yield from ((steps, event) for event in self.entries[steps - 1].events if event.is_seen_by(seat))

    def steps_at(self, revision: int) -> int:
        """Count the present steps that were already made at that revision."""
        steps = len(self.entries)
        while steps and self.entries[steps - 1].revision > revision:
            steps -= 1
        return steps
