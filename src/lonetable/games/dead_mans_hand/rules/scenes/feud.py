"""Feud: the duel, the duellists' first turn, and the final battle."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.blackjack import DuelHand
from lonetable.games.dead_mans_hand.rules.gangs import BAD, GOOD
from lonetable.games.dead_mans_hand.rules.ground import (
    ENEMIES_APART,
    NORTH,
    FromModels,
    Indoors,
    OnMark,
    Placement,
    from_end,
)
from lonetable.games.dead_mans_hand.rules.pieces import Model, Verdict, loser_is
from lonetable.games.dead_mans_hand.rules.placing import PlaceModel
from lonetable.games.dead_mans_hand.rules.roster import Cast, points_of
from lonetable.games.dead_mans_hand.rules.scenes.duel import DuelRound
from lonetable.games.dead_mans_hand.rules.scenes.gunfight import Battle, settle_first_placer
from lonetable.games.dead_mans_hand.rules.scenes.scene import (
    Scene,
    last_pistol_dude,
    losses,
    spots_of,
    strength,
    unplaced,
)
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.story import Story
from lonetable.games.dead_mans_hand.rules.town.buildings import Building
from lonetable.games.dead_mans_hand.rules.town.sight import CLEAR, sight
from lonetable.games.dead_mans_hand.rules.town.spots import BASE, Spot
from lonetable.games.dead_mans_hand.rules.town.town import CENTRE

PACES: Final = 200
DUELLIST: Final = "duellist"


def duel_spots(state: Showdown) -> list[Spot]:
    """Find the duellists' spots, by seat: in the open, PACES apart, and near the middle of the street."""
    town, span = state.town, PACES + BASE
    for nudge in range(200):
        across, along = (nudge % 9 + 1) // 2 * (20 if nudge % 9 % 2 else -20), (nudge // 9 + 1) // 2 * 20
        north = Spot(CENTRE.x + across, CENTRE.y - span // 2 + (along if nudge // 9 % 2 else -along))
        south = Spot(north.x, north.y + span)
        is_free = not town.fault_at(north, False) and not town.fault_at(south, False)
        if is_free and town.is_in_open(north) and town.is_in_open(south) and sight(town, north, south) == CLEAR:
            break
    return [north, south] if state.good_end == NORTH else [south, north]


class Duel(Scene):
    def __init__(self, id: str) -> None:
        super().__init__(id, points=2, hand=0, half_decks=True)
        self.is_duel = True

    def cast(self, story: Story, seat: i64) -> Cast:
        cast = Cast(self.points, boss=False, gunhand=False)
        cast.needs["dude"], cast.most = 0, 1
        return cast

    def prepare(self, state: Showdown) -> None:
        state.duel = [DuelHand(), DuelHand()]
        for model, spot in zip(state.models, duel_spots(state), strict=True):
            model.role = DUELLIST
            PlaceModel(model.number, spot, False).do(state)

    def start_turn(self, state: Showdown) -> None:
        state.push(DuelRound())

    def verdict(self, state: Showdown) -> Verdict | None:
        return loser_is(losses(state, GOOD) > 0, losses(state, BAD) > 0, "shot-down")


class Reckoning(Scene):
    def cast(self, story: Story, seat: i64) -> Cast:
        cast = Cast(self.points - (2 if int(seat) in story.lost_duellists else 0), boss=False)
        cast.pistol_dude = True
        return cast

    def prepare(self, state: Showdown) -> None:
        for seat in (GOOD, BAD):
            last_pistol_dude(state, seat).role = DUELLIST
        reps = [points_of([model.recruit for model in unplaced(state, seat)]) for seat in (GOOD, BAD)]
        settle_first_placer(state, reps[GOOD], reps[BAD])

    def next_placement(self, state: Showdown) -> Placement | None:
        waiting = unplaced(state, state.first_placer) + unplaced(state, 1 - state.first_placer)
        if not waiting:
            return None
        model, spots = min(waiting, key=lambda each: each.role == DUELLIST), duel_spots(state)
        if model.role == DUELLIST:
            return Placement(model, [OnMark("duel", spots[model.seat])], [spots[model.seat]])
        homes = homes_for(state, model.seat)
        enemies = FromModels("enemy", spots_of(state, 1 - model.seat) + [spots[1 - model.seat]], ENEMIES_APART)
        anchors = [home.centre for home in homes] + [spots[model.seat]]
        return Placement(model, [enemies, Indoors("own-half", state.town, homes)], anchors)

    def gets_card(self, state: Showdown, model: Model) -> bool:
        return state.round > 1 or model.role == DUELLIST

    def is_one_shot(self, state: Showdown) -> bool:
        return state.round == 1

    def losses_to_lose(self, state: Showdown, seat: i64) -> int:
        return 2


def homes_for(state: Showdown, seat: i64) -> list[Building]:
    """The buildings nearer the side's own end that are not yet full, from the middle of town outwards.

    Two fill one, unless the gang is too large for its half of the town.
    """
    town, end = state.town, state.end_of(seat)
    by_end = sorted(town.buildings, key=lambda building: (int(from_end(building.centre, NORTH)), int(building.index)))
    own = by_end[: len(by_end) // 2][::-1] if end == NORTH else by_end[len(by_end) // 2 :]
    most = max(2, -(-(strength(state, seat) - 1) // max(1, len(own))))
    indoors = [town.building_at(spot) for spot in spots_of(state, seat)]
    return [building for building in own if indoors.count(building) < most]


FEUD: Final[list[Scene]] = [
    Duel("feud-1"),
    Reckoning("feud-2", points=15, hand=4),
    Battle("feud-3", points=21, hand=5, big_nerve=True),
]
