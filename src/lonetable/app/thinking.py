"""A thinking bot's decision as a job, so that one game's thought never holds up another game."""

from dataclasses import dataclass

from lonetable.app.jobs import Jobs
from lonetable.bots.thinker import Thinker
from lonetable.catalog import find_box
from lonetable.core.actions import Action
from lonetable.core.rng import Rng
from lonetable.table.positions import Position
from lonetable.table.table import Table

LONGER = 2  # times the usual steps, if the clock allows


@dataclass(frozen=True)
class ThinkingTime:
    decision: float = 0.7  # seconds for one
    request: float = 0.3  # after which a request begins no further decision


def think_in_a_job(jobs: Jobs, seconds: float, table: Table, bot: Thinker, seed: int) -> Action:
    position, name = Position.of(table.game, table.state), table.record.seats[table.state.step.seat]
    return table.state.read(jobs.call("moves", decide, position, name, LONGER * bot.steps, seconds, seed))


def decide(position: Position, name: str, steps: int, seconds: float, seed: int) -> str:
    game, state = position.load()
    bot = find_box(game.id).bot(name, game)
    assert isinstance(bot, Thinker)
    bot.steps, bot.seconds = steps, seconds
    return bot.decide(state, Rng(seed)).text()
