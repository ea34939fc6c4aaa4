"""Dealing a turn's initiative cards, and the swaps that may follow."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.actions import PASS, Action
from lonetable.core.steps import Decision, Procedure
from lonetable.games.dead_mans_hand.rules.decks import SideDraw
from lonetable.games.dead_mans_hand.rules.gangs import SECOND_CARD, TRADE
from lonetable.games.dead_mans_hand.rules.pieces import NO_MODEL, Model
from lonetable.games.dead_mans_hand.rules.scenes.order_of_play import (
    after_dealing,
    after_initiative,
    card_limit,
    counts_as_aces,
    draws_two,
    gets_card,
)
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import ACE, CARD_NAMES, NO_CARD

BOSS_REACH: Final = 200  # for SECOND_CARD
OUTDRAWN: Final = -1  # in place of a card: this side has no part in breaking the tie


def undealt(state: Showdown, seat: i64) -> list[Model]:
    return [model for model in state.active(seat) if not model.is_ready and gets_card(state, model)]


def lay_card(model: Model, card: i64) -> None:
    model.card = model.initiative = card
    model.is_ready = True


def deal_initiative(state: Showdown) -> None:
    state.push(Prepare(0))
    seats = state.seats_from(0)[::-1]
    for seat in seats:
        state.push(DealRest(seat))
    state.push(CompareCards([]))
    for seat in seats:
        if undealt(state, seat):
            state.push(TurnUp(seat))


class TurnUp(SideDraw):
    """A card that its side gives to a model of its choice."""

    def drawn(self, state: Showdown, card: i64) -> None:
        if state.heard:
            state.tell("turned-up", self.seat, gang=state.sides[self.seat].gang.id, card=CARD_NAMES[card])
        state.push(GiveCard(self.seat, card))


class GiveCard(Decision):
    def __init__(self, seat: i64, card: i64) -> None:
        super().__init__(seat)
        self.card = card

    def saved(self) -> list[Any]:
        return [self.seat, self.card]

    def legal(self, state: Showdown) -> list[Action]:
        return [Give(model.number, self.card) for model in undealt(state, self.seat)]


class Give(Action):
    def __init__(self, model: i64, card: i64) -> None:
        self.model = model
        self.card = card

    def words(self) -> list[str]:
        return ["give", str(self.model)]

    def do(self, state: Showdown) -> None:
        model = state.model(self.model)
        side = state.sides[model.seat]
        lay_card(model, self.card)
        if side.first == NO_MODEL:
            side.first = model.number
        if state.heard:
            state.tell_of(model, "dealt", card=CARD_NAMES[self.card])
        if draws_two(state, model):
            state.push(DrawSecond(model.seat, model.number))


def first_card(state: Showdown, seat: i64) -> i64:
    first = state.sides[seat].first
    return NO_CARD if first == NO_MODEL else state.model(first).card


class CompareCards(Procedure):
    """Gives the initiative to the highest card. `drawn` has each side's card for breaking a tie, if there was one."""

    def __init__(self, drawn: list[int]) -> None:
        super().__init__()
        self.drawn = tuple(drawn)

    def saved(self) -> list[Any]:
        return [list(self.drawn)]

    def run(self, state: Showdown) -> None:
        hastes = [int(self.haste(state, seat)) for seat in range(state.seats)]
        best = max(hastes)
        if hastes.count(best) > 1 and best > NO_CARD:
            break_tie(state, [NO_CARD if haste == best else OUTDRAWN for haste in hastes])
            return
        state.initiative = hastes.index(best)
        if state.heard:
            state.tell("initiative", state.initiative, gang=state.sides[state.initiative].gang.id)

    def haste(self, state: Showdown, seat: i64) -> i64:
        if self.drawn:
            return state.game.haste(self.drawn[seat])
        return state.game.haste(ACE + 1 if counts_as_aces(state, seat) else first_card(state, seat))


def break_tie(state: Showdown, drawn: list[int]) -> None:
    """Have the next of the tied sides draw a card, or compare the cards once all have."""
    state.push(BreakTie(drawn.index(NO_CARD), drawn) if NO_CARD in drawn else CompareCards(drawn))


class BreakTie(SideDraw):
    def __init__(self, seat: i64, cards: list[int]) -> None:
        super().__init__(seat)
        self.cards = tuple(cards)

    def saved(self) -> list[Any]:
        return [self.seat, list(self.cards)]

    def drawn(self, state: Showdown, card: i64) -> None:
        side = state.sides[self.seat]
        side.discards.append(card)
        if state.heard:
            state.tell("tie-break", self.seat, gang=side.gang.id, card=CARD_NAMES[card])
        break_tie(state, [int(card) if seat == self.seat else each for seat, each in enumerate(self.cards)])

    def go_without(self, state: Showdown) -> None:
        state.pop()
        break_tie(state, [OUTDRAWN if seat == self.seat else each for seat, each in enumerate(self.cards)])


class DealRest(Procedure):
    def __init__(self, seat: i64) -> None:
        super().__init__()
        self.seat = seat

    def saved(self) -> list[Any]:
        return [self.seat]

    def run(self, state: Showdown) -> None:
        waiting, limit = undealt(state, self.seat), card_limit(state, self.seat)
        dealt = len([model for model in state.active(self.seat) if model.card != NO_CARD])
        if limit == 0 or dealt >= limit:
            after_dealing(state, self.seat)
        elif dealt + len(waiting) > limit:  # too few cards to go round, so the player picks who gets them
            state.push(self)
            state.push(TurnUp(self.seat))
        else:
            for model in waiting[::-1]:
                state.push(DealCard(self.seat, model.number))


