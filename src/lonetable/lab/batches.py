"""Describes games to play as plain data that any process can take, and plays them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from time import perf_counter

from lonetable import __version__
from lonetable.bots.playout import Counts, play_games
from lonetable.bots.thinker import Thinker
from lonetable.catalog import find_box
from lonetable.common.errors import BadOption, LonetableError, listing
from lonetable.core.actions import Action
from lonetable.core.events import Event
from lonetable.core.game import Game
from lonetable.core.rng import seed_from
from lonetable.core.study import Study
from lonetable.table.own_bots import BotFailed, ImportableBot, make_bot
from lonetable.table.positions import Rules
from lonetable.table.record import Record
from lonetable.table.record_format import record_json
from lonetable.table.table import make_entry

USED = "used"


@dataclass(frozen=True)
class Plan:
    rules: Rules
    bots: tuple[str, ...]
    seed: int
    watched: str = ""  # a card whose use is counted

    @classmethod
    def of(cls, game: Game, bots: Sequence[str] | None, seed: int) -> "Plan":
        """Make a plan. One bot fills all the seats, and by default it is `steady`."""
        box = find_box(game.id)
        bots = bots or [box.usual_bot]
        names = tuple(bots) * (game.seats if len(bots) == 1 else 1)
        for name in names:
            if name not in box.bot_names and not isinstance(name, ImportableBot):
                raise BadOption("unknown-bot", bot=name, bots=listing(box.bot_names))
        if len(names) != game.seats:
            raise BadOption("seat-count", seats=game.seats, given=len(names))
        return cls(Rules.of(game), names, seed_from(seed))

    @property
    def own_bots(self) -> list[ImportableBot]:
        return [name for name in self.bots if isinstance(name, ImportableBot)]


@dataclass(frozen=True)
class Batch:
    plan: Plan
    first: int
    count: int
    run: int = 0  # the index of the run that it belongs to


Played = tuple[Counts, float]  # with the seconds of play


def play_batch(batch: Batch, version: str = __version__) -> Played:
    if version != __version__:
        raise LonetableError("other-version", theirs=__version__, ours=version).worded_by("lonetable.lab")
    game = batch.plan.rules.load()
    bots = [make_bot(find_box(game.id), name, game) for name in batch.plan.bots]
    for bot in bots:
        for _ in bot.preparation() if isinstance(bot, Thinker) else ():
            pass
    started = perf_counter()
    watch = partial(note_use, game.id, batch.plan.watched) if batch.plan.watched else None
    made: list[Action] = []
    try:
        tally = play_games(
            game, bots, batch.plan.seed, batch.first, batch.count, watch, made if batch.plan.own_bots else None
        )
    except BotFailed as failure:
        failure.record = record_of(game, batch.plan.bots, made)
        raise
    return tally.counts(), perf_counter() - started


def record_of(game: Game, bots: Sequence[str], actions: list[Action]) -> str:
    state, opening = game.start_aloud()
    entries = [make_entry(state, each, "table" if state.step.chance() else "bot", state.step.seat) for each in actions]
    return record_json(Record(game, list(bots), "computer", opening, entries), state)


def note_use(game: str, card: str, events: list[Event], study: Study) -> None:
    part = find_box(game).part("survey")
    assert part is not None
    kinds = part.SURVEY.use_events
    study.rate(USED, card, any(event.kind in kinds and card in event.facts.values() for event in events))
