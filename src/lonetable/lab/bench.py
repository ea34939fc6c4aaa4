"""Shares games out among workers. Game N of a seed is one game wherever it is played, so sharing changes nothing."""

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
    """The first so many games of a plan."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.tally = Tally(len(plan.bots))
        self.handed = 0
        self.size = 1  # of a batch. It follows the clock, since a game may take microseconds or minutes
        self.trace: list[tuple[int, list[int]]] = []  # games and wins along the way, for a chart that settles

    @property
    def games(self) -> int:
        return self.tally.games

    def wins(self, seat: int) -> Rate:
        return Rate(self.tally.wins[seat], self.tally.games)


class Bench:
    def __init__(self, workers: Workers) -> None:
        self.workers = workers
        self.started = perf_counter() - workers.waited

    @property
    def seconds(self) -> float:
        """Of play, without the start-up."""
        return perf_counter() - self.started - self.workers.waited

    def play(self, wanted: Mapping[Run, int], abreast: bool = True) -> Iterator[None]:
        """Brings each run to its number of games, abreast or one after another. It yields several times a second."""
        workers, runs, out = self.workers, list(wanted), 0
        while True:
            while out < workers.room() and (behind := [run for run in runs if run.handed < wanted[run]]):
                run = min(behind, key=lambda run: run.handed) if abreast else behind[0]
                left = wanted[run] - run.handed
                count = min(run.size, left if len(behind) > 1 else ceil(left / workers.room()))
                workers.give(Batch(run.plan, run.handed, count, runs.index(run)))
                run.handed += count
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
