"""Answers a move between people in the event loop, since handing it to a thread and back costs more than the move.

Whatever might keep the loop waiting goes to a thread all the same.
"""

from collections.abc import Callable
from time import monotonic, thread_time

from fastapi import Response
from fastapi.concurrency import run_in_threadpool

from lonetable.app.application import App
from lonetable.app.open_games import MOST_OPEN
from lonetable.app.store import StoreError

SLOW_SECONDS = 0.05  # of the processor's time
PENALTY = 100  # after a slow answer, its game stays out of the loop for this many times as long


class QuickAnswers:
    def __init__(self, app: App) -> None:
        self.app = app
        self.trusted_from: dict[str, float] = {}  # by game; one that has not been timed yet is not trusted

    async def answer(self, game_id: str, respond: Callable[[], Response]) -> Response:
        response, seconds = self.in_the_loop(game_id, respond) or await run_in_threadpool(timing, respond)
        penalty = PENALTY * seconds if seconds > SLOW_SECONDS else 0
        self.trusted_from[game_id] = max(self.trusted_from.pop(game_id, 0), monotonic() + penalty)
        if len(self.trusted_from) > MOST_OPEN:
            del self.trusted_from[next(iter(self.trusted_from))]
        return response

    def in_the_loop(self, game_id: str, respond: Callable[[], Response]) -> tuple[Response, float] | None:
        if self.trusted_from.get(game_id, float("inf")) > monotonic():
            return None
        store = self.app.store
        with store.lock(game_id, waits=False) as is_held, store.without_waiting() as is_free:
            try:
                return timing(respond) if is_held and is_free and self.app.games.is_quick(game_id) else None
            except StoreError:  # nothing was changed, and a thread can wait for the store
                return None


def timing(respond: Callable[[], Response]) -> tuple[Response, float]:
    started = thread_time()
    return respond(), thread_time() - started
