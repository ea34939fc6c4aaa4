"""The job runner on a computer: worker processes for the work, and a thread to watch each background job."""

import threading
from collections.abc import Callable, Collection, Generator, Iterator
from typing import Any, TypeVar

from lonetable.adapters.lab_workers import MOST_JOBS, LocalWorkers
from lonetable.adapters.worker_pool import POLITE, WorkerPool, cores
from lonetable.app.jobs import Job, Queue
from lonetable.lab.workers import Workers

T = TypeVar("T")
STOPPING_SECONDS = 10


class ThreadJob(Job[T]):
    def __init__(self, work: Generator[T, None, None]) -> None:
        super().__init__(work)
        self.thread = threading.Thread(target=self.run, daemon=True)
        self.thread.start()

    def run(self) -> None:
        while self.is_running:
            self.step()

    def poll(self) -> None:
        """Do nothing, since the thread advances the work."""

    def stop(self) -> None:
        self.is_cancelled = True
        self.thread.join(STOPPING_SECONDS)


class ProcessJobs:
    """Runs each queue in workers of its own, but for those named in `inline`."""

    def __init__(self, lab_niceness: int = POLITE, inline: Collection[Queue] = ()) -> None:
        sizes: dict[Queue, int] = {"moves": min(cores(), 4) + 1, "reviews": 2, "tables": 1, "estimates": 1, "packs": 2}
        self.pools = {queue: WorkerPool(size, POLITE) for queue, size in sizes.items() if queue not in inline}
        self.lab_niceness = lab_niceness

    def call(self, queue: Queue, function: Callable[..., T], *arguments: Any) -> T:
        return self.pools[queue].call(function, *arguments) if queue in self.pools else function(*arguments)

    def stream(self, queue: Queue, function: Callable[..., Iterator[T]], *arguments: Any) -> Generator[T, None, None]:
        if queue not in self.pools:
            yield from function(*arguments)
            return
        yield from self.pools[queue].stream(function, *arguments)
        if queue == "tables":  # the worker would keep the memory that the table took to build
            self.pools[queue].stop()

    def start(self, work: Generator[T, None, None]) -> Job[T]:
        return ThreadJob(work)

    def lab_workers(self) -> Workers:
        return LocalWorkers(min(cores(), MOST_JOBS), niceness=self.lab_niceness)

    def close(self) -> None:
        for pool in self.pools.values():
            pool.stop()
