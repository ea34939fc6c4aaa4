"""Finds what a valid pack holds but no game can meet."""

from typing import Any

from lonetable.common.errors import BadPack
from lonetable.games.dead_and_alive.rules.things import Pack
from lonetable.games.dead_and_alive.rules.vocabulary import all_effects
from lonetable.kit.schemas import fault


def likely_slips(data: dict[str, Any], pack: Pack) -> list[BadPack]:
    contents = pack.all_contents()
    effects = [effect for holder in pack.holders for ability in holder.abilities for effect in ability.effects]
    effects += [effect for trap in pack.traps.values() for effect in trap.test.failed]
    met = {each.id for each in contents if not each.zombies} | {enemy.id for enemy in pack.enemies_met()}
    met |= {effect.name for effect in all_effects(effects) if effect.word == "find"}
    met |= {item.id for character in pack.characters.values() for item in character.items}
    met |= {building.id for building in pack.streets}
    return [
        fault((section, thing), "slip-off-the-streets" if section == "contents" else "slip-in-no-building")
        for section in ("contents", "enemies", "traps", "items")
        for thing in data.get(section, ())
        if thing not in met
    ]
