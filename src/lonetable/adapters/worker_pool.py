"""Worker processes for long work. Compiled code never frees the interpreter, so a thread would stall the rest."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from typing import Any, TypeVar

from lonetable.app.jobs import WorkerLost
from lonetable.common.errors import LonetableError

T = TypeVar("T")
Pipe = Any  # its class differs between Windows and the rest
POLITE = 5
IDLE = 19  # only when nothing else wants the core


class Worker:
    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")  # the same on every system, and safe beside threads
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=work, args=(theirs, niceness), daemon=True)
        with interrupts_held():
            self.process.start()
        theirs.close()

    def stop(self) -> None:
        self.process.terminate()
        self.process.join()


class WorkerPool:
    """Starts workers as they are needed. They end with this process, however it ends. Threads may share a pool."""

    def __init__(self, size: int, niceness: int = 0) -> None:
        self.slots = threading.Semaphore(size)
        self.niceness = niceness  # how far its workers give way to this process
        self.lock = threading.Lock()
        self.idle: list[Worker] = []
        self.started: set[Worker] = set()

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """Run a function in a worker. It must pickle, with its arguments and its result."""
        result: T
        (result,) = self.stream(once, function, *arguments)
        return result

    def stream(self, function: Callable[..., Iterator[T]], *arguments: Any) -> Generator[T, None, None]:
        """Yield what a generator yields in a worker. Closing this early ends the worker."""
        with self.slots, self.worker() as pipe:
            pipe.send((function, arguments))
            while (message := pipe.recv())[0] == "yield":
                yield message[1]
        if message[0] == "raise":
            raise message[1]

    @contextmanager
    def worker(self) -> Iterator[Pipe]:
        with self.lock:
            self.idle = [worker for worker in self.idle if worker.process.is_alive()]
            worker = self.idle.pop() if self.idle else Worker(self.niceness)
            self.started.add(worker)
        try:
            yield worker.pipe
        except BaseException as error:
            with self.lock:
                self.started.discard(worker)
                worker.stop()
            if isinstance(error, EOFError | OSError):
                raise WorkerLost("worker-lost") from None
            raise
        with self.lock:
            self.idle.append(worker)

    def stop(self) -> None:
        """End every worker. Calls under way raise WorkerLost."""
        with self.lock:
            for worker in self.started:
                worker.stop()
            self.idle, self.started = [], set()


def once(function: Callable[..., T], *arguments: Any) -> Iterator[T]:
    yield function(*arguments)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Block Ctrl-C meanwhile. A worker inherits the block, so it prints no traceback while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # started later, it would lift the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def end_with_parent() -> None:
    """Have this process end when its parent does, even in the middle of its work."""
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(1)

    if sys.platform == "linux":  # compiled code lets no thread run, but SIGIO ends a process unaided
        import fcntl

        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, fcntl.fcntl(parent.sentinel, fcntl.F_GETFL) | os.O_ASYNC)
    threading.Thread(target=watch, daemon=True).start()


def work(pipe: Pipe, niceness: int) -> None:
    end_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    if niceness == IDLE and sys.platform == "linux":
        with suppress(OSError):  # Linux counts a core as taken even by the nicest process, and crowds others elsewhere
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    with suppress(EOFError, ConnectionError):  # the parent is gone
        while True:
            function, arguments = pipe.recv()
            try:
                for result in function(*arguments):
                    pipe.send(("yield", result))
            except LonetableError as error:
                pipe.send(("raise", error))
            else:
                pipe.send(("return", None))
