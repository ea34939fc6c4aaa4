"""What carries over from one scene of a story to the next."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.core.events import Outcome
from lonetable.games.dead_mans_hand.rules.gangs import BAD, GOOD
from lonetable.games.dead_mans_hand.rules.pieces import NO_WINNER, OUT, Model, Verdict, fewer_wins


class Story:
    """The scenes that have ended. It never changes: each scene's end makes a new one."""

    def __init__(self, verdicts: list[Verdict], lost_duellists: list[int], stranger_fell: bool) -> None:
        self.verdicts = verdicts
        self.lost_duellists = lost_duellists  # seats
        self.stranger_fell = stranger_fell

    def after(self, verdict: Verdict, models: list[Model], was_duel: bool) -> Story:
        fallen = [model for model in models if model.status == OUT]
        duellists = [int(model.seat) for model in fallen] if was_duel else self.lost_duellists
        stranger_fell = self.stranger_fell or any(model.role == "stranger" for model in fallen)
        return Story(self.verdicts + [verdict], duellists, stranger_fell)

    def extra_cards(self, seat: i64, bonus_follows: bool) -> int:
        """Count a side's bonus cards: one for winning the first scene, or with `bonus=previous` the last."""
        return 1 if self.verdicts and self.verdicts[-1 if bonus_follows else 0].winner == seat else 0

    def outcome(self) -> Outcome:
        """Decide the story by its last scene, or by the scenes won if that was drawn."""
        verdict = self.verdicts[-1]
        if verdict.winner == NO_WINNER and len(self.verdicts) > 1:
            winners = [int(each.winner) for each in self.verdicts]
            verdict = fewer_wins(winners.count(BAD), winners.count(GOOD), "scenes-won")
        return Outcome(() if verdict.winner == NO_WINNER else (int(verdict.winner),), verdict.reason)


UNTOLD: Final = Story([], [], False)
