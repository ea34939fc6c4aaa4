"""The store's tables, and the way from each older version to today's."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress

from lonetable.adapters.sqlite.damage import game_numbers, past_bad_pages

SCHEMA = (
    "CREATE TABLE packs (hash TEXT PRIMARY KEY, data TEXT NOT NULL)",
    """CREATE TABLE games (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        pack TEXT NOT NULL REFERENCES packs,
        seed INTEGER NOT NULL,
        company TEXT NOT NULL,
        revision INTEGER NOT NULL,
        steps INTEGER NOT NULL,
        reason TEXT,
        summary TEXT NOT NULL,
        updated TEXT NOT NULL,
        header TEXT NOT NULL,
        snapshot TEXT NOT NULL
    )""",
    "CREATE INDEX games_by_time ON games (reason IS NULL, updated)",
    """CREATE TABLE steps (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        data TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID""",
    """CREATE TABLE gangs (
        game TEXT NOT NULL,
        faction TEXT NOT NULL,
        name TEXT NOT NULL,
        members TEXT NOT NULL,
        PRIMARY KEY (game, faction, name)
    ) WITHOUT ROWID""",
    """CREATE TABLE presets (
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        options TEXT NOT NULL,
        PRIMARY KEY (game, name)
    ) WITHOUT ROWID""",
    """CREATE TABLE companions (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        summary TEXT NOT NULL,
        updated TEXT NOT NULL,
        game TEXT NOT NULL
    )""",
    """CREATE TABLE companion_moments (
        companion TEXT NOT NULL REFERENCES companions ON DELETE CASCADE,
        number INTEGER NOT NULL,
        data TEXT NOT NULL,
        PRIMARY KEY (companion, number)
    )""",
)
LASTING_TABLES = {"packs", "games", "steps"}  # every version has them


def tokens_to_players(db: sqlite3.Connection) -> None:
    """Turn version 1's lists of tokens into players, and add the presets' table, which it might lack."""
    db.execute(
        "CREATE TABLE IF NOT EXISTS presets"
        " (game TEXT NOT NULL, name TEXT NOT NULL, options TEXT NOT NULL, PRIMARY KEY (game, name)) WITHOUT ROWID"
    )
    if db.execute("SELECT 1 FROM pragma_table_info('games') WHERE name = 'tokens'").fetchone():
        db.execute("ALTER TABLE games RENAME COLUMN tokens TO company")
    for row, text in db.execute("SELECT rowid, company FROM games").fetchall():
        with suppress(ValueError, TypeError, RecursionError):  # a damaged game stays as it is, and stops no other
            if isinstance(tokens := json.loads(text), list):
                company = json.dumps({"places": [{"token": token} for token in tokens]})
                db.execute("UPDATE games SET company = ? WHERE rowid = ?", (company, row))


def add_companions(db: sqlite3.Connection) -> None:
    """Add the companions' tables, which version 2 made on first use, and note each one's game, which its pack names."""
    db.execute(
        "CREATE TABLE IF NOT EXISTS companions (id TEXT PRIMARY KEY, revision INTEGER NOT NULL,"
        " summary TEXT NOT NULL, updated TEXT NOT NULL, game TEXT NOT NULL)"
    )
    db.execute(
        "CREATE TABLE IF NOT EXISTS companion_moments (companion TEXT NOT NULL REFERENCES companions ON DELETE CASCADE,"
        " number INTEGER NOT NULL, data TEXT NOT NULL, PRIMARY KEY (companion, number))"
    )
    db.execute(
        "UPDATE companions SET game = json_set(game, '$.game', json_extract(game, '$.pack.game'))"
        " WHERE json_valid(game)"
    )


def link_next_games(db: sqlite3.Connection) -> None:
    """Note the game that "Play again" led to. Version 2 did not, but gave that game the same friends' tokens."""
    latest: dict[str, int] = {}  # by a friend's token
    for number in game_numbers(db):
        with suppress(ValueError, TypeError, LookupError, RecursionError), past_bad_pages():
            game_id, text = db.execute("SELECT id, company FROM games WHERE rowid = ?", (number,)).fetchone()
            tokens = [place["token"] for place in json.loads(text)["places"] if place["is_away"] and place["token"]]
            for earlier in {latest[token] for token in tokens if token in latest}:
                link = "UPDATE games SET company = json_set(company, '$.next_game', ?) WHERE rowid = ?"
                db.execute(f"{link} AND json_valid(company)", (game_id, earlier))
            latest |= dict.fromkeys(tokens, number)


def to_version_3(db: sqlite3.Connection) -> None:
    add_companions(db)
    link_next_games(db)


# The first leads from version 1 to 2. Each spells out its own shapes, since today's will change.
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [tokens_to_players, to_version_3]
SCHEMA_VERSION = len(MIGRATIONS) + 1


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def bring_up_to_date(db: sqlite3.Connection, version: int) -> None:
    """Create or migrate the tables, within the caller's transaction. Version 0 is an empty file."""
    if version == 0:
        for statement in SCHEMA:
            db.execute(statement)
    else:
        for migrate in MIGRATIONS[version - 1 :]:
            migrate(db)
    db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
