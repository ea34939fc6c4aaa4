"""What a scene's clauses ask for once the gangs are mustered and before they are placed."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.events import NOBODY
from lonetable.core.steps import Decision, Lot, Procedure
from lonetable.games.dead_mans_hand.rules.blackjack import DuelHand
from lonetable.games.dead_mans_hand.rules.decks import SideDraw
from lonetable.games.dead_mans_hand.rules.ground import ENDS, NORTH
from lonetable.games.dead_mans_hand.rules.pieces import UNPLACED
from lonetable.games.dead_mans_hand.rules.placing import place_by_habit
from lonetable.games.dead_mans_hand.rules.scenes.casting import hold_back, rep_of
from lonetable.games.dead_mans_hand.rules.scenes.objectives import road_ends
from lonetable.games.dead_mans_hand.rules.scenes.places import placement_of
from lonetable.games.dead_mans_hand.rules.script import Clause, find
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import CARD_NAMES
from lonetable.games.dead_mans_hand.rules.town.town import herd_spots, with_herd


class Prologue(Procedure):
    def run(self, state: Showdown) -> None:
        scene = state.scene
        for side in state.sides:
            hold_back(state, side.seat)
            is_agreed = state.game.is_drunk and scene.rule("may-be-drunk", side.seat) is not None
            side.is_drunk = is_agreed or scene.rule("drunk", side.seat) is not None
        if scene.is_duel:
            state.duel = [DuelHand(), DuelHand()]
        if state.has_map():  # at a real table the players do the rest, by a checklist
            set_the_scene(state)


def set_the_scene(state: Showdown) -> None:
    scene = state.scene
    if state.game.has_herd and scene.rule("herd") is not None:
        state.town = with_herd(state.town, herd_spots(state.town, state.ends[0] == NORTH))
        if state.heard:
            state.tell("herd", NOBODY)
    for model in state.models:  # those whose place leaves nothing to choose
        if model.status == UNPLACED and (scene.is_duel or find(model.group.where, "back-room") is not None):
            place_by_habit(state, placement_of(state, model))
    if scene.rule("lowest-card") is not None:
        state.push(ShuffleBack())
        for model in state.models[::-1]:
            state.push(DrawPlacingCard(model.seat, model.number))
    elif len(first_placers(state)) > 1:
        state.push(DrawFirstPlacer(NOBODY))
    elif first_placers(state):
        first_placers(state)[0].do(state)
    for rule in scene.rules:
        if rule.word == "own-road":
            PickRoad(rule.side, state.ends[rule.side]).do(state)
        elif rule.word == "road" and state.game.is_quick:
            roads_for(state, rule)[0].do(state)
        elif rule.word == "road":
            state.push(ChooseRoad(rule.side))


def first_placers(state: Showdown) -> list[Action]:
    """List the sides that have the most models or the most reputation, if the scene lets that side place first."""
    gangs = [state.gang_of(seat) for seat in range(state.seats)]
    if state.scene.rule("by-turns") is not None:
        figures = [len(gang) for gang in gangs]
    elif state.scene.rule("higher-first") is not None:
        figures = [rep_of(gang) for gang in gangs]
    else:
        return []
    return [PlaceFirst(side.seat, side.gang.id) for side in state.sides if figures[side.seat] == max(figures)]


class DrawFirstPlacer(Lot):
    def lots(self, state: Showdown) -> list[Action]:
        return first_placers(state)


class PlaceFirst(Action):
    def __init__(self, seat: i64, gang: str) -> None:
        self.seat = seat
        self.gang = gang

    def words(self) -> list[str]:
        return ["draw", self.gang]

    def do(self, state: Showdown) -> None:
        state.first_placer = self.seat
        if state.heard:
            state.tell("places-first", self.seat, gang=self.gang)


class DrawPlacingCard(SideDraw):
    """Draws a model's place in the order of placing. Until the first turn it is kept as its initiative."""

    def __init__(self, seat: i64, model: i64) -> None:
        super().__init__(seat)
        self.model = model

    def saved(self) -> list[Any]:
        return [self.seat, self.model]

    def drawn(self, state: Showdown, card: i64) -> None:
        model, is_tie = state.model(self.model), any(other.initiative == card for other in state.models)
        state.sides[self.seat].discards.append(card)
        if state.heard:
            state.tell_of(model, "placing-card", card=CARD_NAMES[card], tie=is_tie)
        if is_tie:
            state.push(self)
        else:
            model.initiative = card


class ShuffleBack(Procedure):
    def run(self, state: Showdown) -> None:
        for side in state.sides:
            side.shuffle_discards_in()


def roads_for(state: Showdown, rule: Clause) -> list[Action]:
    """List the ends that may be the road. If a dealt town has none far enough, either will do."""
    return [PickRoad(rule.side, end) for end in road_ends(state.town, rule) or [0, 1]]


class ChooseRoad(Decision):
    def legal(self, state: Showdown) -> list[Action]:
        return [road for rule in state.scene.rules if rule.word == "road" for road in roads_for(state, rule)]


class PickRoad(Action):
    def __init__(self, seat: i64, end: i64) -> None:
        self.seat = seat
        self.end = end

    def words(self) -> list[str]:
        return ["road", ENDS[self.end]]

    def do(self, state: Showdown) -> None:
        state.road = self.end
        if state.heard:
            state.tell("road", self.seat, end=ENDS[self.end])
