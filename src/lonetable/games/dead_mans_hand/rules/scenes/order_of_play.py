"""The clauses that change who gets an initiative card, and who acts first."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.events import NOBODY
from lonetable.games.dead_mans_hand.rules.pieces import Model
from lonetable.games.dead_mans_hand.rules.script import GOOD
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import ACE

NO_LIMIT: Final = 99


def is_one_shot(state: Showdown) -> bool:
    """Say whether each model takes just one shot this turn, with no cards or interruptions."""
    return state.round == 1 and state.scene.one_shot is not None


def counts_as_aces(state: Showdown, seat: i64) -> bool:
    """Say whether a side draws no cards and counts all as aces, which gives it the initiative."""
    return state.round == 1 and state.scene.rule("aces", seat) is not None


def card_limit(state: Showdown, seat: i64) -> i64:
    if state.round > 1:
        return NO_LIMIT
    surprise = state.scene.rule("surprise", seat)
    return 0 if counts_as_aces(state, seat) else NO_LIMIT if surprise is None else surprise.count


def gets_card(state: Showdown, model: Model) -> bool:
    one_shot = state.scene.one_shot
    if state.round == 1 and one_shot is not None and not model.is_a(one_shot.role):
        return False
    return card_limit(state, model.seat) > 0


def after_dealing(state: Showdown, seat: i64) -> None:
    """Ready the models that the limit left without a card: as aces, or else as surprised."""
    is_aces = counts_as_aces(state, seat)
    for model in state.active(seat):
        if is_aces:
            model.initiative, model.is_ready = ACE, True
        elif not model.is_ready:
            model.is_ready = model.is_surprised = True
            if state.heard:
                state.tell_of(model, "surprised")
    if is_aces and state.heard:
        state.tell("aces", seat, gang=state.sides[seat].gang.id)


def after_initiative(state: Showdown) -> None:
    if state.round > 1 or state.scene.rule("bosses-first") is None:
        return
    for model in state.models:
        if model.recruit.is_boss:
            model.initiative = ACE + (2 if model.seat == GOOD else 1)
    if state.heard:
        state.tell("bosses-first", NOBODY)


def draws_two(state: Showdown, model: Model) -> bool:
    rule = state.scene.rule("draws-two")
    return rule is not None and model.is_a(rule.role) and len(state.enemies(model.seat)) > 1
