"""Two whole gangs across the street: the single game, and the last scene of the feud."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.events import NOBODY
from lonetable.core.steps import Lot
from lonetable.games.dead_mans_hand.rules.gangs import BAD, GOOD
from lonetable.games.dead_mans_hand.rules.ground import LINK, FromEdges, FromEnd, Placement, Rule, is_chain, off_end
from lonetable.games.dead_mans_hand.rules.pieces import Model, Verdict
from lonetable.games.dead_mans_hand.rules.roster import Cast
from lonetable.games.dead_mans_hand.rules.scenes.scene import (
    Scene,
    around,
    by_reputation,
    clear_of_enemies,
    spots_of,
    strength,
    unplaced,
)
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.story import Story
from lonetable.games.dead_mans_hand.rules.town.spots import GROUND, Spot
from lonetable.games.dead_mans_hand.rules.town.town import CENTRE, Town

EDGE_GAP: Final = 150
OWN_EDGE: Final = 450
ENEMY_LINES: Final = 300
ELBOW_ROOM: Final = 50


class DrawFirstPlacer(Lot):
    def lots(self, state: Showdown) -> list[Action]:
        return [PlaceFirst(side.seat, side.gang.id) for side in state.sides]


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


def settle_first_placer(state: Showdown, good: i64, bad: i64) -> None:
    """Let the side with the higher figure place first, or draw lots if they are equal."""
    if good == bad:
        state.push(DrawFirstPlacer(NOBODY))
    else:
        side = state.sides[GOOD if good > bad else BAD]
        PlaceFirst(side.seat, side.gang.id).do(state)


class HalfInOpen(Rule):
    """At least half the gang stand in the open, 5 cm or more from their friends."""

    def __init__(self, town: Town, friends: list[Spot], size: int) -> None:
        super().__init__("half-open")
        self.town = town
        self.friends = friends
        self.spare = size // 2
        self.proper = [spot for spot in friends if self.is_proper(spot)]

    def is_proper(self, spot: Spot) -> bool:
        is_crowded = any(other is not spot and other.is_nearer(spot, ELBOW_ROOM) for other in self.friends)
        return not is_crowded and self.town.is_in_open(spot)

    def holds(self, spot: Spot) -> bool:
        proper = len([other for other in self.proper if not other.is_nearer(spot, ELBOW_ROOM)])
        return len(self.friends) + 1 - proper - (1 if self.is_proper(spot) else 0) <= self.spare


class OneGroup(Rule):
    """All but one are on the ground, in one chain."""

    def __init__(self, friends: list[Spot]) -> None:
        super().__init__("one-group")
        self.friends = friends
        self.is_whole = is_group(friends)
        less_one = [friends[:place] + friends[place + 1 :] for place in range(len(friends))]
        self.groups = [] if self.is_whole else less_one

    def holds(self, spot: Spot) -> bool:
        return self.is_whole or any(is_group(group + [spot]) for group in self.groups)


def is_group(spots: list[Spot]) -> bool:
    return all(spot.level == GROUND for spot in spots) and is_chain(spots, LINK)


class Battle(Scene):
    def prepare(self, state: Showdown) -> None:
        settle_first_placer(state, strength(state, GOOD), strength(state, BAD))

    def next_placement(self, state: Showdown) -> Placement | None:
        """The larger gang places its surplus and one more, and then they take turns."""
        first, second = unplaced(state, state.first_placer), unplaced(state, 1 - state.first_placer)
        if not second and not first:
            return None
        return self.placement(state, first[0] if len(first) >= len(second) else second[0])

    def placement(self, state: Showdown, model: Model) -> Placement:
        seat, friends = model.seat, spots_of(state, model.seat)
        end = state.end_of(seat)
        rules = [FromEdges(EDGE_GAP), FromEnd("own-end", end, OWN_EDGE), clear_of_enemies(state, seat, ENEMY_LINES)]
        rules += [OneGroup(friends), HalfInOpen(state.town, friends, strength(state, seat))]
        return Placement(model, rules, line_up(end, len(friends)))


def line_up(end: i64, placed: int) -> list[Spot]:
    """Suggest spots in ranks of three across the street, from the front back."""
    x = CENTRE.x + (0, -80, 80)[placed % 3]
    return around(off_end(end, x, 330 - 78 * (placed // 3)), 90)


class Gunfight(Battle):
    def cast(self, story: Story, seat: i64) -> Cast:
        cast = Cast(self.points)
        cast.legends = True
        return cast

    def verdict(self, state: Showdown) -> Verdict | None:
        return scored(state, super().verdict(state))

    def after_flight(self, state: Showdown, good_fled: bool, bad_fled: bool) -> Verdict | None:
        return scored(state, super().after_flight(state, good_fled, bad_fled))


def scored(state: Showdown, verdict: Verdict | None) -> Verdict | None:
    return by_reputation(state, "points") if verdict is not None and state.game.by_points else verdict


GUNFIGHT: Final = Gunfight("gunfight", points=21, hand=5, big_nerve=True)
