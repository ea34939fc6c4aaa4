"""Goes through a game with the adviser: the chance to win at each step, and what each decision cost."""

from collections.abc import Iterator
from dataclasses import dataclass
from time import perf_counter

from lonetable.bots.thinker import Effort, Thinker, Weighed
from lonetable.core.rng import Rng
from lonetable.core.state import State
from lonetable.table.table import Table

MOST_POINTS = 600
SECONDS = 14.0
FIRST_LOOK = 0.7  # of the time; the rest is for a second look at the costliest
SECOND_LOOKS = 8
DEEPER = 6
LEAST_SECONDS = 0.01


@dataclass
class Decision:
    steps: int  # made before it
    state: State
    action: str
    drop: float = 0.0  # of the chart, by the next decision
    best: Weighed | None = None
    made: Weighed | None = None

    @property
    def cost(self) -> float:
        """A gap within its margin is no cost: the best of many noisy trials always looks better than it is."""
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
        """Yields the share that is done."""
        started = perf_counter()
        self.draw_chart()
        # If time runs short, the decisions after which things went worst have had their look.
        suspects = sorted(self.decisions, key=lambda decision: -decision.drop)
        for share in self.look(suspects, started + FIRST_LOOK * seconds, 1):
            yield FIRST_LOOK * share
        sampled = [each for each in self.costliest() if each.made and each.made.gap_margin]
        for share in self.look(sampled[:SECOND_LOOKS], started + seconds, DEEPER):
            yield FIRST_LOOK + (1 - FIRST_LOOK) * share

    def costliest(self) -> list[Decision]:
        return sorted((each for each in self.decisions if each.cost > 0), key=lambda decision: -decision.cost)

    def draw_chart(self) -> None:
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
        """What corrections did to the chance. That is neither luck nor play."""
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

    def look(self, decisions: list[Decision], deadline: float, depth: int) -> Iterator[float]:
        started = perf_counter()
        for done, decision in enumerate(decisions):
            left = deadline - perf_counter()
            if left <= 0:
                return
            action = decision.state.read(decision.action)
            effort = Effort(depth * self.adviser.steps, max(LEAST_SECONDS, left / (len(decisions) - done)))
            weighed = self.adviser.weigh(decision.state, Rng(depth, decision.steps), effort, action)
            decision.best = weighed[0]
            decision.made = next(each for each in weighed if each.action.text() == action.text())
            yield min(1.0, max((done + 1) / len(decisions), (perf_counter() - started) / (deadline - started)))
