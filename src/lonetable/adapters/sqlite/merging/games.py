"""Compares a backup's games with ours, and copies their rows."""

import json
import sqlite3
import sys
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Self

from lonetable.adapters.sqlite.damage import past_bad_pages
from lonetable.adapters.sqlite.merging.matching import SOUND_REVISIONS, Change, Plan, families, left_out, plan
from lonetable.adapters.sqlite.merging.tables import ids_in, read_row, write_row
from lonetable.adapters.sqlite.store import SqliteStore, store_pack
from lonetable.app.messages.backups import Outcome
from lonetable.app.store import GameDamaged, MovedGame, NoSuchGame
from lonetable.table.players import Players, new_token

COPIED = ("game", "pack", "seed", "steps", "reason", "summary", "updated", "header", "snapshot")
STORED = (
    "SELECT seed, steps, company, header, snapshot, data FROM games JOIN packs ON hash = pack WHERE id = ?",
    "SELECT number, data FROM steps WHERE game = ? ORDER BY number",
)


@dataclass(frozen=True)
class GameVersion:
    id: str
    seed: int
    actions: list[str]
    first_choice: int  # the number of a person's first step, or 0
    take_backs: int
    revision: int
    players: Players

    def leads_to(self, other: Self) -> bool:
        if self.seed != other.seed or self.actions != other.actions[: len(self.actions)]:
            return False
        # With more take-backs, this one has come back from the other, and would go on with other dice.
        return self.take_backs <= other.take_backs or self.actions == other.actions

    def shared_steps(self, other: Self) -> int:
        return sum(takewhile(bool, map(str.__eq__, self.actions, other.actions))) if self.seed == other.seed else 0


def read_game(store: SqliteStore, game_id: str) -> GameVersion | Outcome:
    try:
        saved = store.load(game_id)
    except (GameDamaged, NoSuchGame) as error:
        return left_out(error)
    table, entries = saved.table, saved.table.record.entries
    if table.revision not in SOUND_REVISIONS:
        return "damaged"
    actions = [sys.intern(entry.action) for entry in entries]  # a whole backup's are held at once
    first_choice = next((number for number, entry in enumerate(entries, start=1) if entry.by == "person"), 0)
    return GameVersion(
        game_id, table.seed, actions, first_choice, table.record.take_backs, table.revision, saved.players
    )


def plan_games(theirs: SqliteStore, ours: SqliteStore) -> Plan[GameVersion]:
    their_ids, our_ids = ids_in(theirs, "games"), ids_in(ours, "games")
    # After one round trip most games are the same on both sides, and opening them all would take a phone minutes.
    our_families = families(our_ids)
    lone = [ids[0] for family, ids in families(their_ids).items() if len(ids) == 1 and ids == our_families[family]]
    same = {each for each in lone if (rows := rows_of(theirs, each)) and rows == rows_of(ours, each)}
    others = [each for each in their_ids if each not in same]
    made = plan(others, our_ids, partial(read_game, theirs), partial(read_game, ours))
    made.outcomes.extend("already_here" for _ in same)
    return made


def rows_of(store: SqliteStore, game_id: str) -> list[tuple[object, ...]]:
    """Read a game's rows as they are stored, but for their revisions, which differ from device to device."""
    with store.reading() as db, past_bad_pages():
        return [tuple(row) for query in STORED for row in db.execute(query, (game_id,))]
    return []


def write_game(source: sqlite3.Connection, db: sqlite3.Connection, change: Change[GameVersion]) -> MovedGame:
    theirs, earlier = change.theirs, change.earlier
    found = read_row(source, "games", theirs.id)
    row = {column: found[column] for column in COPIED}
    steps = source.execute("SELECT revision, data FROM steps WHERE game = ? ORDER BY number", (theirs.id,)).fetchall()
    revision, revisions, players = theirs.revision, [step["revision"] for step in steps], theirs.players
    if earlier and (ours := read_row(db, "games", earlier.id)):
        # The new steps are one revision, so that an open page is told of just those.
        revision = max(earlier.revision, theirs.revision) + 1
        kept = db.execute("SELECT revision FROM steps WHERE game = ? ORDER BY number", (earlier.id,)).fetchall()
        revisions = [each for (each,) in kept] + [revision] * (len(steps) - len(kept))
        players = with_missing_tokens(Players.model_validate_json(ours["company"]), theirs.players)
        row["header"] = with_hints_of(ours["header"], row["header"])
    elif change.relatives:
        revision, revisions = max(revision, 2), as_a_copy(revisions, theirs, change.relatives)
    if not earlier and change.id != theirs.id:
        players = with_new_tokens(players)
    store_pack(db, row["pack"], source.execute("SELECT data FROM packs WHERE hash = ?", (row["pack"],)).fetchone()[0])
    row |= {"id": change.id, "revision": revision, "company": players.model_dump_json()}
    write_row(db, "games", row, earlier.revision if earlier else None)
    db.execute("DELETE FROM steps WHERE game = ?", (change.id,))
    db.executemany(
        "INSERT INTO steps VALUES (?, ?, ?, ?)",
        [(change.id, index + 1, revisions[index], step["data"]) for index, step in enumerate(steps)],
    )
    return MovedGame(change.id, revision, players)


def as_a_copy(revisions: list[int], game: GameVersion, relatives: list[GameVersion]) -> list[int]:
    """Give revision 1 to the steps that another game here has too. If those are only the set-up, go on to a choice.

    That is how `app/repeats.py` knows a copy, and the results then count those steps once.
    """
    shared = max(map(game.shared_steps, relatives))
    shared = shared and max(shared, game.first_choice)
    return [1] * shared + [max(revision, 2) for revision in revisions[shared:]]


def with_missing_tokens(ours: Players, theirs: Players) -> Players:
    """Keep the links that were handed out here. A seat that a person took over from a bot there has none yet."""
    places = [place if place.token else other for place, other in zip(ours.places, theirs.places, strict=True)]
    return ours.model_copy(update={"places": places, "next_game": ours.next_game or theirs.next_game})


def with_new_tokens(players: Players) -> Players:
    """Give each seat a new token, so that no link to the original, even a withdrawn one, opens the copy."""
    return Players(places=[place.model_copy(update={"token": place.token and new_token()}) for place in players.places])


def with_hints_of(our_header: str, their_header: str) -> str:
    ours, header = json.loads(our_header), json.loads(their_header)
    for field in ("hints", "advice"):
        if missing := [each for each in ours.get(field, []) if each not in header.get(field, [])]:
            header[field] = missing + header.get(field, [])
    return json.dumps(header)
