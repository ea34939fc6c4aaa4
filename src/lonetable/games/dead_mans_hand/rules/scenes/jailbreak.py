"""Jailbreak: the saloon quarrel, the street fight and the rescue."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.events import NOBODY
from lonetable.core.steps import Decision, Procedure
from lonetable.games.dead_mans_hand.rules.decks import SideDraw
from lonetable.games.dead_mans_hand.rules.gangs import BAD, GOOD
from lonetable.games.dead_mans_hand.rules.ground import (
    ENDS,
    LINK,
    NORTH,
    SOUTH,
    FromBuilding,
    FromEnd,
    FromModels,
    FromPoint,
    InOpen,
    Placement,
    Rule,
    off_end,
)
from lonetable.games.dead_mans_hand.rules.pieces import (
    ACTIONS,
    ESCAPED,
    OUT,
    UNPLACED,
    Model,
    Side,
    Verdict,
    fewer_wins,
    loser_is,
)
from lonetable.games.dead_mans_hand.rules.placing import PlaceModel
from lonetable.games.dead_mans_hand.rules.roster import Cast, fixed_cast
from lonetable.games.dead_mans_hand.rules.scenes.scene import (
    Scene,
    around,
    by_reputation,
    clear_of_enemies,
    half_strength,
    last_pistol_dude,
    losses,
    markers_on,
    spots_of,
    strength,
    unplaced,
)
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.story import Story
from lonetable.games.dead_mans_hand.rules.things import CARD_NAMES
from lonetable.games.dead_mans_hand.rules.town.boxes import MARGIN
from lonetable.games.dead_mans_hand.rules.town.buildings import Building
from lonetable.games.dead_mans_hand.rules.town.spots import LENGTH, Spot
from lonetable.games.dead_mans_hand.rules.town.town import CENTRE, Town, herd_spots, with_herd

ROAD_FROM_JAIL: Final = 450
AT_THE_CELL: Final = 50
PRISONER: Final = "prisoner"


class Jailbreak(Scene):
    def prepare(self, state: Showdown) -> None:
        state.sides[BAD].is_drunk = state.game.is_drunk


class Quarrel(Jailbreak):
    def cast(self, story: Story, seat: i64) -> Cast:
        return fixed_cast("dude", 2)

    def prepare(self, state: Showdown) -> None:
        super().prepare(state)
        state.push(ShuffleBack())
        for model in state.models[::-1]:
            state.push(DrawPlacingCard(model.seat, model.number))

    def next_placement(self, state: Showdown) -> Placement | None:
        waiting = [model for model in state.models if model.status == UNPLACED]
        if not waiting:
            return None
        model, door = min(waiting, key=lambda each: int(each.initiative)), state.town.saloon_door
        friends, enemies = spots_of(state, model.seat), spots_of(state, 1 - model.seat)
        rules: list[Rule] = [FromModels("enemy", enemies, 150, 250, every=True), InOpen(state.town)]
        if not friends and not enemies:
            rules.insert(0, FromPoint("saloon-door", door, 100))
        rules.append(FromModels("friend", friends, 0, LINK))  # or there might be no ground for the other two
        street = Spot(CENTRE.x, door.y)
        anchor = friends[0] if friends else Spot(street.x, (street.y + 3 * CENTRE.y) // 4) if enemies else street
        return Placement(model, rules, around(anchor, 60))

    def verdict(self, state: Showdown) -> Verdict | None:
        return None if super().verdict(state) is None else counted(state, "wiped-out")

    def after_run_out(self, state: Showdown, side: Side) -> Verdict | None:
        return counted(state, "deck-out") if state.round > 0 else None


def counted(state: Showdown, reason: str) -> Verdict:
    """Decide by fewer losses, then by fewer markers."""
    good, bad = [100 * losses(state, seat) + markers_on(state, seat) for seat in (GOOD, BAD)]
    return fewer_wins(good, bad, reason)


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
            side.deck.shuffle_in(side.discards)
            side.discards = []


class StreetFight(Jailbreak):
    def cast(self, story: Story, seat: i64) -> Cast:
        return Cast(self.points, boss=False, gunhand=False)

    def prepare(self, state: Showdown) -> None:
        super().prepare(state)
        if state.game.has_herd:
            state.town = with_herd(state.town, herd_spots(state.town, state.good_end == NORTH))
            if state.heard:
                state.tell("herd", NOBODY)

    def next_placement(self, state: Showdown) -> Placement | None:
        waiting = unplaced(state, GOOD) + unplaced(state, BAD)
        if not waiting:
            return None
        model, town = waiting[0], state.town
        home, other = (town.jail, town.saloon) if model.seat == GOOD else (town.saloon, town.jail)
        rules = [clear_of_enemies(state, model.seat), FromBuilding(home.kind, home, 0, 150)]
        return Placement(model, rules, outside(home, other.centre, len(spots_of(state, model.seat))))

    def losses_to_lose(self, state: Showdown, seat: i64) -> int:
        return half_strength(state, seat)

    def after_run_out(self, state: Showdown, side: Side) -> Verdict | None:
        return by_reputation(state, "deck-out") if side.run_outs >= 2 else None


def outside(building: Building, away_from: Spot, placed: int) -> list[Spot]:
    """Suggest spots on the street before a building, on the side away from `away_from`."""
    x = building.right + 30 if building.centre.x < CENTRE.x else building.left - 30
    away = 1 if building.centre.y >= away_from.y else -1
    return around(Spot(x, building.centre.y + away * (40 + 40 * placed)), 60)


def prisoner_of(state: Showdown) -> Model:
    return next(model for model in state.models if model.role == PRISONER)


def escape_ends(town: Town) -> list[int]:
    """List the ends that are far enough from the jail, or the farther one if neither is."""
    distances = [int(town.jail.top), int(LENGTH - town.jail.bottom)]
    return [end for end in (NORTH, SOUTH) if distances[end] >= min(ROAD_FROM_JAIL, max(distances))]


class ChooseRoad(Decision):
    def legal(self, state: Showdown) -> list[Action]:
        return [PickRoad(end) for end in escape_ends(state.town)]


class PickRoad(Action):
    def __init__(self, end: i64) -> None:
        self.end = end

    def words(self) -> list[str]:
        return ["road", ENDS[self.end]]

    def do(self, state: Showdown) -> None:
        state.road = self.end
        if state.heard:
            state.tell("road", GOOD, end=ENDS[self.end])


class Rescue(Jailbreak):
    def cast(self, story: Story, seat: i64) -> Cast:
        cast = Cast(self.points)
        cast.pistol_dude = seat == BAD
        return cast

    def prepare(self, state: Showdown) -> None:
        super().prepare(state)
        prisoner = last_pistol_dude(state, BAD)
        prisoner.role, prisoner.is_apart = PRISONER, True
        PlaceModel(prisoner.number, state.town.cell, False).do(state)
        if state.game.is_quick:
            PickRoad(escape_ends(state.town)[0]).do(state)
        else:
            state.push(ChooseRoad(GOOD))

    def next_placement(self, state: Showdown) -> Placement | None:
        waiting = unplaced(state, GOOD) + unplaced(state, BAD)
        if not waiting:
            return None
        model, jail = waiting[0], state.town.jail
        placed, start = len(spots_of(state, model.seat, "")), 1 - state.road
        if model.seat == GOOD:  # the prisoner is no enemy to keep away from
            return Placement(
                model, [FromBuilding("jail", jail, 0, 200)], outside(jail, off_end(start, 0, 0), placed - 1)
            )
        rules = [clear_of_enemies(state, BAD), FromEnd("far-end", start, 200)]
        return Placement(
            model, rules, around(off_end(start, CENTRE.x + (0, -70, 70)[placed % 3], 190 - 60 * (placed // 3)), 90)
        )

    def is_jailed(self, state: Showdown) -> bool:
        return prisoner_of(state).is_apart

    def may_try_freeing(self, state: Showdown, model: Model) -> bool:
        is_near = model.spot.is_within(state.town.cell, AT_THE_CELL + (ACTIONS - 1) * model.stride())
        return model.seat == BAD and is_near and self.is_jailed(state)

    def is_at_cell(self, state: Showdown, spot: Spot) -> bool:
        return spot.is_within(state.town.cell, AT_THE_CELL) and state.town.building_at(spot) is state.town.jail

    def free_prisoner(self, state: Showdown, model: Model) -> bool:
        if not self.is_jailed(state) or not self.is_at_cell(state, model.spot):
            return False
        prisoner_of(state).is_apart = False
        if state.heard:
            state.tell_of(model, "freed", prisoner_of(state))
        return True

    def exit_for(self, state: Showdown, model: Model) -> i64:
        return off_end(state.road, 0, MARGIN).y if model.role == PRISONER else -1

    def verdict(self, state: Showdown) -> Verdict | None:
        status = prisoner_of(state).status
        if status == ESCAPED:
            return Verdict(BAD, "escaped")
        if status == OUT:
            return loser_is(losses(state, GOOD) == strength(state, GOOD), True, "prisoner-out")
        return super().verdict(state)


JAILBREAK: Final[list[Scene]] = [
    Quarrel("jailbreak-1", points=4, hand=2, half_decks=True),
    StreetFight("jailbreak-2", points=8, hand=3, half_decks=True),
    Rescue("jailbreak-3", points=21, hand=6, big_nerve=True),
]
