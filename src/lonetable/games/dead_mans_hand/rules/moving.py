"""A move: commit the path, open the window for a reply, resolve."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.common.errors import IllegalAction, listing
from lonetable.core.actions import Action
from lonetable.core.steps import Decision, Procedure
from lonetable.games.dead_mans_hand.rules.brawls import grapple
from lonetable.games.dead_mans_hand.rules.footing import (
    AT_HAND,
    blockers_for,
    charge_path,
    checked_path,
    crowding,
    is_in_contact,
    open_paths,
)
from lonetable.games.dead_mans_hand.rules.nerve import RollNerve
from lonetable.games.dead_mans_hand.rules.notation import centimetres, path_words, point_word, read_waypoints, words_of
from lonetable.games.dead_mans_hand.rules.pieces import ESCAPED, NO_MODEL, Model
from lonetable.games.dead_mans_hand.rules.replies import OPEN_WINDOW
from lonetable.games.dead_mans_hand.rules.scenes.objectives import exit_for
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.paths import path_fault
from lonetable.games.dead_mans_hand.rules.town.spots import BASE, GROUND, Path, Spot

MOVES_BEFORE_CHARGE: Final = 1  # at most, in one turn


class Move(Action):
    def __init__(self, model: i64, path: Path) -> None:
        self.model = model
        self.path = path

    def words(self) -> list[str]:
        return ["move", str(self.model)] + path_words(self.path)

    def charged(self) -> i64:
        return NO_MODEL

    def do(self, state: Showdown) -> None:
        model = state.actor()
        state.act.path, state.act.target = self.path, self.charged()
        if state.is_brawling(model):
            if state.heard:
                state.tell_of(model, "breaking-off")
            state.push(RollBreakOff(model.seat, model.number))
        else:
            set_off(state, model)


class Charge(Move):
    def __init__(self, model: i64, path: Path, target: i64) -> None:
        super().__init__(model, path)
        self.target = target

    def words(self) -> list[str]:
        return ["charge", str(self.model), "at", str(self.target)] + path_words(self.path)

    def charged(self) -> i64:
        return self.target


class Climb(Move):
    def words(self) -> list[str]:
        return ["climb", str(self.model), "to", point_word(self.path.end)]


class Leave(Move):
    """A move off the table, by the way that the scene names."""

    def words(self) -> list[str]:
        return ["leave", str(self.model)]

    def do(self, state: Showdown) -> None:
        state.push(GetAway(state.actor().moves))
        super().do(state)


class GetAway(Procedure):
    """Takes a leaving model off the table, unless a reply stopped it and so left its count of moves as it was."""

    def __init__(self, moves: i64) -> None:
        super().__init__()
        self.moves = moves

    def saved(self) -> list[Any]:
        return [self.moves]

    def run(self, state: Showdown) -> None:
        model = state.actor()
        if model.is_in() and model.moves > self.moves:
            model.status = ESCAPED
            if state.heard:
                state.tell_of(model, "escaped")


class RollBreakOff(RollNerve):
    def tested(self, state: Showdown, model: Model, passes: bool) -> None:
        if passes:
            state.leave_brawls(model)
            set_off(state, model)
        else:
            state.act.clear_pending()
            state.act.is_over = True


def set_off(state: Showdown, model: Model) -> None:
    """Move the model and open the window for a reply, which may put it back."""
    path, charged = state.act.path, state.act.target
    assert path is not None
    model.spot = path.end
    model.moves += 1
    if state.heard:
        kind = "charged" if charged != NO_MODEL else "moved" if path.end.level == path.spots[0].level else "climbed"
        target = None if charged == NO_MODEL else state.model(charged)
        state.tell_of(model, kind, target, path=[spot.data() for spot in path.spots], length=path.length)
    state.push(ARRIVE)
    state.push(OPEN_WINDOW)


class Arrive(Procedure):
    def run(self, state: Showdown) -> None:
        act, model = state.act, state.actor()
        if act.path is not None and act.target != NO_MODEL:
            state.model(act.target).is_ready = False
            grapple(state, model)
            act.is_over = state.is_brawling(model)
        act.clear_pending()


class Mount(Action):
    def __init__(self, model: i64, is_mounting: bool) -> None:
        self.model = model
        self.is_mounting = is_mounting

    def words(self) -> list[str]:
        return ["mount" if self.is_mounting else "dismount", str(self.model)]

    def do(self, state: Showdown) -> None:
        model = state.actor()
        horses = state.horses.copy()
        if self.is_mounting:
            horses.pop(horse_by(state, model))
        else:
            horses.append(model.spot)
        state.horses, model.is_mounted = horses, self.is_mounting
        model.moves += 1
        if state.heard:
            state.tell_of(model, "mounted" if self.is_mounting else "dismounted")


def horse_by(state: Showdown, model: Model) -> i64:
    """Find the index in `horses` of one that the model could mount, or -1."""
    for place, horse in enumerate(state.horses):
        if model.spot.is_within(horse, AT_HAND) and not state.town.fault_at(model.spot, True):
            return place
    return -1


class Skip(Action):
    """Give up a declared action."""

    def words(self) -> list[str]:
        return ["skip"]

    def do(self, state: Showdown) -> None:
        if state.heard:
            state.tell_of(state.actor(), "skipped")


def can_charge(state: Showdown, model: Model, target: Model) -> bool:
    is_enemy = target.seat != model.seat and target.is_active()
    return is_enemy and model.moves <= MOVES_BEFORE_CHARGE and not state.is_brawling(model)


def special_moves(state: Showdown, model: Model) -> list[Action]:
    """List the moves that need no path from the player: leaving, climbing, mounting and skipping."""
    legal: list[Action] = []
    town, spot = state.town, model.spot
    edge = exit_for(state, model)
    if edge >= 0 and spot.level == GROUND and town.street.holds(spot.x, edge):
        path = Path([spot, Spot(spot.x, edge)])
        is_clear = not path_fault(town, path, blockers_for(state, model), model.is_mounted)
        if path.length + BASE <= model.stride() and is_clear and crowding(state, model, path.end) is None:
            legal.append(Leave(model.number, path))
    for stairs in [] if model.is_mounted else town.stairs:
        near, far = (stairs.foot, stairs.top) if spot.level == GROUND else (stairs.top, stairs.foot)
        is_at_hand = spot.is_within(near, AT_HAND) and not path_fault(town, Path([spot, near]), [], False)
        if is_at_hand and crowding(state, model, far) is None:
            legal.append(Climb(model.number, Path([spot, far])))
    if not state.is_brawling(model) and (model.is_mounted or horse_by(state, model) >= 0):
        legal.append(Mount(model.number, not model.is_mounted))
    legal.append(SKIP)
    return legal


class ChooseMove(Decision):
    def legal(self, state: Showdown) -> list[Action]:
        if state.listed_for is not self:
            model = state.actor()
            legal: list[Action] = [Move(model.number, path) for path in open_paths(state, model, model.stride())]
            for target in state.models:
                path = charge_path(state, model, target) if can_charge(state, model, target) else None
                if path is not None:
                    legal.append(Charge(model.number, path, target.number))
            state.remember(self, legal + special_moves(state, model))
        return state.listed

    def read(self, state: Showdown, text: str) -> Action:
        model, words = state.actor(), words_of(text)
        if words[:2] == ["move", str(model.number)]:
            waypoints = read_waypoints(words[2:], model.spot.level)
            return Move(model.number, checked_path(state, model, waypoints, model.stride(), None))
        if words[:3] == ["charge", str(model.number), "at"] and len(words) > 3:
            return read_charge(state, model, words[3], words[4:])
        for action in special_moves(state, model):
            if action.text() == text:
                return action
        others = listing([action.text() for action in special_moves(state, model)])
        raise IllegalAction("move-needed", action=text, model=model.number, others=others)


def read_charge(state: Showdown, model: Model, number: str, words: list[str]) -> Charge:
    targets = [other for other in state.models if str(other.number) == number and can_charge(state, model, other)]
    if not targets:
        raise IllegalAction("charge-barred", target=number)
    target = targets[0]
    if words:
        path = checked_path(state, model, read_waypoints(words, model.spot.level), model.stride(), target)
    else:
        path = charge_path(state, model, target) or Path([model.spot])
    if len(path.spots) == 1 or not is_in_contact(state, path.end, target):
        raise IllegalAction("charge-short", target=number, cm=centimetres(path.end.gap(target.spot)))
    return Charge(model.number, path, target.number)


ARRIVE: Final = Arrive()
SKIP: Final = Skip()
