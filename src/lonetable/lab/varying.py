"""The options that a search may change, and how far a rule set lies from the written rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import prod
from typing import Any

from lonetable.catalog import find_box
from lonetable.common.errors import BadOption, LonetableError, listing
from lonetable.core.game import Game
from lonetable.kit.figures import find_figure, is_figure
from lonetable.kit.options import Choice, Number, Option, Switch
from lonetable.lab.experiment import PACKAGE
from lonetable.packs.loading import load_with_pack, settable

RANGE = re.compile(r"([^.]*)\.\.([^.:]*)(?::([0-9]{1,9}))?")
ANY_CHANGE = 0.25
PLAIN_CHANGE = 0.5  # of a switch, a choice, or a number that has no default


def fault(cause: str, **facts: Any) -> LonetableError:
    return BadOption(cause, **facts).worded_by(PACKAGE)


class Variations:
    """The values to try. Each text is `lives=10..40`, `lives=10..40:5`, `kill_on=4,5,6`, or a name for all values."""

    def __init__(self, game: Game, texts: Sequence[str]) -> None:
        self.game = game
        self.options = settable(game)
        figures = find_box(game.id).figures(game.pack_data)
        self.values: dict[str, list[Any]] = {}
        for text in texts:
            name, has_values, values = (part.strip() for part in text.partition("="))
            if figures and is_figure(name) and name not in self.options:
                name = find_figure(figures, name).name
            if name not in self.options:
                raise BadOption(
                    "unknown-option", option=name, options=listing(each for each in self.options if each not in figures)
                )
            if name in self.values:
                raise fault("vary-twice", option=name)
            found = read_values(self.options[name], values) if has_values else all_values(self.options[name])
            if not found:
                raise fault("vary-empty", text=text, option=name)
            self.values[name] = [value for place, value in enumerate(found) if value not in found[:place]]

    @property
    def count(self) -> int:
        return prod(map(len, self.values.values()))

    def each(self) -> Iterator[dict[str, Any]]:
        return (dict(zip(self.values, values, strict=True)) for values in product(*self.values.values()))

    def build_game(self, varied: Mapping[str, Any]) -> Game:
        return load_with_pack(self.game.id, {**self.game.options, **varied}, self.game.pack_data)

    def change(self, varied: Mapping[str, Any]) -> float:
        """Score how far options lie from the written rules: a little for each, plus a number's relative change."""
        total = 0.0
        for name, value in varied.items():
            option = self.options[name]
            if value != option.default:
                is_measured = isinstance(option, Number) and option.default is not None
                total += ANY_CHANGE + (
                    abs(value - option.default) / max(1, option.default) if is_measured else PLAIN_CHANGE
                )
        return round(total, 9)


def read_values(option: Option, text: str) -> list[Any]:
    values: list[Any] = []
    for part in filter(None, map(str.strip, text.split(","))):
        if isinstance(option, Number) and (span := RANGE.fullmatch(part)):
            stride = int(span[3] or 1)
            numbers = range(option.read(span[1]), option.read(span[2]) + 1, stride) if stride else []
            if not numbers:
                return []
            values += numbers
        else:
            values.append(option.read(part))
    return values


def all_values(option: Option) -> list[Any]:
    if isinstance(option, Number):
        return list(range(option.low, option.high + 1))
    if isinstance(option, Choice):
        return [option.read(choice) for choice in option.choices]
    return [False, True] if isinstance(option, Switch) else []
