"""A parsed pack: items, buildings, enemies, traps, characters and house rules. None of it changes in play."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.dice import TWO_D6
from lonetable.games.dead_and_alive.rules.vocabulary import Effect, Holder, Test

TABLE_ROLLS: Final = range(TWO_D6.lowest, TWO_D6.highest + 1)  # a table has a row for each
USUAL_WOUNDS: Final = 1  # for a miss up close, and from each zombie that nobody attacked in a round


class Item(Holder):
    def __init__(self, id: str, index: i64) -> None:
        super().__init__(id, "item")
        self.index = index  # its place in the pack, which finds the game's ready-made actions for it
        self.heals: i64 = 0
        self.burns = False
        self.armour: i64 = 0  # the lowest die that stops a wound; 0 if it is no armour
        self.is_usable = False  # between fights, for an ability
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


class Enemy(Holder):
    """A kind of enemy. The rules count any kind as "zombies", the only one in the game as written."""

    def __init__(self, id: str, toughness: i64 = 0, wounds: i64 = USUAL_WOUNDS) -> None:
        super().__init__(id, "enemy")
        self.toughness = toughness  # added to the total that kills it
        self.wounds = wounds  # for a miss up close, and from each one that nobody attacked
        self.facts: dict[str, str] = {} if id == "zombies" else {"foe": id}  # for its events

    def is_usual(self) -> bool:
        return self.toughness == 0 and self.wounds == USUAL_WOUNDS and not self.abilities


ZOMBIES: Final = Enemy("zombies")


class Trap:
    def __init__(self, id: str, test: Test) -> None:
        self.id = id
        self.test = test


class Rule(Holder):
    def __init__(self, id: str, is_on: bool) -> None:
        super().__init__(id, "rule")
        self.is_on = is_on  # unless it is switched


class Count:
    """A number of enemies that is rolled for. A d3 is a d6 halved, rounding up."""

    def __init__(self, dice: i64, sides: i64, plus: i64) -> None:
        self.dice = dice
        self.sides = sides
        self.plus = plus

    def of(self, roll: i64) -> i64:
        return max(1, (roll if self.sides == 6 else (roll + 1) // 2) + self.plus)

    def text(self) -> str:
        return f"{self.dice}d{self.sides}" + (f"{int(self.plus):+}" if self.plus else "")


class Contents:
    """What a building holds: enemies, an item, a trap, a survivor, or nothing."""

    def __init__(self, id: str, zombies: i64 = 0, item: Item | None = None, enemy: Enemy = ZOMBIES) -> None:
        self.id = id
        self.zombies = zombies  # with a `count`, the most that it can give
        self.item = item
        self.enemy = enemy
        self.count: Count | None = None
        self.trap: Trap | None = None


SURVIVOR: Final = Contents("survivor")
EMPTY: Final = Contents("nothing")


class Building:
    def __init__(self, id: str, contents: list[Contents]) -> None:
        self.id = id
        self.contents = contents  # by TABLE_ROLLS
        self.menace: i64 = 0  # in 36 visits, the attacks that its enemies would get if one fell in each round
        for row, each in enumerate(contents):
            self.menace += TWO_D6.results[row][1] * each.enemy.wounds * each.zombies * (each.zombies + 1) // 2


# Places on the route that are not rolled.
START: Final = Building("start", [])
RUINS: Final = Building("burnt", [])
SAFE_EXIT: Final = Building("exit", [])


class Character(Holder):
    def __init__(self, id: str, items: list[Item], diagonals: i64) -> None:
        super().__init__(id, "character")
        self.more_lives: i64 = 0  # than the usual character has
        self.items = items
        self.diagonals = diagonals


class Pack:
    def __init__(
        self,
        items: dict[str, Item],
        buildings: dict[str, Building],
        streets: list[Building],
        characters: dict[str, Character],
        enemies: dict[str, Enemy],
        traps: dict[str, Trap],
        rules: list[Rule],
        names: dict[str, dict[str, str]],
    ) -> None:
        self.items = items
        self.buildings = buildings
        self.streets = streets  # the building for each of TABLE_ROLLS
        self.characters = characters
        self.names = names  # by id, of those that the pack names: "en", "ru", "acc", "manual" and so on
        self.enemies = enemies
        self.traps = traps
        self.rules = rules
        self.pictures: dict[str, str] = {}  # the author's own, by id
        self.is_themed = False  # it is not about zombies
        self.holders: list[Holder] = [*items.values(), *characters.values(), *enemies.values(), *rules]
        self.tests: list[Test] = []
        self.telling_faces: list[int] = []  # where conditions on the die change their answer
        abilities = [(holder.id, ability) for holder in self.holders for ability in holder.abilities]
        for index, (source, ability) in enumerate(abilities):
            ability.index = index
            self.number_tests(source, ability.effects)
            for condition in ability.conditions:
                self.telling_faces += [condition.low, condition.high + 1] if condition.word == "die" else []
        for trap in traps.values():
            self.number_tests(trap.id, [trap.test, *trap.test.failed])

    def number_tests(self, source: str, effects: list[Effect]) -> None:
        for effect in effects:
            if isinstance(effect, Test):
                effect.index, effect.source = len(self.tests), source
                self.tests.append(effect)

    def all_contents(self) -> list[Contents]:
        return [contents for building in self.buildings.values() for contents in building.contents]

    def enemies_met(self) -> list[Enemy]:
        met = [contents.enemy for contents in self.all_contents() if contents.zombies > 0]
        return [enemy for enemy in self.enemies.values() if enemy in met]
