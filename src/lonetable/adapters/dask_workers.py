"""Plays batches on a Dask cluster. Dask gives a lost worker's batches to another, and each is collected once."""

import logging
import queue
import re
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from pathlib import Path
from time import perf_counter, sleep
from typing import Any

from lonetable import __version__
from lonetable.common.errors import BadOption, LonetableError
from lonetable.lab.batches import Batch, Played, play_batch
from lonetable.lab.workers import TICK
from lonetable.table.own_bots import described

CONNECT_SECONDS = 4
FIRST_WORKER_SECONDS = 5
NO_WORKER_SECONDS = 120  # in mid-run, for a restarted worker to come back
COUNT_SECONDS = 2
PLAYING = threading.Lock()


def play_alone(batch: Batch, version: str) -> Played:
    """Play one batch at a time. A Dask worker's threads share its games, which cache what they work out."""
    with PLAYING:
        return play_batch(batch, version)


def fault(cause: str, **facts: Any) -> LonetableError:
    return LonetableError(cause, **facts).worded_by("lonetable.adapters")


def version_asker() -> Callable[[], str]:
    """Make a function that reports a worker's version. Being nested, it is sent whole, and runs without Lonetable."""

    def version() -> str:
        try:
            import lonetable
        except ImportError:
            return "none"
        return lonetable.__version__

    return version


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise fault("no-cluster-extra") from None
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # each of its faults is told here in one line
        self.batch_seconds, self.waited, self.address = 0.5, 0.0, address
        self.dask: Any = distributed
        self.done: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self.out: dict[Any, Batch] = {}
        self.uploaded: set[str] = set()
        if not re.fullmatch(r"((tcp|tls)://)?[^/ ]+:[0-9]{1,5}", address):  # or a client might start its own cluster
            raise fault("no-scheduler", address=address)
        try:
            self.client = self.dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, OverflowError, TypeError):
            raise fault("no-scheduler", address=address) from None
        self.threads, self.asked, self.last_had_workers = 0, 0.0, perf_counter()
        try:
            while not self.count_threads(FIRST_WORKER_SECONDS):
                sleep(TICK)
            self.check_versions()
        except BaseException:
            self.close()
            raise

    def check_versions(self) -> None:
        found = self.client.run(version_asker(), on_error="ignore")
        for where, version in {**found, self.address: self.client.run_on_scheduler(version_asker())}.items():
            if version != __version__:
                raise fault("other-version-at", where=where, theirs=version, ours=__version__)

    def count_threads(self, patience: float) -> int:
        try:
            self.threads = sum(self.client.sync(self.client.scheduler.ncores, callback_timeout=30).values())
        except (OSError, AttributeError, RuntimeError):
            raise fault("scheduler-lost", address=self.address) from None
        self.asked = perf_counter()
        if self.threads:
            self.last_had_workers = self.asked
        elif self.asked - self.last_had_workers > patience:
            raise fault("no-workers", address=self.address)
        return self.threads

    def room(self) -> int:
        return 2 * max(1, self.threads)  # one in hand, so that no worker waits for the network

    def give(self, batch: Batch) -> None:
        if self.client.status != "running":
            raise fault("scheduler-lost", address=self.address)
        for bot in batch.plan.own_bots:
            self.upload(bot.module)
        future = self.client.submit(play_alone, batch, __version__, pure=False)
        self.out[future] = batch
        future.add_done_callback(self.done.put)

    def upload(self, module: str) -> None:
        """Send the workers a bot that is one file in this folder. They must have any other installed."""
        file = Path(f"{module}.py")
        if module not in self.uploaded and file.is_file():
            self.uploaded.add(module)
            try:
                self.client.upload_file(str(file))
            except Exception as error:  # the module's own code has run there, and may raise anything
                raise BadOption("own-bot-import", bot=module, error=described(error, module)) from None

    def collect(self) -> tuple[Batch, Played] | None:
        if perf_counter() - self.asked > COUNT_SECONDS:
            self.count_threads(NO_WORKER_SECONDS)
        try:
            future = self.done.get(timeout=TICK)
        except queue.Empty:
            return None
        try:
            played = future.result(timeout=COUNT_SECONDS)
        except TimeoutError:  # its worker was lost after it had finished, so it is being played again
            future.add_done_callback(self.done.put)
            return None
        except (CancelledError, OSError):
            raise fault("scheduler-lost", address=self.address) from None
        except self.dask.KilledWorker:
            raise fault("batch-kills-workers") from None
        return self.out.pop(future), played

    def close(self) -> None:
        self.client.close()
