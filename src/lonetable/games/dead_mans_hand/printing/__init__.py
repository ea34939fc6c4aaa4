"""The game on paper."""

from lonetable.games.dead_mans_hand.printing.sheets import pages

__all__ = ["pages"]
