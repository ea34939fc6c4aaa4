"""Merges what is kept under a name: presets, gangs and packs. Other contents under a taken name get a number."""

import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import TypeVar

from lonetable.adapters.sqlite.backups import pack_names
from lonetable.app import gangs
from lonetable.app.messages import lab
from lonetable.app.messages.backups import Outcome
from lonetable.common.files import write_bytes
from lonetable.common.letters import is_name

NUMBER = re.compile(r"( \([0-9]+\)|-copy-[0-9]+)$")
NUMBER_ROOM = len(" (999)")
LONGEST_PACK_ID = 200
Contents = TypeVar("Contents")
Shelves = defaultdict[tuple[str, ...], dict[str, Contents]]  # by game, and faction; then by name


def placed(
    theirs: Mapping[str, Contents], ours: Mapping[str, Contents], longest: int, numbered: str = "{} ({})"
) -> Iterator[tuple[Outcome, str, Contents]]:
    """Yield the outcome of each of theirs, the name to store it under, and its contents."""

    def stem(name: str) -> str:
        return NUMBER.sub("", name)[: longest - NUMBER_ROOM].rstrip()

    taken = {*theirs, *ours}
    for name, contents in theirs.items():
        if any(contents == other and stem(name) == stem(its_name) for its_name, other in ours.items()):
            yield "already_here", name, contents
        elif name not in ours:
            yield "added", name, contents
        else:
            names = (numbered.format(stem(name), number) for number in count(2))
            taken.add(new_name := next(each for each in names if each not in taken))
            yield "kept_twice", new_name, contents


def merge_rows(
    source: sqlite3.Connection,
    db: sqlite3.Connection,
    table: str,
    longest: int,
    read: Callable[[str], Contents | None],
    write: Callable[[Contents], str],
) -> list[Outcome]:
    """Merge a table whose last two columns are a name and its contents. `read` gives None for damaged contents."""
    theirs: Shelves[Contents | None] = defaultdict(dict)
    ours: Shelves[Contents | None] = defaultdict(dict)
    outcomes: list[Outcome] = []
    for *shelf, name, text in db.execute(f"SELECT * FROM {table}"):
        ours[tuple(shelf)][str(name)] = read(str(text))
    for row in source.execute(f"SELECT * FROM {table}"):
        *shelf, name, text = row
        if all(isinstance(each, str) for each in row) and is_name(name, longest) and read(text) is not None:
            theirs[tuple(shelf)][name] = read(text)
        else:
            outcomes.append("damaged")
    for key, things in theirs.items():
        for outcome, name, contents in placed(things, ours[key], longest):
            outcomes.append(outcome)
            if outcome != "already_here" and contents is not None:
                values = (*key, name, write(contents))
                db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values)
    return outcomes


def merge_presets(source: sqlite3.Connection, db: sqlite3.Connection) -> list[Outcome]:
    def options_in(text: str) -> object:
        try:
            return options if isinstance(options := json.loads(text), dict) else None
        except (ValueError, RecursionError):
            return None

    return merge_rows(source, db, "presets", lab.LONGEST_NAME, options_in, json.dumps)


def merge_gangs(source: sqlite3.Connection, db: sqlite3.Connection) -> list[Outcome]:
    def members_in(text: str) -> str | None:
        return text if is_name(text, gangs.LONGEST_MEMBERS) else None

    return merge_rows(source, db, "gangs", gangs.LONGEST_NAME, members_in, str)


def merge_packs(source: Path, folder: Path, written: list[Path]) -> list[Outcome]:
    """Copy the packs that the data folder lacks, and note each new file in `written`."""
    outcomes, ours = [], packs_in(folder)
    for shelf, packs in packs_in(source).items():
        for outcome, name, data in placed(packs, ours[shelf], LONGEST_PACK_ID, "{}-copy-{}"):
            outcomes.append(outcome)
            if outcome != "already_here":
                path = folder.joinpath(*shelf, f"{name}.toml")
                path.parent.mkdir(parents=True, exist_ok=True)
                write_bytes(path, data)
                written.append(path)
    return outcomes


def packs_in(folder: Path) -> Shelves[bytes]:
    shelves: Shelves[bytes] = defaultdict(dict)
    for path in map(Path, pack_names(folder)):
        shelves[path.parent.parts][path.stem] = (folder / path).read_bytes()
    return shelves
