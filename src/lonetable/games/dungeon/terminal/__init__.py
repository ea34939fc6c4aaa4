"""The game as the terminal draws it."""

from lonetable.games.dungeon.terminal.board import BOARD

__all__ = ["BOARD"]
