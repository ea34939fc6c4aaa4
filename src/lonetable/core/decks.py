"""Decks with no hidden order: a draw is a chance step over the cards still in them."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.rng import Rng


class Draw(Action):
    """Turning up one card. `card` is the number by which its game knows it."""

    def __init__(self, card: i64, name: str) -> None:
        self.card = card
        self.name = name

    def words(self) -> list[str]:
        return ["draw", self.name]


class Deck:
    """The shuffled cards, kept sorted, and under them those whose order is known."""

    def __init__(self, draws: list[Draw], shuffled: list[int], bottom: list[int]) -> None:
        self.draws = draws  # indexed by card, shared by every copy
        self.shuffled = shuffled
        self.bottom = bottom

    def size(self) -> int:
        return len(self.shuffled) + len(self.bottom)

    def cards(self) -> list[int]:
        return self.shuffled + self.bottom

    def results(self) -> list[tuple[Action, int]]:
        """List the possible draws, each weighted by its number of copies."""
        tops = self.shuffled or self.bottom[:1]
        return [(self.draws[card], tops.count(card)) for card in dict.fromkeys(tops)]

    def top(self, rng: Rng) -> Draw:
        """Pick the card that is drawn next, without removing it."""
        if self.shuffled:
            return self.draws[self.shuffled[rng.below(len(self.shuffled))]]
        return self.draws[self.bottom[0]]

    def remove(self, card: int) -> None:
        if card in self.shuffled:
            self.shuffled.remove(card)
        else:
            self.bottom.remove(card)

    def put_under(self, card: int) -> None:
        self.bottom.append(card)

    def shuffle_in(self, cards: list[int]) -> None:
        """Shuffle the whole deck with these cards, so the bottom is no longer known."""
        self.shuffled = sorted(self.shuffled + self.bottom + cards)
        self.bottom = []

    def copy(self) -> Deck:
        return Deck(self.draws, self.shuffled.copy(), self.bottom.copy())

    def snapshot(self) -> dict[str, Any]:
        return {"shuffled": self.shuffled.copy(), "bottom": self.bottom.copy()}

    def restore(self, snapshot: dict[str, Any]) -> None:
        self.shuffled = self.checked(snapshot["shuffled"])
        self.bottom = self.checked(snapshot["bottom"])

    def checked(self, saved: Any) -> list[int]:
        """Validate saved cards. A damaged one would otherwise fail only when it is drawn."""
        for card in saved:
            if not isinstance(card, int) or not 0 <= card < len(self.draws):
                raise ValueError("no such card")
        return list(saved)
