"""Saves the game in which a player's own bot failed, so that its author can see the position."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from lonetable.common.errors import LonetableError
from lonetable.common.files import write_text
from lonetable.table.own_bots import BotFailed


@contextmanager
def saving_bot_failures() -> Iterator[None]:
    try:
        yield
    except BotFailed as failure:
        file = next(path for number in count(1) if not (path := Path(f"bot-failure-{number}.json")).exists())
        try:
            write_text(file, failure.record)
        except LonetableError as fault:
            raise LonetableError("own-bot-unsaved", failure=failure, fault=fault) from None
        raise LonetableError("own-bot-saved", failure=failure, file=str(file)) from None
