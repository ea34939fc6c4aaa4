"""The fields of a town's TOML, with their types and limits. `buildings` says how they are measured."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from lonetable.games.dead_mans_hand.rules.town.spots import LARGEST_TABLE, LENGTH, WIDTH
from lonetable.kit.schemas import Named, StrictModel

SMALLEST_TABLE = 400
SMALLEST_BUILDING, LARGEST_BUILDING = 60, 1000
THINNEST_OBSTACLE = 4
NARROWEST_OPENING, WIDEST_OPENING = 10, 200
MOST = {"buildings": 20, "obstacles": 100, "horses": 12, "doors": 4, "windows": 12, "stairs": 3}

Millimetres = Annotated[int, Field(ge=0, le=LARGEST_TABLE)]
Side = Literal["front", "back", "left", "right"]
BuildingKind = Literal["saloon", "jail", "bank", "store", "stable", "church", "hotel", "house"]
BUILDING_KINDS = get_args(BuildingKind)


class Point(StrictModel):
    x: Millimetres
    y: Millimetres


class OpeningFields(StrictModel):
    wall: Side
    at: Millimetres
    width: int | None = Field(default=None, ge=NARROWEST_OPENING, le=WIDEST_OPENING)


class InnerWallFields(StrictModel):
    depth: Millimetres
    door: Millimetres
    bars: bool = False


class StairsFields(StrictModel):
    kind: Literal["stairs", "ladder"] = "ladder"
    wall: Side
    at: Millimetres


class BuildingFields(Point):
    kind: BuildingKind
    width: int = Field(ge=SMALLEST_BUILDING, le=LARGEST_BUILDING)
    depth: int = Field(ge=SMALLEST_BUILDING, le=LARGEST_BUILDING)
    facing: Literal["north", "east", "south", "west"]
    doors: list[OpeningFields] = Field(min_length=1, max_length=MOST["doors"])
    windows: list[OpeningFields] = Field(default_factory=list, max_length=MOST["windows"])
    inner: InnerWallFields | None = None
    roof: Literal["pitched", "flat", "balcony"] = "pitched"
    stairs: list[StairsFields] = Field(default_factory=list, max_length=MOST["stairs"])


class ObstacleFields(Point):
    kind: Literal["barrels", "crates", "wagon", "trough", "fence", "cattle", "counter", "table"]
    turned: bool = False
    length: int | None = Field(default=None, ge=THINNEST_OBSTACLE, le=LARGEST_TABLE)
    width: int | None = Field(default=None, ge=THINNEST_OBSTACLE, le=LARGEST_TABLE)
    low: bool | None = None


class TownFields(Named):
    width: int = Field(default=WIDTH, ge=SMALLEST_TABLE, le=LARGEST_TABLE)
    length: int = Field(default=LENGTH, ge=SMALLEST_TABLE, le=LARGEST_TABLE)
    street: list[Millimetres] | None = Field(default=None, min_length=2, max_length=2)
    buildings: list[BuildingFields] = Field(default_factory=list, max_length=MOST["buildings"])
    obstacles: list[ObstacleFields] = Field(default_factory=list, max_length=MOST["obstacles"])
    horses: list[Point] = Field(default_factory=list, max_length=MOST["horses"])
