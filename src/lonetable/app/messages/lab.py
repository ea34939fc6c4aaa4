"""The messages of the lab."""

from typing import Annotated, Any, Literal, TypedDict

from pydantic import Field, field_validator

from lonetable.app.messages.base import Body, GameWithOptions
from lonetable.common.letters import is_printable
from lonetable.common.markup import Node
from lonetable.lab.experiment import MOST_GAMES, fresh_seed

LONGEST_NAME = 40
LONGEST_RANGE = 200


class Rival(Body):
    """Other rules or bots, to compare with. One without a name is called by what sets it apart."""

    name: str = Field(default="", max_length=LONGEST_NAME)
    options: dict[str, Any] = Field(default_factory=dict)
    bots: list[str] | None = None

    @field_validator("name")
    @classmethod
    def printable_name(cls, name: str) -> str:
        if not is_printable(name := " ".join(name.split())):
            raise ValueError("not printable")
        return name


class Question(GameWithOptions):
    kind: Literal["simulate", "compare", "tune", "cards"]
    bots: list[str] | None = None  # one for each seat, or one for all
    games: int | None = Field(None, ge=1, le=MOST_GAMES)
    seed: int = Field(default_factory=fresh_seed, ge=0, lt=2**63)
    seat: int = Field(0, ge=0)  # whose wins count
    against: list[Rival] = Field(default_factory=list)
    target: float = Field(0.5, ge=0, le=1)
    vary: list[Annotated[str, Field(max_length=LONGEST_RANGE)]] = Field(default_factory=list)


class LabBuild(TypedDict):
    advice: str | None  # how to get the compiled build, unless this is it


class Estimate(TypedDict):
    games: int
    rate: float
    low: float
    high: float
    text: str | None


class SearchSize(TypedDict):
    count: int
    most: int
    games: int


class LabView(TypedDict):
    findings: Node
    options: dict[str, Any]
    rules: str  # the options in words
    seats: int


class LabProgress(TypedDict):
    state: str  # "running", "done" or "stopped"
    share: float
    view: LabView | None
    trouble: str | None
