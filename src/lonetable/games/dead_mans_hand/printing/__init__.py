"""The game on paper."""

from lonetable.games.dead_mans_hand.printing.sheets import pages
from lonetable.games.dead_mans_hand.printing.towns import town_sheets

__all__ = ["INKS", "PARTS", "pages"]

INKS = ("#33221a",)  # the art's outlines, which low ink keeps
PARTS = {"town": town_sheets}  # what can be printed alone
