"""Towns of Dead Man's Hand for tests, and their pieces as Shapely sees them."""

import tomllib
from copy import deepcopy
from functools import cache
from importlib.resources import files
from random import Random

from shapely import LineString, Point, box, union_all

from lonetable.games.dead_mans_hand.rules.town.generator import deal_town
from lonetable.games.dead_mans_hand.rules.town.spots import ROOF, Blocker, Spot
from lonetable.games.dead_mans_hand.rules.town.town import build_town

PACKAGE = "lonetable.games.dead_mans_hand"
OURS = tomllib.loads((files(PACKAGE) / "pack/pack.toml").read_text(encoding="utf-8"))["towns"]
SAMPLE = [*OURS, 1, "sprawl"]  # a number is a seed

# The saloon is x 100-300, y 400-600. Its east wall has a door at y 480-520 and a window at y 545-575.
# The jail is x 600-750, y 400-550, with a flat roof and a door at y 420-460. The house is x 200-300, y 700-800.
YARD = {
    "name": {"en": "Yard", "ru": "Двор"},
    "buildings": [
        {
            "kind": "saloon",
            "x": 100,
            "y": 400,
            "width": 200,
            "depth": 200,
            "facing": "east",
            "doors": [{"wall": "front", "at": 100}],
            "windows": [{"wall": "front", "at": 40}],
            "roof": "balcony",
            "stairs": [{"wall": "left", "at": 20}],
        },
        {
            "kind": "jail",
            "x": 600,
            "y": 400,
            "width": 150,
            "depth": 150,
            "facing": "west",
            "doors": [{"wall": "front", "at": 40}],
            "inner": {"depth": 90, "door": 110, "bars": True},
            "roof": "flat",
            "stairs": [{"wall": "back", "at": 75}],
        },
        {
            "kind": "house",
            "x": 200,
            "y": 700,
            "width": 100,
            "depth": 100,
            "facing": "east",
            "doors": [{"wall": "front", "at": 50}, {"wall": "back", "at": 50}],
        },
    ],
    "obstacles": [{"kind": "barrels", "x": 450, "y": 200}],
}


def moved(town, name, right, down, **table):
    """The same town on another table."""
    data = deepcopy(town) | table | {"name": name}
    for piece in data["buildings"] + data["obstacles"] + data["horses"]:
        piece.update(x=piece["x"] + right, y=piece["y"] + down)
    return data


def house(kind, x, y, facing, **more):
    doors, windows = [{"wall": "front", "at": 40}], [{"wall": "front", "at": 100}]
    return {"kind": kind, "x": x, "y": y, "width": 130, "depth": 130, "facing": facing} | {
        "doors": doors, "windows": windows, **more,
    }  # fmt: skip


# A table that is wider than it is long, with its street off the middle and closed by a church.
SPRAWL = moved(
    OURS["dry-gulch"], {"en": "Sprawl", "ru": "Раздолье"}, 420, 200, width=1800, length=1500, street=[760, 980]
)
SPRAWL["buildings"].append(house("church", 740, 20, "south", width=260))
SPRAWL["obstacles"] += [
    {"kind": "crates", "x": 1500, "y": 700, "width": 150, "length": 300, "low": False},
    {"kind": "fence", "x": 200, "y": 700, "length": 600, "low": False},
]
# A small table with no saloon and no jail.
HAMLET = {
    "name": {"en": "Hamlet", "ru": "Хутор"},
    "width": 700,
    "length": 900,
    "buildings": [house("store", 90, 250, "east"), house("house", 480, 520, "west")],
    "obstacles": [{"kind": "barrels", "x": 300, "y": 520}, {"kind": "fence", "x": 480, "y": 330, "turned": True}],
}
OTHERS = {"yard": YARD, "sprawl": SPRAWL, "hamlet": HAMLET}


@cache
def town_of(name):
    return build_town(deal_town(name) if isinstance(name, int) else (OURS | OTHERS)[name])


def landmarks(town):
    """The saloon's door and the jail's cell."""
    return [town.building_of("saloon").front_door(), town.building_of("jail").back_room()]


def shape(piece):
    left, top, right, bottom = piece["box"]
    if left == right or top == bottom:
        return LineString([(left, top), (right, bottom)])
    return box(left, top, right, bottom)


def point(spot):
    return Point(spot.x, spot.y)


def pieces(town, field, *kinds):
    found = [piece for building in town.picture()["buildings"] for piece in building[field]]
    return [shape(piece) for piece in found if not kinds or piece["kind"] in kinds]


def obstacles(town, wanted=lambda piece: True):
    return [shape(piece) for piece in town.picture()["obstacles"] if wanted(piece)]


def solids(town, mounted):
    tall = obstacles(town, lambda piece: not piece["low"])
    if mounted:
        return union_all([shape(building) for building in town.picture()["buildings"]] + tall)
    return union_all(pieces(town, "walls") + pieces(town, "openings", "window", "bars") + tall)


def free_spot(town, rng: Random, mounted=False, level=0, step=1, near=None, within=150):
    """On a coarse lattice, lines often graze corners and run along walls."""
    for tries in range(100_000):
        if near is None or tries > 200:
            x, y = rng.randrange(town.width), rng.randrange(town.length)
        else:
            x, y = near.x + rng.randint(-within, within), near.y + rng.randint(-within, within)
        spot = Spot(x - x % step, y - y % step, level)
        if not town.fault_at(spot, mounted):
            return spot
    raise AssertionError("no free spot")


def any_spot(town, rng, **how):
    return free_spot(town, rng, level=ROOF if rng.random() < 0.15 else 0, **how)


def crowd(town, rng, start):
    others = [Blocker(free_spot(town, rng, level=start.level, near=start), rng.choice([0, 20])) for _ in range(5)]
    return [other for other in others if not other.spot.is_nearer(start, other.gap)]
