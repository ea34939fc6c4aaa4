"""Corrections by hand: `adjust WHAT [WHOSE] VALUE`.

A game lists its dials. That one list reads the notation, and fills the page's form and the terminal's help.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

from lonetable.common.errors import IllegalAction, listing
from lonetable.core.actions import ADJUST, Adjustment
from lonetable.core.events import NOBODY

Facts = dict[str, Any]
NOT_NOW = "adjust-not-now"


class Dial:
    """One value in a state that a player may correct by hand. Its facts name it to the narrator, and are public."""

    def __init__(self, what: str, whose: str, facts: Facts, turn: Callable[[Any], object]) -> None:
        self.what = what
        self.whose = whose
        self.facts = facts
        self.turn = turn  # sets it to a value that has been read and checked
        self.now: Any = None
        self.bar = ""  # the error that refuses it now, if any
        self.check: Callable[[Any], None] = lambda value: None

    def only_if(self, is_sound: bool, bar: str = NOT_NOW) -> Dial:
        """Refuse corrections, with the error `bar`, unless the condition holds."""
        self.bar = self.bar or ("" if is_sound else bar)
        return self

    def checked(self, check: Callable[[Any], None]) -> Dial:
        """Add a check, which raises IllegalAction for a value that is well formed but impossible."""
        self.check = check
        return self

    def head(self) -> str:
        """Return the notation up to the value."""
        return " ".join(filter(None, [ADJUST, self.what, self.whose]))

    def read(self, text: str) -> Any:
        """Parse a typed value, or raise IllegalAction."""
        raise NotImplementedError

    def write(self, value: Any) -> str:
        return str(value)

    def told(self, value: Any) -> Facts:
        """Return the facts of the event that reports a correction to this value."""
        return {"what": self.what, **self.facts, "value": value, "was": self.now}


class Figure(Dial):
    """A dial for a whole number. `+2` and `-1` are relative to its present value."""

    def __init__(
        self, what: str, whose: str, facts: Facts, turn: Callable[[int], object], now: int, low: int, high: int
    ) -> None:
        super().__init__(what, whose, facts, turn)
        self.now, self.low, self.high = now, low, max(high, now)

    def read(self, text: str) -> int:
        if re.fullmatch(r"[+-]?[0-9]{1,6}", text):
            value: int = int(text) + (self.now if text[0] in "+-" else 0)
            if self.low <= value <= self.high:
                return value
        raise IllegalAction("adjust-figure", head=self.head(), value=text, low=self.low, high=self.high)


class Pick(Dial):
    """A dial for one of some ids. It has no present value if it stands for an act, such as adding an item."""

    def __init__(
        self,
        what: str,
        whose: str,
        facts: Facts,
        turn: Callable[[str], object],
        choices: Sequence[str],
        now: str | None = None,
    ) -> None:
        super().__init__(what, whose, facts, turn)
        self.choices, self.now = list(dict.fromkeys(choices)), now

    def read(self, text: str) -> str:
        if text not in self.choices:
            cause = "adjust-choice" if self.choices else "adjust-no-choice"
            raise IllegalAction(cause, head=self.head(), value=text, choices=listing(self.choices))
        return text


class Sketch:
    """A small map to pick a point on: boxes as x, y, width, height and tone, and dots as x, y, label and tone."""

    def __init__(self, width: int, height: int, is_grid: bool) -> None:
        self.width = width
        self.height = height
        self.is_grid = is_grid  # its points are squares, written row first
        self.boxes: list[tuple[int, int, int, int, str]] = []
        self.dots: list[tuple[int, int, str, str]] = []


class Point(Dial):
    """A dial for a position. Its value is two coordinates, then 1 if the word `upper` follows them, or else 0."""

    def __init__(
        self,
        what: str,
        whose: str,
        facts: Facts,
        turn: Callable[[list[int]], object],
        now: list[int],
        sketch: Callable[[], Sketch],
        upper: str = "",
    ) -> None:
        super().__init__(what, whose, facts, turn)
        self.now, self.sketch, self.upper = now, sketch, upper

    def read(self, text: str) -> list[int]:
        found = re.fullmatch(r"([0-9]{1,4}) ?, ?([0-9]{1,4})(?: (.+))?", text)
        if not found or found[3] not in (None, self.upper):
            raise IllegalAction("adjust-point", head=self.head(), value=text, example=self.write(self.now))
        return [int(found[1]), int(found[2]), int(found[3] is not None)]

    def write(self, value: list[int]) -> str:
        return f"{value[0]},{value[1]} {self.upper * value[2]}".strip()

    def told(self, value: list[int]) -> Facts:
        return {"what": self.what, **self.facts, "first": value[0], "second": value[1], "upper": value[2]}


class Correction(Adjustment):
    def __init__(self, dial: Dial, value: Any) -> None:
        self.head = dial.head()
        self.value = value
        self.written = dial.write(value)
        self.facts = dial.told(value)

    def words(self) -> list[str]:
        return f"{self.head} {self.written}".split()

    def do(self, state: Any) -> None:
        """Set the dial. It is looked up again, since the state may be a copy of the one that parsed this."""
        dial = next(dial for dial in state.dials() if dial.head() == self.head)
        state.tell("adjusted", NOBODY, **self.facts)
        dial.turn(self.value)


def is_correction(text: str) -> bool:
    return text.lower().split(None, 1)[:1] == [ADJUST]


def read_correction(state: Any, text: str) -> Correction:
    if not state.rules.has_corrections:
        raise IllegalAction("no-corrections", game=state.rules.id)
    dials: list[Dial] = state.dials() if state.outcome is None else []
    if not dials:
        raise IllegalAction("adjust-nothing")
    try:
        dial, written = find_dial(dials, text.split()[1:])
        if dial.bar:
            raise IllegalAction(dial.bar)
        value = dial.read(written)
        if value == dial.now:
            raise IllegalAction("adjust-same", head=dial.head(), value=dial.write(value))
        dial.check(value)
    except IllegalAction as refusal:
        raise refusal.worded_by(state.rules.package) from None
    return Correction(dial, value)


def find_dial(dials: list[Dial], words: list[str]) -> tuple[Dial, str]:
    """Return the dial that the words name, and the rest of them. The owner may be left out if there is only one."""
    what, whose, *_ = (*words, "", "")
    alike = [dial for dial in dials if dial.what == what]
    if not alike:
        raise IllegalAction("adjust-what", choices=listing(dict.fromkeys(dial.what for dial in dials)))
    for dial in alike:
        if dial.whose and dial.whose == whose and (words[2:] or len(alike) > 1):
            return dial, " ".join(words[2:])
    if len(alike) > 1:
        raise IllegalAction("adjust-whose", what=what, choices=listing(dial.whose for dial in alike))
    return alike[0], " ".join(words[1:])
