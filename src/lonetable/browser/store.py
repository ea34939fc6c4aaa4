"""The store in a browser: the same SQLite file, in a folder that the worker mirrors to the browser's storage."""

from pathlib import Path

from lonetable.adapters.sqlite.database import Database
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app.store import StoreError


class BrowserStore(SqliteStore):
    has_log = False  # the mirror commits each request whole, and no other process sees these files

    def open_repaired(self, path: Path) -> None:
        """Refuse a damaged file. The mirror never leaves one cut off, which is all that can be repaired."""
        raise StoreError("store-unreadable", file=str(path))

    def reconnect(self) -> None:
        """Open the file afresh, after the mirror has changed it."""
        self.reader.close()
        self.db.close()
        Database.__init__(self, self.path)
