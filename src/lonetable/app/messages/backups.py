"""The report of a backup that was merged."""

from typing import Literal, TypedDict

LARGEST_BACKUP_MB = 200
Outcome = Literal["added", "moved_on", "kept_twice", "further_here", "already_here", "damaged", "unsupported"]


class Tally(TypedDict):
    """What became of the backup's things of one kind. Each is counted once."""

    added: int
    moved_on: int  # the backup's was further on, and ours was brought up to it
    kept_twice: int  # the two differ
    further_here: int
    already_here: int
    damaged: int  # left out
    unsupported: int  # left out: it needs a newer Lonetable, or a plug-in


class MergeReport(TypedDict):
    games: Tally
    companions: Tally
    presets: Tally
    gangs: Tally
    packs: Tally
