"""The name under which each kind of step is saved. Stored games hold these names, so never change one."""

from typing import Final

from lonetable.core.steps import Step
from lonetable.games.dead_and_alive.rules.abilities import RollTest, Trigger
from lonetable.games.dead_and_alive.rules.explore import Explore, RollBuilding, RollContents, RollCount
from lonetable.games.dead_and_alive.rules.fight import (
    AfterAttack,
    ChooseAttack,
    GoOn,
    NextRound,
    RollArmour,
    RollAttack,
    RollNoise,
)
from lonetable.games.dead_and_alive.rules.fire import RollFire
from lonetable.games.dead_and_alive.rules.scouting import RollScouted, Scout

STEPS: Final[dict[str, type[Step]]] = {
    "after-attack": AfterAttack,
    "choose-attack": ChooseAttack,
    "explore": Explore,
    "go-on": GoOn,
    "next-round": NextRound,
    "roll-armour": RollArmour,
    "roll-attack": RollAttack,
    "roll-building": RollBuilding,
    "roll-contents": RollContents,
    "roll-count": RollCount,
    "roll-fire": RollFire,
    "roll-noise": RollNoise,
    "roll-scouted": RollScouted,
    "roll-test": RollTest,
    "scout": Scout,
    "trigger": Trigger,
}
