"""The fields of a pack's TOML, with their types and limits."""

from typing import Annotated, Literal

from pydantic import Field

from lonetable.games.dead_and_alive.house_rules import LIVES
from lonetable.games.dead_and_alive.rules.things import TABLE_ROLLS, USUAL_WOUNDS
from lonetable.kit.pictures import Picture
from lonetable.kit.schemas import (
    MOST_RULES,
    Id,
    Languages,
    Manual,
    Name,
    OneLine,
    PackModel,
    StrictModel,
)

RollTable = Annotated[list[str], Field(min_length=len(TABLE_ROLLS), max_length=len(TABLE_ROLLS))]
Phrase = Annotated[str, Field(max_length=300)]


class WithAbilities(StrictModel):
    abilities: Annotated[list[Phrase], Field(max_length=8)] = Field(default_factory=list)


class ItemModel(WithAbilities):
    bonus: int | None = Field(default=None, ge=0, le=9)
    supply: str | None = None
    gun: bool = False
    noisy: bool = False
    heals: int = Field(default=0, ge=0, le=99)
    burns: bool = False
    armour: int | None = Field(default=None, ge=2, le=6)
    manual: Manual = Manual()


class EnemyModel(WithAbilities):
    toughness: int = Field(default=0, ge=-4, le=4)
    wounds: int = Field(default=USUAL_WOUNDS, ge=1, le=9)


class TrapModel(StrictModel):
    avoid_on: int = Field(ge=2, le=6)
    fail: Annotated[str, Field(min_length=1, max_length=300)]


class RuleModel(WithAbilities):
    on: bool = True
    manual: Manual = Manual()


class ThemeModel(StrictModel):
    title: Languages = Languages()
    story: Languages = Languages()


class CharacterModel(WithAbilities):
    lives: int = Field(default=LIVES, ge=1, le=99)
    items: list[str] = Field(default=[], max_length=8)
    diagonals: int = Field(default=0, ge=0, le=99)


class NameModel(Name):
    """The log's Russian needs the instrumental and the gender too, and an enemy's name is counted."""

    ins: OneLine | None = None
    gender: Literal["m", "f", "n"] | None = None
    plural: OneLine | None = None
    ru_plural: OneLine | None = None
    gen: OneLine | None = None
    gen_plural: OneLine | None = None
    picture: Picture | None = None


class CityModel(PackModel):
    buildings: RollTable
    contents: dict[Id, RollTable]
    items: dict[Id, ItemModel] = Field(max_length=200)
    characters: dict[Id, CharacterModel] = Field(min_length=1, max_length=200)
    enemies: dict[Id, EnemyModel] = Field(default_factory=dict, max_length=200)
    traps: dict[Id, TrapModel] = Field(default_factory=dict, max_length=200)
    rules: dict[Id, RuleModel] = Field(default_factory=dict, max_length=MOST_RULES)
    theme: ThemeModel = ThemeModel()
    names: dict[Id, NameModel] = Field(default_factory=dict)
