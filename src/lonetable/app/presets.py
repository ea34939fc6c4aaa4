"""Rule sets that a player has named. They stand wherever a game's own presets do."""

from collections.abc import Mapping
from typing import Any

from lonetable.app.application import Call
from lonetable.app.messages.lab import LONGEST_NAME
from lonetable.app.messages.lists import SavedPreset, SavedPresets
from lonetable.catalog import find_box
from lonetable.common.errors import BadOption, listing
from lonetable.common.languages import LANGUAGES
from lonetable.common.letters import is_name, is_printable
from lonetable.common.wording import wording
from lonetable.kit.box import Box
from lonetable.packs.library import STANDARD
from lonetable.packs.loading import load_game


def saved_presets(call: Call, game: str) -> SavedPresets:
    saved = call.app.store.presets.of(find_box(game).id)
    presets = [SavedPreset(name=name, options=options) for name, options in saved.items()]
    return {"presets": presets, "longest_name": LONGEST_NAME}


def find_preset(call: Call, box: Box, name: str, given: Mapping[str, object]) -> dict[str, Any]:
    """Return the options of one of the game's presets, or of one of the player's."""
    if name in box.presets:
        return box.preset(name, given)
    saved, tidy = call.app.store.presets.of(box.id), " ".join(name.split())
    if name in box.all_presets and name not in saved:  # a player may have taken such a name before there were ladders
        return box.preset(name, given)
    if tidy not in saved:
        raise BadOption("unknown-preset", preset=name, presets=listing([*box.presets, *saved]))
    return saved[tidy]


def check_name(box: Box, name: str) -> str:
    """Return a new preset's name as it would be stored."""
    tidy = " ".join(name.split())
    if not is_name(tidy, LONGEST_NAME):
        raise BadOption("preset-name", most=LONGEST_NAME)
    if "=" in tidy:  # it would read as a setting
        raise BadOption("preset-equals", preset=tidy)
    titles = [wording(lang, box.package).maybe(f"preset-{preset}") for lang in LANGUAGES for preset in box.presets]
    if tidy.casefold() in {own.casefold() for own in (*box.all_presets, *titles) if own}:
        raise BadOption("preset-taken", preset=tidy)
    return tidy


def save_preset(call: Call, game: str, body: SavedPreset) -> SavedPresets:
    name, loaded = check_name(find_box(game), body.name), load_game(game, body.options, files_allowed=False)
    options = {option: loaded.options[option] for option in body.options if option in loaded.options}
    if body.options.get("pack", STANDARD) != STANDARD:
        options["pack"] = body.options["pack"]
    if not call.app.store.presets.add(game, name, options):
        raise BadOption("preset-taken", preset=name)
    return saved_presets(call, game)


def delete_preset(call: Call, game: str, name: str) -> SavedPresets:
    """Delete a preset. One that is already gone is no fault."""
    if is_printable(name):
        call.app.store.presets.delete(find_box(game).id, name)
    return saved_presets(call, game)
