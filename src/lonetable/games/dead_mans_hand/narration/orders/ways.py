"""Where the active model can get to in a whole activation, and the moves that take it there."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import islice, pairwise

from lonetable.common.errors import IllegalAction
from lonetable.games.dead_mans_hand.rules.footing import blockers_for, charge_path, checked_path, crowding
from lonetable.games.dead_mans_hand.rules.moving import Charge, Leave, Move, can_charge, special_moves
from lonetable.games.dead_mans_hand.rules.pieces import Model
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.town.floors import scaled
from lonetable.games.dead_mans_hand.rules.town.paths import find_path
from lonetable.games.dead_mans_hand.rules.town.reach import Outline, reach_rings, towards
from lonetable.games.dead_mans_hand.rules.town.search import COMPASS, Search
from lonetable.games.dead_mans_hand.rules.town.spots import ANY_DISTANCE, Path, Spot

FINGER = 12  # a touch that overshoots a move by no more than this does not cost another
SHORTEST_MOVE = 8
BESIDE = (5, 10, 16, 23, 30, 38, 47, 58)  # how far from a touch on a wall or a model there may be room to stand
NUDGES = (0, 1, 2, 4, 7, -2, -4, 12)  # whole millimetres can put a stop just out of reach, or just in a wall
ASIDE = tuple(sign * far for far in range(6, 72, 6) for sign in (-1, 1))  # to a stop beyond or before a low obstacle


class Ways:
    def __init__(self, state: Showdown) -> None:
        self.state, self.model = state, state.actor()
        self.stride = int(self.model.stride())
        self.most = int(state.sides[self.model.seat].actions())
        self.blockers = blockers_for(state, self.model)
        floor = state.town.floor_at(self.model.spot, self.model.is_mounted)
        assert floor is not None, "a model in play stands on a floor"
        self.floor = floor

    @cached_property
    def search(self) -> Search:
        search = Search(self.floor, self.model.spot, self.most * self.stride, self.blockers)
        search.run(None, 8)
        return search

    def rings(self) -> list[Outline]:
        """Outline the ground within one move, two and three."""
        return reach_rings(self.search, self.stride)

    def has_room(self, spot: Spot) -> bool:
        is_free = self.floor.is_free(spot.x, spot.y) and not self.state.town.fault_at(spot, self.model.is_mounted)
        return is_free and crowding(self.state, self.model, spot) is None

    def spots_by(self, x: int, y: int) -> list[Spot]:
        """List the nearest places to a point at which the model could stand: the point itself, if it is one."""
        bounds, level = self.floor.bounds, self.floor.level
        x, y = min(max(x, bounds.left), bounds.right), min(max(y, bounds.top), bounds.bottom)
        for far in (0, *BESIDE):
            ring = [Spot(x + scaled(far, way.x), y + scaled(far, way.y), level) for way in COMPASS[:: 3 if far else 99]]
            if spots := [spot for spot in ring if self.has_room(spot)]:
                return spots
        return []

    def path_to(self, spots: list[Spot]) -> Path | None:
        """Find the shortest way to any of these, however many turns it would take."""
        model = self.model
        spots = sorted(spots, key=lambda spot: int(spot.squared(model.spot)))
        if paths := [path for spot in spots if (path := self.search.way_to(spot))]:
            return min(paths, key=lambda path: int(path.length))
        if not spots:
            return None
        return find_path(self.state.town, model.spot, spots[0], self.blockers, model.is_mounted, ANY_DISTANCE)

    def along(self, path: Path, most: int | None = None) -> list[list[Move]]:
        """Walk a path, or as much of it as can be, in each number of moves that will do, the fewest first."""
        most = most or self.most
        fewest = min(most, max(1, -(-(int(path.length) - FINGER) // self.stride)))
        length = min(int(path.length), fewest * self.stride)
        counts = [count for count in range(fewest, most + 1) if count == fewest or length >= count * SHORTEST_MOVE]
        ways = [moves for count in counts if (moves := self.split(path, length, count))]
        # A low obstacle where a full move would end costs some ground.
        shorter = (self.split(path, cut, fewest) for cut in range(length - FINGER, 0, -FINGER) if self.floor.lows)
        return ways or list(islice(filter(None, shorter), 1))

    def split(self, path: Path, length: int, count: int) -> list[Move] | None:
        """Cut the first `length` of a path into even moves, each of which the rules have checked."""
        twin, done = self.state.twin(), 0
        moves: list[Move] = []
        for number in range(1, count + 1):
            nudges = NUDGES + ASIDE if number < count and self.floor.lows else NUDGES
            for cut in (min(length, length * number // count - nudge) for nudge in nudges):
                if cut > done and (leg := checked_leg(twin, stretch(path, done, cut))):
                    break
            else:
                return None
            moves.append(Move(self.model.number, leg))
            twin.actor().spot, done = leg.end, cut
        return moves

    def after(self, moves: list[Move]) -> Showdown:
        twin = self.state.twin()
        for move in moves:
            walk(twin, move)
        return twin

    def charges(self, target: Model, path: Path | None) -> Iterator[list[Move]]:
        """Yield the charge from here, or else the one after a move along this path."""
        for before in [[], *(self.along(path, 1) if path else [])]:
            twin = self.after(before)
            model, other = twin.actor(), twin.model(target.number)
            if can_charge(twin, model, other) and (last := charge_path(twin, model, other)):
                yield [*before, Charge(model.number, last, other.number)]
                return

    def escapes(self, moves: list[Move]) -> Iterator[list[Move]]:
        """Yield the start of these moves that lets the model leave the table with the next."""
        for count in range(min(len(moves) + 1, self.most)):
            twin = self.after(moves[:count])
            for last in special_moves(twin, twin.actor()):
                if isinstance(last, Leave):
                    yield [*moves[:count], last]
                    return


def walk(twin: Showdown, move: Move) -> None:
    """Make a move in a copy, as it goes when nothing stops it."""
    model = twin.actor()
    twin.leave_brawls(model)
    model.spot = move.path.end
    model.moves += 1


def checked_leg(twin: Showdown, waypoints: list[Spot]) -> Path | None:
    model = twin.actor()
    for wanted in (waypoints, waypoints[-1:])[: min(2, len(waypoints))]:
        try:
            return checked_path(twin, model, wanted, model.stride(), None)
        except IllegalAction:
            continue
    return None


def stretch(path: Path, start: int, end: int) -> list[Spot]:
    """List a path's bends between two distances along it, and the spot at the second."""
    spots: list[Spot] = []
    gone = 0
    for here, there in pairwise(path.spots):
        leg = int(here.distance(there))
        if gone + leg > end:
            x, y = towards(here, there.x, there.y, end - gone)
            return [*spots, Spot(x, y, here.level)] if end > gone or not spots else spots
        gone += leg
        if gone > start:
            spots.append(there)
    return spots or [path.end]
