"""Answers the page's requests in a Web Worker, as the server does over HTTP."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from inspect import Parameter, signature
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from lonetable.app.application import App, Call, Visitor
from lonetable.app.jobs import JobPending
from lonetable.app.messages.base import Download
from lonetable.app.open_games import Notifier
from lonetable.app.routes import ROUTES
from lonetable.app.statuses import status_of
from lonetable.app.thinking import ThinkingTime
from lonetable.browser.jobs import Pool, Task, WebJobs
from lonetable.browser.store import BrowserStore
from lonetable.common.errors import LonetableError
from lonetable.table.players import Players

USE_CASES = {route.use_case.__name__: route.use_case for route in ROUTES}
# One decision to a request, since a request begins again after each.
THINKING = ThinkingTime(decision=0.3, request=0)
# Their usual words name a file, which means nothing to someone whose games are in a browser.
REWORDED = {"store-newer": "browser-store-newer", "store-unreadable": "browser-store-damaged"}


@dataclass(frozen=True)
class Answer:
    status: int = 200
    text: str = "null"  # JSON, or a refusal's words
    file: Download | None = None
    awaited: int | None = None  # the task after which the request must be made again


class TabNotifier(Notifier):
    """Collects the changes, of which the worker tells the other tabs once they are in the browser's storage."""

    def __init__(self) -> None:
        self.revisions: dict[str, int] = {}

    def announce(self, game_id: str, revision: int, players: Players, again: str | None = None) -> None:
        self.revisions[game_id] = revision


class Backend:
    def __init__(self, pool: Pool) -> None:
        self.jobs = WebJobs(pool)
        self.notifier = TabNotifier()
        self.opened: tuple[App, BrowserStore] | None = None
        self.is_stale = False
        self.calls: dict[int, list[Task]] = {}  # of each request that waits

    def app(self) -> App:
        """Open the store at the first request, so that a failure can be its answer."""
        if self.opened is None:
            store = BrowserStore()
            self.opened = App(store, self.jobs, self.notifier, thinking=THINKING), store
        elif self.is_stale:
            self.opened[0].games.cached.clear()
            self.opened[1].reconnect()
        self.is_stale = False
        return self.opened[0]

    def forget_files(self) -> None:
        """Note that the data folder has been changed by another tab, or set back after a save that failed."""
        self.is_stale = True

    def answer(
        self, request: int, name: str, parameters: str, content: memoryview | None, token: str, lang: str
    ) -> Answer:
        self.jobs.begin_attempt(self.calls.pop(request, []))
        self.notifier.revisions.clear()
        try:
            use_case = USE_CASES[name]
            arguments = checked_arguments(use_case, json.loads(parameters))
            if content is not None:
                arguments["content"] = bytes(content)
            result = use_case(Call(self.app(), lang, Visitor(token=token or None)), **arguments)
        except JobPending:
            self.calls[request] = self.jobs.calls
            return Answer(awaited=self.jobs.calls[-1].id)
        except LonetableError as error:
            return Answer(status_of(error), worded(error, lang))
        return Answer(file=result) if isinstance(result, Download) else Answer(text=to_json(result).decode())

    def cancel(self, request: int) -> None:
        for task in self.calls.pop(request, []):
            self.jobs.cancel(task)

    def changes(self) -> str:
        """Return the revision of each game that the latest request changed, as JSON."""
        return json.dumps(self.notifier.revisions)


def worded(error: LonetableError, lang: str) -> str:
    if error.cause in REWORDED:
        error = LonetableError(REWORDED[error.cause]).worded_by("lonetable.browser")
    return error.words(lang, on_page=True)


@cache
def adapter_for(annotation: Any) -> TypeAdapter[Any]:
    return TypeAdapter(annotation)


def checked_arguments(use_case: Callable[..., Any], given: dict[str, Any]) -> dict[str, Any]:
    arguments = {}
    for name, declared in signature(use_case).parameters.items():
        if name in ("call", "content") or (given.get(name) is None and declared.default is not Parameter.empty):
            continue
        try:
            arguments[name] = adapter_for(declared.annotation).validate_python(given.get(name))
        except ValidationError as error:
            field = ".".join(part for part in error.errors()[0]["loc"] if isinstance(part, str))
            raise LonetableError("bad-request", field=field or name) from None
    return arguments
