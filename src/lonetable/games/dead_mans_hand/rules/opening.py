"""Set-up: the town and its ends, then for each scene the gangs, their places and their hands."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.events import NOBODY
from lonetable.core.steps import Decision, Lot, Procedure
from lonetable.games.dead_mans_hand.rules.choosing_town import choose_town
from lonetable.games.dead_mans_hand.rules.decks import DrawToHand
from lonetable.games.dead_mans_hand.rules.duel import DuelRound
from lonetable.games.dead_mans_hand.rules.ground import ENDS
from lonetable.games.dead_mans_hand.rules.mustering import Muster
from lonetable.games.dead_mans_hand.rules.placing import DEPLOY
from lonetable.games.dead_mans_hand.rules.prologue import Prologue
from lonetable.games.dead_mans_hand.rules.scenes.casting import extra_cards
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.turn import START_TURN


def set_out(state: Showdown) -> None:
    state.push(OPEN_SCENE)
    state.push(DrawChooser(NOBODY))


def between_scenes(state: Showdown) -> None:
    """Ask both sides to go on to a story's next scene, and choose its town if it may be a new one."""
    state.push(OPEN_SCENE)
    game, scene = state.game, state.scenes[len(state.story.verdicts)]
    if scene.rule("new-town") is not None and state.has_map() and not game.is_quick and not game.town:
        state.push(NewTown())
    for seat in range(state.seats - 1, -1, -1):
        state.push(Intermission(seat))


class NewTown(Procedure):
    def run(self, state: Showdown) -> None:
        state.clear_table()
        state.push(DrawChooser(NOBODY))


class DrawChooser(Lot):
    """Draws the side that picks the town. The others pick their ends, in turn."""

    def lots(self, state: Showdown) -> list[Action]:
        return [Chooser(side.seat, side.gang.id) for side in state.sides]


class Chooser(Action):
    def __init__(self, seat: i64, gang: str) -> None:
        self.seat = seat
        self.gang = gang

    def words(self) -> list[str]:
        return ["draw", self.gang]

    def do(self, state: Showdown) -> None:
        order = state.seats_from(self.seat)
        if state.heard:
            state.tell("chooser", self.seat, gang=self.gang, quick=state.game.is_quick)
        if state.game.is_quick:
            state.ends = [order.index(seat) for seat in range(state.seats)]
        else:
            pickers = (order[1:] + order[:1])[: ends_in_use(state) - 1]  # the last end needs no choosing
            for place in range(len(pickers) - 1, -1, -1):
                state.push(ChooseEnd(pickers[place], place))
        choose_town(state, self.seat)


def ends_in_use(state: Showdown) -> int:
    return 2 if state.seats == 2 else len(ENDS)


class ChooseEnd(Decision):
    """`earlier` counts the seats that have picked just before this one."""

    def __init__(self, seat: i64, earlier: i64) -> None:
        super().__init__(seat)
        self.earlier = earlier

    def saved(self) -> list[Any]:
        return [self.seat, self.earlier]

    def legal(self, state: Showdown) -> list[Action]:
        taken = [state.ends[seat] for seat in state.seats_from(self.seat)[state.seats - self.earlier :]]
        return [PickEnd(self.seat, end) for end in range(ends_in_use(state)) if end not in taken]


class PickEnd(Action):
    def __init__(self, seat: i64, end: i64) -> None:
        self.seat = seat
        self.end = end

    def words(self) -> list[str]:
        return ["end", ENDS[self.end]]

    def do(self, state: Showdown) -> None:
        """Take the end, and give this seat's own to whoever had it for the time being."""
        own = state.ends[self.seat]
        state.ends = [own if end == self.end else end for end in state.ends]
        state.ends[self.seat] = self.end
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
        for seat in range(state.seats - 1, -1, -1):
            state.push(Muster(seat))


class Begin(Procedure):
    def run(self, state: Showdown) -> None:
        if state.scene.is_duel:
            state.push(DuelRound())
            return
        state.push(START_TURN)
        for seat in range(state.seats - 1, -1, -1):
            for _ in range(state.scene.hand(seat) + extra_cards(state.game, state.story, seat)):
                state.push(DrawToHand(seat))


OPEN_SCENE: Final = OpenScene()
