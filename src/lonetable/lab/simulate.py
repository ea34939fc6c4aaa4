"""Many games between bots, counted. One seed gives one result however the games are shared out."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from time import perf_counter

from lonetable.bots.playout import Tally
from lonetable.lab.batches import Batches, Plan
from lonetable.lab.workers import play_here, play_in_workers


@dataclass
class Simulation:
    tally: Tally
    seconds: float = 0.0  # of play, without the start-up


def simulate(plan: Plan, games: int, jobs: int = 1) -> Generator[Simulation, None, None]:
    """What is known after each batch; the last is the result. Closing it early stops the workers."""
    game, _ = plan.set_out()
    batches, jobs = Batches(games), min(jobs, games)
    simulation = Simulation(Tally(game.seats))
    with closing(play_in_workers(plan, batches, jobs) if jobs > 1 else play_here(plan, batches)) as played:
        for counts in played:
            simulation.tally.add(counts)
            simulation.seconds = perf_counter() - batches.started
            yield simulation
