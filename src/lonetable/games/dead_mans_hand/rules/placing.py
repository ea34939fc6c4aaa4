"""Putting models on the table, one at a time, where the scene allows."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from lonetable.common.errors import IllegalAction
from lonetable.core.actions import Action
from lonetable.core.steps import Decision, Procedure
from lonetable.games.dead_mans_hand.rules.ground import Placement, Rule
from lonetable.games.dead_mans_hand.rules.notation import point_word, read_point, words_of
from lonetable.games.dead_mans_hand.rules.pieces import IN_PLAY, Model
from lonetable.games.dead_mans_hand.rules.scenes.casting import hold_back, open_choice, open_sizes, sort_into_groups
from lonetable.games.dead_mans_hand.rules.scenes.places import next_model, placement_of
from lonetable.games.dead_mans_hand.rules.script import Group
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.spots import GROUND, ROOF, Spot

LATTICE: Final = 12  # how finely legal ground is searched


def refusal_at(state: Showdown, rules: list[Rule], spot: Spot, mounted: bool) -> IllegalAction | None:
    fault = state.town.fault_at(spot, mounted)
    if fault:
        return IllegalAction(f"spot-{fault}", point=point_word(spot))
    other = occupant(state, spot)
    if other is not None:
        return IllegalAction("spot-taken", point=point_word(spot), model=other.number)
    for rule in rules:
        if not rule.holds(spot):
            return rule.refusal(spot)
    return None


def occupant(state: Showdown, spot: Spot) -> Model | None:
    for other in state.models:
        if other.is_in() and other.spot.level == spot.level and other.spot.is_nearer(spot, 0):
            return other
    return None


def is_legal_ground(state: Showdown, rules: list[Rule], spot: Spot) -> bool:
    if not (0 < spot.x < state.town.width and 0 < spot.y < state.town.length):
        return False
    for rule in rules:
        if not rule.holds(spot):
            return False
    return not state.town.fault_at(spot, False) and occupant(state, spot) is None


def nearest_ground(state: Showdown, rules: list[Rule], anchor: Spot) -> Spot | None:
    """Searches square rings outwards from the anchor."""
    town = state.town
    furthest = max(max(anchor.x, town.width - anchor.x), max(anchor.y, town.length - anchor.y))
    for ring in range(furthest // LATTICE + 1):
        far = ring * LATTICE
        for place in range(2 * ring + 1):
            along = (place + 1) // 2 * LATTICE * (1 if place % 2 == 0 else -1)
            for x, y in ((along, -far), (along, far), (-far, along), (far, along)):
                spot = Spot(anchor.x + x, anchor.y + y)
                if is_legal_ground(state, rules, spot):
                    return spot
    return None


def with_ground(state: Showdown, rules: list[Rule], anchor: Spot) -> tuple[list[Rule], Spot | None]:
    """Drop the last rules until some ground is legal, so that the game starts however others were placed.

    Return those that are left, and the ground.
    """
    ground = nearest_ground(state, rules, anchor)
    return with_ground(state, rules[:-1], anchor) if rules and ground is None else (rules, ground)


def rules_in_force(state: Showdown, placement: Placement) -> list[Rule]:
    return with_ground(state, placement.rules, placement.anchors[0])[0]


def refusal_of(state: Showdown, placement: Placement, spot: Spot, mounted: bool) -> IllegalAction | None:
    if refusal_at(state, placement.rules, spot, mounted) is None:
        return None
    return refusal_at(state, rules_in_force(state, placement), spot, mounted)


def offered_places(state: Showdown, placement: Placement, most: int) -> list[Action]:
    """List a few legal places. "Place for me" takes the first."""
    rules, first = with_ground(state, placement.rules + placement.habits, placement.anchors[0])
    spots = [] if first is None else [first]
    for anchor in placement.anchors[1:most]:
        spot = nearest_ground(state, rules, anchor)
        if spot is not None and not any(spot.is_at(other) for other in spots):
            spots.append(spot)
    number = placement.model.number
    legal: list[Action] = [PlaceModel(number, spot, False) for spot in spots]
    if placement.may_ride:
        legal.extend([PlaceModel(number, spot, True) for spot in spots if not state.town.fault_at(spot, True)])
    return legal


def place_by_habit(state: Showdown, placement: Placement) -> None:
    """Place a model without asking: where the game's record has it, or else at the first place offered."""
    if state.recorded and refusal_of(state, placement, state.recorded[0], False) is None:
        PlaceModel(placement.model.number, state.recorded[0], False).do(state)
    else:
        offered_places(state, placement, 1)[0].do(state)


