"""A crossing as JSON, and back. A change to this shape needs a migration in the game's Box.

What only some packs bring about, such as another kind of enemy, is saved only when it is there.
"""

from __future__ import annotations

from typing import Any, Final

from lonetable.core.figures import figure, figures_of, set_figures
from lonetable.games.dead_and_alive.rules.city import Visit, cell_at
from lonetable.games.dead_and_alive.rules.party import Companion, Hero
from lonetable.games.dead_and_alive.rules.state import Crossing
from lonetable.games.dead_and_alive.rules.things import FISTS, RUINS, SAFE_EXIT, START, ZOMBIES, Contents, Pack
from lonetable.games.dead_and_alive.rules.view import show_companion, show_scouted, show_visit

FIGHT_FIGURES: Final = ("round", "unattacked", "missed", "coming", "attacker", "from_afar", "hero_shot")


def save_crossing(state: Crossing) -> dict[str, Any]:
    hero, fight = state.hero, state.fight
    rare: dict[str, Any] = {"enemy": fight.enemy.facts.get("foe"), "is_on": fight.is_on, "used": list(state.used)}
    rare["scouted"] = show_scouted(state)
    return {name: value for name, value in rare.items() if value} | {
        "hero": {"lives": hero.lives, "bag": [item.id for item in hero.bag], "diagonals": hero.diagonals},
        "companions": [show_companion(companion) for companion in state.companions],
        "route": [show_visit(visit) for visit in state.visit.route()[1:]],
        "burnt": state.burnt.positions(),
        "fight": figures_of(fight, FIGHT_FIGURES) | {"weapon": fight.weapon.id},
        "joined": state.joined,
        "kills": state.kills,
    }


def load_crossing(state: Crossing, saved: dict[str, Any]) -> None:
    pack = state.game.pack
    hero = saved["hero"]
    state.hero = Hero(figure(hero["lives"]), [pack.items[item] for item in hero["bag"]], figure(hero["diagonals"]))
    state.companions = [
        Companion(figure(each["number"]), figure(each["lives"]), pack.items.get(each["weapon"]))
        for each in saved["companions"]
    ]
    for visit in saved["route"]:
        state.visit = load_visit(pack, state.visit, visit)
        state.visited = state.visited.plus(state.visit.cell)
    for row, column in saved["burnt"]:
        state.burnt = state.burnt.plus(cell_at(row, column))
    for each in saved.get("scouted", []):
        row, column = each["position"]
        state.scouted = state.scouted | {int(cell_at(row, column)): pack.buildings[each["building"]]}
    fight, fought = state.fight, saved["fight"]
    set_figures(fight, FIGHT_FIGURES, fought)
    fight.weapon = pack.items.get(fought["weapon"], FISTS)
    fight.enemy, fight.is_on = pack.enemies[saved.get("enemy", ZOMBIES.id)], bool(saved.get("is_on"))
    state.used = tuple([int(ability) for ability in saved.get("used", [])])
    state.joined = figure(saved["joined"])
    state.kills = figure(saved["kills"])


def load_visit(pack: Pack, before: Visit, saved: dict[str, Any]) -> Visit:
    buildings = {building.id: building for building in (START, RUINS, SAFE_EXIT)} | pack.buildings
    found = saved["found"]
    enemy = pack.enemies[saved.get("foe", ZOMBIES.id)]
    contents = None if found is None else Contents(found, figure(saved["zombies"]), pack.items.get(found), enemy)
    row, column = saved["position"]
    return Visit(before, cell_at(row, column), buildings.get(saved["building"]), contents)
