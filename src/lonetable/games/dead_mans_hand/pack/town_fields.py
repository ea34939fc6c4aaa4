"""The fields of a town's TOML, with their types and limits. `buildings` says how they are measured."""

from typing import Annotated, Literal

from pydantic import Field

from lonetable.kit.schemas import Named, StrictModel

Millimetres = Annotated[int, Field(ge=0, le=1200)]
Side = Literal["front", "back", "left", "right"]
Line = Annotated[str, Field(min_length=1, max_length=60)]


class Point(StrictModel):
    x: Millimetres
    y: Millimetres


class OpeningFields(StrictModel):
    wall: Side
    at: Millimetres
    width: int | None = Field(default=None, ge=10, le=200)


class InnerWallFields(StrictModel):
    depth: Millimetres
    door: Millimetres
    bars: bool = False


class StairsFields(StrictModel):
    kind: Literal["stairs", "ladder"] = "ladder"
    wall: Side
    at: Millimetres


class BuildingFields(Point):
    kind: Literal["saloon", "jail", "bank", "store", "stable", "church", "hotel", "house"]
    width: int = Field(ge=60, le=400)
    depth: int = Field(ge=60, le=400)
    facing: Literal["north", "east", "south", "west"]
    doors: list[OpeningFields] = Field(min_length=1, max_length=4)
    windows: list[OpeningFields] = Field(default_factory=list, max_length=12)
    inner: InnerWallFields | None = None
    roof: Literal["pitched", "flat", "balcony"] = "pitched"
    stairs: list[StairsFields] = Field(default_factory=list, max_length=3)


class ObstacleFields(Point):
    kind: Literal["barrels", "crates", "wagon", "trough", "fence", "cattle", "counter", "table"]
    turned: bool = False
    length: int | None = Field(default=None, ge=10, le=400)


class TownFields(Named):
    buildings: list[BuildingFields] = Field(max_length=12)
    obstacles: list[ObstacleFields] = Field(default_factory=list, max_length=60)
    horses: list[Point] = Field(default_factory=list, max_length=8)
