"""`solve`: the best possible chance to win, in a game that has a `solver`."""

from contextlib import closing

from lonetable.advice.adviser import BEST, adviser_for
from lonetable.catalog import all_boxes, find_box
from lonetable.cli.lab import WorkerFlags, play
from lonetable.cli.progress import prepare
from lonetable.cli.setup import Setup
from lonetable.common.errors import BadOption, listing
from lonetable.common.terminal import Terminal
from lonetable.common.wording import wording
from lonetable.lab.simulate import Simulation


def solve_game(terminal: Terminal, setup: Setup, games: int, as_json: bool) -> None:
    """Print the solver's chance. If it is not exact, also play games by the solver, to measure it with a margin."""
    game = setup.load()
    if not find_box(game.id).part("solver"):
        solvable = listing(box.id for box in all_boxes().values() if box.part("solver"))
        bots = find_box(game.id).bot_names
        raise BadOption("solve-other-game", game=game.id, games=solvable, bot=BEST if BEST in bots else bots[0])
    bot, start = adviser_for(game), game.start()
    prepare(terminal, bot)
    win, is_exact, measured = bot.estimate(start, 0), bot.is_exact(start), {}
    if not is_exact:
        simulation = Simulation(game, ["best"], setup.seed or 0, games)
        with closing(WorkerFlags().start()) as workers:
            play(terminal, simulation, workers)
        measured = {"games": games, **simulation.wins()[0].data()}
    if as_json:
        terminal.write_json({"win": win, "exact": is_exact} | ({"measured": measured} if measured else {}))
    elif is_exact:
        terminal.tell("solve-exact", chance=terminal.say("solve-figure", value=float(f"{100 * win:.6g}")))
    else:
        percent = wording(terminal.lang).percent
        figures = {part: percent(measured[part]) for part in ("rate", "low", "high")}
        terminal.tell("solve-estimate", chance=percent(win), games=games, **figures)
