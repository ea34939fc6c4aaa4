"""Whether a scene can be set up in a town, and if not, which of its rules stands in the way."""

from __future__ import annotations

from typing import Final

from lonetable.common.errors import BadPack
from lonetable.games.dead_mans_hand.rules.game import DeadMansHand
from lonetable.games.dead_mans_hand.rules.notation import centimetres
from lonetable.games.dead_mans_hand.rules.scenes.objectives import building_named, road_ends
from lonetable.games.dead_mans_hand.rules.script import Scene
from lonetable.games.dead_mans_hand.rules.town.town import Town

FEWEST_DEALT: Final = 6  # buildings in a dealt town


def lack_of(scene: Scene, town: Town) -> BadPack | None:
    """Check that a town has the buildings that a scene names, where it wants them. This is quick, and places nobody."""
    for clause in scene.clauses():
        if not clause.building:
            continue
        if town.building_of(clause.building) is None:
            return BadPack("scene-no-building", rule=clause.text, building=clause.building)
        away = building_named(town, clause).centre.distance(town.centre)
        if clause.word == "central" and away > clause.most:
            return BadPack("scene-off-centre", rule=clause.text, building=clause.building, cm=centimetres(away))
        if clause.word == "road" and not road_ends(town, clause):
            return BadPack("scene-no-road", rule=clause.text, building=clause.building)
    return None


def misfit(game: DeadMansHand, town: Town, name: str = "") -> BadPack | None:
    """Say why this game can't be played in a town, or return None. `name` is its id, if the pack has it."""
    for scene in game.scenes:
        lack = BadPack("scene-other-town") if scene.towns and name not in scene.towns else lack_of(scene, town)
        if lack is not None:
            return BadPack("scene-misfit", scene=scene.id, fault=lack)
    return None


def suitable_towns(game: DeadMansHand) -> list[str]:
    return [name for name, town in game.pack.towns.items() if misfit(game, town, name) is None]


def takes_new_town(game: DeadMansHand) -> bool:
    """Say whether a town that is dealt or laid out will do. A scene may name its own, or need too many buildings."""
    kinds = {kind for scene in game.scenes for kind in scene.buildings()}
    return len(kinds) <= FEWEST_DEALT and not any(scene.towns for scene in game.scenes)
