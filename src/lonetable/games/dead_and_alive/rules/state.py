"""One crossing of the city, at one moment."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from lonetable.core.state import State
from lonetable.games.dead_and_alive.rules.explore import look_around
from lonetable.games.dead_and_alive.rules.fight import Fight
from lonetable.games.dead_and_alive.rules.party import Companion, Hero

if TYPE_CHECKING:
    from lonetable.games.dead_and_alive.rules.game import DeadAndAlive


class Crossing(State):
    def __init__(self, game: DeadAndAlive, hero: Hero) -> None:
        super().__init__(game)
        self.game = game
        self.hero = hero
        self.companions: list[Companion] = []
        self.visit = game.first_visit
        self.visited = game.first_cross
        self.burnt = game.no_marks
        self.fight = Fight()
        self.joined: i64 = 0
        self.kills: i64 = 0

    def is_overfull(self) -> bool:
        return len(self.hero.bag) > self.game.bag

    def look_around(self) -> None:
        """For the end of a fight. A call is quicker than a step left pending under it."""
        look_around(self)

    def twin(self) -> Crossing:
        twin = Crossing(self.game, self.hero.copy())
        twin.companions = [companion.copy() for companion in self.companions]
        twin.visit = self.visit
        twin.visited = self.visited
        twin.burnt = self.burnt
        twin.fight = self.fight.copy()
        twin.joined = self.joined
        twin.kills = self.kills
        return twin
