"""Each experiment's charts."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, floor, log10

from lonetable.common.intervals import Rate
from lonetable.common.markup import Node, node
from lonetable.kit.options import Number
from lonetable.lab.compare import Comparison
from lonetable.lab.dispatcher import Run
from lonetable.lab.experiment import Experiment, words
from lonetable.lab.labels import OptionLabels
from lonetable.lab.plots import Axes, Series, plot
from lonetable.lab.simulate import Simulation
from lonetable.lab.tune import Tuning

COLOURS = 6  # colours in findings.css; further lines are dashed
CONVERGENCE_SPAN = 300  # the first few games would stretch the chart over everything from 0 to 1
MOST_BARS = 32
MOST_DOTS = 120
MOST_TICKS = 6


class Charts:
    def __init__(self, labels: OptionLabels, lang: str) -> None:
        self.labels, self.lang, self.say = labels, lang, words(lang).say

    def of(self, experiment: Experiment) -> list[Node]:
        """Draw the experiment's charts, leaving out those that have no data yet."""
        charts: list[Node | None] = []
        if isinstance(experiment, Simulation):
            seats = range(experiment.game.seats if experiment.game.has_rivals else 1)
            lines = [(self.say("chart-player", player=seat + 1), experiment.runs[0], seat) for seat in seats]
            charts = [self.convergence("chart-settling", lines), self.length(experiment)]
        elif isinstance(experiment, Comparison):
            sides = zip(experiment.sides, experiment.runs, strict=True)
            lines = [(side.name, run, experiment.seat) for side, run in sides]
            charts = [self.convergence("chart-settling", lines), self.sides(experiment)]
        elif isinstance(experiment, Tuning):
            check = experiment.check
            title, run = ("chart-check", check) if check and check.games else ("chart-best", experiment.answer()[0].run)
            charts = [
                self.candidates(experiment),
                self.convergence(title, [("", run, experiment.seat)], experiment.target),
            ]
        return [chart for chart in charts if chart]

    def convergence(
        self, title: str, lines: Sequence[tuple[str, Run, int]], target: float | None = None
    ) -> Node | None:
        """Chart how each win rate and its interval converge as games are played."""
        traces = [trace(run, seat) for _, run, seat in lines]
        if any(len(rates) < 2 for rates in traces):
            return None
        series = []
        for number, rates in enumerate(traces):
            lows, highs = ([(log10(rate.tries), 100 * rate.interval[end]) for rate in rates] for end in (0, 1))
            series.append(Series(f"band {colour_class(number)}", highs + lows[::-1]))
            series.append(
                Series(f"trace {colour_class(number)}", [(log10(rate.tries), 100 * rate.value) for rate in rates])
            )
        first, last = min(rates[0].tries for rates in traces), max(rates[-1].tries for rates in traces)
        if target is not None:
            series.append(Series("target", [(log10(games), 100 * target) for games in (first, last)]))
        ticks = {log10(games): self.say("lab-number", value=games) for games in log_ticks(first, last)}
        names = [name for name, _, _ in lines] if len(lines) > 1 else []
        return self.figure(title, self.say("chart-games"), ticks, series, names)

    def length(self, simulation: Simulation) -> Node | None:
        if (length := simulation.length()) is None:
            return None
        shortest, longest = length["counts"][0][0], length["counts"][-1][0]
        width, bars = ceil((longest - shortest + 1) / MOST_BARS), Counter[int]()
        for each, count in length["counts"]:
            bars[each - (each - shortest) % width] += count
        points = [(100 * count / bars.total(), left - 0.5, left + width - 0.5) for left, count in bars.items()]
        across, heights = self.labels.narrator.words.say("study-length"), (0, max(bar[0] for bar in points))
        axes = Axes(self.say("chart-length"), across, even_ticks(shortest, longest), heights, self.percent)
        return self.framed("chart-length", plot(axes, [Series("columns ink-0", points)], has_bars=True))

    def sides(self, comparison: Comparison) -> Node | None:
        rates = [run.wins(comparison.seat) for run in comparison.runs]
        if not all(rate.tries for rate in rates):
            return None
        series = [Series("target", [(place, 100 * rates[0].value) for place in (0.5, len(rates) + 0.5)])]
        for number, rate in enumerate(rates):
            series += dots(colour_class(number), [(number + 1, rate)], 5)
        ticks: dict[float, str] = {number + 1: str(number + 1) for number in range(len(rates))}
        names = [f"{number}. {side.name}" for number, side in enumerate(comparison.sides, 1)]
        return self.figure("chart-sides", self.say("chart-side"), ticks, series, names)

    def candidates(self, tuning: Tuning) -> Node | None:
        """Chart the candidates' rates: against the option if one number varies, or else in the search's order."""
        name, *others = tuning.variations.values
        is_one_number = not others and isinstance(tuning.variations.options[name], Number)
        best, tried = tuning.answer()[0], tuning.tried()
        placed = [(each.varied[name] if is_one_number else place, each) for place, each in enumerate(tried, 1)]
        if not placed:
            return None
        first, last = min(place for place, _ in placed), max(place for place, _ in placed)
        rest = [(place, each.rate) for place, each in placed if each is not best]
        series = [
            Series("target", [(place, 100 * tuning.target) for place in (first - 0.5, last + 0.5)]),
            *dots("also-ran", rest[:: 1 + len(rest) // MOST_DOTS], 2.5),
            *dots(colour_class(0), [(place, each.rate) for place, each in placed if each is best], 5),
        ]
        across = self.labels.label(name) if is_one_number else self.say("chart-order")
        return self.figure("chart-candidates", across, even_ticks(first, last), series)

    def figure(
        self, title: str, across: str, ticks: dict[float, str], series: list[Series], names: Sequence[str] = ()
    ) -> Node:
        heights = [point[1] for each in series for point in each.points if point[1] is not None]
        axes = Axes(self.say(title), across, ticks, (min(heights), max(heights)), self.percent)
        return self.framed(title, plot(axes, series), names)

    def framed(self, title: str, chart: Node, names: Sequence[str] = ()) -> Node:
        legend = node("ul", "lab-key", *(node("li", colour_class(number), name) for number, name in enumerate(names)))
        hint = node("p", "lab-small", self.say(f"{title}.hint"))
        return node("section", "lab-card", node("h3", "", self.say(title)), chart, legend if names else None, hint)

    def percent(self, value: float) -> str:
        return self.say("chart-percent", value=round(value, 3) + 0)


def colour_class(number: int) -> str:
    return f"ink-{number % COLOURS}" + " dashed" * (number >= COLOURS)


def trace(run: Run, seat: int) -> list[Rate]:
    wins = {games: wins[seat] for games, wins in [*run.trace, (run.games, run.tally.wins)] if games}
    rates = [Rate(hits, games) for games, hits in wins.items()]
    early = sum(rate.tries < max(10, run.games / CONVERGENCE_SPAN) for rate in rates)
    return rates[max(0, min(early, len(rates) - 2)) :]


def dots(kind: str, rates: Sequence[tuple[float, Rate]], radius: float) -> list[Series]:
    whiskers: list[tuple[float, float] | tuple[float, None]] = []
    for place, rate in rates:
        whiskers += [(place, 100 * rate.interval[0]), (place, 100 * rate.interval[1]), (place, None)]
    points = [(place, 100 * rate.value) for place, rate in rates]
    return [Series(f"trace {kind}", whiskers), Series(f"spots {kind}", points, radius)] if rates else []


def log_ticks(first: int, last: int) -> list[int]:
    powers = [10**power for power in range(floor(log10(first)), ceil(log10(last)) + 1)]
    for steps in ((1,), (1, 3), (1, 2, 5)):
        if len(ticks := [step * power for power in powers for step in steps if first <= step * power <= last]) > 2:
            return ticks
    return [first, last]


def even_ticks(first: int, last: int) -> dict[float, str]:
    steps = (step * 10**power for power in range(len(str(last)) + 1) for step in (1, 2, 5))
    step = next(step for step in steps if (last - first) // step < MOST_TICKS)
    return {tick: str(tick) for tick in range(ceil(first / step) * step, last + 1, step)}
