"""The messages of what a player has stored: games, results, presets, gangs and companion games."""

from typing import Any, TypedDict

from pydantic import Field

from lonetable.advice.dice import RollStatistics
from lonetable.app.messages.base import Body, Revision
from lonetable.app.messages.progress import Standing


class SavedGameMessage(TypedDict):
    id: str
    game: str
    summary: str
    reason: str | None  # null while it is in progress
    winners: str  # who won, in words; empty while it is in progress
    steps: int
    updated: str  # an ISO 8601 time
    adjusted: bool


class StoreSummary(TypedDict):
    in_progress: int
    finished: int
    notice: str | None  # of a repair


class ResultRow(TypedDict):
    """The finished games of one character, rules and players."""

    role: str  # empty for a character from a pack of one's own
    preset: str | None
    rules: str  # in words, those that the preset does not account for
    own_pack: bool
    others: list[str]
    odds: float | None  # how often `steady` wins them
    games: int
    wins: int
    low: float  # with `high`, the 95% interval of the rate
    high: float
    helped: int  # how many had a hint or a take-back


class SideRolls(RollStatistics):
    side: str
    dice: str


class Results(TypedDict):
    game: str
    title: str
    left_out: int
    repeats: int  # further endings of games that are counted already
    rows: list[ResultRow]
    standings: list[Standing]
    dice: list[SideRolls]


class SavedPreset(Body):
    name: str
    options: dict[str, Any]


class SavedPresets(TypedDict):
    presets: list[SavedPreset]
    longest_name: int


class SavedGang(Body):
    faction: str
    name: str
    members: str  # in the game's notation


class SavedGangs(TypedDict):
    gangs: list[SavedGang]
    longest_name: int


class NewCompanion(Body):
    game: str | None = None  # by default, the first that has a companion
    options: dict[str, Any] = Field(default_factory=dict)
    real_cards: bool = False


class Tap(Revision):
    tap: str


class ListedCompanion(TypedDict):
    id: str
    updated: str
    summary: str
    over: bool
