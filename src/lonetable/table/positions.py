"""A game, or one moment of it, as plain data that another process can load again."""

import json
import sys
from dataclasses import dataclass
from functools import lru_cache

from lonetable.core.game import Game
from lonetable.core.snapshots import Snapshot, restore_snapshot, take_snapshot
from lonetable.core.state import State
from lonetable.packs.loading import load_with_pack


@dataclass(frozen=True)
class Rules:
    """The options and the pack are JSON, so that equal rules find the same game."""

    game: str
    options: str
    pack: str

    @classmethod
    def of(cls, game: Game) -> "Rules":
        """Describe a game. The pack is interned, since a search holds thousands of rules that share it."""
        return cls(game.id, json.dumps(game.options), sys.intern(json.dumps(game.pack_data)))

    def load(self) -> Game:
        return load_rules(self)


@lru_cache(maxsize=32)
def load_rules(rules: Rules) -> Game:
    return load_with_pack(rules.game, json.loads(rules.options), json.loads(rules.pack))


@dataclass(frozen=True)
class Position:
    rules: Rules
    snapshot: Snapshot

    @classmethod
    def of(cls, game: Game, state: State) -> "Position":
        return cls(Rules.of(game), take_snapshot(state))

    def load(self) -> tuple[Game, State]:
        game = self.rules.load()
        return game, restore_snapshot(game, self.snapshot)
