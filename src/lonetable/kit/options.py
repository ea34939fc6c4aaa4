"""House rules as typed options: the one declaration that the form, `--set` and the docs all read.

An option's label is the message `option-<name>`, and its line of help that message's `.help`.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from lonetable.common.errors import BadOption, listing
from lonetable.common.letters import is_printable

YES = ("true", "yes", "on", "1", "да")
NO = ("false", "no", "off", "0", "нет")


@dataclass(frozen=True)
class Option:
    name: str
    default: Any  # None where the rules work it out from the other options
    house_rule: bool = field(default=True, kw_only=True)
    kind: ClassVar[str]

    def read(self, value: object) -> Any:
        """Validate a value, given as itself or as typed text. BadOption says what is allowed."""
        raise NotImplementedError


@dataclass(frozen=True)
class Number(Option):
    low: int
    high: int
    kind = "number"

    def read(self, value: object) -> int:
        if isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,18}", value.strip()):
            value = int(value)
        if type(value) is not int or not self.low <= value <= self.high:
            raise BadOption("bad-number", option=self.name, value=str(value), low=self.low, high=self.high)
        return value


@dataclass(frozen=True)
class Switch(Option):
    kind = "switch"

    def read(self, value: object) -> bool:
        word = str(value).strip().lower()
        if word not in YES + NO:
            raise BadOption("bad-switch", option=self.name, value=str(value))
        return word in YES


@dataclass(frozen=True)
class RuleSwitch(Switch):
    """Switches one of a pack's own house rules. The rule's name is its label, and the rule's text its help."""

    rule: str

    @classmethod
    def of(cls, rule: str, is_on: bool) -> "RuleSwitch":
        return cls(switch_of(rule), is_on, rule)


def switch_of(rule: str) -> str:
    return f"{rule}.on"


@dataclass(frozen=True)
class MigrationSwitch(Switch):
    """Keeps a stored game under the rules that it began with. The page does not offer it for a new one."""


@dataclass(frozen=True)
class Choice(Option):
    choices: tuple[str, ...]
    kind = "choice"

    def read(self, value: object) -> Any:
        word = value.strip().lower() if isinstance(value, str) else None
        if word not in self.choices:
            raise BadOption("bad-choice", option=self.name, value=str(value), choices=listing(self.choices))
        return word


@dataclass(frozen=True)
class ChoicePerSeat(Choice):
    """A choice for each seat, as a list or typed with commas. Seats past its end get the default."""

    kind = "choices"

    def read(self, value: object) -> list[str]:
        words = value.split(",") if isinstance(value, str) else value
        if not isinstance(words, list | tuple):
            words = [value]
        return [Choice.read(self, word) for word in words]


@dataclass(frozen=True)
class Lineup(ChoicePerSeat):
    """A different choice for each seat, whose count is the number of seats. If given, it stands `instead_of` others."""

    low: int
    high: int
    instead_of: tuple[str, ...]


@dataclass(frozen=True)
class Text(Option):
    """Free text that the game itself checks. The page has a builder for it, so its form leaves it out."""

    kind = "text"

    def read(self, value: object) -> str:
        if not isinstance(value, str) or not is_printable(value):
            raise BadOption("bad-text", option=self.name, value=str(value))
        return value.strip()


AT_HAND = Text("at_hand", "")  # the id of a card that the game begins with or meets first, to try it out


def read_options(declared: Sequence[Option], given: Mapping[str, object]) -> dict[str, Any]:
    """Return every option's value: the given ones validated, and the rest at their defaults."""
    options = {option.name: option for option in declared}
    for name in given:
        if name not in options:
            raise BadOption("unknown-option", option=name, options=listing(options))
    values = {}
    for name, option in options.items():
        value = given.get(name, option.default)
        values[name] = None if value is None and option.default is None else option.read(value)
    return values


def read_number(flag: str, text: str, low: int, high: int) -> int:
    try:
        return Number(flag, None, low, high).read(text)
    except BadOption as error:
        error.facts["high"] = str(high)  # as it may be typed, with no separators
        raise
