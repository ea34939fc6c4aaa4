"""Joins the rules into a game that can be played. It stands apart so that states and pieces import no rules."""

from __future__ import annotations

from typing import Any, cast

from mypy_extensions import i64

from lonetable.core.adjusting import Dial
from lonetable.core.state import State
from lonetable.core.steps import Step
from lonetable.core.study import Study
from lonetable.games.dungeon.adjusting import delve_dials
from lonetable.games.dungeon.rules.aftermath import settle_aftermath
from lonetable.games.dungeon.rules.encounters import DrawPeril, RollPeril
from lonetable.games.dungeon.rules.forks import ReachFork
from lonetable.games.dungeon.rules.game import Dungeon
from lonetable.games.dungeon.rules.opening import set_out
from lonetable.games.dungeon.rules.snapshot import load_delve, save_delve
from lonetable.games.dungeon.rules.state import Delve, blank_delve
from lonetable.games.dungeon.rules.study import study_delve
from lonetable.games.dungeon.rules.turn import CARRY_ON
from lonetable.games.dungeon.rules.view import show_delve


class PlayableDungeon(Dungeon):
    def blank(self) -> Delve:
        return blank_delve(self)

    def set_up(self, state: Delve) -> None:
        set_out(state)

    def settle_aftermath(self, state: State) -> None:
        settle_aftermath(cast(Delve, state))

    def fork_step(self, seat: i64, fork: i64) -> Step:
        return ReachFork(seat, fork)

    def carry_on(self) -> Step:
        return CARRY_ON

    def show(self, state: Delve, seat: int) -> dict[str, Any]:
        return show_delve(state)

    def place_of(self, state: Delve) -> str:
        step = state.step
        if isinstance(step, RollPeril | DrawPeril):
            return f"{step.name()} {state.location(state.hero().place).id}"
        return f"{step.name()} {step.seat}"

    def dials(self, state: Delve) -> list[Dial]:
        return delve_dials(state)

    def note_figures(self, state: Delve, study: Study) -> None:
        study_delve(state, study)

    def save(self, state: Delve) -> dict[str, Any]:
        return save_delve(state)

    def load(self, state: Delve, saved: dict[str, Any]) -> None:
        load_delve(state, saved)
