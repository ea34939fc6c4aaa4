"""Plays whole games between bots."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from lonetable.bots.bot import Bot
from lonetable.core.actions import Action
from lonetable.core.events import Event
from lonetable.core.game import Game
from lonetable.core.rng import Rng
from lonetable.core.state import State
from lonetable.core.steps import CHANCE
from lonetable.core.study import Study

STUDIED: Final = 20_000  # only a seed's first games give statistics: counting all would halve the top speed
Watch = Callable[[list[Event], Study], None]
Counts = tuple[int, int, int, list[int], dict[str, int], dict[tuple[str, str, int], int]]


def play_out(state: State, bots: list[Bot], dice: Rng, bot_rng: Rng, made: list[Action] | None = None) -> i64:
    """Play to the end in place, and count the steps. Bots use `bot_rng`, so they learn nothing of the dice."""
    steps: i64 = 0
    while state.outcome is None:
        step = state.step
        action = step.sample(state, dice) if step.turn == CHANCE else bots[step.turn].decide(state, bot_rng)
        if made is not None:
            made.append(action)
        state.do(action)
        steps += 1
    return steps


class Tally:
    """Counts over many games. They add up in any order."""

    def __init__(self, seats: int) -> None:
        self.games = 0
        self.steps = 0
        self.draws = 0
        self.wins = [0] * seats
        self.reasons: dict[str, int] = {}
        self.study = Study()

    def counts(self) -> Counts:
        """Return the counts as plain data, to send between processes."""
        return self.games, self.steps, self.draws, self.wins, self.reasons, self.study.marks

    def add(self, counts: Counts) -> None:
        games, steps, draws, wins, reasons, marks = counts
        for mark, times in marks.items():
            self.study.add(mark, times)
        self.games += games
        self.steps += steps
        self.draws += draws
        self.wins = [ours + theirs for ours, theirs in zip(self.wins, wins, strict=True)]
        for reason, count in reasons.items():
            self.reasons[reason] = self.reasons.get(reason, 0) + count


def play_games(
    game: Game,
    bots: list[Bot],
    seed: i64,
    first: i64,
    count: i64,
    watch: Watch | None = None,
    made: list[Action] | None = None,
) -> Tally:
    """Play `count` games, numbered from `first`. Game N of a seed is the same in whatever batch it is played.

    With `watch` they are played aloud, which is slower, and it is given each one's events. `made` is kept filled
    with the present game's steps, for whoever catches a bot's error.
    """
    tally = Tally(game.seats)
    dice, bot_rng = Rng(seed), Rng(seed)
    for number in range(first, first + count):
        dice.restart(seed, 2 * number)
        bot_rng.restart(seed, 2 * number + 1)
        if made is not None:
            made.clear()
        if watch is None:
            state = game.start()
            tally.steps += play_out(state, bots, dice, bot_rng, made)
        else:
            state, opening = game.start_aloud()
            events = state.listen()
            tally.steps += play_out(state, bots, dice, bot_rng, made)
            watch(opening + events, tally.study)
        outcome = state.outcome
        assert outcome is not None
        tally.games += 1
        if number < STUDIED:
            game.note_figures(state, tally.study)
        tally.reasons[outcome.reason] = tally.reasons.get(outcome.reason, 0) + 1
        for seat in outcome.winners:
            tally.wins[seat] += 1
        if game.has_rivals and not outcome.winners:
            tally.draws += 1
    return tally
