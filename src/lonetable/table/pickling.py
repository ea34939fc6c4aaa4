"""Pickles games and states as their options, pack and snapshot. Stored pickles name these functions, so keep them."""

import json
from typing import Any

from lonetable.catalog import find_box
from lonetable.common.errors import BadRecord
from lonetable.core.game import Game
from lonetable.core.snapshots import Snapshot, restore_snapshot, take_snapshot
from lonetable.core.state import State
from lonetable.table.positions import Rules


def reduce_game(game: Game) -> tuple[Any, ...]:
    rules = Rules.of(game)
    return unpickle_game, (rules.game, rules.options, rules.pack, find_box(game.id).revision)


def reduce_state(state: State) -> tuple[Any, ...]:
    return unpickle_state, (state.rules, take_snapshot(state), find_box(state.rules.id).revision)


def unpickle_game(game: str, options: str, pack: str, revision: int) -> Game:
    box = find_box(game)
    if revision > box.revision:
        raise BadRecord("record-newer-rules", version=str(revision), known=box.revision)
    return Rules(game, json.dumps(box.migrate_options(json.loads(options), revision)), pack).load()


def unpickle_state(game: Game, snapshot: Snapshot, revision: int) -> State:
    return restore_snapshot(game, find_box(game.id).migrate(snapshot, revision))
