"""Measures the bots' wins, `best`'s time, and how its chances come true."""

from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from typing import Any

from arguments import chosen_boxes, trial_arguments
from fit_dead_mans_hand import SHORT_SCENES
from lonetable.advice.adviser import BEST
from lonetable.common.intervals import Z_95
from lonetable.games.dead_and_alive import BOX as CITY
from lonetable.games.dead_mans_hand.bots.best.features import FITTED_SCENES
from report import head, quantile, rate, row
from trials import WATCHED, Findings, Trial, measure

SWAT: dict[str, Any] = {"character": "swat"}
CLASSIC: dict[str, Any] = {"variant": "classic"}
BOSS: dict[str, Any] = {"variant": "boss"}
GUNFIGHT: dict[str, Any] = {"scene": "gunfight"}
SITE_STEPS = 1500  # of Dead Man's Hand, in a second on the static site. Dungeon's whole allowance takes less there.
TRIALS = {
    "dead-and-alive": [
        *(Trial(SWAT, 400_000, bot) for bot in (BEST, "steady", "novice")),
        *(Trial(SWAT, 12_000, party=party) for party in (1, 2, 3)),
        *(Trial(SWAT, 200_000, "steady", party=party) for party in (1, 2, 3)),
        Trial(SWAT, 10_000, is_judged=True),
        Trial(CITY.preset("scout"), 1000, is_judged=True),
    ],
    "dungeon": [
        Trial(CLASSIC, 3000, is_judged=True),
        Trial(CLASSIC, 2000, steps=20),
        *(Trial(CLASSIC, 20_000, bot) for bot in ("steady", "novice")),
        Trial(BOSS, 800, is_judged=True),
        Trial(BOSS, 10_000, "steady"),
        *(Trial({"mode": mode}, 400, is_judged=True) for mode in ("versus", "coop")),
    ],
    "dead-mans-hand": [
        Trial(GUNFIGHT, 500, is_judged=True),
        Trial(GUNFIGHT, 300, steps=SITE_STEPS),
        Trial(GUNFIGHT, 500, has_ready_gang=True, is_judged=True),
        Trial(GUNFIGHT, 2000, "novice"),
        Trial(GUNFIGHT, 200, "novice", "random"),
        *(
            Trial({"scene": scene}, 600 if scene in SHORT_SCENES[:-1] else 150, is_judged=True)
            for scene in FITTED_SCENES[1:]
        ),
        *(Trial({"scene": scene}, 600, steps=SITE_STEPS) for scene in SHORT_SCENES),
    ],
}


def title(trial: Trial) -> str:
    options = " ".join(f"`{name}={str(value).lower()}`" for name, value in trial.options.items())
    notes = [
        "`scout`" if "scouting" in trial.options else options,
        f"a party of {trial.party}" * bool(trial.party),
        f"{trial.steps:,} steps" * bool(trial.steps),
        "a ready gang" * trial.has_ready_gang,
        f"against `{trial.rival}`" * (trial.rival != "steady"),
    ]
    return ", ".join(filter(None, notes))


def strength_row(trial: Trial, found: Findings) -> str:
    times = found.seconds / min(found.games, WATCHED), quantile(found.decisions or [0], 0.95)[0]
    timed = [f"{float(f'{1000 * seconds:.2g}'):,g} ms" * (trial.bot == BEST) for seconds in times]
    return row(title(trial), f"`{trial.bot}`", f"{found.games:,}", rate(found.wins, found.games), *timed)


def calibration(estimates: list[tuple[int, int, float, bool]]) -> str:
    """Tabulate called chances against wins. A game's positions win or lose together, so intervals count games."""
    table = head("Called", "On average", "Won", "Games")
    for tenth in range(10):
        games = [(count, total, is_won) for each, count, total, is_won in estimates if each == tenth]
        if positions := sum(count for count, _, _ in games):
            won = sum(count * is_won for count, _, is_won in games) / positions
            margin = Z_95 * sqrt(sum((count * (is_won - won)) ** 2 for count, _, is_won in games)) / positions
            mean = sum(total for _, total, _ in games) / positions
            figures = f"{100 * mean:.1f}%", f"{100 * won:.1f}% ± {100 * margin:.1f}"
            table += row(f"{10 * tenth}–{10 * tenth + 10}%", *figures, f"{len(games):,}")
    return table


def main() -> None:
    given = trial_arguments(__doc__)
    for box in chosen_boxes(given):
        print(head("Rules", "Bot", "Games", "Wins", "Thought in a game", "A decision, p95"), end="")
        estimates = []
        with ProcessPoolExecutor(given.jobs) as pool:
            for trial in TRIALS[box.id]:
                found = measure(pool, box.id, trial, given.games or trial.games)
                estimates += found.estimates
                print(strength_row(trial, found), end="", flush=True)
        print(f"\n{calibration(estimates)}")


if __name__ == "__main__":
    main()
