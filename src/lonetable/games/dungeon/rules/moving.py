"""Doors, entering a location, and its hazard."""

from __future__ import annotations

from typing import Any, Final, cast

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.steps import Procedure
from lonetable.games.dungeon.rules.bookkeeping import relocate
from lonetable.games.dungeon.rules.cards import NOWHERE, Threat
from lonetable.games.dungeon.rules.effects import trigger
from lonetable.games.dungeon.rules.encounters import CheckPeril
from lonetable.games.dungeon.rules.fights import engage
from lonetable.games.dungeon.rules.layout import SIDES
from lonetable.games.dungeon.rules.pieces import HAZARD_FOE, foe_key
from lonetable.games.dungeon.rules.state import Delve
from lonetable.games.dungeon.rules.threats import RollThreat
from lonetable.games.dungeon.rules.vocabulary import ON_ENTER


def door_threat(state: Delve, place: i64, side: i64) -> Threat | None:
    """Return the threat on the door of the location being left. One that was got past stays open for the turn."""
    if int(4 * place + side) in state.notes.opened:
        return None
    return state.layout.door(place, side).threat


def is_risky(state: Delve, place: i64) -> bool:
    return not state.is_warded(place) and not state.was_visited(place)


class Move(Action):
    def __init__(self, side: i64) -> None:
        self.side = side

    def words(self) -> list[str]:
        return ["move", SIDES[self.side]]

    def do(self, state: Delve) -> None:
        hero = state.hero()
        hero.spend_point()
        if door_threat(state, hero.place, self.side) is None:
            enter(state, self.side)
        elif state.layout.door(hero.place, self.side).is_locked:
            state.push(RollLock(state.seat, self.side))
        else:
            state.push(RollDoor(state.seat, self.side))


class RollDoor(RollThreat):
    """A trapped door: the hero gets through either way."""

    def what(self) -> str:
        return "door"

    def threat(self, state: Delve) -> Threat:
        return cast(Threat, state.layout.door(state.hero().place, self.subject).threat)

    def passed(self, state: Delve) -> None:
        place = state.hero().place
        state.notes.opened.append(4 * place + self.subject)
        state.push(StepThrough(place, self.subject))

    def failed(self, state: Delve) -> None:
        self.passed(state)
        super().failed(state)


class RollLock(RollDoor):
    def what(self) -> str:
        return "lock"

    def failed(self, state: Delve) -> None:
        """The point is spent, and the hero stays."""


class StepThrough(Procedure):
    """Moves the hero once the effects of the door's roll are done, unless they moved the hero or the map."""

    def __init__(self, place: i64, side: i64) -> None:
        super().__init__()
        self.place = place
        self.side = side

    def saved(self) -> list[Any]:
        return [self.place, self.side]

    def run(self, state: Delve) -> None:
        if state.hero().place == self.place and state.layout.link(self.place, self.side) != NOWHERE:
            enter(state, self.side)


def enter(state: Delve, side: i64) -> None:
    hero = state.hero()
    place = state.layout.link(hero.place, side)
    location, risky = state.location(place), is_risky(state, place)
    relocate(state, hero, place, hero.place)
    if state.heard:
        state.tell_of(hero, "moved", location=location.id, side=SIDES[side])
    state.push(CheckPeril(place, risky))
    if risky and location.hazard is not None:
        state.push(MeetHazard(place))
    trigger(state, hero, ON_ENTER)


class MeetHazard(Procedure):
    def __init__(self, place: i64) -> None:
        super().__init__()
        self.place = place

    def saved(self) -> list[Any]:
        return [self.place]

    def run(self, state: Delve) -> None:
        hazard = state.location(self.place).hazard
        if hazard is None or state.hero().place != self.place:
            return
        if hazard.monster is not None:
            engage(state, foe_key(HAZARD_FOE, state.seat), hazard.monster)
        elif hazard.kind == "pit":
            state.push(RollPit(state.seat, self.place))
        else:
            state.push(RollHazard(state.seat, self.place))


class RollHazard(RollThreat):
    def what(self) -> str:
        return "hazard"

    def threat(self, state: Delve) -> Threat:
        hazard = state.location(self.subject).hazard
        assert hazard is not None
        return cast(Threat, hazard.threat)


class RollPit(RollHazard):
    def what(self) -> str:
        return "pit"

    def failed(self, state: Delve) -> None:
        state.hero().in_pit = True
        super().failed(state)


class Climb(Action):
    def words(self) -> list[str]:
        return ["climb"]

    def do(self, state: Delve) -> None:
        hero = state.hero()
        hero.spend_point()
        state.push(RollClimb(state.seat, hero.place))


class RollClimb(RollPit):
    def what(self) -> str:
        return "climb"

    def passed(self, state: Delve) -> None:
        state.hero().in_pit = False

    def failed(self, state: Delve) -> None:
        """Only the point is lost."""

    def wounds(self, state: Delve, roll: i64) -> i64:
        return 0


MOVES: Final = [Move(side) for side in range(4)]
CLIMB: Final = Climb()
