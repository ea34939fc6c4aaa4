"""The experiments that the page has started. Each is driven by a job, and played by the runner's workers."""

import secrets
from collections.abc import Generator
from contextlib import closing
from time import monotonic

from lonetable.app.jobs import Jobs
from lonetable.app.messages.lab import LabProgress, LabView
from lonetable.common.errors import LonetableError
from lonetable.core.game import Game
from lonetable.lab.compare import Comparison
from lonetable.lab.dispatcher import Dispatcher
from lonetable.lab.display import display
from lonetable.lab.experiment import Experiment, changes
from lonetable.lab.labels import OptionLabels
from lonetable.lab.tune import Tuning

MOST_RUNNING = 2
MOST_KEPT = 6
REDRAW_SECONDS = 0.4
MOST_SPENT_DRAWING = 0.04  # of the time: games wait while the charts are drawn
UNWATCHED_SECONDS = 75  # a tab in the background may poll only once a minute


class LabRun:
    """One experiment. While its job runs, nothing else may read it."""

    def __init__(self, experiment: Experiment, lang: str, jobs: Jobs) -> None:
        self.experiment, self.lang = experiment, lang
        self.polled = monotonic()
        self.share = 0.0
        self.job = jobs.start(self.work(jobs))

    def work(self, jobs: Jobs) -> Generator[LabView | None, None, None]:
        view, due = None, 0.0
        with closing(jobs.lab_workers()) as workers:
            for share in self.experiment.run(Dispatcher(workers)):
                self.share = share
                if monotonic() - self.polled > UNWATCHED_SECONDS:
                    return
                if (started := monotonic()) >= due and self.experiment.games:
                    view = self.view(self.lang)
                    due = monotonic() + max(REDRAW_SECONDS, (monotonic() - started) / MOST_SPENT_DRAWING)
                yield view

    def view(self, lang: str) -> LabView:
        rules = self.rules()
        options, findings = changes(rules), display(self.experiment, lang, has_seed=False)
        return {
            "findings": findings,
            "options": options,
            "rules": OptionLabels(rules, lang).rules(options),
            "seats": rules.seats,
        }

    def rules(self) -> Game:
        """Return the rules that the player may go on to save or play."""
        if isinstance(self.experiment, Tuning):
            return self.experiment.found()
        return self.experiment.sides[-1].game if isinstance(self.experiment, Comparison) else self.experiment.game

    def poll(self, lang: str) -> LabProgress:
        """Report the progress. A fault ends the run, but what was known by then is still given."""
        self.polled, self.lang = monotonic(), lang
        self.job.poll()
        if self.job.is_running:
            return {"state": "running", "share": self.share, "view": self.job.latest, "trouble": None}
        error = self.job.error
        if error is not None and not isinstance(error, LonetableError):
            raise error
        return {
            "state": "done" if self.experiment.is_complete else "stopped",
            "share": self.share,
            "view": self.view(lang) if self.experiment.games else None,
            "trouble": error.words(lang, on_page=True) if error else None,
        }

    def result(self) -> Experiment:
        if self.job.is_running:
            raise LonetableError("still-playing")
        return self.experiment


class LabRuns:
    """Keeps the newest few runs, with their results. A new one stops the oldest if too many are at work."""

    def __init__(self, jobs: Jobs) -> None:
        self.jobs = jobs
        self.runs: dict[str, LabRun] = {}

    def start(self, experiment: Experiment, lang: str) -> str:
        newest_first = [run for run in reversed(self.runs.values()) if run.job.is_running]
        for run in newest_first[MOST_RUNNING - 1 :]:
            run.job.stop()
        for old in list(self.runs)[: 1 - MOST_KEPT]:
            self.runs.pop(old).job.stop()
        run_id = secrets.token_hex(8)
        self.runs[run_id] = LabRun(experiment, lang, self.jobs)
        return run_id

    def find(self, run_id: str) -> LabRun:
        if (run := self.runs.get(run_id)) is None:
            raise LonetableError("job-gone")
        return run
