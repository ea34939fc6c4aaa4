"""Plays batches on this machine: in this process, or in several others."""

import sys
from multiprocessing.connection import wait
from time import perf_counter
from typing import Protocol

from lonetable.adapters.worker_pool import Pipe, Worker, WorkerLost, once
from lonetable.common.errors import LonetableError
from lonetable.lab.batches import Batch, Played, play_batch

MOST_JOBS = 61 if sys.platform == "win32" else 256  # Windows can wait on no more pipes at once
TICK = 0.2


class Workers(Protocol):
    batch_seconds: float
    waited: float  # seconds spent starting, which are not play

    def room(self) -> int:
        """How many batches may be out at once."""

    def give(self, batch: Batch) -> None: ...

    def collect(self) -> tuple[Batch, Played] | None:
        """One finished batch, or None after a short wait."""

    def close(self) -> None: ...


class LocalWorkers:
    def __init__(self, jobs: int, patience: float = 0.0, niceness: int = 0) -> None:
        """`patience`: seconds to play here before hiring, since a small task is over before a worker has started.

        Polite workers give way to this process, and nothing is played in it.
        """
        self.batch_seconds = 0.1  # short enough for a lively progress bar and an even finish
        self.waited = 0.0
        self.jobs = jobs
        self.patience = float("inf") if jobs == 1 and not niceness else patience
        self.niceness = niceness
        self.hired: list[Worker] = []
        self.busy: dict[Pipe, Batch] = {}
        self.own: Batch | None = None

    def room(self) -> int:
        return 1 if self.patience > 0 else self.jobs

    def give(self, batch: Batch) -> None:
        if self.patience > 0:
            self.own = batch
            return
        try:
            if not self.hired:
                self.hire(batch)
            pipe = next(worker.pipe for worker in self.hired if worker.pipe not in self.busy)
            pipe.send((once, (play_batch, batch)))
        except (EOFError, OSError):
            raise lost() from None
        self.busy[pipe] = batch

    def hire(self, batch: Batch) -> None:
        started = perf_counter()
        for _ in range(self.jobs):
            self.hired.append(Worker(self.niceness))
        for worker in self.hired:
            worker.pipe.send((once, (load, batch)))
        for worker in self.hired:
            answer(worker.pipe)
        self.waited += perf_counter() - started

    def collect(self) -> tuple[Batch, Played] | None:
        if batch := self.own:
            self.own, played = None, play_batch(batch)
            self.patience -= played[1]
            return batch, played
        try:
            for pipe in wait(list(self.busy), TICK):
                return self.busy.pop(pipe), answer(pipe)
        except (EOFError, OSError):
            raise lost() from None
        return None

    def close(self) -> None:
        for worker in self.hired:
            worker.dismiss()
            worker.pipe.close()


def load(batch: Batch) -> None:
    batch.plan.rules.set_out()


def answer(pipe: Pipe) -> Played:
    kind, result = pipe.recv()
    if kind == "raise":
        raise result
    pipe.recv()
    played: Played = result
    return played


def lost() -> LonetableError:
    return WorkerLost("lab-worker-lost").worded_by("lonetable.lab")
