"""Twenty: roll and add, and stop in time."""

from lonetable.kit import Box, Narrator, Number

from .rules import DareOrBank, Score, Steady, Throw, Twenty


class Scorekeeper(Narrator):
    def summary(self, state: Score) -> str:
        return self.words.say("summary", banked=state.banked, goal=state.game.goal)


BOX = Box(
    id="twenty",
    package=__name__,
    game=Twenty,
    steps={"throw": Throw, "dare-or-bank": DareOrBank},  # saved games hold these names, so never change one
    options=lambda pack: [Number("goal", default=20, low=2, high=99)],
    bots={"steady": Steady},
    narrator=Scorekeeper,
)
