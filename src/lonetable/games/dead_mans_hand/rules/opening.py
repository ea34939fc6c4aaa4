"""Set-up: the town and its ends, then for each scene the gangs, their places and their hands."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.events import NOBODY
from lonetable.core.steps import Decision, Lot, Procedure, pick
from lonetable.games.dead_mans_hand.rules.choosing_town import choose_town
from lonetable.games.dead_mans_hand.rules.decks import DrawToHand
from lonetable.games.dead_mans_hand.rules.gangs import BAD, DESPERADOS, GOOD
from lonetable.games.dead_mans_hand.rules.ground import ENDS, NORTH, SOUTH
from lonetable.games.dead_mans_hand.rules.pieces import LOADED, Model
from lonetable.games.dead_mans_hand.rules.placing import DEPLOY
from lonetable.games.dead_mans_hand.rules.roster import (
    Recruit,
    checked_roster,
    fit_roster,
    points_of,
    read_roster,
    roster_faults,
)
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.turn import START_TURN


def set_out(state: Showdown) -> None:
    state.push(OPEN_SCENE)
    state.push(DrawChooser(NOBODY))


class DrawChooser(Lot):
    """Draws the side that picks the town. The other side picks its end."""

    def lots(self, state: Showdown) -> list[Action]:
        return [Chooser(side.seat, side.gang.id) for side in state.sides]


class Chooser(Action):
    def __init__(self, seat: i64, gang: str) -> None:
        self.seat = seat
        self.gang = gang

    def words(self) -> list[str]:
        return ["draw", self.gang]

    def do(self, state: Showdown) -> None:
        game = state.game
        if state.heard:
            state.tell("chooser", self.seat, gang=self.gang, quick=game.is_quick)
        if game.is_quick:
            state.good_end = self.seat
        else:
            state.push(ChooseEnd(1 - self.seat))
        choose_town(state, self.seat)


class ChooseEnd(Decision):
    def legal(self, state: Showdown) -> list[Action]:
        return [PickEnd(self.seat, NORTH), PickEnd(self.seat, SOUTH)]


class PickEnd(Action):
    def __init__(self, seat: i64, end: i64) -> None:
        self.seat = seat
        self.end = end

    def words(self) -> list[str]:
        return ["end", ENDS[self.end]]

    def do(self, state: Showdown) -> None:
        state.good_end = self.end if self.seat == GOOD else 1 - self.end
        if state.heard:
            state.tell("end", self.seat, gang=state.sides[self.seat].gang.id, end=ENDS[self.end])


class Intermission(Decision):
    """The table stays as the scene left it until both sides are ready for the next."""

    def legal(self, state: Showdown) -> list[Action]:
        return [GoOn()]


class GoOn(Action):
    def words(self) -> list[str]:
        return ["continue"]

    def do(self, state: Showdown) -> None:
        """Do nothing: the next step is already on the stack."""


class OpenScene(Procedure):
    def run(self, state: Showdown) -> None:
        state.clear_table()
        if state.heard:
            state.tell("scene", NOBODY, scene=state.scene.id)
        state.push(Begin())
        state.push(DEPLOY)
        state.push(Prologue())
        state.push(Muster(BAD))
        state.push(Muster(GOOD))


def ready_rosters(state: Showdown, seat: i64) -> list[list[Recruit]]:
    gang, pack, cast = state.sides[seat].gang, state.game.pack, state.scene.cast(state.story, seat)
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
        given, gang, cast = (
            state.game.rosters[self.seat],
            state.sides[self.seat].gang,
            state.scene.cast(state.story, self.seat),
        )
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
        gang, cast = state.sides[self.seat].gang, state.scene.cast(state.story, self.seat)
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
            if gang is DESPERADOS and recruit.rank.id == "gunhand":
                model.spare = LOADED
            state.models.append(model)
        if state.heard:
            state.tell("mustered", self.seat, gang=gang.id, count=len(self.roster), points=points_of(self.roster))


class Prologue(Procedure):
    def run(self, state: Showdown) -> None:
        state.scene.prepare(state)


class Begin(Procedure):
    def run(self, state: Showdown) -> None:
        if state.scene.is_duel:
            state.scene.start_turn(state)
            return
        state.push(START_TURN)
        for seat in (BAD, GOOD):
            for _ in range(state.scene.hands[seat] + state.story.extra_cards(seat, state.game.bonus_follows)):
                state.push(DrawToHand(seat))


OPEN_SCENE: Final = OpenScene()
