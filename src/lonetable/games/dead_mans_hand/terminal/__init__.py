"""The game as the terminal draws it."""

from lonetable.games.dead_mans_hand.terminal.board import BOARD

__all__ = ["BOARD"]
