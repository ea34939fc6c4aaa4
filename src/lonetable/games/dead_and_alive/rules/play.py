"""Joins the rules into a game that can be played. It is a separate module so that the state imports no rules."""

from __future__ import annotations

from typing import Any

from lonetable.core.adjusting import Dial
from lonetable.core.study import Study
from lonetable.games.dead_and_alive.adjusting import crossing_dials
from lonetable.games.dead_and_alive.rules.abilities import Trigger
from lonetable.games.dead_and_alive.rules.bag import Drop, Use
from lonetable.games.dead_and_alive.rules.explore import EXPLORE, RollBuilding
from lonetable.games.dead_and_alive.rules.fight import Attack
from lonetable.games.dead_and_alive.rules.fire import RollFire
from lonetable.games.dead_and_alive.rules.game import DeadAndAlive
from lonetable.games.dead_and_alive.rules.party import HERO, SEAT
from lonetable.games.dead_and_alive.rules.scouting import SCOUT, RollScouted
from lonetable.games.dead_and_alive.rules.snapshot import load_crossing, save_crossing
from lonetable.games.dead_and_alive.rules.state import Crossing, new_crossing
from lonetable.games.dead_and_alive.rules.study import study_crossing
from lonetable.games.dead_and_alive.rules.things import Pack
from lonetable.games.dead_and_alive.rules.view import show_crossing
from lonetable.games.dead_and_alive.rules.vocabulary import ON_START


class PlayableDeadAndAlive(DeadAndAlive):
    def __init__(self, options: dict[str, Any], pack: Pack) -> None:
        super().__init__(options, pack)
        items = list(pack.items.values())
        self.explore, self.scout = EXPLORE, SCOUT
        self.drops = [Drop(item) for item in items]
        self.uses = [Use(item, HERO) for item in items]
        self.attacks = [Attack(item, from_afar=False) for item in items]
        self.shots = [Attack(item, from_afar=True) for item in items]

    def blank(self) -> Crossing:
        return new_crossing(self)

    def set_up(self, state: Crossing) -> None:
        if state.heard:
            state.tell("start", SEAT, character=self.character.id, lives=state.hero.lives)
        state.push(EXPLORE)
        if self.scouts:
            state.push(SCOUT)
        if self.has_extras:
            state.push(Trigger(ON_START))

    def show(self, state: Crossing, seat: int) -> dict[str, Any]:
        return show_crossing(state)

    def place_of(self, state: Crossing) -> str:
        step = state.step
        if isinstance(step, RollScouted):
            return f"building {step.cell}"
        cell = step.towards() if isinstance(step, RollFire) else state.visit.cell
        return f"{'building' if isinstance(step, RollBuilding) else step.name()} {cell}"

    def dials(self, state: Crossing) -> list[Dial]:
        return crossing_dials(state)

    def note_figures(self, state: Crossing, study: Study) -> None:
        study_crossing(state, study)

    def save(self, state: Crossing) -> dict[str, Any]:
        return save_crossing(state)

    def load(self, state: Crossing, saved: dict[str, Any]) -> None:
        load_crossing(state, saved)
