"""Markers, going out of action, and nerve tests."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.dice import Dice
from lonetable.core.steps import DiceRoll
from lonetable.games.dead_mans_hand.rules.gangs import GRIT, STEADIED
from lonetable.games.dead_mans_hand.rules.pieces import OUT, Model
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.sight import NO_SIGHT, sight

D10_FACES: Final = 10
D10: Final = Dice(1, D10_FACES)
PLAIN_NERVE: Final = 3  # for GRIT
SEEING_BOSS: Final = 1  # for STEADIED


def blame(state: Showdown, model: Model, seat: i64) -> None:
    """Note who is harming a model, where that decides which of several rivals scores it."""
    if state.seats > 2 and seat != model.seat and model.is_in():
        model.hurt_by = seat


def add_markers(state: Showdown, model: Model, count: i64) -> None:
    model.markers += count
    if model.markers >= model.recruit.rank.hits:
        put_out(state, model)
    elif state.heard:
        state.tell_of(model, "marked", count=count, markers=model.markers, hits=model.recruit.rank.hits)


def remove_markers(state: Showdown, model: Model, count: i64) -> None:
    removed = min(count, model.markers)
    model.markers -= removed
    if state.heard and removed > 0:
        state.tell_of(model, "recovered", count=removed, markers=model.markers)


def put_out(state: Showdown, model: Model) -> None:
    model.status, model.is_ready = OUT, False
    if model.is_mounted:
        model.is_mounted = False
        state.horses = state.horses + [model.spot]
    state.leave_brawls(model)
    side = state.sides[model.seat]
    if state.heard:
        state.tell_of(model, "out")
        if model.number == state.carrier:
            state.tell_of(model, "dropped")
        if side.is_drunk:
            state.tell("sobered", model.seat, gang=side.gang.id)
    side.is_drunk = False


def sees_own_boss(state: Showdown, model: Model) -> bool:
    boss = state.boss_of(model.seat)
    if boss is None or boss is model:
        return False
    if state.see_boss is not None:
        return int(model.number) in state.see_boss
    return sight(state.town, model.spot, boss.spot) != NO_SIGHT


def nerve_modifier(state: Showdown, model: Model, markers: i64) -> i64:
    is_steadied = state.has_rule(model.seat, STEADIED) and sees_own_boss(state, model)
    return (SEEING_BOSS if is_steadied else 0) + model.marker_modifier(markers)


def is_plain_test(state: Showdown, model: Model, markers: i64) -> bool:
    """Say whether GRIT applies: once a turn, a test that would remove a model needs PLAIN_NERVE."""
    is_last = markers + 1 >= model.recruit.rank.hits
    return is_last and state.has_rule(model.seat, GRIT) and not state.sides[model.seat].has_used_rule


def lowest_pass(nerve: i64, modifier: i64) -> i64:
    """Return the lowest d10 that passes. A natural 1 never does."""
    return max(2, nerve - modifier)


def nerve_needs(state: Showdown, model: Model, markers: i64, costs_marker: bool) -> i64:
    """Return the lowest d10 that passes this model's test, with so many markers on it."""
    if costs_marker and is_plain_test(state, model, markers):
        return PLAIN_NERVE
    return lowest_pass(model.recruit.rank.nerve, nerve_modifier(state, model, markers))


class RollNerve(DiceRoll):
    """A nerve test. Failing adds a marker, unless a subclass says otherwise."""

    def __init__(self, seat: i64, model: i64) -> None:
        super().__init__(seat, D10)
        self.model = model

    def saved(self) -> list[Any]:
        return [self.seat, self.model]

    def costs_marker(self) -> bool:
        return True

    def needs(self, state: Showdown) -> i64:
        model = state.model(self.model)
        return nerve_needs(state, model, model.markers, self.costs_marker())

    def rolled(self, state: Showdown, roll: i64) -> None:
        model = state.model(self.model)
        passes = roll >= self.needs(state)
        is_plain = self.costs_marker() and is_plain_test(state, model, model.markers)
        if state.heard:
            modifier = 0 if is_plain else nerve_modifier(state, model, model.markers)
            nerve = PLAIN_NERVE if is_plain else model.recruit.rank.nerve
            kind = "nerve-held" if passes else "nerve-failed"
            state.tell_of(model, kind, roll=roll, modifier=modifier, total=roll + modifier, nerve=nerve)
        if is_plain:
            state.sides[model.seat].has_used_rule = True
        if not passes and self.costs_marker():
            add_markers(state, model, 1)
        self.tested(state, model, passes)

    def tested(self, state: Showdown, model: Model, passes: bool) -> None:
        """Act on the result. Subclasses override this."""
