"""`simulate`: how often bots win, and how sure that is."""

import secrets
import sys
from contextlib import closing, nullcontext
from typing import Any

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from lonetable.bots.playout import Tally
from lonetable.catalog import find_box
from lonetable.cli.paper import WIDEST_PROSE, Paper, grid, ink
from lonetable.cli.setup import Setup, read_number
from lonetable.cli.terminal import Terminal
from lonetable.core.game import Game
from lonetable.core.rulebook import typed
from lonetable.core.wording import wording
from lonetable.lab.batches import Plan
from lonetable.lab.intervals import wilson
from lonetable.lab.simulate import Simulation, simulate
from lonetable.lab.workers import MOST_JOBS

MOST_GAMES = 10**12
SHORT_SEEDS = 10**6  # easy to type again


def simulate_games(
    terminal: Terminal, setup: Setup, bots: list[str] | None, count: str, jobs: str, as_json: bool
) -> None:
    game = setup.load()
    games = read_number("--games", count, 1, MOST_GAMES)
    seed = secrets.randbelow(SHORT_SEEDS) if setup.seed is None else setup.seed
    plan = Plan.of(game, bots or ["steady" if "steady" in find_box(game.id).bots else "random"], seed)
    simulation = watch(terminal, plan, games, read_number("--jobs", jobs, 1, MOST_JOBS))
    if simulation.tally.games:
        result = report(plan, seed, simulation)
        if as_json:
            terminal.write_json(result)
        else:
            show_report(terminal, game, list(setup.options(find_box(game.id))), result)
    if simulation.tally.games < games:
        terminal.note("simulate-stopped", played=simulation.tally.games, games=games)
        raise KeyboardInterrupt


def watch(terminal: Terminal, plan: Plan, games: int, jobs: int) -> Simulation:
    """Play behind a progress bar. After Ctrl-C, give what is known so far."""
    known = Simulation(Tally(len(plan.bots)))
    progress = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=Paper(stderr=True),
        auto_refresh=False,
        transient=True,
    )
    task = progress.add_task(terminal.say("simulate-playing"), total=games)
    try:
        with progress if sys.stderr.isatty() else nullcontext(), closing(simulate(plan, games, jobs)) as simulations:
            for known in simulations:
                progress.update(task, completed=known.tally.games, refresh=True)
    except KeyboardInterrupt:
        pass
    return known


def report(plan: Plan, seed: int, simulation: Simulation) -> dict[str, Any]:
    tally = simulation.tally
    reasons = dict(sorted(tally.reasons.items(), key=lambda pair: (-pair[1], pair[0])))

    def rate(hits: int) -> dict[str, float]:
        low, high = wilson(hits, tally.games)
        return {"rate": hits / tally.games, "low": low, "high": high}

    return {
        "game": plan.game,
        "options": plan.options,
        "bots": plan.bots,
        "seed": seed,
        "games": tally.games,
        "wins": tally.wins,
        "draws": tally.draws,
        "reasons": reasons,
        "rates": {
            "wins": [rate(wins) for wins in tally.wins],
            "draws": rate(tally.draws),
            "reasons": {reason: rate(hits) for reason, hits in reasons.items()},
        },
        "steps": tally.steps,
        "seconds": simulation.seconds,
    }


def show_report(terminal: Terminal, game: Game, given: list[str], result: dict[str, Any]) -> None:
    say, words, rates = terminal.say, wording(terminal.lang, find_box(game.id).package), result["rates"]

    def row(name: str, hits: int, rate: dict[str, float]) -> list[str]:
        share, low, high = (say("percent", value=100 * rate[part]) for part in ("rate", "low", "high"))
        return [name, say("number", value=hits), share, f"{low} – {high}"]

    rows = [
        row(say("simulate-wins", seats=game.seats, player=seat + 1, bot=bot), result["wins"][seat], rates["wins"][seat])
        for seat, bot in enumerate(result["bots"])
    ]
    if game.has_rivals:
        rows.append(row(say("simulate-draws"), result["draws"], rates["draws"]))
    rows += [["", "", "", ""], [say("simulate-endings"), "", "", ""]]
    for reason, hits in result["reasons"].items():
        rows.append(row(f"  {words.say(f'outcome-{reason}')}", hits, rates["reasons"][reason]))
    options = " ".join(f"{name}={typed(game.options[name])}" for name in given if name in game.options)
    head = ["", *(say(f"simulate-head.{column}") for column in ("games", "rate", "interval"))]
    paper = Paper(widest=WIDEST_PROSE)
    paper.print(ink(words.say("game"), "bold") + ink(f"  {options}", "cyan"), end="\n\n")
    paper.print(grid(head, rows, numbers=(1, 2, 3)))
    paper.print()
    paper.print(ink(say("simulate-took", games=result["games"], steps=result["steps"], seconds=result["seconds"])))
    paper.command(say("simulate-again", seed=str(result["seed"])))
