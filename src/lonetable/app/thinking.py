"""A thinking bot's decision as a job, so that one game's thought never holds up another game."""

from lonetable.app.jobs import Jobs
from lonetable.bots.thinker import Thinker
from lonetable.catalog import find_box
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.table.positions import Position
from lonetable.table.table import Table

SECONDS = 0.7
LONGER = 2  # times the usual steps, if the clock allows


def think_in_a_job(jobs: Jobs, table: Table, bot: Thinker, seed: int) -> Action:
    position, name = Position.of(table.game, table.state), table.record.seats[table.state.step.seat]
    return table.state.read(jobs.call("moves", decide, position, name, LONGER * bot.steps, seed))


def decide(position: Position, name: str, steps: int, seed: int) -> str:
    game, state = position.load()
    bot = find_box(game.id).bot(name, game)
    assert isinstance(bot, Thinker)
    bot.steps, bot.seconds = steps, SECONDS
    return bot.decide(state, Rng(seed)).text()
