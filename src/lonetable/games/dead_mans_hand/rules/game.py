"""Dead Man's Hand set out with its gangs and its scene or story."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.core.game import Game
from lonetable.games.dead_mans_hand.house_rules import given_roster, scenes_of
from lonetable.games.dead_mans_hand.rules.decks import new_deck
from lonetable.games.dead_mans_hand.rules.gangs import BAD, GANGS, GOOD
from lonetable.games.dead_mans_hand.rules.pieces import Side
from lonetable.games.dead_mans_hand.rules.roster import Recruit
from lonetable.games.dead_mans_hand.rules.scenes.scene import Scene
from lonetable.games.dead_mans_hand.rules.things import Pack


class DeadMansHand(Game):
    def __init__(self, options: dict[str, Any], pack: Pack) -> None:
        super().__init__(2, has_rivals=True, has_secrets=True)
        self.pack = pack
        self.gangs = [GANGS[options["good"]], GANGS[options["bad"]]]
        self.tricks = [pack.tricks[gang.id] for gang in self.gangs]
        self.scenes: list[Scene] = scenes_of(options)
        self.rosters: list[list[Recruit]] = [given_roster(options, seat, pack) for seat in (GOOD, BAD)]
        self.town: str = options["town"] or ""
        self.any_town = next(iter(pack.towns.values()))
        self.is_quick: bool = options["setup"] == "quick"
        self.by_points: bool = options["victory"] == "points"
        self.bonus_follows: bool = options["bonus"] == "previous"
        self.is_drunk: bool = options["drunk"]
        self.has_herd: bool = options["herd"]
        self.turn_limit: i64 = options["turn_limit"]

    def new_sides(self, scene: Scene) -> list[Side]:
        return [Side(seat, gang, new_deck(scene.half_decks, not scene.is_duel)) for seat, gang in enumerate(self.gangs)]
