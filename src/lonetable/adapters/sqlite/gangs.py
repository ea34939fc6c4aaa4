"""Gangs that a player has built and named. The store keeps them as text; the game judges one when it is fielded."""

from dataclasses import dataclass

from lonetable.adapters.sqlite.store import Store
from lonetable.common.errors import LonetableError

LONGEST_NAME = 40
LONGEST_MEMBERS = 2000


@dataclass(frozen=True)
class SavedGang:
    faction: str
    name: str
    members: str  # in the game's own notation


def tidy_name(name: str) -> str:
    tidy = " ".join(name.split())
    if not 0 < len(tidy) <= LONGEST_NAME or not tidy.isprintable():
        raise LonetableError("saved-gang-name", most=LONGEST_NAME)
    return tidy


def check_text(field: str, text: str, most: int) -> None:
    if not 0 < len(text) <= most or not text.isprintable():
        raise LonetableError("bad-request", field=field)


def list_gangs(store: Store, game: str) -> list[SavedGang]:
    with store.guarded():
        rows = store.db.execute("SELECT faction, name, members FROM gangs WHERE game = ?", (game,)).fetchall()
    return sorted((SavedGang(*row) for row in rows), key=lambda gang: (gang.faction, gang.name.casefold()))


def save_gang(store: Store, game: str, gang: SavedGang) -> None:
    """Replaces the faction's gang of that name."""
    check_text("faction", gang.faction, LONGEST_NAME)
    check_text("members", gang.members, LONGEST_MEMBERS)
    row = (game, gang.faction, tidy_name(gang.name), gang.members)
    with store.transaction():
        store.db.execute("INSERT OR REPLACE INTO gangs VALUES (?, ?, ?, ?)", row)


def delete_gang(store: Store, game: str, faction: str, name: str) -> None:
    """One that is already gone is no fault."""
    with store.transaction():
        store.db.execute("DELETE FROM gangs WHERE game = ? AND faction = ? AND name = ?", (game, faction, name))
