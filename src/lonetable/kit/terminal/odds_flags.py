"""Reads and checks the values of a game's flags for `odds`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from lonetable.common.errors import BadOption, listing
from lonetable.kit.options import read_number

Thing = TypeVar("Thing")


class Flags:
    def __init__(self, flags: Mapping[str, Sequence[str] | bool | None]) -> None:
        """Keep the flags that were given. Each has its values, or True if it is a switch."""
        self.flags = {name: [] if typed is True else list(typed) for name, typed in flags.items() if typed}

    def has(self, flag: str) -> bool:
        return flag in self.flags

    def check(self, game: str, allowed: Sequence[str]) -> None:
        """Refuse a flag that this game doesn't have."""
        for flag in self.flags:
            if flag not in allowed:
                raise BadOption("odds-other-flag", flag=f"--{flag}", game=game, flags=dashed(allowed))

    def check_beside(self, subject: str, allowed: Sequence[str]) -> None:
        """Refuse a flag that doesn't go with the flag `subject`."""
        for flag in self.flags:
            if flag not in allowed:
                raise BadOption("odds-other-question", flag=f"--{flag}", subject=f"--{subject}")

    def text(self, flag: str) -> str:
        """Return the last value of a flag that was given."""
        return self.flags[flag][-1]

    def texts(self, flag: str) -> list[str]:
        return self.flags.get(flag, [])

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
