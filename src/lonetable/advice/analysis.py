"""Analyses a played game: the chance to win at each step, and what each decision cost."""

from collections.abc import Iterator
from dataclasses import dataclass
from time import perf_counter

from lonetable.bots.thinker import Budget, Thinker, Weighed
from lonetable.core.rng import Rng
from lonetable.core.state import State
from lonetable.table.table import Table

MOST_POINTS = 600
SECONDS = 14.0
FIRST_PASS = 0.7  # the first pass's share of the time; a second pass re-rates the costliest decisions
SECOND_PASS_DECISIONS = 8
SECOND_PASS_DEPTH = 6
LEAST_SECONDS = 0.01


@dataclass
class Decision:
    steps: int  # how many were made before it
    state: State
    action: str
    drop: float = 0.0  # how far the chance to win fell by the next decision
    best: Weighed | None = None
    made: Weighed | None = None

    @property
    def cost(self) -> float:
        """The chance to win that it lost. A gap within the margin is 0: the best of noisy trials looks too good."""
        if self.best is None or self.made is None:
            return 0.0
        gap = self.best.chance - self.made.chance
        return gap if gap > self.made.gap_margin else 0.0


class Analysis:
    def __init__(self, table: Table, seat: int, adviser: Thinker) -> None:
        self.table = table
        self.seat = seat
        self.adviser = adviser
        self.chart: dict[int, float] = {}  # by the steps made
        self.decisions: list[Decision] = []
        self.is_exact = True

    def run(self, seconds: float = SECONDS) -> Iterator[float]:
        """Chart the game and rate its decisions, yielding the share that is done."""
        started = perf_counter()
        self.draw_chart()
        # The biggest drops come first, in case time runs out.
        by_drop = sorted(self.decisions, key=lambda decision: -decision.drop)
        for share in self.rate_decisions(by_drop, started + FIRST_PASS * seconds, 1):
            yield FIRST_PASS * share
        sampled = [each for each in self.costliest() if each.made and each.made.gap_margin]
        for share in self.rate_decisions(sampled[:SECOND_PASS_DECISIONS], started + seconds, SECOND_PASS_DEPTH):
            yield FIRST_PASS + (1 - FIRST_PASS) * share

    def costliest(self) -> list[Decision]:
        return sorted((each for each in self.decisions if each.cost > 0), key=lambda decision: -decision.cost)

    def draw_chart(self) -> None:
        """Replay the game, noting the chances to win and collecting the seat's decisions."""
        table, entries = self.table, self.table.record.entries
        stride = max(1, -(-(table.steps - table.record.first) // MOST_POINTS))
        corrected = set(self.steps_corrected())
        for steps, state in table.states(0, table.steps):
            entry = entries[steps] if steps < table.steps else None
            if entry and entry.seat == self.seat and not (entry.chance or entry.forced or entry.is_correction):
                is_known = entry.action not in [action.text() for action in state.step.by_hand(state)]
                self.decisions += [Decision(steps, state.copy(), entry.action)] if is_known else []
            is_by_hand = steps in corrected or steps - 1 in corrected
            if entry is None or is_by_hand or (steps - table.record.first) % stride == 0:
                self.chart[steps] = self.chance(state)
        before = {steps: self.chart[steps - (steps - table.record.first) % stride] for steps in self.steps_decided()}
        ends = [*list(before.values())[1:], self.chart[table.steps]]
        for decision, end in zip(self.decisions, ends, strict=False):
            decision.drop = before[decision.steps] - end

    def steps_corrected(self) -> list[int]:
        record = self.table.record
        return [steps for steps in range(record.first, self.table.steps) if record.entries[steps].is_correction]

    def by_hand(self) -> float:
        """Sum what corrections did to the chance, which is neither luck nor skill."""
        return sum(self.chart[steps + 1] - self.chart[steps] for steps in self.steps_corrected())

    def steps_decided(self) -> list[int]:
        return [decision.steps for decision in self.decisions]

    def chance(self, state: State) -> float:
        if state.outcome is None:
            self.is_exact = self.is_exact and self.adviser.is_exact(state)
            if self.table.game.has_secrets:
                state = state.copy()
                state.redeal(self.seat, Rng(0))
        return self.adviser.chance(state, self.seat)

    def rate_decisions(self, decisions: list[Decision], deadline: float, depth: int) -> Iterator[float]:
        """Rate decisions until the deadline, at `depth` times the usual budget. Yield the share that is done."""
        started = perf_counter()
        for done, decision in enumerate(decisions):
            left = deadline - perf_counter()
            if left <= 0:
                return
            action = decision.state.read(decision.action)
            budget = Budget(depth * self.adviser.steps, max(LEAST_SECONDS, left / (len(decisions) - done)))
            weighed = self.adviser.weigh(decision.state, Rng(depth, decision.steps), budget, action)
            decision.best = weighed[0]
            decision.made = next(each for each in weighed if each.action.text() == action.text())
            yield min(1.0, max((done + 1) / len(decisions), (perf_counter() - started) / (deadline - started)))
