"""The setting that chooses how large the advisers' tables are."""

import os

from lonetable.common.errors import LonetableError


def are_tables_small() -> bool:
    """Tell whether LONETABLE_TABLES asks for tables that suit a phone or a weak computer."""
    size = os.environ.get("LONETABLE_TABLES") or "full"
    if size not in ("small", "full"):
        raise LonetableError("unknown-table-size", size=size)
    return size == "small"
