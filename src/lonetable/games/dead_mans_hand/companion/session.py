"""A game with miniatures at one moment. The rules' own steps run it, and those that need a map are left out."""

import secrets
from collections.abc import Callable
from typing import Any, cast

from pydantic import BaseModel

from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.core.steps import AUTOMATIC, Decision
from lonetable.games.dead_mans_hand.narration.chronicle import aliases
from lonetable.games.dead_mans_hand.rules.arrivals import MayCall
from lonetable.games.dead_mans_hand.rules.decks import DrawToHand, SideDraw
from lonetable.games.dead_mans_hand.rules.duel import TakeTurns
from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.games.dead_mans_hand.rules.mustering import ChooseGang
from lonetable.games.dead_mans_hand.rules.opening import OPEN_SCENE, Begin, Intermission, OpenScene
from lonetable.games.dead_mans_hand.rules.pieces import IN_PLAY, NO_MODEL, UNPLACED, Model
from lonetable.games.dead_mans_hand.rules.placing import ChooseSize, Deploy
from lonetable.games.dead_mans_hand.rules.prologue import Prologue
from lonetable.games.dead_mans_hand.rules.scenes.casting import open_choice
from lonetable.games.dead_mans_hand.rules.state import Showdown, deck_for
from lonetable.games.dead_mans_hand.rules.turn import NextModel, StartTurn

PACKAGE = "lonetable.games.dead_mans_hand:companion"
SEATS = ("good", "bad", "third", "fourth")  # as taps name them
LONGEST_LOG = 30
# Events that the rosters already show, or that concern the stand-in for a real hand.
UNLOGGED = {"dealt", "drew", "drew-seen", "placed", "scene", "scene-over", "over", "mustered", "turned-up"}
# Where the rules wait for the players to do something on their table.
PHASES = {ChooseGang: "muster", Begin: "set-up", NextModel: "play", TakeTurns: "duel", Intermission: "between"}


class CalculatorInput(BaseModel):
    """What has been ticked in the calculator."""

    shooter: int = NO_MODEL
    target: int = NO_MODEL
    band: str = "close"
    cover: bool = False
    in_the_way: bool = False
    quick: bool = False
    spoiled: int = 0  # what an enemy's card takes off this one shot


class Notes(BaseModel):
    """What the game's state does not hold."""

    real_cards: bool = False
    ticked: list[int] = []  # lines of the set-up
    see_boss: list[int] = []
    line: CalculatorInput = CalculatorInput()
    bonuses: dict[int, int] = {}  # by model: what cards add to its shots until it is done
    interrupted: list[int] = []  # the models that have drawn a quick shot this turn
    log: list[tuple[str, dict[str, Any], int]] = []  # events: kind, facts and seat
    news: int = 0  # how many of them the last tap brought


class Session:
    def __init__(self, state: Showdown, notes: Notes) -> None:
        self.state = state
        self.notes = notes
        self.rng = Rng(secrets.randbits(62))
        state.see_boss = notes.see_boss

    @classmethod
    def open(cls, game: DeadMansHand, real_cards: bool) -> "Session":
        session = cls(cast(Showdown, game.blank()), Notes(real_cards=real_cards))
        session.change(lambda: session.state.push(OPEN_SCENE))
        return session

    @property
    def phase(self) -> str:
        """Name what the players must do next. It is "asked" while a die, a card or a choice is awaited."""
        return "over" if self.state.outcome else PHASES.get(type(self.state.step), "asked")

    def change(self, tap: Callable[[], object]) -> None:
        """Make a change, run the rules on to the next thing for the players, and log what happened."""
        events = self.state.listen()
        tap()
        while self.run_step():
            pass
        self.state.stop_listening()
        self.drop_stale_ticks()
        logged = [event for event in events if event.kind not in UNLOGGED]
        news = [(event.kind, event.facts | aliases(self.state, event.facts), event.seat) for event in logged]
        self.notes.log = (self.notes.log + news)[-LONGEST_LOG:]
        self.notes.news = len(news)

    def drop_stale_ticks(self) -> None:
        """Forget a line of fire once either model has left it, so that the next pair does not get its cover."""
        line, active = self.notes.line, [NO_MODEL] + [model.number for model in self.state.models if model.is_active()]
        if line.shooter not in active:
            self.notes.line = CalculatorInput()
        elif line.target not in active:
            self.notes.line = CalculatorInput(shooter=line.shooter, band=line.band)

    def end_activation(self, model: Model) -> None:
        model.is_ready, model.aims = False, 0
        self.notes.bonuses.pop(model.number, None)

    def answer(self, action: Action) -> None:
        self.state.pop().do(self.state, action)

    def leave_to_chance(self) -> None:
        self.answer(self.state.step.sample(self.state, self.rng))

    def run_step(self) -> bool:
        state, step = self.state, self.state.step
        if type(step) in PHASES:
            return False
        match step:
            case OpenScene():
                self.clear_notes()
                state.pop().run(state)
            case Prologue():
                state.pop().run(state)
                for side in state.sides:
                    side.has_traded = True  # a trade takes a real card, so it is set by hand
            case Deploy() if (seat := self.seat_to_split()) is not None:
                state.push(ChooseSize(seat))
            case Deploy():
                state.pop()
                for model in state.models:
                    model.status = IN_PLAY if model.status == UNPLACED else model.status
            case StartTurn():
                self.notes.line, self.notes.bonuses, self.notes.interrupted = CalculatorInput(), {}, []
                if self.notes.real_cards:
                    self.forget_decks()
                state.pop().run(state)
            case MayCall():  # the hands are on the table
                state.pop()
            case SideDraw() if state.scene.is_duel:  # and so is the duel's blackjack
                state.pop()
            case SideDraw() if step.is_short(state):
                step.run_out(state)
            case SideDraw() if isinstance(step, DrawToHand) or not self.notes.real_cards:
                self.leave_to_chance()  # a hand is drawn blind, so that the deck runs out when the real one would
            case _ if step.turn == AUTOMATIC:
                state.pop().run(state)
            case Decision() if len(step.legal(state)) == 1:
                self.answer(step.legal(state)[0])
            case _:
                return False
        return True

    def clear_notes(self) -> None:
        self.notes = Notes(real_cards=self.notes.real_cards)
        self.state.see_boss = self.notes.see_boss

    def seat_to_split(self) -> int | None:
        """Find a side that must say how large its smaller group is, since that decides who sits out."""
        groups = {side.seat: open_choice(self.state, side.seat) for side in self.state.sides}
        splitting = (seat for seat, group in groups.items() if group and group.who.word == "smaller")
        return next(splitting, None) if self.state.round == 0 else None

    def forget_decks(self) -> None:
        """Reset the decks. Real ones also feed the hands, unseen, so any card may come up in a new turn."""
        for side in self.state.sides:
            side.deck, side.discards, side.hand = deck_for(self.state.scene), [], []
