"""Corrections and take-backs that wait for every person's word."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Wish:
    corrections: tuple[str, ...] = ()
    take_back: int | None = None  # the seat whose last choice would be unmade

    @property
    def text(self) -> str:
        return "; ".join(self.corrections) or f"take back {self.take_back}"


class Consent:
    """Each seat stands behind one wish at most, and only until the game moves on. It is never saved."""

    def __init__(self) -> None:
        self.revision = 0
        self.wishes: dict[int, Wish] = {}  # by seat, in the order given

    def give(self, revision: int, seat: int, wish: Wish) -> list[int]:
        """The seats that now want this, its proposer first."""
        if revision != self.revision:
            self.revision, self.wishes = revision, {}
        self.wishes[seat] = wish
        return self.proposals(revision)[wish]

    def drop(self, wish: Wish) -> None:
        self.wishes = {seat: each for seat, each in self.wishes.items() if each != wish}

    def proposals(self, revision: int) -> dict[Wish, list[int]]:
        found: dict[Wish, list[int]] = {}
        for seat, wish in self.wishes.items() if revision == self.revision else ():
            found.setdefault(wish, []).append(seat)
        return found
