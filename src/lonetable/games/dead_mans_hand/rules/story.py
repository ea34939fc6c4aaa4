"""What carries over from one scene of a story to the next."""

from __future__ import annotations

from typing import Final

from lonetable.core.events import Outcome
from lonetable.games.dead_mans_hand.rules.pieces import NO_WINNER, OUT, Model, Verdict, fewest_wins
from lonetable.games.dead_mans_hand.rules.script import BAD, GOOD, Scene


class Story:
    """The scenes that have ended. It never changes: each scene's end makes a new one."""

    def __init__(self, verdicts: list[Verdict], fallen: list[tuple[int, str]]) -> None:
        self.verdicts = verdicts
        self.fallen = fallen  # seats and roles, of those that a later scene asks after

    def after(self, verdict: Verdict, models: list[Model], scene: Scene) -> Story:
        out = [model for model in models if model.status == OUT]
        fallen = [(int(model.seat), role) for model in out for role in scene.remembered if model.is_a(role)]
        return Story(self.verdicts + [verdict], list(dict.fromkeys(self.fallen + fallen)))

    def outcome(self) -> Outcome:
        """Decide the story by its last scene, or by the scenes won if that was drawn."""
        verdict = self.verdicts[-1]
        if verdict.winner == NO_WINNER and len(self.verdicts) > 1:
            winners = [int(each.winner) for each in self.verdicts]
            verdict = fewest_wins({seat: -winners.count(seat) for seat in (GOOD, BAD)}, "scenes-won")
        return Outcome(() if verdict.winner == NO_WINNER else (int(verdict.winner),), verdict.reason)


UNTOLD: Final = Story([], [])
