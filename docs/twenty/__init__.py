"""Twenty: roll and add, and stop in time."""

from lonetable.kit.box import Box
from lonetable.kit.options import Number

from .rules import DareOrBank, Steady, Throw, Twenty

BOX = Box(
    id="twenty",
    package=__name__,
    game=Twenty,
    steps={"throw": Throw, "dare-or-bank": DareOrBank},
    options=lambda pack: [Number("goal", 20, 2, 99)],
    bots={"steady": Steady},
)
