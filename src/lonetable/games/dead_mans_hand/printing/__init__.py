"""The game on paper."""

from lonetable.games.dead_mans_hand.printing.sheets import pages

__all__ = ["INKS", "pages"]

INKS = ("#33221a",)  # the art's outlines, which low ink keeps
