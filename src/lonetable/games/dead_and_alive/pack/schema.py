"""Checks a pack's data and builds the things from it."""

import re
from collections.abc import Iterable
from typing import Any

from lonetable.common.errors import BadPack
from lonetable.games.dead_and_alive.house_rules import LIVES
from lonetable.games.dead_and_alive.pack.fields import CityModel, ItemModel
from lonetable.games.dead_and_alive.pack.phrases import GRAMMAR, read_ability, read_effects
from lonetable.games.dead_and_alive.rules.things import (
    SURVIVOR,
    ZOMBIES,
    Building,
    Character,
    Contents,
    Count,
    Enemy,
    Item,
    Pack,
    Rule,
    Trap,
)
from lonetable.games.dead_and_alive.rules.vocabulary import ON_USE, Condition, Effect, Holder, Test, all_effects
from lonetable.kit.schemas import Faults, at, check_choice, fault, validate
from lonetable.kit.sheets import Where

RESERVED = ("fists", "zombies", "survivor", "nothing", "start", "burnt", "exit")
OWN_NOUNS = ("enemy", "title", "story", "zombie")  # the game's text names these
NAMEABLE = ("fists", "zombies", "survivor", "start", "burnt", "exit")  # besides the pack's own things
ENEMIES = re.compile(r"([a-z][a-z0-9-]*):(?:([1-9])|([12]?d6|1?d3) ?([+-] ?[1-9])?)")
SECTIONS_NAMED = {word.id: word.choices[0] for word in (*GRAMMAR.conditions, *GRAMMAR.effects) if word.takes == "card"}


def read_pack(data: dict[str, Any]) -> Pack:
    model = validate(CityModel, data)
    check_ids(model)
    items, faults = read_items(model.items), Faults()
    enemies = {ZOMBIES.id: Enemy(ZOMBIES.id)}
    enemies |= {name: Enemy(name, each.toughness, each.wounds) for name, each in model.enemies.items()}
    traps = {name: read_trap(model, name, faults) for name in model.traps}
    rules = [Rule(name, rule.on) for name, rule in model.rules.items()]
    buildings, characters = {}, {}
    for name, table in model.contents.items():
        contents = []
        for row, cell in enumerate(table):
            with faults:
                contents.append(read_contents(("contents", name, row), cell, items, enemies, traps))
        buildings[name] = Building(name, contents)
    for row, name in enumerate(model.buildings):
        with faults:
            check_choice(("buildings", row), name, buildings)
    for name, character in model.characters.items():
        with faults:
            for place, item in enumerate(character.items):
                check_choice(("characters", name, "items", place), item, items)
            characters[name] = Character(name, [items[item] for item in character.items], character.diagonals)
            characters[name].more_lives = character.lives - LIVES
    things = [*model.items, *buildings, *model.characters, *model.enemies, *traps, *model.rules, *NAMEABLE]
    for name in model.names:
        with faults:
            check_choice(("names", name), name, things)
    holders = {"items": items.values(), "characters": characters.values(), "enemies": enemies.values(), "rules": rules}
    for section, some in holders.items():
        give_abilities(model, section, some, faults)
    faults.check()
    streets = [buildings[name] for name in model.buildings]
    pack = Pack(items, buildings, streets, characters, enemies, traps, rules, read_names(model))
    pack.pictures = {thing: name.picture for thing, name in model.names.items() if name.picture}
    pack.is_themed = bool(pack.names.keys() & {"title", ZOMBIES.id}) or (
        bool(model.enemies) and enemies[ZOMBIES.id] not in pack.enemies_met()
    )
    return pack


def check_ids(model: CityModel) -> None:
    taken = {*model.items, *model.contents, *model.characters}
    for section in ("items", "contents", "enemies", "traps", "rules"):
        is_new_kind = section not in ("items", "contents")
        for thing in getattr(model, section):
            is_reserved = thing in RESERVED or thing.startswith("empty-") or (is_new_kind and thing in OWN_NOUNS)
            if is_reserved and (section, thing) != ("enemies", ZOMBIES.id):
                raise fault((section, thing), "pack-reserved", value=thing)
            if is_new_kind and thing in taken:
                raise fault((section, thing), "pack-same-id", value=thing)
            taken.add(thing)


