"""Points and paths in words: `via 120,400 to 180,460`."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lonetable.common.errors import IllegalAction
from lonetable.games.dead_mans_hand.rules.town.spots import Path, Spot

MOST_WAYPOINTS: Final = 40


def point_word(spot: Spot) -> str:
    return f"{spot.x},{spot.y}"


def path_words(path: Path) -> list[str]:
    via = [point_word(spot) for spot in path.spots[1:-1]]
    return (["via"] + via if via else []) + ["to", point_word(path.end)]


def words_of(text: str) -> list[str]:
    return text.replace(", ", ",").replace(" ,", ",").split()


def is_number(word: str) -> bool:
    return 0 < len(word) <= 4 and word.isascii() and word.isdigit()


def read_point(word: str, level: i64) -> Spot:
    x, _, y = word.partition(",")
    if not is_number(x.removeprefix("-")) or not is_number(y.removeprefix("-")):
        raise IllegalAction("bad-point", word=word)
    return Spot(int(x), int(y), level)


def read_waypoints(words: list[str], level: i64) -> list[Spot]:
    via = words[:-2]
    if words[-2:-1] != ["to"] or via[:1] not in ([], ["via"]) or len(via) == 1 or len(via) > MOST_WAYPOINTS:
        raise IllegalAction("bad-path", words=" ".join(words))
    return [read_point(word, level) for word in via[1:] + words[-1:]]


def centimetres(millimetres: i64) -> float:
    return int(millimetres) / 10
