"""Joins the rules into a game that can be played. It stands apart so that states and pieces import no rules."""

from __future__ import annotations

from typing import Any

from lonetable.core.adjusting import Dial
from lonetable.core.study import Study
from lonetable.games.dead_and_alive.adjusting import crossing_dials
from lonetable.games.dead_and_alive.rules.explore import EXPLORE
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.party import SEAT, Hero
from lonetable.games.dead_and_alive.rules.snapshot import load_crossing, save_crossing
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.study import study_crossing
from lonetable.games.dead_and_alive.rules.view import show_crossing


class PlayableDeadAndAlive(DeadAndAlive):
    def blank(self) -> Crossing:
        return Crossing(self, Hero(self.lives, self.character.items.copy(), self.character.diagonals))

    def set_up(self, state: Crossing) -> None:
        if state.heard:
            state.tell("start", SEAT, character=self.character.id, lives=state.hero.lives)
        state.push(EXPLORE)

    def show(self, state: Crossing, seat: int) -> dict[str, Any]:
        return show_crossing(state)

    def dials(self, state: Crossing) -> list[Dial]:
        return crossing_dials(state)

    def note_figures(self, state: Crossing, study: Study) -> None:
        study_crossing(state, study)

    def save(self, state: Crossing) -> dict[str, Any]:
        return save_crossing(state)

    def load(self, state: Crossing, saved: dict[str, Any]) -> None:
        load_crossing(state, saved)
