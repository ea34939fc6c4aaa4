"""The name under which each kind of step is saved. Stored games hold these names, so never change one."""

from typing import Final

from lonetable.core.steps import Step
from lonetable.games.dead_and_alive.rules.explore import Explore, RollBuilding, RollContents
from lonetable.games.dead_and_alive.rules.fight import ChooseAttack, RollAttack, RollNoise
from lonetable.games.dead_and_alive.rules.fire import RollFire

STEPS: Final[dict[str, type[Step]]] = {
    "choose-attack": ChooseAttack,
    "explore": Explore,
    "roll-attack": RollAttack,
    "roll-building": RollBuilding,
    "roll-contents": RollContents,
    "roll-fire": RollFire,
    "roll-noise": RollNoise,
}
