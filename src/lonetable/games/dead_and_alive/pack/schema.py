"""Checks a pack's data and builds the things from it."""

import re
from typing import Annotated, Any, Literal

from pydantic import Field

from lonetable.games.dead_and_alive.rules.things import SURVIVOR, TABLE_ROLLS, Building, Character, Contents, Item, Pack
from lonetable.kit.schemas import (
    Faults,
    Id,
    Manual,
    Name,
    OneLine,
    PackModel,
    StrictModel,
    check_choice,
    fault,
    validate,
)

RollTable = Annotated[list[str], Field(min_length=len(TABLE_ROLLS), max_length=len(TABLE_ROLLS))]
RESERVED = ("fists", "zombies", "survivor", "nothing", "start", "burnt", "exit")


class ItemModel(StrictModel):
    bonus: int | None = Field(default=None, ge=0, le=9)
    supply: str | None = None
    gun: bool = False
    noisy: bool = False
    heals: int = Field(default=0, ge=0, le=99)
    burns: bool = False
    manual: Manual = Manual()


class CharacterModel(StrictModel):
    items: list[str] = Field(default=[], max_length=8)
    diagonals: int = Field(default=0, ge=0, le=99)


class NameModel(Name):
    """The log's Russian needs the instrumental and the gender too."""

    ins: OneLine | None = None
    gender: Literal["m", "f", "n"] | None = None


class CityModel(PackModel):
    buildings: RollTable
    contents: dict[Id, RollTable]
    items: dict[Id, ItemModel] = Field(max_length=200)
    characters: dict[Id, CharacterModel] = Field(min_length=1, max_length=200)
    names: dict[Id, NameModel] = Field(default_factory=dict)


def read_pack(data: dict[str, Any]) -> Pack:
    model = validate(CityModel, data)
    for group, ids in (("items", list(model.items)), ("contents", list(model.contents))):
        for thing in ids:
            if thing in RESERVED or thing.startswith("empty-"):
                raise fault((group, thing), "pack-reserved", value=thing)
    items = read_items(model.items)
    faults, buildings, characters = Faults(), {name: Building(name, []) for name in model.contents}, {}
    for name, table in model.contents.items():
        for row, cell in enumerate(table):
            with faults:
                buildings[name].contents.append(read_contents(("contents", name, row), cell, items))
    for row, name in enumerate(model.buildings):
        with faults:
            check_choice(("buildings", row), name, buildings)
    for name, character in model.characters.items():
        with faults:
            for place, item in enumerate(character.items):
                check_choice(("characters", name, "items", place), item, items)
            characters[name] = Character(name, [items[item] for item in character.items], character.diagonals)
    for name in model.names:
        with faults:
            check_choice(("names", name), name, [*model.items, *buildings, *model.characters])
    faults.check()
    return Pack(items, buildings, [buildings[name] for name in model.buildings], characters, read_names(model))


def read_names(model: CityModel) -> dict[str, dict[str, str]]:
    """Collect the names and manual text that the pack gives. The standard things are named in the game's text."""
    names = {thing: name.model_dump(exclude_none=True) for thing, name in model.names.items()}
    for thing, item in model.items.items():
        if texts := item.manual.texts():
            names.setdefault(thing, {}).update(texts)
    return names


def read_items(models: dict[str, ItemModel]) -> dict[str, Item]:
    items = {name: Item(name, index) for index, name in enumerate(models)}
    for name, model in models.items():
        item = items[name]
        item.heals, item.burns = model.heals, model.burns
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


def read_contents(where: tuple[str | int, ...], cell: str, items: dict[str, Item]) -> Contents:
    if zombies := re.fullmatch(r"zombies:([1-9])", cell):
        return Contents("zombies", zombies=int(zombies[1]))
    check_choice(where, cell, ["zombies:1", "zombies:9", SURVIVOR.id, *items])
    return SURVIVOR if cell == SURVIVOR.id else Contents(cell, item=items[cell])
