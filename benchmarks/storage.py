"""Times the home page over a large store, resuming a long story, and an action early and late in a long record."""

import argparse
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from arguments import positive
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app.store import SavedGame
from lonetable.catalog import all_boxes, find_box
from lonetable.core.snapshots import take_snapshot
from lonetable.packs.loading import load_game
from lonetable.table.record import Origin
from lonetable.table.table import Table
from report import report
from server import Server, serving

HOME_PAGE = ("/", "/page/words", "/page/catalog", "/page/games")
STORIES = [options for options in find_box("dead-mans-hand").presets.values() if "story" in options]
ACTIONS = 100


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - started)


def played(game: str, options: dict[str, object], seed: int, steps: int | None = None) -> Table:
    """Play at random, with people in every seat."""
    table, rng = Table.open(load_game(game, options), seed=seed), Random(seed)
    while table.awaited is not None and (steps is None or table.steps < steps):
        table.act(table.awaited, rng.choice(table.state.legal()).text())
    return table


def fill(store: SqliteStore, games: int) -> None:
    """Fill the store with copies of one finished and one unfinished game of each kind."""
    quick = {"dead-mans-hand": {"setup": "quick", "turn_limit": 2}}
    ids = [store.add(played(game, quick.get(game, {}), 1, steps)).id for game in all_boxes() for steps in (10, None)]
    with closing(sqlite3.connect(store.path)) as db, db:
        rest = ", ".join(name for (name,) in db.execute("SELECT name FROM pragma_table_info('games') WHERE cid > 0"))
        copies = [(f"{number:010x}", ids[number % len(ids)]) for number in range(len(ids), games)]
        db.executemany(f"INSERT INTO games SELECT ?, {rest} FROM games WHERE id = ?", copies)
        db.executemany("INSERT INTO steps SELECT ?, number, revision, data FROM steps WHERE game = ?", copies)


def longest_story(tries: int) -> Table:
    """Play several stories, and return the longest, stopped just before its end."""
    tables = [played("dead-mans-hand", story | {"setup": "quick"}, seed) for story in STORIES for seed in range(tries)]
    table = max(tables, key=lambda table: table.steps)
    table = table.branch(table.steps - 50)
    table.advance()
    return table


def without_its_past(table: Table) -> Table:
    """Return a game that starts from this position."""
    record = replace(table.record, entries=[], origin=Origin(0, take_snapshot(table.state)))
    return Table(record, table.state.copy())


def undoable_action(table: Table) -> str:
    """Play on until an action can be undone freely, and return it."""
    while (seat := table.awaited) is not None:
        action, twin = table.choices(seat)[0].text(), without_its_past(table)
        twin.act(seat, action)
        if twin.undo_kind(seat) == "free" and twin.steps == 1:
            return action
        table.act(seat, action)
    raise SystemExit("The story ended with no action that can be undone.")


def open_home_page(server: Server) -> None:
    for path in HOME_PAGE:
        server.fetch(path)


def awaited_token(saved: SavedGame) -> str:
    return saved.tokens[saved.table.awaited or 0] or ""


def resume(server: Server, saved: SavedGame) -> None:
    path = f"/page/games/{saved.id}"
    server.fetch(f"{path}/open", {})
    server.fetch(f"{path}/box")
    server.fetch(path, token=awaited_token(saved))


def time_actions(server: Server, games: list[SavedGame], action: str) -> list[list[float]]:
    """Time the action in each game by turns, so that the machine's load affects all alike. Each is undone, untimed."""
    times: list[list[float]] = [[] for _ in games]
    for number in range(ACTIONS):
        for saved, spent in zip(games, times, strict=True):
            path, revision = f"/page/games/{saved.id}", saved.table.revision + 2 * number
            body, token = {"revision": revision, "action": action}, awaited_token(saved)
            spent.append(milliseconds(server.ask, f"{path}/actions", body, token))
            server.ask(f"{path}/undo", {"revision": revision + 1}, token)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=10_000, help="how many are stored (%(default)s)")
    parser.add_argument("--runs", type=positive, default=9, help="how many servers are started (%(default)s)")
    parser.add_argument("--stories", type=positive, default=5, help="how often each is played (%(default)s)")
    given = parser.parse_args()
    with TemporaryDirectory() as home:
        with closing(SqliteStore(Path(home))) as store:
            fill(store, given.games)
            table = longest_story(given.stories)
            action, story, fresh = undoable_action(table), store.add(table), store.add(without_its_past(table))
        first, again, resuming = [], [], []
        for _ in range(given.runs):
            with serving(home) as server:
                first.append(milliseconds(open_home_page, server))
                again += [milliseconds(open_home_page, server) for _ in range(5)]
                resuming.append(milliseconds(resume, server, story))
        with serving(home) as server:
            early, late = time_actions(server, [fresh, story], action)
    report(f"The home page's requests with {given.games:,} games", again, "ms")
    report("The same, straight after the server starts", first, "ms")
    report(f"Resuming a story of {story.table.steps:,} steps on a new server", resuming, "ms")
    report("An action in that position, with no steps before it", early, "ms")
    report(f"The same, with {table.steps:,} steps before it", late, "ms")


if __name__ == "__main__":
    main()
