"""Dead Man's Hand with its options, gangs and pack. `play.py` adds the scenes and the rules."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from lonetable.core.game import Game
from lonetable.games.dead_mans_hand.rules.gangs import Gang
from lonetable.games.dead_mans_hand.rules.roster import Recruit
from lonetable.games.dead_mans_hand.rules.script import Plot
from lonetable.games.dead_mans_hand.rules.things import ACE, JOKER, Pack


class DeadMansHand(Game):
    def __init__(self, options: dict[str, Any], pack: Pack, gangs: list[Gang], plot: Plot) -> None:
        super().__init__(len(gangs), has_rivals=True, has_secrets=True)
        self.pack = pack
        self.gangs = gangs
        self.plot = plot
        self.scenes = plot.scenes
        self.tricks = [pack.tricks[gang.id] for gang in gangs]
        self.rosters: list[list[Recruit]] = [[] for _ in gangs]  # by seat; an empty one is chosen in play
        self.points: i64 = options["points"] or 0  # 0 leaves each scene its own
        self.town: str = options["town"] or ""
        self.any_town = next(iter(pack.towns.values()))
        self.is_quick: bool = options["setup"] == "quick"
        self.edge: i64 = options["edge"]
        self.by_points: bool = options["victory"] == "points"
        self.bonus_follows: bool = options["bonus"] == "previous"
        self.is_drunk: bool = options["drunk"]
        self.has_herd: bool = options["herd"]
        self.solid_obstacles: bool = options["solid_obstacles"]
        self.turn_limit: i64 = options["turn_limit"]
        self.joker_first: bool = options["joker_first"]
        self.reshuffles: bool = options["reshuffle"]

    def haste(self, card: i64) -> i64:
        """Rank an initiative card: the higher, the sooner. A rule may put a model above any card."""
        if card == JOKER and self.joker_first:
            return ACE + 1
        return card + 1 if card > ACE else card

    # What the state needs of the rules, which it may not import.

    def lead_on(self, state: Any) -> None:
        """Push the steps that lead to a story's next scene."""
        raise NotImplementedError

    def handle_short_deck(self, state: Any) -> bool:
        """Reshuffle or end the scene if the next step draws from a deck that has run out. Say whether it did."""
        raise NotImplementedError
