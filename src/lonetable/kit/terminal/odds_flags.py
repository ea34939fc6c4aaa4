"""The flags of `odds`, as they were typed."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from lonetable.common.errors import BadOption, listing
from lonetable.kit.options import read_number

Thing = TypeVar("Thing")


class Question:
    def __init__(self, flags: Mapping[str, str | Sequence[str] | bool | None]) -> None:
        self.flags = {name: typed for name, typed in flags.items() if typed or typed == ""}

    def has(self, flag: str) -> bool:
        return flag in self.flags

    def check(self, game: str, allowed: tuple[str, ...]) -> None:
        for flag in self.flags:
            if flag not in allowed:
                raise BadOption("odds-other-flag", flag=f"--{flag}", game=game, flags=dashed(allowed))

    def check_beside(self, subject: str, allowed: tuple[str, ...]) -> None:
        for flag in self.flags:
            if flag not in allowed:
                raise BadOption("odds-other-question", flag=f"--{flag}", subject=f"--{subject}")

    def text(self, flag: str) -> str:
        return str(self.flags[flag])

    def texts(self, flag: str) -> list[str]:
        typed = self.flags.get(flag)
        return list(typed) if isinstance(typed, list | tuple) else []

    def number(self, flag: str, low: int, high: int, default: int | None = None) -> int:
        if self.has(flag):
            return read_number(f"--{flag}", self.text(flag), low, high)
        if default is None:
            raise BadOption("odds-missing-flag", flag=f"--{flag}", low=low, high=high)
        return default

    def choice(self, flag: str, things: Mapping[str, Thing], default: Thing | None = None) -> Thing:
        if self.has(flag):
            return chosen(f"--{flag}", self.text(flag), things)
        if default is None:
            raise BadOption("odds-missing-choice", flag=f"--{flag}", choices=listing(things))
        return default


def chosen(flag: str, text: str, things: Mapping[str, Thing]) -> Thing:
    if (name := text.strip().lower()) not in things:
        raise BadOption("bad-choice", option=flag, value=text, choices=listing(things))
    return things[name]


def dashed(flags: Iterable[str]) -> str:
    return listing(f"--{flag}" for flag in flags)
