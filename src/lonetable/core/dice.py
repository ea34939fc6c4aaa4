"""Dice as lists of results with whole-number weights."""

from collections import Counter
from itertools import product
from typing import Final

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.rng import Rng


class Roll(Action):
    def __init__(self, number: i64) -> None:
        self.number = number

    def words(self) -> list[str]:
        return ["roll", str(self.number)]


class Dice:
    """Dice that are thrown together and read as one sum."""

    def __init__(self, count: int, sides: int) -> None:
        self.name = f"d{sides}" if count == 1 else f"{count}d{sides}"
        self.lowest = count
        self.highest = count * sides
        ways = Counter([sum(faces) for faces in product(range(1, sides + 1), repeat=count)])
        self.results: list[tuple[Action, int]] = [(Roll(total), ways[total]) for total in sorted(ways)]
        self.throws = [roll for roll, weight in self.results for _ in range(weight)]

    def throw(self, rng: Rng) -> Action:
        return self.throws[rng.below(len(self.throws))]


D6: Final = Dice(1, 6)
TWO_D6: Final = Dice(2, 6)
