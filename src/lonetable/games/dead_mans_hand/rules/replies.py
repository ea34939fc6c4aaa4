"""The window for a reply to a move or a shot: a card, a duck back or a quick shot. It opens on public facts."""

from __future__ import annotations

from typing import Any, Final, cast

from mypy_extensions import i64

from lonetable.core.actions import PASS, Action
from lonetable.core.steps import Decision, Procedure, pick
from lonetable.games.dead_mans_hand.rules.footing import checked_path, open_paths
from lonetable.games.dead_mans_hand.rules.gangs import SHIFTY
from lonetable.games.dead_mans_hand.rules.modifiers import Shot, can_fire
from lonetable.games.dead_mans_hand.rules.nerve import RollNerve
from lonetable.games.dead_mans_hand.rules.notation import path_words, read_waypoints, words_of
from lonetable.games.dead_mans_hand.rules.pieces import NO_MODEL, Model
from lonetable.games.dead_mans_hand.rules.scenes.endings import is_finished
from lonetable.games.dead_mans_hand.rules.scenes.order_of_play import is_one_shot
from lonetable.games.dead_mans_hand.rules.shooting import fire, fire_called_shot
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import ENEMY_MOVE, ENEMY_SHOT
from lonetable.games.dead_mans_hand.rules.town.sight import NO_SIGHT
from lonetable.games.dead_mans_hand.rules.town.spots import STRIDE, Path, Spot
from lonetable.games.dead_mans_hand.rules.tricks import Play, offer_tricks

DUCK_REACH: Final = STRIDE  # for any model, even a rider
PACE: Final = 20  # how finely a path is searched for a quick shot


def moment_of(state: Showdown) -> str:
    """Return what may be replied to: a move, a shot, or "" once that is lost or done."""
    if state.act.path is not None:
        return ENEMY_MOVE
    return "" if state.act.target == NO_MODEL else ENEMY_SHOT


def repliers(state: Showdown) -> list[int]:
    """List the rivals in the order in which they are asked: the target's side, then round the table."""
    seats = state.seats_from(state.actor().seat)[1:]
    if len(seats) == 1 or state.act.target == NO_MODEL:
        return seats
    first = int(state.model(state.act.target).seat)
    return [first] + [seat for seat in seats if seat != first]


class OpenWindow(Procedure):
    """Asks the next rival that might reply. `passed` counts those that have let it go."""

    def __init__(self, passed: i64) -> None:
        super().__init__()
        self.passed = passed

    def saved(self) -> list[Any]:
        return [self.passed]

    def run(self, state: Showdown) -> None:
        if not moment_of(state) or not state.actor().is_in() or is_one_shot(state):
            return
        for seat in repliers(state)[self.passed :]:
            may_have_card = len(state.sides[seat].hand) > 0 and not state.act.was_answered
            if (may_have_card and not is_finished(state, seat)) or interruptions(state, seat):
                state.push(Reply(seat))
                return


class Reply(Decision):
    def legal(self, state: Showdown) -> list[Action]:
        if state.listed_for is not self:
            legal: list[Action] = [PASS]
            legal.extend(interruptions(state, self.seat))
            if not state.act.was_answered:
                offer_tricks(state, self.seat, moment_of(state), legal)
            state.remember(self, legal)
        return state.listed

    def do(self, state: Showdown, action: Action) -> None:
        if isinstance(action, Play):
            state.act.was_answered = True
            state.push(OpenWindow(repliers(state).index(self.seat)))  # an interruption may still follow
        elif action is PASS and state.seats > 2:
            state.push(OpenWindow(repliers(state).index(self.seat) + 1))
        action.do(state)


def can_interrupt(state: Showdown, model: Model) -> bool:
    return model.is_ready and model.is_active() and not model.is_surprised and not state.is_brawling(model)


def interruptions(state: Showdown, seat: i64) -> list[Action]:
    legal: list[Action] = []
    act = state.act
    spots = exposed_spots(state)
    for model in state.models:
        if model.seat != seat or not can_interrupt(state, model):
            continue
        if model.number == act.target:
            legal.append(Duck(model.number))
        if not act.was_quick_shot and can_fire(state, model) and sees_any(state, model, spots):
            legal.append(QuickShot(model.number))
    return legal


def spots_along(path: Path) -> list[Spot]:
    spots = [path.spots[0]]
    for leg in range(1, len(path.spots)):
        start, end = path.spots[leg - 1], path.spots[leg]
        paces = start.distance(end) // PACE + 1 if start.level == end.level else 1
        for pace in range(1, paces):
            x, y = start.x + (end.x - start.x) * pace // paces, start.y + (end.y - start.y) * pace // paces
            spots.append(Spot(x, y, start.level))
        spots.append(end)
    return spots


def exposed_spots(state: Showdown) -> list[Spot]:
    """List the spots at which a quick shot may catch the active model."""
    path = state.act.path
    return [state.actor().spot] if path is None else spots_along(path)


