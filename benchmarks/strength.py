"""Measures `best` at its default budget, and rewrites its tables in docs/figures.md: wins, time and calibration."""

from bisect import bisect
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from math import sqrt
from time import process_time
from typing import Any

from arguments import chosen_boxes, trial_arguments
from lonetable.advice.adviser import adviser_for
from lonetable.catalog import find_box
from lonetable.common.intervals import Z_95
from lonetable.core.rng import Rng
from lonetable.core.steps import CHANCE
from lonetable.packs.loading import load_game
from page import rewrite
from report import quantile, rate

SEED = 2026  # nothing was tuned on it
BANDS = [0.01, 0.05, 0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.95]
WATCHED = 40_000  # games of a trial in which chances and times are noted
BATCHES = 20


@dataclass(frozen=True)
class Trial:
    options: dict[str, Any]
    games: int
    rival: str = ""  # `best` takes each seat in turn
    is_judged: bool = False  # its positions go into the table of chances


BARE = {"survivors": False, "molotovs": False}
TRIALS = {
    "dead-and-alive": [
        Trial({"character": "swat", **BARE}, 400_000),
        Trial({"character": "citizen", **BARE}, 400_000),
        Trial({"character": "swat"}, 400_000, is_judged=True),
        Trial({"character": "citizen"}, 100_000),
        Trial({"character": "police", "size": 8, "lives": 20, "kill_on": 4}, 20_000, is_judged=True),
    ],
    "dungeon": [Trial({"variant": variant}, 5400, is_judged=True) for variant in ("classic", "boss")],
    "dead-mans-hand": [Trial({}, 200, "random"), Trial({}, 500, "steady", is_judged=True)],
}


@dataclass
class Findings:
    games: int = 0
    wins: int = 0
    seconds: float = 0.0
    decisions: list[float] = field(default_factory=list)
    heroes: list[tuple[str, bool]] = field(default_factory=list)
    estimates: list[tuple[int, int, float, bool]] = field(default_factory=list)  # a game's positions in one band

    def add(self, other: "Findings") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)


def play(game_id: str, trial: Trial, numbers: range) -> Findings:
    game, found = load_game(game_id, trial.options), Findings()
    best, rival = adviser_for(game), find_box(game_id).bot(trial.rival or "random", game)
    best.estimate(game.start(), 0)  # so that no game is timed with the building of a table
    for number in numbers:
        state, seat, dice, bot_rng = game.start(), number % game.seats, Rng(SEED, 2 * number), Rng(SEED, 2 * number + 1)
        bands: dict[int, list[float]] = defaultdict(list)
        while state.outcome is None:
            step = state.step
            if step.turn != seat:
                state.do(step.sample(state, dice) if step.turn == CHANCE else rival.decide(state, bot_rng))
                continue
            started = process_time()
            action = best.decide(state, bot_rng)
            seconds = process_time() - started
            found.seconds += seconds
            if number < WATCHED and len(state.legal()) > 1:
                found.decisions.append(seconds)
                if trial.is_judged:
                    chance = best.estimate(state, seat)
                    bands[bisect(BANDS, chance)].append(chance)
            state.do(action)
        is_won = seat in state.outcome.winners
        found.games, found.wins = found.games + 1, found.wins + is_won
        found.estimates += [(band, len(chances), sum(chances), is_won) for band, chances in bands.items()]
        if game_id == "dungeon":
            found.heroes.append((state.view(0)["heroes"][0]["id"], is_won))
    return found


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |\n"


def head(*cells: str) -> str:
    return row(*cells) + "|---" * len(cells) + "|\n"


def strength_row(game_id: str, trial: Trial, found: Findings) -> str:
    game = load_game(game_id, trial.options)
    adviser, start = adviser_for(game), game.start()
    solved = f"{100 * adviser.estimate(start, 0):.4g}%, {'exact' if adviser.is_exact(start) else 'an estimate'}"
    options = " ".join(f"`{name}={str(value).lower()}`" for name, value in trial.options.items())
    times = found.seconds / found.games, quantile(found.decisions, 0.95)[0], max(found.decisions)
    return row(
        options or f"against `{trial.rival}`",
        f"{found.games:,}",
        rate(found.wins, found.games),
        *([solved] if game_id == "dead-and-alive" else []),
        *(f"{float(f'{1000 * seconds:.2g}'):g} ms" for seconds in times),
    )


def calibration(estimates: list[tuple[int, int, float, bool]]) -> str:
    """Tabulate estimated chances against wins. A game's positions win or lose together, so intervals count games."""
    table = head("Called", "On average", "Won", "Positions")
    for band, (low, high) in enumerate(zip([0, *BANDS], [*BANDS, 1], strict=True)):
        games = [(count, total, is_won) for each, count, total, is_won in estimates if each == band]
        if positions := sum(count for count, _, _ in games):
            won = sum(count * is_won for count, _, is_won in games) / positions
            margin = Z_95 * sqrt(sum((count * (is_won - won)) ** 2 for count, _, is_won in games)) / positions
            mean = sum(total for _, total, _ in games) / positions
            figures = f"{100 * mean:.1f}%", f"{100 * won:.1f}% ± {100 * margin:.1f}"
            table += row(f"{100 * low:g}–{100 * high:g}%", *figures, f"{positions:,}")
    return table


def by_hero(findings: list[Findings]) -> str:
    table = head("Hero", "`classic`", "`boss`")
    for hero in sorted({hero for hero, _ in findings[0].heroes}):
        results = [[is_won for each, is_won in found.heroes if each == hero] for found in findings]
        table += row(f"`{hero}`", *(rate(sum(wins), len(wins)) if wins else "" for wins in results))
    return table


def measure(pool: ProcessPoolExecutor, game_id: str, trial: Trial, games: int) -> Findings:
    found = Findings()
    for batch in [
        pool.submit(play, game_id, trial, range(first, games, BATCHES)) for first in range(min(games, BATCHES))
    ]:
        found.add(batch.result())
    return found


def main() -> None:
    given = trial_arguments(__doc__)
    for box in chosen_boxes(given):
        trials = TRIALS[box.id]
        with ProcessPoolExecutor(given.jobs) as pool:
            findings = [measure(pool, box.id, trial, given.games or trial.games) for trial in trials]
        solved = ["`solve`"] if box.id == "dead-and-alive" else []
        tables = [head("Rules", "Games", "`best` wins", *solved, "Thought in a game", "A decision, p95", "The longest")]
        tables[0] += "".join(strength_row(box.id, *each) for each in zip(trials, findings, strict=True))
        tables += [by_hero(findings)] if box.id == "dungeon" else []
        tables.append(calibration([each for found in findings for each in found.estimates]))
        print("\n".join(tables))
        if not given.games:
            rewrite(f"{box.id} best", "\n".join(tables))


if __name__ == "__main__":
    main()
