"""Builds the advisers' tables in the background."""

from lonetable.advice.adviser import adviser_for, prepare
from lonetable.app.jobs import Job, Jobs
from lonetable.core.game import Game
from lonetable.table.positions import Rules


class Preparations:
    """Builds one table at a time, since each takes much memory. One that fails is not tried again."""

    def __init__(self, jobs: Jobs) -> None:
        self.jobs = jobs
        self.latest: tuple[Rules, Job[float]] | None = None
        self.failed: set[Rules] = set()

    def request(self, game: Game) -> bool:
        """Have the table for these rules built. Return False if that has failed."""
        rules, is_busy = Rules.of(game), self.poll()
        if not is_busy and rules not in self.failed:
            self.latest = rules, self.jobs.start(self.jobs.stream("tables", prepare, rules, adviser_for(game).steps))
            self.poll()
        return rules not in self.failed

    def poll(self) -> bool:
        """Let the build go on, and tell whether it is still running."""
        if self.latest is None:
            return False
        rules, job = self.latest
        job.poll()
        is_running = job.is_running
        if job.error:
            self.failed.add(rules)
        return is_running
