"""The scenes and the stories by id."""

from __future__ import annotations

from typing import Final, cast

from lonetable.games.dead_mans_hand.rules.scenes.feud import FEUD
from lonetable.games.dead_mans_hand.rules.scenes.gunfight import GUNFIGHT
from lonetable.games.dead_mans_hand.rules.scenes.jailbreak import JAILBREAK
from lonetable.games.dead_mans_hand.rules.scenes.scene import Scene
from lonetable.games.dead_mans_hand.rules.scenes.standoff import STANDOFF
from lonetable.games.dead_mans_hand.rules.scenes.stranger import STRANGER_STORY

STORIES: Final = {"jailbreak": JAILBREAK, "feud": FEUD, "stranger": STRANGER_STORY}
SCENES: Final[dict[str, Scene]] = {
    scene.id: scene for scene in [cast(Scene, GUNFIGHT)] + JAILBREAK + FEUD + STRANGER_STORY + [cast(Scene, STANDOFF)]
}
