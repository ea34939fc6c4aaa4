"""The things that a player saves under a name: presets and gangs."""

import json
from dataclasses import dataclass
from typing import Any

from lonetable.adapters.sqlite.database import Database
from lonetable.app.messages.lists import SavedGang
from lonetable.app.store import StoreError


@dataclass(frozen=True)
class Presets:
    store: Database

    def of(self, game: str) -> dict[str, dict[str, Any]]:
        with self.store.guarded():
            rows = self.store.db.execute("SELECT name, options FROM presets WHERE game = ?", (game,)).fetchall()
        try:
            return {name: dict(json.loads(text)) for name, text in sorted(rows, key=lambda row: row[0].casefold())}
        except (ValueError, TypeError) as error:
            raise StoreError("store-failed", file=str(self.store.path), why=str(error)) from None

    def add(self, game: str, name: str, options: dict[str, Any]) -> bool:
        with self.store.transaction():
            self.store.db.execute("INSERT OR IGNORE INTO presets VALUES (?, ?, ?)", (game, name, json.dumps(options)))
            return self.of(game)[name] == options

    def delete(self, game: str, name: str) -> None:
        with self.store.transaction():
            self.store.db.execute("DELETE FROM presets WHERE game = ? AND name = ?", (game, name))


@dataclass(frozen=True)
class Gangs:
    store: Database

    def of(self, game: str) -> list[SavedGang]:
        with self.store.guarded():
            rows = self.store.db.execute("SELECT faction, name, members FROM gangs WHERE game = ?", (game,)).fetchall()
        return [SavedGang.model_construct(**row) for row in rows]

    def save(self, game: str, gang: SavedGang) -> None:
        row = (game, gang.faction, gang.name, gang.members)
        with self.store.transaction():
            self.store.db.execute("INSERT OR REPLACE INTO gangs VALUES (?, ?, ?, ?)", row)

    def delete(self, game: str, faction: str, name: str) -> None:
        with self.store.transaction():
            self.store.db.execute("DELETE FROM gangs WHERE (game, faction, name) = (?, ?, ?)", (game, faction, name))
