"""Answers a move between people in the event loop, since handing it to a thread and back costs more than the move.

Whatever might keep the loop waiting goes to a thread all the same.
"""

import asyncio
from collections.abc import Callable
from time import monotonic, thread_time

from fastapi import Response
from fastapi.concurrency import run_in_threadpool

from lonetable.app.application import App
from lonetable.app.open_games import MOST_OPEN
from lonetable.app.store import StoreError

SLOW_SECONDS = 0.05  # of the processor's time
PATIENCE_SECONDS = 0.25  # with a thread that is using the store
PENALTY = 100  # after a slow answer, its game stays out of the loop for this many times as long


class QuickAnswers:
    def __init__(self, app: App) -> None:
        self.app = app
        self.trusted_from: dict[str, float] = {}  # by game; one that has not been timed yet is not trusted
        self.queue = asyncio.Lock()
        self.busy_since: float | None = None  # since when the store has been busy at every try

    async def answer(self, game_id: str, respond: Callable[[], Response]) -> Response:
        response, seconds = await self.in_the_loop(game_id, respond) or await run_in_threadpool(timing, respond)
        penalty = PENALTY * seconds if seconds > SLOW_SECONDS else 0
        self.trusted_from[game_id] = max(self.trusted_from.pop(game_id, 0), monotonic() + penalty)
        if len(self.trusted_from) > MOST_OPEN:
            del self.trusted_from[next(iter(self.trusted_from))]
        return response

    async def in_the_loop(self, game_id: str, respond: Callable[[], Response]) -> tuple[Response, float] | None:
        """Answer here, or return None if a thread must.

        A thread's short use of the store is waited out. Otherwise each request that met a busy store would go to a
        thread and keep it busy for the next, and under load all of them would end up in threads.
        """
        if self.trusted_from.get(game_id, float("inf")) > monotonic():
            return None
        store = self.app.store
        async with self.queue:
            while True:
                with store.lock(game_id, waits=False) as is_held, store.without_waiting() as is_free:
                    if not is_held:  # perhaps for as long as a bot thinks
                        return None
                    if is_free:
                        self.busy_since = None
                        try:
                            return timing(respond) if self.app.games.is_quick(game_id) else None
                        except StoreError:  # nothing was changed, and a thread can wait for the store
                            return None
                self.busy_since = self.busy_since or monotonic()
                if monotonic() > self.busy_since + PATIENCE_SECONDS:
                    return None
                await asyncio.sleep(0.001)


def timing(respond: Callable[[], Response]) -> tuple[Response, float]:
    started = thread_time()
    return respond(), thread_time() - started
