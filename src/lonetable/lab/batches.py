"""What is to be played, as plain data that any process can set out, and how it is cut into batches."""

from collections.abc import Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import Any

from lonetable.bots.bot import Bot
from lonetable.catalog import find_box
from lonetable.core.errors import BadOption
from lonetable.core.game import Game
from lonetable.core.rng import seed_from
from lonetable.packs.loading import load_with_pack

BATCH_SECONDS = 0.1  # short enough for a lively progress bar and an even finish
FASTEST_GROWTH = 4


@dataclass(frozen=True)
class Plan:
    game: str
    options: dict[str, Any]
    pack_data: dict[str, Any]
    bots: tuple[str, ...]
    seed: int

    @classmethod
    def of(cls, game: Game, bots: Sequence[str], seed: int) -> "Plan":
        """One bot fills all the seats."""
        names = tuple(bots) * (game.seats if len(bots) == 1 else 1)
        if len(names) != game.seats:
            raise BadOption("seat-count", seats=game.seats, given=len(names))
        return cls(game.id, game.options, game.pack_data, names, seed_from(seed))

    def set_out(self) -> tuple[Game, list[Bot]]:
        game = load_with_pack(self.game, self.options, self.pack_data)
        return game, [find_box(self.game).bot(name, game) for name in self.bots]


class Batches:
    """Hands out every game's number once. Sizes follow the clock, since a game may take microseconds or minutes."""

    def __init__(self, games: int) -> None:
        self.games = games
        self.handed = 0
        self.size = 1
        self.started = 0.0

    def take(self) -> tuple[int, int] | None:
        """The next batch's first game and its count."""
        if self.handed == 0:
            self.started = perf_counter()
        first, count = self.handed, min(self.size, self.games - self.handed)
        self.handed += count
        return (first, count) if count else None

    def timed(self, count: int, seconds: float) -> None:
        self.size = max(1, int(count * BATCH_SECONDS / max(seconds, BATCH_SECONDS / FASTEST_GROWTH)))
