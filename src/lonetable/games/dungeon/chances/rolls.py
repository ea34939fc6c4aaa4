"""Exact chances of single rolls, for the bots and for what the board shows before a choice."""

from __future__ import annotations

from mypy_extensions import i64


def ways_to_pass(added: i64, target: i64) -> i64:
    """Out of 6."""
    ways = 7 - target + added
    return 0 if ways < 0 else 6 if ways > 6 else ways


def ways_to_win(lead: i64) -> i64:
    """Out of 36, in an opposed roll with this lead."""
    ways: i64 = 0
    for roll in range(1, 7):
        ways += ways_to_pass(lead, roll + 1)
    return ways
