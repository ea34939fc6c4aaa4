"""Dead & Alive set out with its house rules."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.core.game import Game
from lonetable.games.dead_and_alive.rules.bag import Drop, Use
from lonetable.games.dead_and_alive.rules.city import Visit, cell_at, no_marks
from lonetable.games.dead_and_alive.rules.fight import Attack
from lonetable.games.dead_and_alive.rules.party import HERO
from lonetable.games.dead_and_alive.rules.things import START, Pack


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

        # The commonest actions are made once, by item.
        items = list(pack.items.values())
        self.drops = [Drop(item) for item in items]
        self.uses = [Use(item, HERO) for item in items]
        self.attacks = [Attack(item, from_afar=False) for item in items]
        self.shots = [Attack(item, from_afar=True) for item in items]
