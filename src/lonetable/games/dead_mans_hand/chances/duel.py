"""The exact odds of taking a card or standing in the duel, from what a seat can know.

Cards are their values, with 11 to 14 for the jack to the ace. Each duellist has a deck of their own.
"""

from __future__ import annotations

from lonetable.games.dead_mans_hand.rules.blackjack import BLACKJACK, fitting_holes, total_of
from lonetable.games.dead_mans_hand.rules.duel import DrawShown
from lonetable.games.dead_mans_hand.rules.pieces import new_deck
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import NO_CARD


class Standing:
    """The chances that a hand is above, level with or below the other as it is now, or bust. They add up to 1."""

    def __init__(self, totals: list[int], others: list[int]) -> None:
        pairs = [(total, 0 if other > BLACKJACK else other) for total in totals for other in others]
        sound = [(total, other) for total, other in pairs if total <= BLACKJACK]
        self.ahead = len([1 for total, other in sound if total > other]) / len(pairs)
        self.level = len([1 for total, other in sound if total == other]) / len(pairs)
        self.behind = len([1 for total, other in sound if total < other]) / len(pairs)
        self.bust = (len(pairs) - len(sound)) / len(pairs)


class DuelOdds:
    """`stand` is the hand as it is, and `take` the hand with one more card.

    `deck` is what the next card may be, and `holes` what the other's face-down card may be.
    """

    def __init__(self, hand: list[int], deck: list[int], shown: list[int], holes: list[int]) -> None:
        others = [int(total_of(shown + [hole])) for hole in holes]
        self.total = int(total_of(hand))
        self.stand = Standing([self.total], others)
        self.take = Standing([int(total_of(hand + [card])) for card in deck], others)


def unseen(seen: list[int]) -> list[int]:
    """List what is left of a duellist's whole deck."""
    return [card for card in new_deck(is_half=True, has_joker=False).cards() if card not in seen]


def first_round_odds(hand: list[int], shown: list[int], has_stood: bool = False) -> DuelOdds:
    """Work out the odds with whole decks. `hand` has the face-down card too; `shown` is the other's cards."""
    holes = fitting_holes(shown, unseen(shown), has_stood)
    if not holes or total_of(hand) > BLACKJACK:
        raise ValueError("no duel comes to these hands")
    return DuelOdds(hand, unseen(hand), shown, holes)


def next_cards(state: Showdown, seat: int) -> list[int]:
    side = state.sides[seat]
    return side.discards.copy() if DrawShown(seat).is_short(state) else side.deck.cards()


def possible_holes(state: Showdown, seat: int) -> list[int]:
    """List what this seat's face-down card may be, as far as the other seat knows."""
    hand = state.duel[seat]
    if hand.is_open:
        return [int(hand.hole)]
    cards = hand.unseen(state.sides[seat]).cards() + ([] if hand.hole == NO_CARD else [int(hand.hole)])
    return fitting_holes(hand.shown, sorted(cards), hand.has_stood)


def duel_odds(state: Showdown) -> DuelOdds:
    """Work out the odds for the seat that is asked to take a card or stand."""
    seat = int(state.step.seat)
    shown = state.duel[1 - seat].shown
    return DuelOdds(state.duel[seat].cards(), next_cards(state, seat), shown, possible_holes(state, 1 - seat))
