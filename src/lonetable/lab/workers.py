"""What an experiment needs of whoever plays its batches, and workers that need no other process."""

from typing import Protocol

from lonetable.lab.batches import Batch, Played, play_batch

TICK = 0.2  # seconds for which `collect` may wait


class Workers(Protocol):
    batch_seconds: float
    waited: float  # seconds spent starting, which are not play

    def room(self) -> int:
        """Tell how many batches may be out at once."""

    def give(self, batch: Batch) -> None: ...

    def collect(self) -> tuple[Batch, Played] | None:
        """Return one finished batch, or None after a short wait."""

    def close(self) -> None: ...


class InlineWorkers:
    """Plays each batch in the caller's thread."""

    def __init__(self) -> None:
        self.batch_seconds = 0.1  # short enough for a lively progress bar and an even finish
        self.waited = 0.0
        self.given: list[Batch] = []

    def room(self) -> int:
        return 1

    def give(self, batch: Batch) -> None:
        self.given.append(batch)

    def collect(self) -> tuple[Batch, Played] | None:
        batch = self.given.pop()
        return batch, play_batch(batch)

    def close(self) -> None:
        self.given.clear()
