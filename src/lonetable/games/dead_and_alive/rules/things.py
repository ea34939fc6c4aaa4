"""A parsed pack: items, buildings and characters. None of it changes in play."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.dice import TWO_D6

TABLE_ROLLS: Final = range(TWO_D6.lowest, TWO_D6.highest + 1)  # a table has a row for each


class Item:
    def __init__(self, id: str, index: i64) -> None:
        self.id = id
        self.index = index  # its place in the pack, which finds the game's ready-made actions for it
        self.heals: i64 = 0
        self.burns = False
        self.is_weapon = False  # empty or not
        self.works = False  # a weapon that can attack now
        self.bonus: i64 = 0
        self.is_gun = False
        self.is_noisy = False
        self.supply: Item | None = None
        self.emptied: Item | None = None  # what a fumble leaves; nothing, if the weapon breaks
        self.loaded: Item | None = None  # what an empty weapon becomes with its supply

    def __repr__(self) -> str:
        return self.id


FISTS: Final = Item("fists", -1)


class Contents:
    """What a building holds: zombies, an item, a survivor, or nothing."""

    def __init__(self, id: str, zombies: i64 = 0, item: Item | None = None) -> None:
        self.id = id
        self.zombies = zombies
        self.item = item


SURVIVOR: Final = Contents("survivor")
EMPTY: Final = Contents("nothing")


class Building:
    def __init__(self, id: str, contents: list[Contents]) -> None:
        self.id = id
        self.contents = contents  # by TABLE_ROLLS


# Places on the route that are not rolled.
START: Final = Building("start", [])
RUINS: Final = Building("burnt", [])
SAFE_EXIT: Final = Building("exit", [])


class Character:
    def __init__(self, id: str, items: list[Item], diagonals: i64) -> None:
        self.id = id
        self.items = items
        self.diagonals = diagonals


class Pack:
    def __init__(
        self,
        items: dict[str, Item],
        buildings: dict[str, Building],
        streets: list[Building],
        characters: dict[str, Character],
        names: dict[str, dict[str, str]],
    ) -> None:
        self.items = items
        self.buildings = buildings
        self.streets = streets  # the building for each of TABLE_ROLLS
        self.characters = characters
        self.names = names  # by id, of those that the pack names: "en", "ru", "acc", "manual" and so on
