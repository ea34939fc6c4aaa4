"""Backups: all that is stored as one file, and such a file merged into what is here."""

from datetime import date

from lonetable.app.application import Call
from lonetable.app.messages.backups import MergeReport
from lonetable.app.messages.base import Download


def download_backup(call: Call) -> Download:
    return Download(f"lonetable-{date.today()}.zip", "application/zip", call.app.store.backup())


def merge_backup(call: Call, content: bytes, file: str = "backup.zip") -> MergeReport:
    """Merge a backup. The file's name serves only to be quoted."""
    merged = call.app.store.merge(content, file)
    for game in merged.moved_on:
        call.app.notifier.announce(game.id, game.revision, game.players)
    return merged.report
