"""The shape of the solver's table: a chance to win by buildings left, lives, moment and kit."""

from __future__ import annotations

from typing import Final

from lonetable.games.dead_and_alive.bots.best.kits import NONE, Kinds, Kit
from lonetable.games.dead_and_alive.bots.best.likeliest import Census, rarity
from lonetable.games.dead_and_alive.bots.best.route import buildings_left
from lonetable.games.dead_and_alive.chances.rolls import CATCHES, TABLE_ROWS
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.state import new_crossing
from lonetable.games.dead_and_alive.rules.things import SURVIVOR

# The moments that the table holds: these two, and the start of a round, which is numbered by its zombies.
AT_REST: Final = 0
MOVING_ON: Final = -1

OWN_FIRE: Final = 1.05 * CATCHES  # the usual risk of a throw: directly, or by way of other buildings
# Estimates that the fire clears 0, 1 or 2 more buildings of the route. A test holds them near the rule's chances.
SPREAD: Final = [0.69, 0.22, 0.09]
SPARE_HEALINGS: Final = 4
EXACT_ALLOWANCE: Final = 2  # times the cells, for a table that is exact
MOST_KITS: Final = 40_000
# The same for a small table. An exact one can't be compact, so its cells take about four times the room.
SMALL_SPARE_HEALINGS: Final = 3
SMALL_EXACT_SHARE: Final = 0.25
SMALL_MOST_KITS: Final = 3_000
LIVES_STEP: Final = 1.4  # a compact table keeps numbers of lives about so many times apart


class TableLayout:
    def __init__(self, game: DeadAndAlive, cells: int, is_small: bool = False) -> None:
        self.game = game
        self.is_small = is_small
        self.kinds = Kinds(game)
        self.buildings = buildings_left(new_crossing(game))
        self.zombies: dict[int, float] = {}  # what a building holds, with its chance
        self.finds: dict[int, float] = {}
        self.healings: dict[int, float] = {}
        self.survivor = 0.0
        self.read_streets()
        self.most_zombies = max([0, *self.zombies]) + 1
        self.moments = self.most_zombies + 2
        self.most_healing = max([0] + [int(item.heals) for item in game.pack.items.values()])

        packed = [self.kinds.of(item) for item in game.first_bag if self.kinds.of(item) != NONE]
        census = Census(self.kinds, self.rarities(packed), packed, self.companion_rarity())
        self.is_exact = not (self.survivor or game.molotovs or game.afar_is_safe)
        if self.is_exact:
            allowed = int(SMALL_EXACT_SHARE * cells) if is_small else EXACT_ALLOWANCE * cells
            self.kits, self.is_exact = census.likeliest(self.kits_in(allowed))
        if not self.is_exact:
            self.kits = census.likeliest(self.kits_in(cells))[0]
        self.places = {kit: place for place, kit in enumerate(self.kits)}
        self.heights = [self.height(left) for left in range(self.buildings + 1)]
        self.cells = sum(self.heights) * self.moments * len(self.kits)  # that are worked out
        self.is_compact = is_small and not self.is_exact
        self.kept_lives = spaced_out(self.heights[0])  # if it is compact; its heights are then all the same
        rows = [len(self.kept_lives) if self.is_compact else height for height in self.heights]
        self.starts = [sum(rows[:left]) * self.moments * len(self.kits) for left in range(self.buildings + 2)]

    def read_streets(self) -> None:
        for street, building in zip(TABLE_ROWS, self.game.pack.streets, strict=True):
            for inside, contents in zip(TABLE_ROWS, building.contents, strict=True):
                chance, item = street * inside, contents.item
                if item is not None and self.kinds.of(item) != NONE:
                    count(self.finds, self.kinds.of(item), chance)
                elif contents.zombies > 0:
                    count(self.zombies, int(contents.zombies), chance)
                elif self.game.in_play(contents) is SURVIVOR:
                    self.survivor += chance
                else:
                    count(self.healings, 0 if item is None else int(item.heals), chance)

    def rarities(self, packed: list[int]) -> dict[int, int]:
        rarities = {kind: rarity(chance * self.buildings) for kind, chance in self.finds.items()}
        rarities.update({kind: 1 for kind in packed if kind not in rarities})
        for kind, rare in list(rarities.items()):
            if (emptied := self.kinds.samples[kind].emptied) is not None:
                rarities[self.kinds.of(emptied)] = rare
        return rarities

    def companion_rarity(self) -> int:
        """Count a companion as a fifth of a find: they soon die, and each number of lives makes another kit."""
        return rarity(self.survivor * self.buildings / 5) if self.survivor else 0

    def height(self, left: int) -> int:
        """The most lives that are told apart. An exact table has room for a healing in every building."""
        if self.game.life_cap:
            return int(self.game.lives)
        healings = SMALL_SPARE_HEALINGS if self.is_small else SPARE_HEALINGS
        if self.is_exact:
            healings = max(SPARE_HEALINGS, self.buildings - left)
        packed = sum([int(item.heals) for item in self.game.first_bag])
        return int(self.game.lives) + packed + healings * self.most_healing

    def kits_in(self, cells: int) -> int:
        rows = sum([self.height(left) for left in range(self.buildings + 1)])
        return min(SMALL_MOST_KITS if self.is_small else MOST_KITS, cells // (rows * self.moments))

    def stand_ins(self, kit: Kit, may_tidy: bool) -> list[tuple[int, int]]:
        """Find the kit's place, or those of the nearest smaller kits, each with the lives that the hero gains."""
        if kit in self.places:
            return [(self.places[kit], 0)]
        nearest = {kit: 0}
        while True:
            smaller: dict[Kit, int] = {}
            for each, gained in nearest.items():
                for less, more in self.kinds.losses(each) + (self.kinds.tidyings(each) if may_tidy else []):
                    smaller[less] = max(smaller.get(less, 0), gained + more)
            if found := [(self.places[each], gained) for each, gained in smaller.items() if each in self.places]:
                return found
            nearest = smaller

    def description(self) -> str:
        """All that the values depend on, so that rules which differ in nothing else share a table."""
        game = self.game
        rules = [game.kill_on, game.bag, game.molotovs, game.afar_is_safe, game.loud_guns, game.life_cap, self.is_exact]
        streets = [self.zombies, self.finds, self.healings, self.survivor]
        return f"{rules}{streets}{self.kinds.description}{self.heights}{self.kits}{self.is_compact}"


def spaced_out(most: int) -> list[int]:
    """List numbers from 1 to `most`: every one at first, then further and further apart."""
    numbers = [1]
    while numbers[-1] < most:
        numbers.append(min(most, max(numbers[-1] + 1, int(numbers[-1] * LIVES_STEP))))
    return numbers


def count(chances: dict[int, float], what: int, chance: float) -> None:
    chances[what] = chances.get(what, 0.0) + chance
