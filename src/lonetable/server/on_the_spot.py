"""Answers a move between people on the spot. Handing it to a thread and back costs more than the move does."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any, TypeVar

from fastapi.concurrency import run_in_threadpool

T = TypeVar("T")


def on_the_spot(route: Callable[..., T]) -> Callable[..., Awaitable[T]]:
    """For a route that takes `game_id` and `hall`. Whatever might have to wait still goes to a thread."""

    @wraps(route, updated=())
    async def answer(**given: Any) -> T:
        with given["hall"].if_ready(given["game_id"]) as is_ready:
            if is_ready:
                return route(**given)
        return await run_in_threadpool(route, **given)

    return answer
