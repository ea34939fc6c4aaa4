"""Rule sets or bots side by side, each against the first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from lonetable.common.errors import BadOption
from lonetable.core.game import Game
from lonetable.lab.batches import Plan
from lonetable.lab.dispatcher import Dispatcher, Run
from lonetable.lab.experiment import PACKAGE, Experiment, Findings, ResultTable, heads, points, rate_cells, words

MOST_SIDES = 12


@dataclass(frozen=True)
class Side:
    name: str
    game: Game
    bots: Sequence[str] | None = None


def check_side_count(count: int) -> None:
    if not 2 <= count <= MOST_SIDES:
        raise BadOption("side-count", count=count, most=MOST_SIDES).worded_by(PACKAGE)


def check_seat(game: Game, seat: int) -> None:
    if seat >= game.seats:
        raise BadOption("no-such-player", player=seat + 1, seats=game.seats).worded_by(PACKAGE)


class Comparison(Experiment):
    """Compares the sides' win rates. All play one seed; shared luck only makes a gap's interval conservative."""

    def __init__(
        self, base: Game, sides: Sequence[Side], seed: int, games: int, precision: float | None = None, seat: int = 0
    ) -> None:
        super().__init__(base, seed)
        check_side_count(len(sides))
        for side in sides:
            check_seat(side.game, seat)
        self.sides, self.most, self.precision, self.seat = sides, games, precision, seat
        self.runs = [Run(Plan.of(side.game, side.bots, seed)) for side in sides]

    def work(self, dispatcher: Dispatcher) -> Iterator[float]:
        return self.play_until(
            dispatcher, self.most, self.precision, lambda: max(high - low for _, low, high in self.gaps())
        )

    def gaps(self) -> list[tuple[float, float, float]]:
        return [run.wins(self.seat).gap_to(self.runs[0].wins(self.seat)) for run in self.runs[1:]]

    def data(self) -> dict[str, Any]:
        sides = [
            {"name": side.name, "options": side.game.options, "bots": list(run.plan.bots), **self.counted(run)}
            for side, run in zip(self.sides, self.runs, strict=True)
        ]
        differences = [
            {"name": side.name, "difference": gap, "low": low, "high": high, "verdict": verdict(low, high)}
            for side, (gap, low, high) in zip(self.sides[1:], self.gaps(), strict=True)
        ]
        head = {"game": self.game.id, "seed": self.seed, "seat": self.seat, "complete": self.is_complete}
        return head | {"sides": sides, "differences": differences, "seconds": self.seconds}

    def counted(self, run: Run) -> dict[str, Any]:
        return {"games": run.games, "wins": run.tally.wins[self.seat], **run.wins(self.seat).data()}

    def rows(self, lang: str) -> list[dict[str, Any]]:
        columns = "difference", "difference_low", "difference_high", "verdict"
        gaps: list[tuple[object, ...]] = [("",) * 4, *((*gap, verdict(*gap[1:])) for gap in self.gaps())]
        return [
            {"name": side.name, **self.counted(run), **dict(zip(columns, gap, strict=True))}
            for side, run, gap in zip(self.sides, self.runs, gaps, strict=True)
        ]

    def findings(self, lang: str) -> Findings:
        say = words(lang).say
        rows = [
            [side.name, *rate_cells(lang, run.wins(self.seat))] for side, run in zip(self.sides, self.runs, strict=True)
        ]
        lines = []
        for side, (gap, low, high) in zip(self.sides[1:], self.gaps(), strict=True):
            figures = {"gap": points(lang, gap), "low": points(lang, low), "high": points(lang, high)}
            # Someone who watches an interval will see it leave 0 by luck far more often than one time in twenty.
            kind = verdict(low, high) if self.is_complete else "so-far"
            lines.append(say(f"compare-{kind}", figures, side=side.name, base=self.sides[0].name))
        title = say("compare-title", player=self.seat + 1 if self.sides[0].game.has_rivals else 0)
        rates = {side.name: run.wins(self.seat) for side, run in zip(self.sides, self.runs, strict=True)}
        return self.worded(
            lang, lines, [ResultTable(title, heads(lang, ("wins", "rate", "interval")), rows, rates=rates)]
        )


def verdict(low: float, high: float) -> str:
    return "higher" if low > 0 else "lower" if high < 0 else "too-close"
