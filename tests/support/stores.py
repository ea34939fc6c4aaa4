"""Reaching into a store behind its back."""

import sqlite3
from contextlib import closing

import pytest

from lonetable import LonetableError
from lonetable.common.languages import LANGUAGES
from lonetable.core.rng import Rng


def played(table):
    bot = table.box.bot("steady", table.game)
    while (seat := table.awaited) is not None:
        table.act(seat, bot.decide(table.state, Rng(table.steps)).text())
    return table


def sql(store, query, *values):
    """`store` may be a path."""
    with closing(sqlite3.connect(getattr(store, "path", store))) as db, db:
        return db.execute(query, values).fetchall()


def cause_of(call, *arguments):
    """Of the refusal, once it is seen to be worded in every language."""
    with pytest.raises(LonetableError) as refused:
        call(*arguments)
    assert len({refused.value.words(lang) for lang in LANGUAGES}) == len(LANGUAGES)
    return refused.value.cause


def files_in(folder):
    """SQLite's `-shm` is only an index of the log, and the lock is empty."""
    paths = (path for path in folder.rglob("*") if path.is_file() and not path.name.endswith(("-shm", ".lock")))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
