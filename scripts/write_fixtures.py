"""Writes what today's Lonetable saves into a new folder under tests/fixtures, for every later version to open.

Run it before a change to the store's schema, a file format or a game's snapshot. It never touches an older set.
"""

import argparse
import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from lonetable import __version__
from lonetable.adapters.sqlite.backups import write_backup
from lonetable.adapters.sqlite.data_folder import STORE
from lonetable.adapters.sqlite.database import copy_store
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app.application import App, Call
from lonetable.app.companions import start_companion
from lonetable.app.jobs import InlineJobs
from lonetable.app.messages.lists import NewCompanion, SavedGang
from lonetable.app.open_games import Notifier
from lonetable.catalog import all_boxes, find_box
from lonetable.packs.bundles import as_file, as_link, bundled
from lonetable.packs.exporting import pack_file
from lonetable.packs.library import EXAMPLE, install_pack
from lonetable.packs.loading import find_pack, load_game
from lonetable.table.daily import daily_deal
from lonetable.table.record_files import write_record
from lonetable.table.table import Table

FIXTURES = Path(__file__).resolve().parents[1] / "tests" / "fixtures"
THREE_GANGS = {"factions": "lawmen,outlaws,cowboys", "setup": "quick"}
ADD_ON = {"game": "dungeon", "format": 1, "rules": {"rest": {"name": {"ru": "Отдых"}, "abilities": ["quiet: heal 1"]}}}
# Each: the game, its options, its seats, and the steps after which it is left, if it is.
GAMES: dict[str, tuple[str, dict[str, Any], list[str], int | None]] = {
    "dead-and-alive-unfinished": ("dead-and-alive", {"character": "swat", "lives": 30}, ["human"], 30),
    "dead-and-alive-finished": ("dead-and-alive", {}, ["human"], None),
    "dungeon-unfinished": ("dungeon", {"mode": "coop"}, ["human", "human"], 60),
    "dungeon-finished": ("dungeon", {"pack": EXAMPLE, "life": 3}, ["human"], None),
    "dead-mans-hand-unfinished": ("dead-mans-hand", {"story": "feud", "setup": "quick"}, ["human", "steady"], 80),
    "dead-mans-hand-finished": ("dead-mans-hand", {"setup": "quick", "turn_limit": 1}, ["human", "steady"], None),
    "dead-and-alive-daily": ("dead-and-alive", {"scouting": "near", "flee": True, "lives": 30}, ["human"], 30),
    "dungeon-layers": ("dungeon", {"pack": "standard+wilds", "drowned-novice.life": 3}, ["human"], 40),
    "dead-mans-hand-three-gangs": ("dead-mans-hand", THREE_GANGS, ["human", "novice", "steady"], 120),
    "dead-mans-hand-raid": ("dead-mans-hand", {"scene": "raid-3", "miniatures": True}, ["human", "steady"], 80),
}


def played(name: str, game: str, options: dict[str, Any], seats: list[str], steps: int | None) -> Table:
    deal = daily_deal(find_box(game), "2026-03-08") if name.endswith("-daily") else None
    table, rng = Table.open(load_game(game, options), seats, seed=1, deal=deal), Random(1)
    while table.awaited is not None and (steps is None or table.steps < steps):
        table.act(table.awaited, rng.choice(table.choices(table.awaited)).text())
    assert (table.state.outcome is None) == (steps is not None), "choose other options or fewer steps"
    return table


def fill(store: SqliteStore, folder: Path) -> dict[str, Any]:
    """Fill the store and the folder, and return what a later version must find there."""
    games = {}
    for name, set_up in GAMES.items():
        saved = store.add(table := played(name, *set_up))
        write_record(table, folder / f"{name}.json")
        reason = table.state.outcome and table.state.outcome.reason
        games[name] = {"id": saved.id, "tokens": saved.tokens, "steps": table.steps, "reason": reason}

    box, gang = find_box("dungeon"), SavedGang(faction="lawmen", name="Эрпы", members="boss gunhand dude dude")
    pack = find_pack(box, EXAMPLE)
    for name in ("pack.toml", "pack.csv"):
        (folder / name).write_bytes(pack_file(box, pack, name))
    rules = bundled(box.id, {"life": 9}, ["standard", ADD_ON])
    (folder / "rules.lonetable.json").write_bytes(as_file(rules))
    (folder / "rules.link").write_text(f"#/open/{as_link(rules)}\n", "utf-8")
    store.gangs.save("dead-mans-hand", gang)
    store.presets.add("dead-and-alive", preset := "Долгая ночь", {"lives": 40})
    companion = start_companion(Call(App(store, InlineJobs(), Notifier())), NewCompanion(game="dead-mans-hand"))["id"]
    installed = install_pack(box, pack, "pack.toml")
    return {"games": games, "gang": gang.model_dump(), "preset": preset, "companion": companion, "pack": installed}


def step_names() -> dict[str, Any]:
    """List the names under which each game saves its steps."""
    return {box.id: {"rules": box.revision, "steps": sorted(box.steps)} for box in all_boxes().values()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", default=__version__, help="the new folder's (%(default)s)")
    folder = FIXTURES / parser.parse_args().name
    if folder.exists():
        parser.error(f"{folder} exists and must stay as it is; give another name")
    with TemporaryDirectory() as home, TemporaryDirectory(dir=FIXTURES) as drafts:
        os.environ["LONETABLE_HOME"] = home
        (draft := Path(drafts, "set")).mkdir()
        with closing(SqliteStore()) as store:
            contents = fill(store, draft)
            copy_store(store.path, draft / STORE)
        with closing(sqlite3.connect(draft / STORE)) as db:
            db.execute("VACUUM")
        write_backup(Path(home), draft / "backup.zip")
        (draft / "contents.json").write_text(json.dumps(contents, ensure_ascii=False, indent=1) + "\n", "utf-8")
        (draft / "steps.json").write_text(json.dumps(step_names(), indent=1) + "\n", "utf-8")
        draft.rename(folder)
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
