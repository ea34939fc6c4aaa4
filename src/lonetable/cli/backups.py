"""`backup` and `restore`: all that a user has stored, in one file."""

from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import cast, get_args

from lonetable.adapters.sqlite.backups import write_backup
from lonetable.adapters.sqlite.restoring import restore_backup
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.app.messages.backups import Outcome, Tally
from lonetable.common.errors import LonetableError, one_line
from lonetable.common.files import expanded, read_bytes
from lonetable.common.folders import data_folder
from lonetable.common.terminal import Terminal

LARGEST_MERGED_MB = 1000


def back_up(terminal: Terminal, name: str | None, force: bool, as_json: bool) -> None:
    file = named(name, "backup")
    counts = asdict(write_backup(data_folder(), file, force))
    if as_json:
        terminal.write_json({"file": str(file), **counts})
    else:
        terminal.tell("backup-written", file=one_line(str(file)), **counts)


def restore_from(terminal: Terminal, name: str | None, as_json: bool) -> None:
    file = named(name, "restore")
    counts, aside = restore_backup(data_folder(), file)
    if as_json:
        terminal.write_json({"file": str(file), **asdict(counts), "kept": aside and str(aside)})
        return
    terminal.tell("backup-restored", file=one_line(str(file)), **asdict(counts))
    if aside:
        terminal.tell("backup-kept", folder=one_line(str(aside)))


def merge_from(terminal: Terminal, name: str | None, as_json: bool) -> None:
    file = named(name, "restore")
    backup = read_bytes(file, LARGEST_MERGED_MB, LonetableError)
    with closing(SqliteStore()) as store:
        report = store.merge(backup, str(file)).report
    if as_json:
        terminal.write_json({"file": str(file), **report})
        return
    terminal.tell("backup-merged", file=one_line(str(file)))
    tallies = cast(dict[str, Tally], report)
    for outcome in get_args(Outcome):
        counts = {kind: tally.get(outcome) for kind, tally in tallies.items()}
        if any(counts.values()):
            terminal.tell("backup-outcome", outcome=outcome, **counts)


def named(name: str | None, command: str) -> Path:
    if not name or name == "-":
        raise LonetableError("backup-unnamed", command=command)
    return expanded(name)
