"""Seeded games of any kind, kept as their actions' words, and all that can be seen of a state."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from lonetable.catalog import find_box
from lonetable.core.actions import Action
from lonetable.core.game import Game
from lonetable.core.rng import Rng
from lonetable.core.snapshots import take_snapshot
from lonetable.core.state import State
from lonetable.core.steps import CHANCE
from lonetable.kit.box import Box
from lonetable.table.record import HUMAN, Record
from lonetable.table.record_format import header_data

FAILED_GAMES = Path("failed-games")
ENDLESS = 20_000
MOMENTS_PER_GAME = 8


def choices(state: State) -> list[str]:
    return state.actions() or [action for action, _ in state.chances()]


def portrait(state: State) -> str:
    """Every view, action and chance, and the snapshot, as text that no later step can change."""
    views = [state.view(seat) for seat in range(state.seats)]
    return json.dumps([state.turn, state.actions(), state.chances(), repr(state.outcome), views, take_snapshot(state)])


def any_step(state: State, rng: Rng) -> Action:
    if state.turn == CHANCE:
        return state.step.sample(state, rng)
    legal = state.legal()
    return legal[rng.below(len(legal))]


@dataclass
class Script:
    """One game, as far as it has been played."""

    title: object  # of the set of options; it starts the name of a failed game's file
    game: Game
    name: str
    actions: list[str] = field(default_factory=list)
    reached: int = 0

    @property
    def box(self) -> Box:
        return find_box(self.game.id)

    def record(self, steps: int) -> str:
        header = header_data(Record(self.game, [HUMAN] * self.game.seats, "real-cards", []), self.box.revision)
        entries = [{"action": action} for action in self.actions[:steps]]
        return json.dumps(header | {"steps": entries, "pack": self.game.pack_data}, indent=1)

    @contextmanager
    def saved_on_failure(self) -> Iterator[None]:
        try:
            yield
        except Exception as failure:
            if hasattr(failure, "__notes__"):  # a game played within this one has been saved
                raise
            path = FAILED_GAMES.resolve() / f"{self.title}.{self.name}.json"
            path.parent.mkdir(exist_ok=True)
            path.write_text(self.record(self.reached), encoding="utf-8")
            failure.add_note(f"The game, up to step {self.reached}, is saved. See it with: lonetable replay {path}")
            raise

    def states(self) -> Iterator[State]:
        """One state, stepped through the game from its start to its end."""
        state, self.reached = self.game.start(), 0
        yield state
        for action in self.actions:
            self.reached += 1
            state.apply(action)
            yield state

    def moments(self) -> Iterator[State]:
        """A few states for the slower checks: the first at each kind of step, and some spread evenly."""
        stride, met = len(self.actions) // MOMENTS_PER_GAME + 1, set()
        for state in self.states():
            if type(state.step) not in met or self.reached % stride == 0:
                met.add(type(state.step))
                yield state


def play_script(title: object, game: Game, bot_name: str, seed: int) -> Script:
    """Play a game to its end, and fail on a dead end on the way."""
    script = Script(title, game, f"{bot_name}-{seed}")
    bot = script.box.bot(bot_name, game)
    dice, bot_rng = Rng(seed, 0), Rng(seed, 1)
    with script.saved_on_failure():
        state = game.start()
        while state.outcome is None:
            assert script.reached < ENDLESS, "the game does not end"
            offered = check_open(state)
            action = state.step.sample(state, dice) if state.turn == CHANCE else bot.decide(state, bot_rng)
            assert action.text() in offered, "a step was made that was not offered"
            script.actions.append(action.text())
            script.reached += 1
            state.do(action)
        assert (state.turn, state.actions(), state.chances()) == (None, [], []), "an ended game goes on"
        assert set(state.outcome.winners) <= set(range(game.seats)), "a winner is not one of the seats"
    return script


def check_open(state: State) -> list[str]:
    """Check that an unfinished game can go on, and return what is offered."""
    actions, chances = state.actions(), state.chances()
    assert bool(actions) != bool(chances), "a dead end, or both a decision and a chance"
    assert state.turn in ([CHANCE] if chances else range(state.seats)), "it is the turn of no seat"
    assert all(type(weight) is int and weight > 0 for _, weight in chances), "a weight is not a positive whole number"
    offered = actions or [action for action, _ in chances]
    assert len(set(offered)) == len(offered), "an action is offered twice"
    assert not any(action.startswith("adjust") for action in offered), "`adjust` is kept for corrections"
    return offered
