"""Draws from a side's own deck, and what happens when it runs out."""

from __future__ import annotations

from mypy_extensions import i64

from lonetable.core.decks import Deck
from lonetable.core.steps import CardDraw
from lonetable.games.dead_mans_hand.rules.pieces import Side
from lonetable.games.dead_mans_hand.rules.scenes.endings import after_run_out
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import CARD_NAMES


class SideDraw(CardDraw):
    """A draw from a side's deck. If the deck is short, `run_out` is called first."""

    def deck(self, state: Showdown) -> Deck:
        return state.sides[self.seat].deck

    def is_short(self, state: Showdown) -> bool:
        return self.deck(state).size() == 0

    def run_out(self, state: Showdown) -> None:
        """End the scene if it forbids a reshuffle, and otherwise reshuffle."""
        if not ends_by_run_out(state, state.sides[self.seat]):
            self.refill(state)
            if self.is_short(state):
                self.go_without(state)

    def go_without(self, state: Showdown) -> None:
        """Give up the draw, since every card is in a hand or on the table."""
        state.pop()

    def refill(self, state: Showdown) -> None:
        side = state.sides[self.seat]
        side.shuffle_discards_in()
        if state.heard:
            state.tell("reshuffled", self.seat, gang=side.gang.id)


def ends_by_run_out(state: Showdown, side: Side) -> bool:
    """Count that this side's deck ran out, and say whether that ended the scene."""
    side.run_outs += 1
    return state.ends_by(after_run_out(state, side))


class DrawToHand(SideDraw):
    def seen_by(self) -> int:
        return self.seat

    def drawn(self, state: Showdown, card: i64) -> None:
        side = state.sides[self.seat]
        side.take(card)
        if state.heard:
            state.tell("drew", self.seat, gang=side.gang.id, held=len(side.hand))
            state.whisper("drew-seen", self.seat, card=CARD_NAMES[card], trick=state.trick(self.seat, card).id)
