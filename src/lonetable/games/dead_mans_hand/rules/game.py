"""Dead Man's Hand with its options, gangs and pack. `play.py` adds the scenes and the rules."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.core.game import Game
from lonetable.core.steps import Step
from lonetable.games.dead_mans_hand.rules.gangs import GANGS
from lonetable.games.dead_mans_hand.rules.roster import Recruit
from lonetable.games.dead_mans_hand.rules.things import Pack


class DeadMansHand(Game):
    def __init__(self, options: dict[str, Any], pack: Pack, rosters: list[list[Recruit]]) -> None:
        super().__init__(2, has_rivals=True, has_secrets=True)
        self.pack = pack
        self.gangs = [GANGS[options["good"]], GANGS[options["bad"]]]
        self.tricks = [pack.tricks[gang.id] for gang in self.gangs]
        self.rosters = rosters  # by seat; an empty one is chosen in play
        self.town: str = options["town"] or ""
        self.any_town = next(iter(pack.towns.values()))
        self.is_quick: bool = options["setup"] == "quick"
        self.by_points: bool = options["victory"] == "points"
        self.bonus_follows: bool = options["bonus"] == "previous"
        self.is_drunk: bool = options["drunk"]
        self.has_herd: bool = options["herd"]
        self.solid_obstacles: bool = options["solid_obstacles"]
        self.turn_limit: i64 = options["turn_limit"]

    # What the state needs of the rules, which it may not import.

    def intermission(self) -> list[Step]:
        """Return the stack of steps that leads to a story's next scene, with the first step last."""
        raise NotImplementedError

    def handle_short_deck(self, state: Any) -> bool:
        """Reshuffle or end the scene if the next step draws from a deck that has run out. Say whether it did."""
        raise NotImplementedError
