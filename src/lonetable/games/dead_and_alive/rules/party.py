"""The hero and the companions. In the rules, `who` is 0 for the hero, else a companion's place from 1."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_and_alive.rules.things import Item

SEAT: Final = 0
HERO: Final = 0
COMPANION_LIVES: Final = 5


class Hero:
    def __init__(self, lives: i64, bag: list[Item], diagonals: i64) -> None:
        self.lives = lives
        self.bag = bag
        self.diagonals = diagonals

    def copy(self) -> Hero:
        return Hero(self.lives, self.bag.copy(), self.diagonals)

    def place_of(self, item: Item | None) -> i64:
        """Where the first such item lies in the bag, or -1."""
        for place in range(i64(len(self.bag))):
            if self.bag[place] is item:
                return place
        return -1

    def has(self, item: Item | None) -> bool:
        return self.place_of(item) >= 0

    def replace(self, item: Item | None, other: Item | None) -> None:
        """Swap an item in the bag for another, or for nothing."""
        if other is None:
            self.bag.pop(self.place_of(item))
        else:
            self.bag[self.place_of(item)] = other

    def lose(self, item: Item | None) -> None:
        self.replace(item, None)


class Companion:
    def __init__(self, number: i64, lives: i64, weapon: Item | None) -> None:
        self.number = number  # in order of joining; unlike their place, it never changes
        self.lives = lives
        self.weapon = weapon

    def copy(self) -> Companion:
        return Companion(self.number, self.lives, self.weapon)