def sees_any(state: Showdown, model: Model, spots: list[Spot]) -> bool:
    for spot in spots:
        if Shot(model, model.spot, state.actor(), spot).view(state) != NO_SIGHT:
            return True
    return False


def best_quick_shot(state: Showdown, model: Model) -> Shot | None:
    """Find the best quick shot at the active model, anywhere along its path."""
    target = state.actor()
    best: Shot | None = None
    most: i64 = 0
    for spot in exposed_spots(state):
        shot = Shot(model, model.spot, target, spot)
        shot.is_quick = True
        if best is not None and shot.modifiers_for(False, False, False).total <= most:
            continue  # not even a clear line of fire would make it the best
        view = shot.view(state)
        if view != NO_SIGHT:
            total = shot.modifiers(state, view).total
            if best is None or total > most:
                best, most = shot, total
    return best


class QuickShot(Action):
    def __init__(self, model: i64) -> None:
        self.model = model

    def words(self) -> list[str]:
        return ["quick", str(self.model)]

    def shot(self, state: Showdown) -> Shot:
        return cast(Shot, best_quick_shot(state, state.model(self.model)))

    def is_first(self, state: Showdown, shot: Shot) -> bool:
        return state.act.path is not None or shot.is_long() or shot.shooter.has("quick-draw")

    def do(self, state: Showdown) -> None:
        shot = self.shot(state)
        modifiers, is_first = shot.modifiers(state, shot.view(state), listed=True), self.is_first(state, shot)
        shot.shooter.is_ready = False
        state.act.was_quick_shot = True
        if state.heard:
            state.tell_of(shot.shooter, "quick-shot", shot.target, first=is_first, at=shot.at.data())
        if state.act.path is not None:
            state.push(Fall(shot.at.x, shot.at.y, shot.at.level, shot.target.is_mounted))
        elif not is_first:
            fire_called_shot(state)  # at the same moment: neither shot changes the other
        fire(state, shot, modifiers)


class Fall(Procedure):
    """A mover that a quick shot puts out lies where it was hit, and its horse stops there."""

    def __init__(self, x: i64, y: i64, level: i64, was_mounted: bool) -> None:
        super().__init__()
        self.spot = Spot(x, y, level)
        self.was_mounted = was_mounted

    def saved(self) -> list[Any]:
        return [self.spot.x, self.spot.y, self.spot.level, self.was_mounted]

    def run(self, state: Showdown) -> None:
        model = state.actor()
        if not model.is_in() and not state.town.fault_at(self.spot, self.was_mounted):
            model.spot = self.spot
            if self.was_mounted:
                state.horses = state.horses[:-1] + [self.spot]


def may_keep_card(state: Showdown, seat: i64) -> bool:
    """Say whether a model that ducks now gets the test of the SHIFTY. A charged one loses its activation anyway."""
    return state.has_rule(seat, SHIFTY) and not state.sides[seat].has_used_rule and state.act.path is None


class Duck(Action):
    def __init__(self, model: i64) -> None:
        self.model = model

    def words(self) -> list[str]:
        return ["duck", str(self.model)]

    def do(self, state: Showdown) -> None:
        model = state.model(self.model)
        model.is_ready = False
        if state.heard:
            state.tell_of(model, "ducking")
        if may_keep_card(state, model.seat):
            state.sides[model.seat].has_used_rule = True
            state.push(RollKeepCard(model.seat, model.number))
        state.push(ChooseDuck(model.seat))


class ChooseDuck(Decision):
    """The target of the pending shot or charge chooses where to duck."""

    def legal(self, state: Showdown) -> list[Action]:
        if state.listed_for is not self:
            model = state.model(state.act.target)
            legal: list[Action] = [DuckMove(model.number, path) for path in open_paths(state, model, DUCK_REACH)]
            state.remember(self, legal or [PASS])
        return state.listed

    def read(self, state: Showdown, text: str) -> Action:
        model, words = state.model(state.act.target), words_of(text)
        if words[:2] == ["move", str(model.number)]:
            waypoints = read_waypoints(words[2:], model.spot.level)
            return DuckMove(model.number, checked_path(state, model, waypoints, DUCK_REACH, None))
        return pick(self.legal(state), text)


class DuckMove(Action):
    def __init__(self, model: i64, path: Path) -> None:
        self.model = model
        self.path = path

    def words(self) -> list[str]:
        return ["move", str(self.model)] + path_words(self.path)

    def do(self, state: Showdown) -> None:
        model = state.model(self.model)
        model.spot = self.path.end
        model.moves += 1
        if state.heard:
            state.tell_of(model, "moved", path=[spot.data() for spot in self.path.spots], length=self.path.length)


class RollKeepCard(RollNerve):
    def costs_marker(self) -> bool:
        return False

    def tested(self, state: Showdown, model: Model, passes: bool) -> None:
        model.is_ready = passes
        if state.heard and passes:
            state.tell_of(model, "kept-card")


OPEN_WINDOW: Final = OpenWindow(0)
