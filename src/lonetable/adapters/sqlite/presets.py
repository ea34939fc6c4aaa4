"""Rule sets that a player has named. They stand wherever a game's own presets do."""

import json
from collections.abc import Mapping
from typing import Any

from lonetable.adapters.sqlite.store import Store, StoreError
from lonetable.common.errors import BadOption, listing
from lonetable.kit.box import Box
from lonetable.packs.loading import load_game

LONGEST_NAME = 40


def list_presets(store: Store, box: Box) -> dict[str, dict[str, Any]]:
    with store.guarded():
        rows = store.db.execute("SELECT name, options FROM presets WHERE game = ?", (box.id,)).fetchall()
    try:
        return {name: dict(json.loads(options)) for name, options in sorted(rows, key=lambda row: row[0].casefold())}
    except (ValueError, TypeError) as error:
        raise StoreError("store-failed", file=str(store.path), why=str(error)) from None


def find_preset(store: Store, box: Box, name: str, given: Mapping[str, object]) -> dict[str, Any]:
    if name in box.presets:
        return box.preset(name, given)
    saved, tidy = list_presets(store, box), " ".join(name.split())
    if tidy not in saved:
        raise BadOption("unknown-preset", preset=name, presets=listing([*box.presets, *saved]))
    return saved[tidy]


def check_name(box: Box, name: str) -> str:
    tidy = " ".join(name.split())
    if not 0 < len(tidy) <= LONGEST_NAME or not tidy.isprintable():
        raise BadOption("preset-name", most=LONGEST_NAME)
    if tidy in box.presets:
        raise BadOption("preset-taken", preset=tidy)
    return tidy


def save_preset(store: Store, box: Box, name: str, options: Mapping[str, Any], replaces: bool = False) -> str:
    """Gives the name as it is kept."""
    tidy, game = check_name(box, name), load_game(box.id, options, files_allowed=False)
    kept = {option: game.options[option] for option in options if option in game.options}
    with store.transaction():
        if not replaces and list_presets(store, box).get(tidy, kept) != kept:
            raise BadOption("preset-taken", preset=tidy)
        store.db.execute("INSERT OR REPLACE INTO presets VALUES (?, ?, ?)", (box.id, tidy, json.dumps(kept)))
    return tidy


def delete_preset(store: Store, box: Box, name: str) -> None:
    """One that is already gone is no fault."""
    if name.isprintable():
        with store.transaction():
            store.db.execute("DELETE FROM presets WHERE game = ? AND name = ?", (box.id, name))