class DealCard(SideDraw):
    def __init__(self, seat: i64, model: i64) -> None:
        super().__init__(seat)
        self.model = model

    def saved(self) -> list[Any]:
        return [self.seat, self.model]

    def drawn(self, state: Showdown, card: i64) -> None:
        model = state.model(self.model)
        lay_card(model, card)
        if state.heard:
            state.tell_of(model, "dealt", card=CARD_NAMES[card])


class Prepare(Procedure):
    """Offers swaps and redraws, last to the side with the initiative. Public facts decide who is asked."""

    def __init__(self, done: i64) -> None:
        super().__init__()
        self.done = done

    def saved(self) -> list[Any]:
        return [self.done]

    def run(self, state: Showdown) -> None:
        if self.done == state.seats:
            after_initiative(state)
            return
        seat = (state.initiative + 1 + self.done) % state.seats
        is_asked = len(preparations(state, seat)) > 1
        state.push(ChoosePreparation(seat) if is_asked else Prepare(self.done + 1))


def preparations(state: Showdown, seat: i64) -> list[Action]:
    legal: list[Action] = [PASS]
    side, boss = state.sides[seat], state.boss_of(seat)
    for model in state.active(seat):
        if model.card == NO_CARD:
            continue
        if seat != state.initiative and not side.has_swapped and first_card(state, seat) not in (NO_CARD, model.card):
            legal.append(Swap(model.number))
        is_by_boss = boss is not None and model.spot.is_within(boss.spot, BOSS_REACH)
        if state.has_rule(seat, SECOND_CARD) and not side.has_redrawn and is_by_boss:
            legal.append(Redraw(model.number))
        if state.has_rule(seat, TRADE) and not side.has_traded:
            legal.extend([Trade(card, model.number) for card in dict.fromkeys(side.hand)])
    return legal


class ChoosePreparation(Decision):
    def legal(self, state: Showdown) -> list[Action]:
        return preparations(state, self.seat)

    def do(self, state: Showdown, action: Action) -> None:
        done = (self.seat + state.seats - 1 - state.initiative) % state.seats
        state.push(Prepare(done + 1 if action is PASS else done))
        action.do(state)


class Swap(Action):
    def __init__(self, model: i64) -> None:
        self.model = model

    def words(self) -> list[str]:
        return ["swap", str(self.model)]

    def do(self, state: Showdown) -> None:
        model = state.model(self.model)
        side = state.sides[model.seat]
        first, card = state.model(side.first), model.card
        side.has_swapped = True
        lay_card(model, first.card)
        lay_card(first, card)
        if state.heard:
            state.tell_of(first, "swapped", model)


class Redraw(Action):
    def __init__(self, model: i64) -> None:
        self.model = model

    def words(self) -> list[str]:
        return ["redraw", str(self.model)]

    def do(self, state: Showdown) -> None:
        seat = state.model(self.model).seat
        state.sides[seat].has_redrawn = True
        state.push(DrawSecond(seat, self.model))


class DrawSecond(DealCard):
    def drawn(self, state: Showdown, card: i64) -> None:
        if state.heard:
            state.tell_of(state.model(self.model), "second-card", card=CARD_NAMES[card])
        state.push(KeepEither(self.seat, self.model, card))


class KeepEither(Decision):
    def __init__(self, seat: i64, model: i64, card: i64) -> None:
        super().__init__(seat)
        self.model = model
        self.card = card

    def saved(self) -> list[Any]:
        return [self.seat, self.model, self.card]

    def legal(self, state: Showdown) -> list[Action]:
        held = state.model(self.model).card
        sooner, later = (held, self.card) if state.game.haste(held) > state.game.haste(self.card) else (self.card, held)
        keep: list[Action] = [Keep(self.model, sooner, later)]
        return keep if held == self.card else keep + [Keep(self.model, later, sooner)]


class Keep(Action):
    def __init__(self, model: i64, card: i64, other: i64) -> None:
        self.model = model
        self.card = card
        self.other = other

    def words(self) -> list[str]:
        return ["keep", CARD_NAMES[self.card]]

    def do(self, state: Showdown) -> None:
        model = state.model(self.model)
        lay_card(model, self.card)
        state.sides[model.seat].discards.append(self.other)
        if state.heard:
            state.tell_of(model, "kept", card=CARD_NAMES[self.card])


class Trade(Action):
    """A swap of a hand card with an initiative card."""

    def __init__(self, card: i64, model: i64) -> None:
        self.card = card
        self.model = model

    def words(self) -> list[str]:
        return ["trade", CARD_NAMES[self.card], str(self.model)]

    def do(self, state: Showdown) -> None:
        model = state.model(self.model)
        side, taken = state.sides[model.seat], model.card
        side.has_traded = True
        side.give_up(self.card)
        side.take(taken)
        side.known = taken
        lay_card(model, self.card)
        if state.heard:
            state.reveal(
                "traded", side.seat, **state.facts_of(model), card=CARD_NAMES[self.card], taken=CARD_NAMES[taken]
            )
