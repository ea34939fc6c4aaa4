"""The blackjack duel."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.decks import Deck
from lonetable.core.events import NOBODY
from lonetable.core.steps import Decision, Procedure
from lonetable.games.dead_mans_hand.rules.blackjack import BLACKJACK, LOWEST_STAND
from lonetable.games.dead_mans_hand.rules.decks import SideDraw
from lonetable.games.dead_mans_hand.rules.modifiers import Modifiers
from lonetable.games.dead_mans_hand.rules.pieces import fewest_wins
from lonetable.games.dead_mans_hand.rules.scenes.endings import markers_on, verdict
from lonetable.games.dead_mans_hand.rules.script import BAD, GOOD
from lonetable.games.dead_mans_hand.rules.shooting import RollShot
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import CARD_NAMES, NO_CARD

ROUNDS: Final = 6
AGAINST_BUST: Final = 4
FOR_BLACKJACK: Final = 2


class DuelRound(Procedure):
    def run(self, state: Showdown) -> None:
        if state.ends_by(verdict(state)):
            return
        if state.round == ROUNDS:
            state.ends_by(fewest_wins({seat: markers_on(state, seat) for seat in (GOOD, BAD)}, "markers"))
            return
        state.round += 1
        for side, hand in zip(state.sides, state.duel, strict=True):
            side.discards.extend(hand.cards())
            hand.hole, hand.shown, hand.has_stood, hand.is_open = NO_CARD, [], False, False
        if state.heard:
            state.tell("duel-round", NOBODY, round=state.round)
        for step in (self, TakeTurns(GOOD), DrawShown(BAD), DrawShown(GOOD), DrawHole(BAD), DrawHole(GOOD)):
            state.push(step)


class DrawHole(SideDraw):
    def deck(self, state: Showdown) -> Deck:
        return state.duel[self.seat].unseen(state.sides[self.seat])

    def seen_by(self) -> int:
        return self.seat

    def drawn(self, state: Showdown, card: i64) -> None:
        state.duel[self.seat].hole = card
        if state.heard:
            state.tell_of(state.models[self.seat], "hole")
            state.whisper("hole-seen", self.seat, card=CARD_NAMES[card])


class DrawShown(SideDraw):
    def is_short(self, state: Showdown) -> bool:
        in_row = 0 if state.duel[self.seat].row.size() > 0 else ROUNDS - state.round
        return self.deck(state).size() <= in_row

    def refill(self, state: Showdown) -> None:
        deck = self.deck(state)
        state.duel[self.seat].row.shuffle_in(deck.shuffled)
        deck.shuffled = []
        super().refill(state)

    def drawn(self, state: Showdown, card: i64) -> None:
        hand, model = state.duel[self.seat], state.models[self.seat]
        hand.shown.append(card)
        hand.is_open = hand.is_bust()
        if state.heard:
            state.tell_of(model, "shown", card=CARD_NAMES[card])
            if hand.is_open:
                state.reveal("bust", self.seat, **state.facts_of(model), card=CARD_NAMES[hand.hole], total=hand.total())


class TakeTurns(Procedure):
    def __init__(self, seat: i64) -> None:
        super().__init__()
        self.seat = seat

    def saved(self) -> list[Any]:
        return [self.seat]

    def run(self, state: Showdown) -> None:
        seat = 1 - self.seat if state.duel[self.seat].is_done() else self.seat
        if state.duel[seat].is_done():
            show_down(state)
        else:
            state.push(TakeTurns(1 - seat))
            state.push(HitOrStand(seat))


class HitOrStand(Decision):
    def legal(self, state: Showdown) -> list[Action]:
        return [HIT, STAND] if state.duel[self.seat].total() >= LOWEST_STAND else [HIT]

    def do(self, state: Showdown, action: Action) -> None:
        if action is HIT:
            state.push(DrawShown(self.seat))
        else:
            state.duel[self.seat].has_stood = True
        if state.heard:
            state.tell_of(state.models[self.seat], "hit" if action is HIT else "stood")


class Call(Action):
    def __init__(self, word: str) -> None:
        self.word = word

    def words(self) -> list[str]:
        return [self.word]


def duel_modifiers(total: i64, other: i64) -> list[list[Any]]:
    """List the modifiers of a shot by a hand that is not bust."""
    modifiers = Modifiers(listed=True)
    modifiers.add("bust" if other > BLACKJACK else "lead", AGAINST_BUST if other > BLACKJACK else max(0, total - other))
    modifiers.add("blackjack", FOR_BLACKJACK if total == BLACKJACK else 0)
    return modifiers.parts or []


def show_down(state: Showdown) -> None:
    totals = [int(hand.total()) for hand in state.duel]
    for model, hand in zip(state.models, state.duel, strict=True):
        if state.heard and not hand.is_open:
            state.reveal("total", model.seat, **state.facts_of(model), card=CARD_NAMES[hand.hole], total=hand.total())
        hand.is_open = True
    first = GOOD if totals[GOOD] >= totals[BAD] else BAD
    for seat in (1 - first, first):
        if totals[seat] <= BLACKJACK:
            state.push(DuelShot(seat, totals[GOOD] == totals[BAD]))


class DuelShot(Procedure):
    def __init__(self, seat: i64, is_simultaneous: bool) -> None:
        super().__init__()
        self.seat = seat
        self.is_simultaneous = is_simultaneous

    def saved(self) -> list[Any]:
        return [self.seat, self.is_simultaneous]

    def run(self, state: Showdown) -> None:
        shooter, target = state.models[self.seat], state.models[1 - self.seat]
        if shooter.is_in() or self.is_simultaneous:
            parts = duel_modifiers(state.duel[self.seat].total(), state.duel[1 - self.seat].total())
            state.push(RollShot(self.seat, shooter.number, target.number, parts))


HIT: Final = Call("hit")
STAND: Final = Call("stand")
