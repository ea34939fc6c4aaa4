"""Bots think in other processes, so that one game's thought never holds up another's."""

from contextlib import suppress

from lonetable.adapters.worker_pool import POLITE, Crew, WorkerLost, cores
from lonetable.bots.thinker import Thinker
from lonetable.catalog import find_box
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.table.positions import Position
from lonetable.table.table import Table

SECONDS = 0.7
LONGER = 2  # times the usual steps, if the clock allows
CREW = Crew(min(cores(), 4) + 1, niceness=POLITE)


def think_aside(table: Table, bot: Thinker, seed: int) -> Action:
    name = table.record.seats[table.state.step.seat]
    return table.state.read(CREW.call(decide, Position.of(table.game, table.state), name, LONGER * bot.steps, seed))


def decide(position: Position, name: str, steps: int, seed: int) -> str:
    game, state = position.set_out()
    bot = find_box(game.id).bot(name, game)
    assert isinstance(bot, Thinker)
    bot.steps, bot.seconds = steps, SECONDS
    return bot.decide(state, Rng(seed)).text()


def wake_worker() -> None:
    """So that the first hint doesn't wait for a process to start and load the games."""
    with suppress(WorkerLost):
        CREW.call(has_loaded)


def has_loaded() -> None:
    import lonetable.advice.hints  # noqa: F401
