"""The job runner in a browser. Its worker can't wait for another, so it is told of each result as it comes."""

import pickle
from collections import deque
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Protocol, TypeVar

from lonetable.app.jobs import Job, JobPending, Queue, WorkerLost
from lonetable.common.errors import LonetableError
from lonetable.lab.batches import Batch, Played, play_batch
from lonetable.lab.workers import Workers

T = TypeVar("T")
LAB_BATCHES = 4  # out at once, so that each of the lab's two workers has its next one waiting


class Pool(Protocol):
    """The page's Web Workers. Each passes its task to `run_task`, and what that yields comes back to `deliver`."""

    def start(self, task: int, queue: str, work: bytes) -> None: ...

    def cancel(self, task: int) -> None: ...


@dataclass(eq=False)
class Task:
    """One function's run in another worker."""

    id: int
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    results: deque[Any] = field(default_factory=deque)
    error: LonetableError | None = None
    is_done: bool = False


class WebJobs:
    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.ids = count(1)
        self.running: dict[int, Task] = {}
        self.calls: list[Task] = []  # those of the request that is being answered, from all its attempts
        self.earlier_calls: Iterator[Task] = iter(())
        self.background: list[Job[Any]] = []
        self.is_waiting = False  # the background job that was last stepped has nothing to go on with

    def submit(
        self, queue: str, function: Callable[..., Any], arguments: tuple[Any, ...], streams: bool = False
    ) -> Task:
        task = Task(next(self.ids), function, arguments)
        self.running[task.id] = task
        self.pool.start(task.id, queue, pickle.dumps((function, arguments, streams)))
        return task

    def begin_attempt(self, calls: list[Task]) -> None:
        self.calls, self.earlier_calls = calls, iter(calls)

    def cancel(self, task: Task) -> None:
        if self.running.pop(task.id, None):
            self.pool.cancel(task.id)

    def deliver(self, task_id: int, result: bytes) -> None:
        if task := self.running.get(task_id):
            is_error, value = pickle.loads(result)
            if is_error:
                task.error = value
            else:
                task.results.append(value)
            self.advance()

    def finish(self, task_id: int, is_lost: bool) -> None:
        if task := self.running.pop(task_id, None):
            task.is_done = True
            if is_lost:
                task.error = WorkerLost("worker-lost")
            self.advance()

    def advance(self) -> None:
        for job in self.background:
            job.poll()
        self.background = [job for job in self.background if job.is_running]

    def call(self, queue: Queue, function: Callable[..., T], *arguments: Any) -> T:
        """Return the result that an earlier attempt at this request asked for. Else start the task, and give up."""
        task = next(self.earlier_calls, None)
        if task is None:
            self.calls.append(self.submit(queue, function, arguments))
            raise JobPending
        if (task.function, task.arguments) != (function, arguments):
            return function(*arguments)  # each attempt at a new game has other dice, so waiting again might never end
        if task.error:
            raise task.error
        result: T = task.results[0]
        return result

    def stream(self, queue: Queue, function: Callable[..., Iterator[T]], *arguments: Any) -> Generator[T, None, None]:
        """Yield the results. While there is no new one, the latest is yielded again, and at first None."""
        task, latest = self.submit(queue, function, arguments, streams=True), None
        try:
            while task.results or not task.is_done:
                self.is_waiting = not task.results
                latest = task.results.popleft() if task.results else latest
                yield latest  # type: ignore[misc]
        finally:
            self.cancel(task)
        if task.error:
            raise task.error

    def start(self, work: Generator[T, None, None]) -> Job[T]:
        job = WebJob(work, self)
        self.background.append(job)
        job.poll()
        return job

    def lab_workers(self) -> Workers:
        return WebLabWorkers(self)


class WebJob(Job[T]):
    def __init__(self, work: Generator[T, None, None], jobs: WebJobs) -> None:
        super().__init__(work)
        self.jobs = jobs

    def poll(self) -> None:
        """Go on as far as the results that have come allow."""
        self.jobs.is_waiting = False
        while self.is_running and not self.jobs.is_waiting:
            self.step()


class WebLabWorkers:
    def __init__(self, jobs: WebJobs) -> None:
        self.jobs = jobs
        self.batch_seconds = 0.25
        self.waited = 0.0
        self.tasks: list[Task] = []

    def room(self) -> int:
        return LAB_BATCHES

    def give(self, batch: Batch) -> None:
        self.tasks.append(self.jobs.submit("lab", play_batch, (batch,)))

    def collect(self) -> tuple[Batch, Played] | None:
        task = next((task for task in self.tasks if task.is_done), None)
        if task is None:
            self.jobs.is_waiting = True
            return None
        self.tasks.remove(task)
        if task.error:
            raise task.error
        return task.arguments[0], task.results[0]

    def close(self) -> None:
        for task in self.tasks:
            self.jobs.cancel(task)


def run_task(work: bytes) -> Iterator[bytes]:
    """Run a task in a job's worker, and yield each result, or its error."""
    try:
        function, arguments, streams = pickle.loads(work)
        for result in function(*arguments) if streams else [function(*arguments)]:
            yield pickle.dumps((False, result))
    except LonetableError as error:
        yield pickle.dumps((True, error))
