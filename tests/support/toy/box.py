from lonetable.kit import Bot, Box, Number
from support.toy.rules import STEPS, Ambush


class Eager(Bot):
    """Takes the first thing offered, so it springs its trap as soon as it can."""

    def choose(self, state, rng):
        return state.legal()[0]


BOX = Box(
    id="ambush",
    package="support.toy",
    game=Ambush,
    steps=STEPS,
    options=lambda pack: [Number("rounds", 3, 1, 9)],
    bots={"steady": Eager},
    has_cards=True,
)
