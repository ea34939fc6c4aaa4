"""What the player sees."""

from __future__ import annotations

from typing import Any

from lonetable.games.dead_and_alive.rules.city import Visit, position
from lonetable.games.dead_and_alive.rules.fight import ChooseAttack, RollAttack
from lonetable.games.dead_and_alive.rules.fire import RollFire
from lonetable.games.dead_and_alive.rules.party import Companion
from lonetable.games.dead_and_alive.rules.state import Crossing


def show_crossing(state: Crossing) -> dict[str, Any]:
    return {
        "lives": state.hero.lives,
        "position": position(state.visit.cell),
        "zombies": state.fight.zombies(),
        "foe": state.fight.enemy.id,
        "rules": [rule.id for rule in state.game.house_rules],
        "items": [item.id for item in state.hero.bag],
        "companions": [show_companion(companion) for companion in state.companions],
        "character": state.game.character.id,
        "size": state.game.size,
        "bag": state.bag_size(),
        "diagonals": state.hero.diagonals,
        "kills": state.kills,
        "route": [show_visit(visit) for visit in state.visit.route()],
        "burnt": state.burnt.positions(),
        "scouted": show_scouted(state),
        "fire": show_fire(state),
        "fight": show_fight(state),
    }


def show_scouted(state: Crossing) -> list[dict[str, Any]]:
    return [{"position": position(cell), "building": building.id} for cell, building in state.scouted.items()]


def show_companion(companion: Companion) -> dict[str, Any]:
    weapon = companion.weapon
    return {"lives": companion.lives, "weapon": None if weapon is None else weapon.id, "number": companion.number}


def show_visit(visit: Visit) -> dict[str, Any]:
    building, contents = visit.building, visit.contents
    return {
        "position": position(visit.cell),
        "building": None if building is None else building.id,
        "found": None if contents is None else contents.id,
        "zombies": 0 if contents is None else contents.zombies,
        **({} if contents is None else contents.enemy.facts),
    }


def show_fire(state: Crossing) -> dict[str, Any] | None:
    step = state.step
    if not isinstance(step, RollFire):
        return None
    return {"origin": position(step.burning[0]), "towards": position(step.towards())}


def show_fight(state: Crossing) -> dict[str, Any] | None:
    fight = state.fight
    if fight.round == 0:
        return None
    return {
        "round": fight.round,
        "attacker": fight.attacker if isinstance(state.step, ChooseAttack | RollAttack) else None,
        "unattacked": fight.unattacked,
        "missed": fight.missed,
        "coming": fight.coming,
    }
