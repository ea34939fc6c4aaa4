"""Hands batches of games to workers. Game N of a seed is the same wherever it is played, so results repeat."""

from collections.abc import Iterator, Mapping
from math import ceil
from time import perf_counter

from lonetable.bots.playout import Tally
from lonetable.common.intervals import Rate
from lonetable.lab.batches import Batch, Plan
from lonetable.lab.workers import Workers

FASTEST_GROWTH = 4
TRACE_GROWTH = 1.08


class Run:
    """The games played so far by one plan."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.tally = Tally(len(plan.bots))
        self.dispatched = 0
        self.size = 1  # of a batch; it adapts to the speed, since a game may take microseconds or minutes
        self.trace: list[tuple[int, list[int]]] = []  # games and wins along the way, for the chart of convergence

    @property
    def games(self) -> int:
        return self.tally.games

    def wins(self, seat: int) -> Rate:
        return Rate(self.tally.wins[seat], self.tally.games)


class Dispatcher:
    def __init__(self, workers: Workers) -> None:
        self.workers = workers
        self.started = perf_counter() - workers.waited

    @property
    def seconds(self) -> float:
        """The time spent playing, without the workers' start-up."""
        return perf_counter() - self.started - self.workers.waited

    def play(self, wanted: Mapping[Run, int], interleaved: bool = True) -> Iterator[None]:
        """Play each run up to its number of games, in step or one after another. Yield several times a second."""
        workers, runs, out = self.workers, list(wanted), 0
        while True:
            while out < workers.room() and (behind := [run for run in runs if run.dispatched < wanted[run]]):
                run = min(behind, key=lambda run: run.dispatched) if interleaved else behind[0]
                left = wanted[run] - run.dispatched
                count = min(run.size, left if len(behind) > 1 else ceil(left / workers.room()))
                workers.give(Batch(run.plan, run.dispatched, count, runs.index(run)))
                run.dispatched += count
                out += 1
            if not out:
                return
            if done := workers.collect():
                batch, (counts, seconds) = done
                run, out = runs[batch.run], out - 1
                run.tally.add(counts)
                pace = max(seconds, 1e-9) / batch.count
                run.size = max(1, min(FASTEST_GROWTH * run.size, int(workers.batch_seconds / pace)))
                if not run.trace or run.games >= TRACE_GROWTH * run.trace[-1][0]:
                    run.trace.append((run.games, run.tally.wins))
            yield
