"""Solves a graph of a fight's positions, for every number of the hero's lives at once."""

from __future__ import annotations

from typing import Final

SETTLED: Final = 1e-13
UNSEEN: Final = -1
SOLVED: Final = 1 << 30
# Work is counted in units that take plain Python about a microsecond.
OVERHEAD: Final = 10  # for a position, besides one for each of the hero's lives
IN_LOOP: Final = 2  # for working out one of its chances again


class TooLarge(Exception):
    """The fight takes more work than was allowed."""


class Position:
    def __init__(self, chances: list[float]) -> None:
        self.chances = chances  # by the hero's lives, from 1
        self.attacks: list[list[Result]] = []  # until it is solved
        self.waiting: list[Position] = []  # where those lead, while the search has yet to go there
        self.place = UNSEEN  # among the unsolved positions
        self.lowest = UNSEEN  # the lowest such place that it leads back to

    def expand(self) -> None:
        """Fill `attacks` and `waiting`."""
        raise NotImplementedError


Result = tuple[float, Position, int]  # its chance, where it leads, and the hero's wounds


class Search:
    """Finds the loops among positions by Tarjan's algorithm, so that all other positions are worked out just once."""

    def __init__(self, lives: int, work: int) -> None:
        self.lost = [0.0] * lives
        self.spare_work = work

    def solve(self, start: Position) -> None:
        """Fill in the chances of a position and of all that follow. After `TooLarge` none of them can be used."""
        path = [start] if start.lowest == UNSEEN else []
        unsolved: list[Position] = []
        while path:
            at = path[-1]
            if at.lowest == UNSEEN:
                at.place = at.lowest = len(unsolved)
                unsolved.append(at)
                at.expand()
                self.spend(OVERHEAD + len(self.lost))
            while at.waiting and at.waiting[-1].lowest != UNSEEN:
                lowest = at.waiting.pop().lowest
                if lowest < at.lowest:
                    at.lowest = lowest
            if at.waiting:
                path.append(at.waiting[-1])
                continue
            path.pop()
            if at.lowest == at.place:
                self.settle(unsolved[at.place :])
                del unsolved[at.place :]

    def settle(self, group: list[Position]) -> None:
        """Work out a position, or several that lead to each other."""
        if len(group) > 1 or leads_to_itself(group[0]):
            self.settle_loop(group[::-1])
        else:
            best = self.lost
            for results in group[0].attacks:
                mean = self.mean(results)
                best = mean if best is self.lost else [x if x > y else y for x, y in zip(best, mean)]  # noqa: B905
            group[0].chances = best
        for at in group:
            at.lowest, at.attacks = SOLVED, []

    def settle_loop(self, loop: list[Position]) -> None:
        """Set each position's chance to its best attack's, until none moves. Fewer lives come first."""
        # Unsolved positions still count as lost, so an attack's mean is the part of it that leaves the loop.
        attacks = [
            [(self.mean(results), [each for each in results if each[1].lowest != SOLVED]) for results in at.attacks]
            for at in loop
        ]
        for at in loop:
            at.chances = self.lost.copy()
        for row in range(len(self.lost)):
            for at in loop:
                at.chances[row] = at.chances[row - 1]  # a close first guess
            while sweep(loop, attacks, row) > SETTLED:
                self.spend(IN_LOOP * len(loop))

    def spend(self, work: int) -> None:
        self.spare_work -= work
        if self.spare_work < 0:
            raise TooLarge

    def mean(self, results: list[Result]) -> list[float]:
        """Average an attack's results. They come in threes, since one pass over three lists is the quickest."""
        mean = lost = self.lost
        for first in range(0, len(results), 3):
            a, kill, kill_wounds = results[first]
            b, miss, miss_wounds = results[first + 1]
            c, fumble, fumble_wounds = results[first + 2]
            xs = lost[:kill_wounds] + kill.chances if kill_wounds else kill.chances
            ys = lost[:miss_wounds] + miss.chances if miss_wounds else miss.chances
            zs = lost[:fumble_wounds] + fumble.chances if fumble_wounds else fumble.chances
            mean = [total + a * x + b * y + c * z for total, x, y, z in zip(mean, xs, ys, zs)]  # noqa: B905
        return mean


def sweep(loop: list[Position], attacks: list[list[tuple[list[float], list[Result]]]], row: int) -> float:
    """Work out a loop's chances again for one number of lives, and return the largest change."""
    change = 0.0
    for place, at in enumerate(loop):
        best = 0.0
        for leaving, results in attacks[place]:
            total = leaving[row]
            for chance, then, wounds in results:
                if wounds <= row:
                    total += chance * then.chances[row - wounds]
            if total > best:
                best = total
        moved = abs(best - at.chances[row])
        if moved > change:
            change = moved
        at.chances[row] = best
    return change


def leads_to_itself(at: Position) -> bool:
    for results in at.attacks:
        for _, then, _ in results:
            if then is at:
                return True
    return False
