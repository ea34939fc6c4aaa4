"""What every benchmark takes on its command line."""

import argparse
from pathlib import Path

from lonetable.catalog import all_boxes, find_box
from lonetable.kit.box import Box

SOURCE = Path(__file__).resolve().parents[1] / "src"


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("give a number from 1 up")
    return int(text)


def known_game(text: str) -> Box:
    if text not in all_boxes():
        raise argparse.ArgumentTypeError(f"there is no game {text!r}; choose from {', '.join(all_boxes())}")
    return find_box(text)


def add_games(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("boxes", nargs="*", type=known_game, metavar="GAME", help="every game, if none is named")


def add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--source", type=Path, default=SOURCE, help="the folder that holds the package to write to")


def trial_arguments(description: str | None) -> argparse.Namespace:
    """Parse the arguments of a benchmark that fills a table by playing games."""
    parser = argparse.ArgumentParser(description=description)
    add_games(parser)
    parser.add_argument("--games", type=positive, help="play only so many in each row")
    parser.add_argument("--jobs", type=positive, help="processes (one for each core)")
    return parser.parse_args()


def chosen_boxes(given: argparse.Namespace) -> list[Box]:
    return list(given.boxes or all_boxes().values())
