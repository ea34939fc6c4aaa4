"""What the application needs of a job runner, and a runner that needs no thread or process."""

from collections.abc import Callable, Generator, Hashable, Iterator
from time import monotonic
from typing import Any, Generic, Literal, Protocol, TypeVar

from lonetable.common.errors import LonetableError
from lonetable.lab.workers import InlineWorkers, Workers

T = TypeVar("T")
# Work in one queue never waits for work in another, so that no move waits for a review.
Queue = Literal["moves", "reviews", "tables", "estimates", "packs"]
SLICE_SECONDS = 0.1


class WorkerLost(LonetableError):
    """A worker ended before it answered."""


class JobPending(Exception):
    """Raised by a runner that can't wait. The front end runs the use case again once the job has its result."""


class Job(Generic[T]):
    """Long work that is started and then polled. This one advances only while it is being polled."""

    def __init__(self, work: Generator[T, None, None]) -> None:
        self.work = work
        self.latest: T | None = None
        self.error: Exception | None = None
        self.is_running = True
        self.is_cancelled = False

    def step(self) -> None:
        """Take the work's next result, or end it."""
        try:
            if self.is_cancelled:
                self.work.close()
            self.latest = next(self.work)
        except StopIteration:
            self.is_running = False
        except Exception as error:  # whoever polls raises or reports it
            self.error, self.is_running = error, False

    def poll(self) -> None:
        deadline = monotonic() + SLICE_SECONDS
        while self.is_running and monotonic() < deadline:
            self.step()

    def stop(self) -> None:
        """Cancel the work, and wait for it to end."""
        self.is_cancelled = True
        self.step()


class Jobs(Protocol):
    """Runs slow work. A function that is handed to it must pickle, with its arguments and its results."""

    def call(self, queue: Queue, function: Callable[..., T], *arguments: Any) -> T:
        """Run a function, and wait for its result, or raise JobPending."""

    def stream(self, queue: Queue, function: Callable[..., Iterator[T]], *arguments: Any) -> Generator[T, None, None]:
        """Run a generator function, and yield its results. Closing the stream ends it."""

    def start(self, work: Generator[T, None, None]) -> Job[T]:
        """Go through a generator in the background, in this process."""

    def lab_workers(self) -> Workers:
        """Provide workers for one experiment. The caller closes them."""


class InlineJobs:
    """Runs everything in the caller's thread."""

    def call(self, queue: Queue, function: Callable[..., T], *arguments: Any) -> T:
        return function(*arguments)

    def stream(self, queue: Queue, function: Callable[..., Iterator[T]], *arguments: Any) -> Generator[T, None, None]:
        yield from function(*arguments)

    def start(self, work: Generator[T, None, None]) -> Job[T]:
        return Job(work)

    def lab_workers(self) -> Workers:
        return InlineWorkers()


class RecentJobs(Generic[T]):
    """Keeps the newest few jobs with their results, and cancels any older one."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.jobs: dict[Hashable, Job[T]] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self.jobs

    def add(self, key: Hashable, job: Job[T]) -> None:
        self.jobs[key] = job
        for oldest in list(self.jobs)[: -self.most]:
            if dropped := self.jobs.pop(oldest, None):
                dropped.is_cancelled = True

    def poll(self, key: Hashable) -> T | None:
        """Return the job's latest result. A failure is raised once, so that asking again starts afresh."""
        job = self.jobs.get(key)
        if job is None:
            raise LonetableError("job-gone")
        job.poll()
        if job.error:
            self.jobs.pop(key, None)
            raise job.error
        return job.latest
