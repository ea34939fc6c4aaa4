"""Twenty: roll and add, and stop in time."""

from lonetable.core.options import Number
from lonetable.games.box import Box

from .rules import Steady, Twenty

BOX = Box(
    id="twenty",
    package=__name__,
    game=Twenty,
    options=lambda pack: [Number("goal", 20, 2, 99)],
    bots={"steady": Steady},
)
