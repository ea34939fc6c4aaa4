"""A deal: rolls and draws that are fixed beforehand, so that everyone who plays it meets the same luck.

Each place that a game names, such as one building, has its own run of results. So what a player finds there does not
depend on what they did elsewhere. Bots and hints work on the state, which holds nothing of the deal.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lonetable.core.actions import Action
from lonetable.core.rng import seed_from


@dataclass(frozen=True)
class Deal:
    key: str  # all that is not in `fixed` follows from it
    date: str = ""  # of a daily deal
    fixed: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by place, the results of an earlier game
    to_beat: int | None = None  # the score of whoever sent it

    def result(self, place: str, earlier: int, results: Sequence[tuple[Action, int]]) -> Action:
        """Pick the result that comes at a place after so many earlier ones there.

        Each result holds as many tickets as its weight, and the highest ticket wins. So the odds are true, and a card
        that is missing from one player's deck changes the draw only if it would have won.
        """
        wanted = self.fixed.get(place, ())[earlier : earlier + 1]
        texts = [(action.text(), action, weight) for action, weight in results]
        tickets = (
            (text in wanted, seed_from(self.key, place, earlier, text, ticket), action)
            for text, action, weight in texts
            for ticket in range(weight)
        )
        return max(tickets, key=lambda ticket: ticket[:2])[2]
