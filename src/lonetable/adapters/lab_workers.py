"""Plays the lab's batches in this machine's processes."""

import sys
from multiprocessing.connection import wait
from time import perf_counter

from lonetable.adapters.worker_pool import Pipe, Worker, once
from lonetable.app.jobs import WorkerLost
from lonetable.common.errors import LonetableError
from lonetable.lab.batches import Batch, Played, play_batch
from lonetable.lab.workers import TICK, InlineWorkers

MOST_JOBS = 61 if sys.platform == "win32" else 256  # Windows can wait on no more pipes at once


class LocalWorkers(InlineWorkers):
    """Plays in this process for `inline_seconds` first, since a small task is over before a worker has started.

    Workers with a `niceness` give way to this process, and nothing is played in it.
    """

    def __init__(self, jobs: int, inline_seconds: float = 0.0, niceness: int = 0) -> None:
        super().__init__()
        self.jobs = jobs
        self.inline_seconds = float("inf") if jobs == 1 and not niceness else inline_seconds
        self.niceness = niceness
        self.started: list[Worker] = []
        self.busy: dict[Pipe, Batch] = {}

    def room(self) -> int:
        return 1 if self.inline_seconds > 0 else self.jobs

    def give(self, batch: Batch) -> None:
        if self.inline_seconds > 0:
            super().give(batch)
            return
        try:
            if not self.started:
                self.start(batch)
            pipe = next(worker.pipe for worker in self.started if worker.pipe not in self.busy)
            pipe.send((once, (play_batch, batch)))
        except (EOFError, OSError):
            raise lost() from None
        self.busy[pipe] = batch

    def start(self, batch: Batch) -> None:
        began = perf_counter()
        for _ in range(self.jobs):
            self.started.append(Worker(self.niceness))
        for worker in self.started:
            worker.pipe.send((once, (load, batch)))
        for worker in self.started:
            answer(worker.pipe)
        self.waited += perf_counter() - began

    def collect(self) -> tuple[Batch, Played] | None:
        if self.given and (done := super().collect()):
            _, (_, seconds) = done
            self.inline_seconds -= seconds
            return done
        try:
            for pipe in wait(list(self.busy), TICK):
                return self.busy.pop(pipe), answer(pipe)
        except (EOFError, OSError):
            raise lost() from None
        return None

    def close(self) -> None:
        for worker in self.started:
            worker.stop()
            worker.pipe.close()


def load(batch: Batch) -> None:
    batch.plan.rules.load()


def answer(pipe: Pipe) -> Played:
    kind, result = pipe.recv()
    if kind == "raise":
        raise result
    pipe.recv()
    played: Played = result
    return played


def lost() -> LonetableError:
    return WorkerLost("lab-worker-lost").worded_by("lonetable.adapters")
