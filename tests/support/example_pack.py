"""The spreadsheet that is shipped as Dungeon's example, as its user might change it."""

from lonetable.catalog import find_box
from lonetable.packs.library import EXAMPLE, pack_files

AWKWARD = {"Stagehand": "<script>", "Diva": "=1+1", "Understudy": "[red]"}
"""New names for its three heroes."""


def example(old: str = "", new: str = "") -> bytes:
    return pack_files(find_box("dungeon"))[EXAMPLE].read_bytes().replace(old.encode(), new.encode())


def with_one_quest() -> bytes:
    return b"\n".join(row for row in example().splitlines() if not row.startswith(b"quest,") or b"lost-score" in row)


def awkward() -> bytes:
    content = example()
    for old, new in AWKWARD.items():
        content = content.replace(old.encode(), new.encode())
    return content
