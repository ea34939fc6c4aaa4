"""Finds a card in a deck or its discards. Anyone can tell from the table which cards are in one or the other."""

from __future__ import annotations

from lonetable.games.dungeon.rules.cards import Card
from lonetable.games.dungeon.rules.pieces import Pile


def heaps(*piles: Pile) -> list[list[int]]:
    return [heap for pile in piles for heap in (pile.discards, pile.deck.shuffled, pile.deck.bottom)]


def cards_in(*piles: Pile) -> set[int]:
    return {card for heap in heaps(*piles) for card in heap}


def heap_with(card: Card, *piles: Pile) -> list[int]:
    return next(heap for heap in heaps(*piles) if card.index in heap)


def exchange(pile: Pile, taken: Card, returned: Card) -> None:
    """Take a card out of the pile, and put another where it was."""
    heap = heap_with(taken, pile)
    heap[heap.index(taken.index)] = returned.index
    pile.deck.shuffled.sort()
