"""A duellist's hand of blackjack."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.decks import Deck
from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand.rules.pieces import Side
from lonetable.games.dead_mans_hand.rules.things import ACE, DRAWS, NO_CARD

BLACKJACK: Final = 21
LOWEST_STAND: Final = 12


def total_of(cards: list[int]) -> i64:
    """Count a hand. An ace is 11 where that does not bust, else 1."""
    total = sum([1 if card == ACE else min(card, 10) for card in cards])
    return total + 10 if ACE in cards and total + 10 <= BLACKJACK else total


def fitting_holes(shown: list[int], cards: list[int], has_stood: bool) -> list[int]:
    """Pick the cards that could be the face-down one: a bust is declared at once, and a low hand may not stand."""
    least = LOWEST_STAND if has_stood else 0
    return [card for card in cards if least <= total_of(shown + [card]) <= BLACKJACK]


class DuelHand:
    def __init__(self) -> None:
        self.hole: i64 = NO_CARD  # the row's present card, which only its owner has seen
        self.shown: list[int] = []
        self.has_stood = False
        self.is_open = False  # the hole card is face up
        # The row's later cards are not drawn ahead. They stay in the deck until it holds nothing else.
        self.row = Deck(DRAWS, [], [])

    def copy(self) -> DuelHand:
        twin = DuelHand()
        twin.hole = self.hole
        twin.shown = self.shown.copy()
        twin.has_stood = self.has_stood
        twin.is_open = self.is_open
        twin.row = self.row.copy()
        return twin

    def cards(self) -> list[int]:
        return self.shown if self.hole == NO_CARD else self.shown + [int(self.hole)]

    def total(self) -> i64:
        return total_of(self.cards())

    def is_bust(self) -> bool:
        return self.total() > BLACKJACK

    def is_done(self) -> bool:
        return self.has_stood or self.is_bust()

    def unseen(self, side: Side) -> Deck:
        """Return the cards that nobody has seen. After a reshuffle the side's deck holds none of them."""
        return self.row if side.run_outs > 0 else side.deck

    def redeal(self, side: Side, rng: Rng) -> None:
        """Swap the face-down card for any unseen one that fits what was declared."""
        if self.hole == NO_CARD or self.is_open:
            return
        deck = self.unseen(side)
        deck.shuffle_in([int(self.hole)])
        fitting = fitting_holes(self.shown, deck.shuffled, self.has_stood)
        self.hole = fitting[rng.below(len(fitting))]
        deck.remove(self.hole)
