"""What every benchmark takes on its command line."""

import argparse

from lonetable.catalog import BOXES
from lonetable.games.box import Box


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("give a number from 1 up")
    return int(text)


def known_game(text: str) -> Box:
    if text not in BOXES:
        raise argparse.ArgumentTypeError(f"there is no game {text!r}; choose from {', '.join(BOXES)}")
    return BOXES[text]


def add_games(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("boxes", nargs="*", type=known_game, metavar="GAME", help="every game, if none is named")


def chosen_boxes(given: argparse.Namespace) -> list[Box]:
    return list(given.boxes or BOXES.values())
