"""Dead & Alive set out with its house rules."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.core.actions import Action
from lonetable.core.game import Game
from lonetable.core.steps import NOTHING, Step
from lonetable.games.dead_and_alive.rules.city import Visit, cell_at, no_marks
from lonetable.games.dead_and_alive.rules.things import EMPTY, START, SURVIVOR, Contents, Pack


class DeadAndAlive(Game):
    def __init__(self, options: dict[str, Any], pack: Pack) -> None:
        super().__init__(seats=1)
        self.pack = pack
        self.character = pack.characters[options["character"]]
        self.lives: i64 = options["lives"]
        self.size: i64 = options["size"]
        self.bag: i64 = options["bag"]
        self.kill_on: i64 = options["kill_on"]
        self.survivors: bool = options["survivors"]
        self.molotovs: bool = options["molotovs"]
        self.life_cap: bool = options["life_cap"]
        self.safe_exit: bool = options["safe_exit"]
        self.afar_is_safe: bool = options["afar_is_safe"]
        self.loud_guns: bool = options["loud_guns"]

        self.first_visit = Visit(None, cell_at(self.size - 1, self.size - 1), START, None)
        self.no_marks = no_marks(self.size)
        self.first_cross = self.no_marks.plus(self.first_visit.cell)

        # play.py fills these in, since steps and actions need the state, and the state needs this class.
        self.explore: Step = NOTHING  # the choice between fights
        # The commonest actions are made only once. Each list is in the order of `Item.index`.
        self.drops: list[Action] = []
        self.uses: list[Action] = []
        self.attacks: list[Action] = []
        self.shots: list[Action] = []

    def in_play(self, contents: Contents) -> Contents:
        """Return what a row of a building's table gives under these house rules."""
        return EMPTY if contents is SURVIVOR and not self.survivors else contents
