"""The experiments that the page has started. Each is driven by a thread, and played in workers."""

import secrets
import threading
from collections.abc import Generator
from contextlib import closing
from time import monotonic
from typing import Any

from lonetable.adapters.worker_pool import IDLE, POLITE, cores
from lonetable.common.errors import LonetableError
from lonetable.core.game import Game
from lonetable.lab.bench import Bench
from lonetable.lab.compare import Comparison
from lonetable.lab.display import display
from lonetable.lab.experiment import Experiment, changes
from lonetable.lab.spelling import Spelling
from lonetable.lab.tune import Tuning
from lonetable.lab.workers import MOST_JOBS, LocalWorkers
from lonetable.server.errands import Errand

MOST_RUNNING = 2
MOST_KEPT = 6
REDRAW_SECONDS = 0.4
MOST_SPENT_DRAWING = 0.04  # of the time: games wait while the server draws
UNWATCHED_SECONDS = 75  # a tab in the background may poll only once a minute
STOPPING_SECONDS = 10

View = dict[str, Any]


class LabRun:
    """While its thread lives, no other reads the experiment."""

    def __init__(self, experiment: Experiment, lang: str, niceness: int) -> None:
        self.experiment, self.lang, self.niceness = experiment, lang, niceness
        self.polled = monotonic()
        self.share = 0.0
        self.errand = Errand(self.work)

    @property
    def is_running(self) -> bool:
        return self.errand.thread.is_alive()

    def work(self) -> Generator[View | None, None, None]:
        view, due = None, 0.0
        with closing(LocalWorkers(min(cores(), MOST_JOBS), niceness=self.niceness)) as workers:
            for share in self.experiment.run(Bench(workers)):
                self.share = share
                if monotonic() - self.polled > UNWATCHED_SECONDS:
                    return
                if (started := monotonic()) >= due and self.experiment.games:
                    view = self.view(self.lang)
                    due = monotonic() + max(REDRAW_SECONDS, (monotonic() - started) / MOST_SPENT_DRAWING)
                yield view

    def view(self, lang: str) -> View:
        rules = self.rules()
        options, findings = changes(rules), display(self.experiment, lang, has_seed=False)
        return {
            "findings": findings,
            "options": options,
            "rules": Spelling(rules, lang).rules(options),
            "seats": rules.seats,
        }

    def rules(self) -> Game:
        """Those that the player may go on to save or play."""
        if isinstance(self.experiment, Tuning):
            return self.experiment.found()
        return self.experiment.sides[-1].game if isinstance(self.experiment, Comparison) else self.experiment.game

    def look(self, lang: str) -> dict[str, Any]:
        """A fault ends the run, but what was known by then is still given."""
        self.polled, self.lang = monotonic(), lang
        if self.is_running:
            return {"state": "running", "share": self.share, "view": self.errand.latest, "trouble": None}
        error = self.errand.error
        if error is not None and not isinstance(error, LonetableError):
            raise error
        return {
            "state": "done" if self.experiment.is_complete else "stopped",
            "share": self.share,
            "view": self.view(lang) if self.experiment.games else None,
            "trouble": error.words(lang) if error else None,
        }

    def stop(self) -> None:
        self.errand.is_cancelled = True
        self.errand.thread.join(STOPPING_SECONDS)

    def result(self) -> Experiment:
        if self.is_running:
            raise LonetableError("still-playing")
        return self.experiment


class LabRuns:
    """A new run stops the oldest if too many are at work. The newest few are kept, with their results."""

    def __init__(self, has_guests: bool = False) -> None:
        self.niceness = IDLE if has_guests else POLITE
        self.lock = threading.Lock()
        self.runs: dict[str, LabRun] = {}

    def start(self, experiment: Experiment, lang: str) -> str:
        with self.lock:
            newest_first = [run for run in reversed(self.runs.values()) if run.is_running]
            for run in newest_first[MOST_RUNNING - 1 :]:
                run.stop()
            for old in list(self.runs)[: 1 - MOST_KEPT]:
                self.runs.pop(old).stop()
            run_id = secrets.token_hex(8)
            self.runs[run_id] = LabRun(experiment, lang, self.niceness)
        return run_id

    def find(self, run_id: str) -> LabRun:
        if (run := self.runs.get(run_id)) is None:
            raise LonetableError("errand-gone")
        return run