def read_names(model: CityModel) -> dict[str, dict[str, str]]:
    """Collect the names and manual text that the pack gives. The standard things are named in the game's text."""
    names = {thing: name.model_dump(exclude_none=True, exclude={"picture"}) for thing, name in model.names.items()}
    names |= {part: texts for part, texts in model.theme.model_dump(exclude_none=True).items() if texts}
    for manuals in (model.items, model.rules):
        for thing, each in manuals.items():
            names.setdefault(thing, {}).update(each.manual.texts())
    return {thing: forms for thing, forms in names.items() if forms}


def give_abilities(model: CityModel, section: str, holders: Iterable[Holder], faults: Faults) -> None:
    written = getattr(model, section)
    for holder in (each for each in holders if each.id in written):
        given = written[holder.id]
        if isinstance(holder, Rule) and not given.abilities and not given.manual.texts():
            faults.found.append(fault((section, holder.id, "abilities"), "pack-empty-rule"))
        for number, text in enumerate(given.abilities):
            where = (section, holder.id, "abilities", number)
            with faults:
                with at(*where):
                    ability = read_ability(text, isinstance(holder, Item))
                check_named(model, where, [*ability.conditions, *all_effects(ability.effects)])
                holder.abilities.append(ability)
        if isinstance(holder, Item):
            holder.is_usable = any(ability.trigger == ON_USE for ability in holder.abilities)


def check_named(model: CityModel, where: Where, terms: Iterable[Condition | Effect]) -> None:
    for term in terms:
        if section := SECTIONS_NAMED.get(term.word):
            check_choice(where, term.name, [*getattr(model, section), *[ZOMBIES.id] * (section == "enemies")])


def read_trap(model: CityModel, name: str, faults: Faults) -> Trap:
    trap, where = Trap(name, Test(model.traps[name].avoid_on, [], [])), ("traps", name, "fail")
    with faults:
        with at(*where):
            trap.test.failed = read_effects(model.traps[name].fail)
            if not trap.test.failed:
                raise BadPack("pack-missing")
        check_named(model, where, all_effects(trap.test.failed))
    return trap


def read_items(models: dict[str, ItemModel]) -> dict[str, Item]:
    items = {name: Item(name, index) for index, name in enumerate(models)}
    for name, model in models.items():
        item = items[name]
        item.heals, item.burns, item.armour = model.heals, model.burns, model.armour or 0
        if model.bonus is None:
            if model.gun or model.noisy or model.supply is not None:
                raise fault(("items", name, "bonus"), "pack-missing")
            continue
        item.is_weapon = item.works = True
        item.bonus, item.is_gun, item.is_noisy = model.bonus, model.gun, model.noisy
        if model.supply is not None:
            check_choice(("items", name, "supply"), model.supply, [other for other in models if other != name])
            empty = items[f"empty-{name}"] = Item(f"empty-{name}", len(items))
            empty.is_weapon = True
            item.supply = empty.supply = items[model.supply]
            item.emptied, empty.loaded = empty, item
    return items


def read_contents(
    where: Where, cell: str, items: dict[str, Item], enemies: dict[str, Enemy], traps: dict[str, Trap]
) -> Contents:
    if (found := ENEMIES.fullmatch(cell)) and found[1] in enemies:
        return read_enemies(enemies[found[1]], *found.groups()[1:])
    counts = [f"{enemy}:{count}" for enemy in enemies for count in ("1", "9", "1d6")]
    check_choice(where, cell, [*counts, SURVIVOR.id, *traps, *items])
    contents = SURVIVOR if cell == SURVIVOR.id else Contents(cell, item=items.get(cell))
    if cell in traps:
        contents.trap = traps[cell]
    return contents


def read_enemies(enemy: Enemy, number: str | None, dice: str, plus: str | None) -> Contents:
    if number:
        return Contents(ZOMBIES.id, int(number), None, enemy)
    count = Count(2 if dice[0] == "2" else 1, int(dice[-1]), int((plus or "0").replace(" ", "")))
    contents = Contents(ZOMBIES.id, count.of(6 * count.dice), None, enemy)
    contents.count = count
    return contents
