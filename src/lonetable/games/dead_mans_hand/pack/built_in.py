"""Our own factions, scenes and stories, which lie under every pack, and the scenes of version 0.1."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from lonetable.games.dead_mans_hand.pack.scene_schema import SceneFields, StoryFields, read_scenes
from lonetable.games.dead_mans_hand.rules.script import Plot, Scene


def read_toml(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / name).read_text(encoding="utf-8"))


@cache
def our_sections() -> dict[str, dict[str, Any]]:
    return read_toml("factions.toml") | read_toml("scenes.toml")


def over_ours(data: dict[str, Any]) -> dict[str, Any]:
    """Lay a pack over our factions, scenes and stories. One that was written before they were data has none."""
    own = {name: data.get(name, {}) for name in our_sections()}
    return data | {name: our_sections()[name] | each if isinstance(each, dict) else each for name, each in own.items()}


@cache
def old_scenes() -> tuple[dict[str, Scene], dict[str, Plot]]:
    """Build the scenes and stories as version 0.1 played them. Its file has only the fields that have changed."""
    ours, old = our_sections(), read_toml("version-0.1/scenes.toml")
    scenes, stories = (
        {name: fields | old[section].get(name, {}) for name, fields in ours[section].items()}
        for section in ("scenes", "stories")
    )
    return read_scenes(
        {name: SceneFields.model_validate(fields) for name, fields in scenes.items()},
        {name: StoryFields.model_validate(fields) for name, fields in stories.items()},
    )
