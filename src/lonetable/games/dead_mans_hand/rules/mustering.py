"""Getting each side its gang: one given as an option, a ready one, or one that its player builds."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.steps import Decision, Procedure, pick
from lonetable.games.dead_mans_hand.rules.pieces import LOADED, Model
from lonetable.games.dead_mans_hand.rules.roster import (
    Recruit,
    checked_roster,
    fit_roster,
    points_of,
    read_roster,
    roster_faults,
)
from lonetable.games.dead_mans_hand.rules.scenes.casting import present_cast, sort_into_groups
from lonetable.games.dead_mans_hand.rules.state import Showdown


def ready_rosters(state: Showdown, seat: i64) -> list[list[Recruit]]:
    gang, pack, cast = state.sides[seat].gang, state.game.pack, present_cast(state, seat)
    rosters = [fit_roster(read_roster(text, gang, pack), gang, cast) for text in pack.ready[gang.id]]
    return list({Hire(seat, roster).text(): roster for roster in rosters}.values())


class Muster(Procedure):
    """Gets a side's gang. One given as an option is cut to fit each scene of a story."""

    def __init__(self, seat: i64) -> None:
        super().__init__()
        self.seat = seat

    def saved(self) -> list[Any]:
        return [self.seat]

    def run(self, state: Showdown) -> None:
        given, cast = state.game.rosters[self.seat], present_cast(state, self.seat)
        gang = cast.gang
        if given:
            Hire(self.seat, fit_roster(given, gang, cast) if roster_faults(given, gang, cast) else given).do(state)
        elif state.game.is_quick:
            Hire(self.seat, ready_rosters(state, self.seat)[0]).do(state)
        else:
            state.push(ChooseGang(self.seat))


class ChooseGang(Decision):
    """Lists the ready gangs, and takes any legal one."""

    def legal(self, state: Showdown) -> list[Action]:
        return [Hire(self.seat, roster) for roster in ready_rosters(state, self.seat)]

    def read(self, state: Showdown, text: str) -> Action:
        verb, _, rest = text.partition(" ")
        if verb != "gang":
            return pick(self.legal(state), text)
        gang, cast = state.sides[self.seat].gang, present_cast(state, self.seat)
        return Hire(self.seat, checked_roster(rest, gang, cast, state.game.pack))


class Hire(Action):
    def __init__(self, seat: i64, roster: list[Recruit]) -> None:
        self.seat = seat
        self.roster = roster

    def words(self) -> list[str]:
        return ["gang"] + [recruit.word() for recruit in self.roster]

    def do(self, state: Showdown) -> None:
        gang = state.sides[self.seat].gang
        for recruit in self.roster:
            model = Model(len(state.models) + 1, self.seat, recruit)
            if recruit.rank.has_spare:
                model.spare = LOADED
            state.models.append(model)
        sort_into_groups(state, self.seat)
        if state.heard:
            state.tell("mustered", self.seat, gang=gang.id, count=len(self.roster), points=points_of(self.roster))
