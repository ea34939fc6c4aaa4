"""Long work that the page starts and then polls, such as a review."""

import threading
from collections.abc import Callable, Generator, Hashable
from contextlib import closing
from typing import Generic, TypeVar

from lonetable.common.errors import LonetableError

T = TypeVar("T")


class Errand(Generic[T]):
    def __init__(self, work: Callable[[], Generator[T, None, None]]) -> None:
        self.latest: T | None = None
        self.error: Exception | None = None
        self.is_cancelled = False
        self.thread = threading.Thread(target=self.run, args=(work,), daemon=True)
        self.thread.start()

    def run(self, work: Callable[[], Generator[T, None, None]]) -> None:
        try:
            with closing(work()) as results:
                for self.latest in results:
                    if self.is_cancelled:
                        return
        except Exception as error:  # the next poll raises it
            self.error = error


class Errands(Generic[T]):
    """The newest few are kept, with their results. An older one that is still at work is cancelled."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.lock = threading.Lock()
        self.errands: dict[Hashable, Errand[T]] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self.errands

    def start(self, key: Hashable, work: Callable[[], Generator[T, None, None]]) -> None:
        with self.lock:
            self.errands[key] = Errand(work)
            oldest = list(self.errands)[: -self.most]
        for each in oldest:
            self.cancel(each)

    def latest(self, key: Hashable) -> T | None:
        """A failure is told once, so that asking again starts afresh."""
        errand = self.errands.get(key)
        if errand is None:
            raise LonetableError("errand-gone")
        if errand.error:
            self.cancel(key)
            raise errand.error
        return errand.latest

    def cancel(self, key: Hashable) -> None:
        with self.lock:
            if errand := self.errands.pop(key, None):
                errand.is_cancelled = True
