"""The saved game that is being played in the terminal."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lonetable.advice.hints import Hint
from lonetable.app import advice, playing
from lonetable.app.access import Forbidden
from lonetable.app.application import Call
from lonetable.app.messages.base import Revision
from lonetable.app.messages.play import Act, Undo
from lonetable.app.saved_games import LAST
from lonetable.app.store import SavedGame, StaleRevision
from lonetable.common.errors import LonetableError
from lonetable.table.record_files import write_record


def names_a_file(name: str) -> bool:
    return os.path.lexists(name) or not re.fullmatch(rf"{LAST}|[0-9a-f]+", name)


class OpenGame:
    """Hands the terminal's moves to the application, and keeps the file of `--save` up to date.

    Whoever is at the terminal speaks for every person: ask the others before a correction or a take-back.
    """

    def __init__(self, call: Call, saved: SavedGame, file: Path | None) -> None:
        self.call = call
        self.saved = saved
        self.table = saved.table
        self.file = file

    def act(self, seat: int, action: str, unasked: bool = False) -> None:
        with self.changing(seat) as call:
            body = Act.model_construct(revision=self.table.revision, action=action)
            playing.make_move(call, self.saved.id, body, also_for=self.table.record.people, unasked=unasked)

    def undo(self, seat: int, take_back: bool) -> None:
        with self.changing(seat) as call:
            body = Undo(revision=self.table.revision, take_back=take_back)
            playing.undo_move(call, self.saved.id, body, also_for=self.table.record.people)

    def hint(self, seat: int) -> Hint:
        with self.changing(seat) as call:
            return advice.hint(call, self.saved.id, Revision(revision=self.table.revision))

    @contextmanager
    def changing(self, seat: int) -> Iterator[Call]:
        try:
            yield self.call.with_token(self.saved.tokens[seat])
        except (StaleRevision, Forbidden):  # the page has made a move, or given the seat to someone else
            raise LonetableError("played-elsewhere", id=self.saved.id) from None
        if self.file:
            write_record(self.table, self.file)
