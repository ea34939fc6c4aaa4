"""The standoff: a short gunfight to learn on, with four models a side. This scene is our own.

It brings the rules in by degrees: the good side's first question is a shot of its own, and the hands come a turn late.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.events import NOBODY
from lonetable.games.dead_mans_hand.rules.decks import DrawToHand
from lonetable.games.dead_mans_hand.rules.gangs import BAD, GOOD
from lonetable.games.dead_mans_hand.rules.ground import FromEnd, Placement, Rule, off_end
from lonetable.games.dead_mans_hand.rules.pieces import Model
from lonetable.games.dead_mans_hand.rules.roster import Cast
from lonetable.games.dead_mans_hand.rules.scenes.gunfight import Battle
from lonetable.games.dead_mans_hand.rules.scenes.scene import around, spots_of
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.story import Story
from lonetable.games.dead_mans_hand.rules.things import ACE
from lonetable.games.dead_mans_hand.rules.town.town import CENTRE

OWN_GROUND: Final = 480  # from a side's end
FRONT_LINE: Final = 460  # two such lines are just within a pistol's range of each other
APART: Final = 70
LATE_HANDS: Final[tuple[int, ...]] = (2, 3)  # by seat; the bad side's third card makes up for the first shot


class Standoff(Battle):
    def cast(self, story: Story, seat: i64) -> Cast:
        cast = Cast(self.points, gunhand=False)
        cast.most = 4
        return cast

    def placement(self, state: Showdown, model: Model) -> Placement:
        """Suggest three abreast, and the fourth behind them."""
        end, placed = state.end_of(model.seat), len(spots_of(state, model.seat))
        rules: list[Rule] = [FromEnd("own-end", end, OWN_GROUND)]
        spot = off_end(end, CENTRE.x + APART * (0, -1, 1)[placed % 3], FRONT_LINE - APART * (placed // 3))
        return Placement(model, rules, around(spot, APART))

    def start_turn(self, state: Showdown) -> None:
        for seat in (BAD, GOOD):
            for _ in range(LATE_HANDS[seat] if state.round == 2 else 0):
                state.push(DrawToHand(seat))

    def after_initiative(self, state: Showdown) -> None:
        for model in state.models:
            if state.round == 1 and model.recruit.is_boss:
                model.initiative = ACE + (2 if model.seat == GOOD else 1)
        if state.round == 1 and state.heard:
            state.tell("bosses-first", NOBODY)


STANDOFF: Final = Standoff("standoff", points=12, hand=0, big_nerve=True)
