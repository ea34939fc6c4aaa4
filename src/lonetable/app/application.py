"""The application's state, and one caller's use of it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial

from lonetable.advice.review import Progress
from lonetable.app.jobs import Jobs, RecentJobs
from lonetable.app.lab_runs import LabRuns
from lonetable.app.open_games import Notifier, OpenGames
from lonetable.app.preparations import Preparations
from lonetable.app.store import Store
from lonetable.app.thinking import ThinkingTime, think_in_a_job
from lonetable.lab.estimate import estimate
from lonetable.table.table import think_here

KEPT_REVIEWS = 8
KEPT_ESTIMATES = 256
USUAL_THINKING = ThinkingTime()


class App:
    """A front end makes one, and hands it a store, a job runner and a notifier.

    With `is_shared`, guests can reach it from other devices. With `is_repeatable`, bots think for a number of steps
    and never against the clock, so that a seed gives the same game again.
    """

    def __init__(
        self,
        store: Store,
        jobs: Jobs,
        notifier: Notifier,
        is_shared: bool = False,
        is_repeatable: bool = False,
        thinking: ThinkingTime = USUAL_THINKING,
    ) -> None:
        self.store = store
        self.jobs = jobs
        self.notifier = notifier
        self.is_shared = is_shared
        self.thinking = thinking
        self.mind = think_here if is_repeatable else partial(think_in_a_job, jobs, thinking.decision)
        self.games = OpenGames(store, notifier, self.mind)
        self.reviews: RecentJobs[Progress] = RecentJobs(KEPT_REVIEWS)
        self.lab_runs = LabRuns(jobs)
        self.preparations = Preparations(jobs)
        self.estimate = lru_cache(KEPT_ESTIMATES)(partial(jobs.call, "estimates", estimate))


@dataclass
class Visitor:
    """The host, or someone who has at most a token for one game."""

    is_host: bool = True
    token: str | None = None
    is_known: bool = False  # the token has been found to fit a game


@dataclass(frozen=True)
class Call:
    """Who asks, and in which language. Every use case takes one first."""

    app: App
    lang: str = "en"
    visitor: Visitor = field(default_factory=Visitor)
    addresses: Callable[[], list[str]] = list  # where friends can find the table, the likeliest first

    def with_token(self, token: str | None) -> "Call":
        return Call(self.app, self.lang, Visitor(self.visitor.is_host, token), self.addresses)
