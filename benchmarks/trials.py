"""Plays a game's `best` against other bots, and notes its wins, its time and the chances that it called."""

from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from time import process_time
from typing import Any

from lonetable.advice.adviser import BEST, adviser_for
from lonetable.bots.bot import Bot
from lonetable.bots.thinker import Thinker
from lonetable.catalog import find_box
from lonetable.core.game import Game
from lonetable.core.rng import Rng
from lonetable.core.state import State
from lonetable.core.steps import CHANCE
from lonetable.games.dead_and_alive.rules.abilities import recruit
from lonetable.packs.loading import load_game

SEED = 2027  # nothing was tuned on it
WATCHED = 40_000  # games of a trial in which chances and times are noted
BATCHES = 10


@dataclass(frozen=True)
class Trial:
    options: dict[str, Any]
    games: int
    bot: str = BEST  # it takes each seat in turn
    rival: str = "steady"  # in every other seat
    steps: int = 0  # in place of the bot's own
    party: int = 0  # companions to start with
    has_ready_gang: bool = False
    is_judged: bool = False  # its positions go into the table of chances

    def players(self, game: Game, seat: int) -> list[str]:
        return [self.bot if each == seat else self.rival for each in range(game.seats)]


@dataclass
class Findings:
    games: int = 0
    wins: int = 0
    seconds: float = 0.0
    decisions: list[float] = field(default_factory=list)
    estimates: list[tuple[int, int, float, bool]] = field(default_factory=list)  # a game's positions in one tenth

    def add(self, other: "Findings") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)


class Match:
    """The bots of a trial, ready to play."""

    def __init__(self, game_id: str, trial: Trial) -> None:
        self.trial, self.game, box = trial, load_game(game_id, trial.options), find_box(game_id)
        self.bot, self.rival = box.bot(trial.bot, self.game), box.bot(trial.rival, self.game)
        self.adviser = adviser_for(self.game)
        if isinstance(self.bot, Thinker):
            self.bot.steps = trial.steps or self.bot.steps
            self.bot.estimate(self.game.start(), 0)  # so that no game is timed with the building of a table

    def start(self, seat: int) -> State:
        self.adviser.players = self.trial.players(self.game, seat)
        state: Any = self.game.start()
        for _ in range(self.trial.party):
            recruit(state)
        return state

    def player(self, state: State, seat: int) -> Bot:
        is_hiring = self.trial.has_ready_gang and state.step.name() == "choose-gang"
        return self.bot if state.turn == seat and not is_hiring else self.rival

    def advance(self, state: State, seat: int, dice: Rng, bot_rng: Rng) -> None:
        step = state.step
        state.do(step.sample(state, dice) if step.turn == CHANCE else self.player(state, seat).decide(state, bot_rng))


def play(game_id: str, trial: Trial, numbers: range) -> Findings:
    match, found = Match(game_id, trial), Findings()
    for number in numbers:
        seat, dice, bot_rng = number % match.game.seats, Rng(SEED, 2 * number), Rng(SEED, 2 * number + 1)
        state, tenths = match.start(seat), defaultdict(list)
        while state.outcome is None:
            if state.turn != seat or number >= WATCHED:
                match.advance(state, seat, dice, bot_rng)
                continue
            has_choice = len(state.legal()) > 1
            if has_choice and trial.is_judged:
                chance = match.adviser.estimate(state, seat)
                tenths[min(9, int(10 * chance))].append(chance)
            started = process_time()
            match.advance(state, seat, dice, bot_rng)
            found.seconds += (seconds := process_time() - started)
            found.decisions += [seconds] * has_choice
        is_won = seat in state.outcome.winners
        found.games, found.wins = found.games + 1, found.wins + is_won
        found.estimates += [(tenth, len(chances), sum(chances), is_won) for tenth, chances in tenths.items()]
    return found


def measure(pool: ProcessPoolExecutor, game_id: str, trial: Trial, games: int) -> Findings:
    found, batches = Findings(), min(games, BATCHES)
    for batch in [pool.submit(play, game_id, trial, range(first, games, batches)) for first in range(batches)]:
        found.add(batch.result())
    return found
