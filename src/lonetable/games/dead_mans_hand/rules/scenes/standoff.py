"""The standoff: a short gunfight to learn on, with four models a side. This scene is our own."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.ground import FromEnd, Placement, Rule, off_end
from lonetable.games.dead_mans_hand.rules.pieces import Model
from lonetable.games.dead_mans_hand.rules.roster import Cast
from lonetable.games.dead_mans_hand.rules.scenes.gunfight import Battle
from lonetable.games.dead_mans_hand.rules.scenes.scene import around, spots_of
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.story import Story
from lonetable.games.dead_mans_hand.rules.town.town import CENTRE

OWN_GROUND: Final = 480  # from a side's end
FRONT_LINE: Final = 460  # two such lines are just within a pistol's range of each other
APART: Final = 70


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


STANDOFF: Final = Standoff("standoff", points=12, hand=2, big_nerve=True)
