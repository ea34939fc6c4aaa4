"""Finds the game that a person names, and keeps the one being played."""

import os
import re
from pathlib import Path

from lonetable.adapters.sqlite.store import SavedGame, StaleRevision, Store
from lonetable.common.errors import LonetableError
from lonetable.table.record_files import write_record

LAST = "last"


def names_a_file(name: str) -> bool:
    return os.path.lexists(name) or not re.fullmatch(rf"{LAST}|[0-9a-f]+", name)


def find_saved(store: Store, name: str, game: str | None = None, in_progress: bool = False) -> SavedGame:
    if name != LAST:
        return store.load(name)
    listed = store.listed("en", in_progress=True, most=-1) + ([] if in_progress else store.listed("en", False, most=1))
    fitting = [saved for saved in listed if game in (None, saved.game)]
    if not fitting:
        raise LonetableError("nothing-to-resume" if in_progress else "nothing-to-replay")
    return store.load(max(fitting, key=lambda saved: saved.updated).id)


class Keeper:
    """Makes each change to the table and saves it, in the store and in the file if one is named."""

    def __init__(self, store: Store, saved: SavedGame, file: Path | None) -> None:
        self.store = store
        self.saved = saved
        self.table = saved.table
        self.file = file

    def act(self, seat: int, action: str) -> None:
        self.table.act(seat, action)
        self.agree_for_all()
        self.save()

    def undo(self, seat: int, take_back: bool) -> None:
        self.table.undo(seat, take_back)
        self.agree_for_all()
        self.save()

    def agree_for_all(self) -> None:
        """Whoever is at the terminal speaks for everyone: ask the others before a correction or a take-back."""
        table = self.table
        for wish, seats in table.consent.proposals(table.revision).items():
            for other in sorted(set(table.record.people) - set(seats)):
                table.answer(other, wish.text, agrees=True)

    def save(self) -> None:
        try:
            self.store.save(self.saved)
        except StaleRevision:
            raise LonetableError("played-elsewhere", id=self.saved.id) from None
        if self.file:
            write_record(self.table, self.file)
