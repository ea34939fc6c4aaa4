"""The exact chances of one round of a brawl."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.games.dead_mans_hand.rules.brawls import brawl_lead
from lonetable.games.dead_mans_hand.rules.nerve import D10_FACES
from lonetable.games.dead_mans_hand.rules.pieces import Model

BRAWL_THROWS: Final = D10_FACES * D10_FACES


def margin_ways(difference: i64) -> i64:
    """Count the throws in which one d10 is this much above the other."""
    return max(0, D10_FACES - max(difference, -difference))


def brawl_margins(model: Model, other: Model) -> dict[int, int]:
    """Count the throws by the margin by which `model` wins. A negative one is a loss."""
    lead = int(brawl_lead(model, other))
    return {lead + difference: int(margin_ways(difference)) for difference in range(1 - D10_FACES, D10_FACES)}
