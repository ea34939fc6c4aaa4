"""Prints figures as rows of a Markdown table, each with a 95% interval that assumes nothing of the distribution."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, sqrt

from lonetable.common.intervals import Z_95, wilson
from lonetable.core.build import is_compiled


def quantile(samples: Sequence[float], share: float) -> tuple[float, float, float]:
    """Return the quantile, and the two samples that bound its 95% interval."""
    ordered, count = sorted(samples), len(samples)
    rank, margin = share * count, Z_95 * sqrt(count * share * (1 - share))
    middle, low, high = (
        ordered[min(max(place, 1), count) - 1] for place in (ceil(rank), floor(rank - margin), ceil(rank + margin + 1))
    )
    return middle, low, high


def report(figure: str, samples: Sequence[float], unit: str, share: float = 0.5, build: str = "") -> None:
    """Print a row: the figure, the build, its value, its interval and the number of samples."""
    value, low, high = (f"{float(f'{number:.3g}'):g}" for number in quantile(samples, share))
    build = build or ("compiled" if is_compiled() else "plain")
    interval = f"{low} to {high}" if len(samples) > 1 else ""
    print(row(figure, build, f"{value} {unit}", interval, len(samples)), end="", flush=True)


def rate(hits: int, games: int) -> str:
    """Format a rate in percent, with its Wilson interval."""
    places = 2 if 0 < hits < games / 10 and games > 50_000 else 1
    middle, low, high = (f"{100 * share:.{places}f}" for share in (hits / games, *wilson(hits, games)))
    return f"{middle}% ({low}–{high})"


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |\n"


def head(*cells: str) -> str:
    return row(*cells) + "|---" * len(cells) + "|\n"


def table(titles: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return head(*titles) + "".join(row(*cells) for cells in rows)
