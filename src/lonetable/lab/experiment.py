"""What `simulate`, `compare` and `tune` share. The terminal and the page drive them alike."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Any

from lonetable.catalog import find_box
from lonetable.common.errors import listing
from lonetable.common.intervals import Rate
from lonetable.common.wording import Wording, wording
from lonetable.core.game import Game
from lonetable.kit.rulebook import typed
from lonetable.lab.dispatcher import Dispatcher, Run
from lonetable.packs.loading import manual_cards, settable

PACKAGE = "lonetable.lab"
MOST_GAMES = 10**12
FIRST_LOOK = 100
MOST_GROWTH = 8
SHORT_SEEDS = 10**6  # easy to type again


@dataclass(frozen=True)
class ResultTable:
    """A table of formatted results. All columns but the first hold figures."""

    title: str
    head: list[str]
    rows: list[list[str]]
    hint: str = ""
    rates: dict[str, Rate] = field(default_factory=dict)  # by a row's name, for its bar


@dataclass(frozen=True)
class Findings:
    title: str
    rules: str  # as they are typed
    verdict: list[str]
    tables: list[ResultTable]
    notes: list[str] = field(default_factory=list)


class Experiment:
    """A question answered by playing games. Its results can be read at any time, while it runs or once stopped."""

    def __init__(self, game: Game, seed: int) -> None:
        self.game = game
        self.seed = seed
        self.runs: list[Run] = []
        self.seconds = 0.0
        self.is_complete = False

    @property
    def games(self) -> int:
        return sum(run.games for run in self.runs)

    def run(self, dispatcher: Dispatcher) -> Iterator[float]:
        """Play the games, yielding the share that is done."""
        for share in self.work(dispatcher):
            self.seconds = dispatcher.seconds
            yield share
        self.is_complete = True

    def work(self, dispatcher: Dispatcher) -> Iterator[float]:
        raise NotImplementedError

    def data(self) -> dict[str, Any]:
        """Return the results as JSON data."""
        raise NotImplementedError

    def rows(self, lang: str) -> list[dict[str, Any]]:
        """Return the results as rows for CSV."""
        raise NotImplementedError

    def findings(self, lang: str) -> Findings:
        raise NotImplementedError

    def play_until(
        self, dispatcher: Dispatcher, most: int, precision: float | None, width: Callable[[], float]
    ) -> Iterator[float]:
        """Play `most` games, or fewer if `width` falls to the precision.

        The width is checked only after fixed numbers of games, so that where it stops depends on the seed alone.
        """
        games = needed = most if precision is None else min(most, FIRST_LOOK)
        while True:
            for _ in dispatcher.play(dict.fromkeys(self.runs, games)):
                yield 0.0 if precision and games == FIRST_LOOK else self.games / (needed * len(self.runs))
            if precision is None or games == most or width() <= precision:
                return
            needed = min(most, ceil(1.02 * games * (width() / precision) ** 2))
            games = min(needed, MOST_GROWTH * games)

    def worded(self, lang: str, verdict: list[str], tables: list[ResultTable], game: Game | None = None) -> Findings:
        say, steps = words(lang).say, sum(run.tally.steps for run in self.runs)
        notes = [
            say("lab-took", games=self.games, steps=steps, seconds=self.seconds),
            say("lab-again", seed=str(self.seed)),
        ]
        if manual := manual_cards(self.game.pack_data):
            names = find_box(self.game.id).narrate(self.game, lang).words
            verdict = [*verdict, say("lab-manual", cards=listing(map(names.name, manual)))]
        title = find_box(self.game.id).narrate(self.game, lang).words.say("game")
        return Findings(title, as_typed(changes(game or self.game)), verdict, tables, notes)


def words(lang: str) -> Wording:
    return wording(lang, PACKAGE)


def changes(game: Game) -> dict[str, Any]:
    """Return the options that differ from the written rules."""
    options = settable(game)
    return {name: value for name, value in game.options.items() if value != options[name].default}


def as_typed(options: dict[str, Any]) -> str:
    return " ".join(f"{name}={typed(value)}" for name, value in options.items())


def rate_cells(lang: str, rate: Rate) -> list[str]:
    """Format a rate's count, percentage and interval."""
    say = words(lang).say
    share, low, high = (percent(lang, each, rate.tries) for each in (rate.value, *rate.interval))
    return [say("lab-number", value=rate.hits), share, f"{low} – {high}"]


def percent(lang: str, share: float, tries: int) -> str:
    return words(lang).say("lab-percent-fine" if tries >= 5000 else "lab-percent", value=100 * share)


def points(lang: str, share: float) -> str:
    """Format a difference between two rates."""
    return ("−" if share < 0 else "+") + words(lang).say("lab-points", value=abs(100 * share))


def heads(lang: str, columns: Sequence[str]) -> list[str]:
    return ["", *(words(lang).say(f"lab-head.{column}") for column in columns)]


def fresh_seed() -> int:
    return secrets.randbelow(SHORT_SEEDS)
