"""Each game's drawing for the terminal: the `BOARD` of the module named like the game's package."""

from importlib import import_module
from importlib.util import find_spec

from lonetable.cli.boards.board import Board


def find_board(package: str) -> type[Board]:
    module = f"{__name__}.{package.rpartition('.')[2]}"
    board: type[Board] = import_module(module).BOARD if find_spec(module) else Board
    return board