class PlaceModel(Action):
    def __init__(self, model: i64, spot: Spot, mounted: bool) -> None:
        self.model = model
        self.spot = spot
        self.mounted = mounted

    def words(self) -> list[str]:
        how = ["mounted"] if self.mounted else ["roof"] if self.spot.level == ROOF else []
        return ["place", str(self.model), "at", point_word(self.spot)] + how

    def do(self, state: Showdown) -> None:
        model = state.model(self.model)
        model.status, model.spot, model.is_mounted = IN_PLAY, self.spot, self.mounted
        state.recorded = state.recorded[1:]
        if state.heard:
            state.tell_of(model, "placed", spot=self.spot.data(), late=state.round > 0)


class Deploy(Procedure):
    """Places models until the scene has none left to place."""

    def run(self, state: Showdown) -> None:
        model = next_model(state)
        if model is None:
            return
        state.push(self)
        if state.round > 0:
            state.push(ChoosePlace(model.seat))
        elif state.game.is_quick:
            place_by_habit(state, placement_of(state, model))
        else:
            state.push(ChoosePlace(model.seat) if open_choice(state, model.seat) is None else ChooseSize(model.seat))


class ChooseSize(Decision):
    """Before it places, a side says how large its smaller group is, or how many even groups it makes."""

    def group(self, state: Showdown) -> Group:
        return cast(Group, open_choice(state, self.seat))

    def legal(self, state: Showdown) -> list[Action]:
        group = self.group(state)
        verb = "split" if group.who.word == "smaller" else "groups"
        return [PickSize(self.seat, verb, size) for size in open_sizes(state, self.seat, group)]


class PickSize(Action):
    def __init__(self, seat: i64, verb: str, size: int) -> None:
        self.seat = seat
        self.verb = verb
        self.size = size

    def words(self) -> list[str]:
        return [self.verb, str(self.size)]

    def do(self, state: Showdown) -> None:
        side = state.sides[self.seat]
        side.sizes = side.sizes + [self.size]
        sort_into_groups(state, self.seat)
        hold_back(state, self.seat)
        if state.heard:
            state.tell(self.verb, self.seat, gang=side.gang.id, count=self.size)


class ChoosePlace(Decision):
    def placement(self, state: Showdown) -> Placement:
        return placement_of(state, cast(Model, next_model(state)))

    def legal(self, state: Showdown) -> list[Action]:
        if state.listed_for is not self:
            state.remember(self, offered_places(state, self.placement(state), 4))
        return state.listed

    def read(self, state: Showdown, text: str) -> Action:
        placement, words = self.placement(state), words_of(text)
        number, how = placement.model.number, " ".join(words[4:])
        hows = ["", "roof", "mounted"] if placement.may_ride else ["", "roof"]
        if words[:3] != ["place", str(number), "at"] or len(words) < 4 or how not in hows:
            raise IllegalAction("place-needed", action=text, model=number, may_ride=placement.may_ride)
        spot = read_point(words[3], ROOF if how == "roof" else GROUND)
        refusal = refusal_of(state, placement, spot, how == "mounted")
        if refusal is not None:
            raise refusal
        return PlaceModel(number, spot, how == "mounted")


DEPLOY: Final = Deploy()
