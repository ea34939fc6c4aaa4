"""Saves a piece's plain fields (numbers, strings and lists of numbers) in a snapshot, and restores them."""

from copy import copy
from typing import Any, Final

FIGURE_BITS: Final = 63  # the compiled rules hold no more


def figures_of(piece: object, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: copy(getattr(piece, name)) for name in names}


def set_figures(piece: object, names: tuple[str, ...], saved: dict[str, Any]) -> None:
    """Restore fields. Each must keep its type, so that a damaged one fails here and not in mid-game."""
    for name in names:
        value: Any = saved[name]
        figures = value if isinstance(value, list) else [] if isinstance(value, str) else [value]
        if not isinstance(value, type(getattr(piece, name))) or not all(is_figure(each) for each in figures):
            raise ValueError(f"{name} can't be {value!r}")
        setattr(piece, name, copy(value))


def is_figure(value: object) -> bool:
    return isinstance(value, int) and value.bit_length() < FIGURE_BITS


def figure(value: Any) -> int:
    """Return a saved whole number, or refuse whatever stands in its place."""
    if not is_figure(value):
        raise ValueError(f"{value!r} is no figure")
    return int(value)
