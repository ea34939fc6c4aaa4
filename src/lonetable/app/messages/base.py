"""The messages that all areas share."""

from dataclasses import dataclass
from typing import Any, TypedDict

from pydantic import BaseModel, ConfigDict, Field


class Body(BaseModel):
    """What a request carries."""

    model_config = ConfigDict(strict=True, extra="forbid")


class Revision(Body):
    revision: int


class GameWithOptions(Body):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)


class Created(TypedDict):
    id: str


@dataclass(frozen=True)
class Download:
    """An answer that is a file."""

    name: str
    media_type: str
    content: bytes
    is_shown: bool = False  # whether a browser should show it, and not save it
