"""Measures `lonetable simulate` beside OpenSpiel, in turns on one core, then how it scales.

It needs the compiled build, Linux or macOS, and `pip install open_spiel`.
"""

import argparse
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from statistics import median
from time import perf_counter
from typing import Any

from arguments import positive
from lonetable.core.build import is_compiled
from report import quantile

TURN_SECONDS = 1.5


@dataclass(frozen=True)
class Race:
    game: str
    bot: str
    games: int
    unit: str
    rival: str
    target: float


RACES = [
    Race("dead-and-alive", "random", 1_000_000, "steps", "pig", 1.4),
    Race("dungeon", "steady", 3000, "games", "backgammon", 2.5),
    Race("dead-mans-hand", "steady", 200, "games", "backgammon", 0.1),
]


def simulate(race: Race, games: int, seed: int, jobs: int = 1) -> dict[str, Any]:
    """Run `lonetable simulate`, and return its result with the peak memory of its largest process."""
    flags = f"{race.game} --bot {race.bot} --games {games} --jobs {jobs} --seed {seed} --json".split()
    process = subprocess.Popen([sys.executable, "-m", "lonetable", "simulate", *flags], stdout=subprocess.PIPE)
    assert process.stdout is not None
    result = json.load(process.stdout)
    peak = os.wait4(process.pid, 0)[2].ru_maxrss
    return {**result, "megabytes": peak / (1e6 if sys.platform == "darwin" else 1e3)}


def open_spiel(name: str, seed: int) -> dict[str, float]:
    """Time OpenSpiel's random games, which are played wholly in C++. Steps are counted outside the timing."""
    import pyspiel

    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(player, seed + player) for player in range(game.num_players())]
    found = {"games": 0, "steps": 0, "seconds": 0.0}
    while found["seconds"] < TURN_SECONDS:
        started = perf_counter()
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, int(seed * 10**6 + found["games"]))
        found["seconds"] += perf_counter() - started
        found["games"] += 1
        found["steps"] += state.move_number()
    return found


def figure(samples: list[float]) -> str:
    middle, low, high = (f"{float(f'{number:.3g}'):,g}" for number in quantile(samples, 0.5))
    return f"{middle} ({low}–{high})"


def race_row(race: Race, turns: int) -> str:
    ours, theirs = [], []
    for turn in range(turns):
        for speeds, result in ((ours, simulate(race, race.games, turn)), (theirs, open_spiel(race.rival, turn))):
            speeds.append(result[race.unit] / result["seconds"])
    ratios = [our / their for our, their in zip(ours, theirs, strict=True)]
    speeds = f"{float(f'{median(ours):.3g}'):,.0f} | `{race.rival}`: {float(f'{median(theirs):.3g}'):,.0f}"
    return f"| `{race.game}`, `{race.bot}`, {race.unit} a second | {speeds} | {figure(ratios)} | {race.target} |\n"


def scale_row(race: Race, turns: int) -> str:
    games, gains, growths = 3 * race.games, [], []
    for turn in range(turns):
        few, one, two = simulate(race, games // 10, turn), simulate(race, games, turn), simulate(race, games, turn, 2)
        gains.append(one["seconds"] / two["seconds"])
        growths.append(one["seconds"] / few["seconds"])
    memory = f"{few['megabytes']:.0f} MB, {max(one['megabytes'], two['megabytes']):.0f} MB"
    return f"| `{race.game}`, {games:,} games | {figure(gains)} | {figure(growths)} | {memory} |\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=positive, default=7, help="how many times each is timed (%(default)s)")
    turns = parser.parse_args().turns
    if not is_compiled():
        sys.exit("This build is plain Python. Install the compiled one first: pip install .")
    # The scaling comes first: a child's peak memory counts this process's, and OpenSpiel is large.
    scaling = "| Run | Two jobs against one | Time against a tenth of the games | Peak memory: a tenth, all |\n"
    scaling += "|---|---|---|---|\n" + "".join(scale_row(race, max(1, turns // 2)) for race in RACES)
    races = "| Figure | Ours | OpenSpiel | Ratio | Target |\n|---|---|---|---|---|\n"
    races += "".join(race_row(race, turns) for race in RACES)
    print(races, scaling, sep="\n")


if __name__ == "__main__":
    main()
