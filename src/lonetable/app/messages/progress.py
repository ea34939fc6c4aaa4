"""The messages of daily deals, ladders, scores and challenges."""

from typing import Any, Literal, TypedDict

from lonetable.kit.narrator import Score


class DailyTry(TypedDict):
    id: str
    date: str
    points: int | None  # null while it goes on
    has_won: bool
    is_marked: bool  # by a hint, a take-back or a correction


class DailyPage(TypedDict):
    date: str
    rules: str
    first: DailyTry | None
    others: list[DailyTry]  # the first tries on other dates, the latest first


class RungMessage(TypedDict):
    preset: str
    name: str
    hint: str
    options: dict[str, Any]
    is_open: bool
    won_by: list[str]  # characters


class NextThing(TypedDict):
    kind: Literal["rung", "daily"]
    number: int  # of the rung
    name: str


class FinalScore(TypedDict):
    """What a finished game came to."""

    score: Score
    best: int | None  # before this game, under the same rules and with the same character
    to_beat: int | None
    date: str  # of a daily deal
    is_first_try: bool
    is_marked: bool
    lines: list[str]  # to paste into a chat
    next: NextThing | None


class MastersResult(TypedDict):
    points: int
    has_won: bool


class Standing(TypedDict):
    """How one character has done."""

    role: str
    games: int
    best: int
    streak: int
    longest_streak: int
    rung: int  # the highest that was won
