"""Corrections and take-backs that wait for every person's consent."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Change:
    """What is proposed: corrections, or a take-back."""

    corrections: tuple[str, ...] = ()
    take_back: int | None = None  # the seat whose last choice would be unmade

    @property
    def text(self) -> str:
        return "; ".join(self.corrections) or f"take back {self.take_back}"


class Consent:
    """Tracks who agrees to what. A seat supports one change at most, until the game moves on. It is never saved."""

    def __init__(self) -> None:
        self.revision = 0
        self.changes: dict[int, Change] = {}  # by seat, in the order given
        self.refused: set[int] = set()  # the seats whose last change met a no

    def give(self, revision: int, seat: int, change: Change) -> list[int]:
        """Record a seat's consent. Return the seats that now agree, the proposer first."""
        if revision != self.revision:
            self.revision, self.changes, self.refused = revision, {}, set()
        self.refused.discard(seat)
        self.changes[seat] = change
        return self.proposals(revision)[change]

    def drop(self, change: Change) -> None:
        self.refused |= {seat for seat, each in self.changes.items() if each == change}
        self.changes = {seat: each for seat, each in self.changes.items() if each != change}

    def was_refused(self, revision: int, seat: int) -> bool:
        """Tell a no from a proposal that was forgotten, as in a restart."""
        return revision == self.revision and seat in self.refused

    def proposals(self, revision: int) -> dict[Change, list[int]]:
        found: dict[Change, list[int]] = {}
        for seat, change in self.changes.items() if revision == self.revision else ():
            found.setdefault(change, []).append(seat)
        return found
