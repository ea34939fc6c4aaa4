"""Dealing a turn's initiative cards, and the swaps that may follow."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.actions import PASS, Action
from lonetable.core.steps import Decision, Procedure
from lonetable.games.dead_mans_hand.rules.decks import SideDraw
from lonetable.games.dead_mans_hand.rules.gangs import BAD, COWBOYS, GOOD, OUTLAWS
from lonetable.games.dead_mans_hand.rules.pieces import NO_MODEL, Model
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import ACE, CARD_NAMES, NO_CARD

BOSS_REACH: Final = 200  # for the Cowboys' second card


def undealt(state: Showdown, seat: i64) -> list[Model]:
    return [model for model in state.active(seat) if not model.is_ready and state.scene.gets_card(state, model)]


def lay_card(state: Showdown, model: Model, card: i64) -> None:
    model.card = model.initiative = card
    model.is_ready = True


def deal_initiative(state: Showdown) -> None:
    state.push(Prepare(0))
    state.push(DealRest(BAD))
    state.push(DealRest(GOOD))
    state.push(CompareCards(NO_CARD, NO_CARD))
    for seat in (BAD, GOOD):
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
        lay_card(state, model, self.card)
        if side.first == NO_MODEL:
            side.first = model.number
        if state.heard:
            state.tell_of(model, "dealt", card=CARD_NAMES[self.card])
        if state.scene.draws_two(state, model):
            state.push(DrawSecond(model.seat, model.number))


def first_card(state: Showdown, seat: i64) -> i64:
    first = state.sides[seat].first
    return NO_CARD if first == NO_MODEL else state.model(first).card


class CompareCards(Procedure):
    """Gives the initiative to the higher card. `good` and `bad` are the cards drawn to break a tie, if any."""

    def __init__(self, good: i64, bad: i64) -> None:
        super().__init__()
        self.good = good
        self.bad = bad

    def saved(self) -> list[Any]:
        return [self.good, self.bad]

    def run(self, state: Showdown) -> None:
        good, bad = self.good or first_card(state, GOOD), self.bad or first_card(state, BAD)
        if state.scene.counts_as_aces(state):
            good = ACE + 1
        if good == bad and good != NO_CARD:
            state.push(BreakTie(GOOD, NO_CARD))
            return
        state.initiative = GOOD if good >= bad else BAD
        if state.heard:
            state.tell("initiative", state.initiative, gang=state.sides[state.initiative].gang.id)


class BreakTie(SideDraw):
    def __init__(self, seat: i64, good: i64) -> None:
        super().__init__(seat)
        self.good = good

    def saved(self) -> list[Any]:
        return [self.seat, self.good]

    def drawn(self, state: Showdown, card: i64) -> None:
        side = state.sides[self.seat]
        side.discards.append(card)
        if state.heard:
            state.tell("tie-break", self.seat, gang=side.gang.id, card=CARD_NAMES[card])
        state.push(BreakTie(BAD, card) if self.seat == GOOD else CompareCards(self.good, card))


class DealRest(Procedure):
    def __init__(self, seat: i64) -> None:
        super().__init__()
        self.seat = seat

    def saved(self) -> list[Any]:
        return [self.seat]

    def run(self, state: Showdown) -> None:
        waiting, limit = undealt(state, self.seat), state.scene.card_limit(state, self.seat)
        dealt = len([model for model in state.active(self.seat) if model.card != NO_CARD])
        if limit == 0 or dealt >= limit:
            state.scene.after_dealing(state, self.seat)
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
        lay_card(state, model, card)
        if state.heard:
            state.tell_of(model, "dealt", card=CARD_NAMES[card])


class Prepare(Procedure):
    """Offers swaps and redraws, first to the side without the initiative. Public facts decide who is asked."""

    def __init__(self, done: i64) -> None:
        super().__init__()
        self.done = done

    def saved(self) -> list[Any]:
        return [self.done]

    def run(self, state: Showdown) -> None:
        if self.done == 2:
            state.scene.after_initiative(state)
            return
        seat = state.initiative if self.done == 1 else 1 - state.initiative
        is_asked = len(preparations(state, seat)) > 1
        state.push(ChoosePreparation(seat) if is_asked else Prepare(self.done + 1))


def preparations(state: Showdown, seat: i64) -> list[Action]:
    legal: list[Action] = [PASS]
    side, boss = state.sides[seat], state.boss_of(seat)
    for model in state.active(seat):
        if model.card == NO_CARD:
            continue
        if seat != state.initiative and not side.has_swapped and model.card != first_card(state, seat):
            legal.append(Swap(model.number))
        is_by_boss = boss is not None and model.spot.is_within(boss.spot, BOSS_REACH)
        if state.has_rule(seat, COWBOYS) and not side.has_redrawn and is_by_boss:
            legal.append(Redraw(model.number))
        if state.has_rule(seat, OUTLAWS) and not side.has_traded:
            legal.extend([Trade(card, model.number) for card in dict.fromkeys(side.hand)])
    return legal


class ChoosePreparation(Decision):
    def legal(self, state: Showdown) -> list[Action]:
        return preparations(state, self.seat)

    def do(self, state: Showdown, action: Action) -> None:
        done = 1 if self.seat == state.initiative else 0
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
        lay_card(state, model, first.card)
        lay_card(state, first, card)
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
        keep: list[Action] = [Keep(self.model, max(held, self.card), min(held, self.card))]
        return keep if held == self.card else keep + [Keep(self.model, min(held, self.card), max(held, self.card))]


class Keep(Action):
    def __init__(self, model: i64, card: i64, other: i64) -> None:
        self.model = model
        self.card = card
        self.other = other

    def words(self) -> list[str]:
        return ["keep", CARD_NAMES[self.card]]

    def do(self, state: Showdown) -> None:
        model = state.model(self.model)
        lay_card(state, model, self.card)
        state.sides[model.seat].discards.append(self.other)
        if state.heard:
            state.tell_of(model, "kept", card=CARD_NAMES[self.card])


class Trade(Action):
    """The Outlaws' swap of a hand card with an initiative card."""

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
        lay_card(state, model, self.card)
        if state.heard:
            state.reveal(
                "traded", side.seat, **state.facts_of(model), card=CARD_NAMES[self.card], taken=CARD_NAMES[taken]
            )
