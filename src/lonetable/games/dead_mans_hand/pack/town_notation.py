"""A whole town in the words of one action, and back. docs/towns.md has the notation."""

import re
from functools import lru_cache
from typing import Any

from lonetable.common.errors import BadPack, IllegalAction
from lonetable.games.dead_mans_hand.pack.town_fields import BUILDING_KINDS, MOST
from lonetable.games.dead_mans_hand.pack.town_schema import check_town
from lonetable.games.dead_mans_hand.rules.town.buildings import SIZES
from lonetable.games.dead_mans_hand.rules.town.town import Town

Data = dict[str, Any]

# A building has its kind, place, size, facing, roof and inner wall besides these.
WORDS_OF_A_BUILDING = 6 + MOST["doors"] + MOST["windows"] + MOST["stairs"]
MOST_WORDS = 3 + WORDS_OF_A_BUILDING * MOST["buildings"] + 5 * MOST["obstacles"] + 2 * MOST["horses"]
NUMBER = "([0-9]{1,5})"
POINT, SIZE = re.compile(f"{NUMBER},{NUMBER}"), re.compile(f"{NUMBER}x{NUMBER}")
OPENING = re.compile(f"(door|window):([a-z]+):{NUMBER}(?::{NUMBER})?")
STAIRS = re.compile(f"(stairs|ladder):([a-z]+):{NUMBER}")
INNER = re.compile(f"(wall|bars):{NUMBER}:{NUMBER}")


def town_words(town: Town) -> list[str]:
    words = [f"{town.width}x{town.length}", f"street:{town.street.left}:{town.street.right}"]
    for plan in town.data.get("buildings", []):
        words += building_words(plan)
    for obstacle in town.data.get("obstacles", []):
        words += obstacle_words(obstacle)
    for horse in town.horses:
        words += ["horse", f"{horse.x},{horse.y}"]
    return words


def building_words(plan: Data) -> list[str]:
    words = [plan["kind"], f"{plan['x']},{plan['y']}", f"{plan['width']}x{plan['depth']}", plan["facing"]]
    for kind in ("door", "window"):
        for hole in plan.get(f"{kind}s", []):
            words.append(f"{kind}:{hole['wall']}:{hole['at']}" + (f":{hole['width']}" if "width" in hole else ""))
    if inner := plan.get("inner"):
        words.append(f"{'bars' if inner.get('bars') else 'wall'}:{inner['depth']}:{inner['door']}")
    if plan.get("roof", "pitched") != "pitched":
        words.append(plan["roof"])
    return words + [f"{each.get('kind', 'ladder')}:{each['wall']}:{each['at']}" for each in plan.get("stairs", [])]


def obstacle_words(obstacle: Data) -> list[str]:
    words, (width, length) = [obstacle["kind"], f"{obstacle['x']},{obstacle['y']}"], SIZES[obstacle["kind"]]
    if "width" in obstacle or "length" in obstacle:
        words.append(f"{obstacle.get('width', width)}x{obstacle.get('length', length)}")
    if obstacle.get("turned"):
        words.append("turned")
    if "low" in obstacle:
        words.append("low" if obstacle["low"] else "tall")
    return words


@lru_cache(maxsize=8)  # an action is read more than once on its way into a record
def town_from_words(text: str) -> Town:
    """Build and check the town that these words describe. IllegalAction says what is wrong."""
    try:
        return check_town(("town",), data_from_words(text.split()))
    except BadPack as first:
        refusal = IllegalAction("laid-town", fault=first)
        refusal.also = [IllegalAction("laid-town", fault=other) for other in first.also]
        raise refusal from None


def data_from_words(words: list[str]) -> Data:
    if len(words) > MOST_WORDS:
        raise IllegalAction("laid-town-large", **{name: MOST[name] for name in ("buildings", "obstacles", "horses")})
    town: Data = {"name": {}, "buildings": [], "obstacles": [], "horses": []}
    piece, read = town, table_fields
    for word in words:
        if word in BUILDING_KINDS:
            piece, read = {"kind": word}, building_fields
            town["buildings"].append(piece)
        elif word in SIZES:
            piece, read = {"kind": word}, obstacle_fields
            town["obstacles"].append(piece)
        elif word == "horse":
            piece, read = {}, point_fields
            town["horses"].append(piece)
        else:
            add_fields(piece, read(word), word)
    return town


def add_fields(piece: Data, fields: Data, word: str) -> None:
    """Add what a word says to its piece. Only doors, windows and stairs may come more than once."""
    if not fields or any(name in piece and name not in MOST for name in fields):
        raise IllegalAction("laid-town-word", word=word)
    for name, value in fields.items():
        piece[name] = [*piece.get(name, []), value] if name in MOST else value


def pair(pattern: re.Pattern[str], word: str, *names: str) -> Data:
    found = pattern.fullmatch(word)
    return dict(zip(names, map(int, found.groups()), strict=True)) if found else {}


def point_fields(word: str) -> Data:
    return pair(POINT, word, "x", "y")


def table_fields(word: str) -> Data:
    if street := re.fullmatch(f"street:{NUMBER}:{NUMBER}", word):
        return {"street": [int(side) for side in street.groups()]}
    return pair(SIZE, word, "width", "length")


def obstacle_fields(word: str) -> Data:
    marks = {"turned": {"turned": True}, "low": {"low": True}, "tall": {"low": False}}
    return marks.get(word) or point_fields(word) or pair(SIZE, word, "width", "length")


def building_fields(word: str) -> Data:
    if word in ("north", "east", "south", "west"):
        return {"facing": word}
    if word in ("flat", "balcony"):
        return {"roof": word}
    if hole := OPENING.fullmatch(word):
        return {f"{hole[1]}s": {"wall": hole[2], "at": int(hole[3])} | ({"width": int(hole[4])} if hole[4] else {})}
    if flight := STAIRS.fullmatch(word):
        return {"stairs": {"kind": flight[1], "wall": flight[2], "at": int(flight[3])}}
    if inner := INNER.fullmatch(word):
        return {"inner": {"depth": int(inner[2]), "door": int(inner[3]), "bars": inner[1] == "bars"}}
    return point_fields(word) or pair(SIZE, word, "width", "depth")
