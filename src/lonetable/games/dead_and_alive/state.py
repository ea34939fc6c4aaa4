"""One crossing of the city, at one moment."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mypy_extensions import i64

from lonetable.core.adjusting import Dial
from lonetable.core.state import State
from lonetable.core.study import Study
from lonetable.games.dead_and_alive.adjusting import crossing_dials
from lonetable.games.dead_and_alive.explore import EXPLORE, look_around
from lonetable.games.dead_and_alive.fight import Fight
from lonetable.games.dead_and_alive.party import SEAT, Companion, Hero
from lonetable.games.dead_and_alive.snapshot import load_crossing, save_crossing
from lonetable.games.dead_and_alive.study import study_crossing
from lonetable.games.dead_and_alive.view import show_crossing

if TYPE_CHECKING:
    from lonetable.games.dead_and_alive.game import DeadAndAlive


class Crossing(State):
    def __init__(self, game: DeadAndAlive, hero: Hero) -> None:
        super().__init__(1)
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

    def set_up(self) -> None:
        if self.heard:
            self.tell("start", SEAT, character=self.game.character.id, lives=self.hero.lives)
        self.push(EXPLORE)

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

    def show(self, seat: int) -> dict[str, Any]:
        return show_crossing(self)

    def dials(self) -> list[Dial]:
        return crossing_dials(self)

    def note_figures(self, study: Study) -> None:
        study_crossing(self, study)

    def save(self) -> dict[str, Any]:
        return save_crossing(self)

    def load(self, saved: dict[str, Any]) -> None:
        load_crossing(self, saved)
