"""Each side's own deck, and draws from it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from lonetable.core.decks import Deck
from lonetable.core.rng import Rng
from lonetable.core.steps import CardDraw
from lonetable.games.dead_mans_hand.rules.pieces import Side
from lonetable.games.dead_mans_hand.rules.things import ACE, CARD_NAMES, DRAWS, JOKER, NO_CARD

if TYPE_CHECKING:
    from lonetable.games.dead_mans_hand.rules.state import Showdown


def new_deck(is_half: bool, has_joker: bool) -> Deck:
    cards = list(range(JOKER if has_joker else 2, ACE + 1)) + ([] if is_half else list(range(2, 11)))
    return Deck(DRAWS, sorted(cards), [])


class SideDraw(CardDraw):
    """Before it is made, the state reshuffles an empty deck, or ends a scene that forbids that."""

    def deck(self, state: Showdown) -> Deck:
        return state.sides[self.seat].deck

    def is_short(self, state: Showdown) -> bool:
        return self.deck(state).size() == 0

    def refill(self, state: Showdown) -> None:
        side = state.sides[self.seat]
        side.deck.shuffle_in(side.discards)
        side.discards = []
        if state.heard:
            state.tell("reshuffled", self.seat, gang=side.gang.id)


class DrawToHand(SideDraw):
    def seen_by(self) -> int:
        return self.seat

    def drawn(self, state: Showdown, card: i64) -> None:
        side = state.sides[self.seat]
        side.take(card)
        if state.heard:
            state.tell("drew", self.seat, gang=side.gang.id, held=len(side.hand))
            state.whisper("drew-seen", self.seat, card=CARD_NAMES[card], trick=state.trick(self.seat, card).id)


def redeal_hand(side: Side, rng: Rng) -> None:
    """Deal afresh what the other side has not seen of this hand."""
    known = [] if side.known == NO_CARD else [int(side.known)]
    hidden = side.hand.copy()
    for card in known:
        hidden.remove(card)
    side.deck.shuffle_in(hidden)
    side.hand = known
    for _ in hidden:
        drawn = side.deck.top(rng).card
        side.deck.remove(drawn)
        side.take(drawn)
