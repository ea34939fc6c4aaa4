"""For snapshots: a piece's plain fields as JSON, and back."""

from copy import copy
from typing import Any


def figures_of(piece: object, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: copy(getattr(piece, name)) for name in names}


def set_figures(piece: object, names: tuple[str, ...], saved: dict[str, Any]) -> None:
    for name in names:
        setattr(piece, name, copy(saved[name]))
