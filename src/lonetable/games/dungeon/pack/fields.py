"""The fields of a pack's TOML, with their types and limits."""

from typing import Annotated, Literal

from pydantic import Field

from lonetable.games.dungeon.rules.cards import MOST_ABILITIES
from lonetable.games.dungeon.rules.pieces import HIGHEST_LEVEL
from lonetable.kit.pictures import Picture
from lonetable.kit.schemas import MOST_RULES, Id, Named, PackModel, StrictModel

Small = Annotated[int, Field(ge=0, le=12)]
Life = Annotated[int, Field(ge=1, le=30)]
ByLevel = Annotated[list[Small], Field(min_length=HIGHEST_LEVEL, max_length=HIGHEST_LEVEL)]
Phrase = Annotated[str, Field(max_length=300)]


class Pictured(Named):
    picture: Picture | None = None


class WithAbilities(Pictured):
    abilities: Annotated[list[Phrase], Field(max_length=MOST_ABILITIES)] = Field(default_factory=list)


class WithCharges(WithAbilities):
    charges: Small = 0


class InDeck(StrictModel):
    copies: int = Field(default=1, ge=1, le=20)


class InPerilDeck(InDeck):
    peril: Small = 1


class HeroFields(WithCharges):
    life: Life = 6
    melee: ByLevel
    magic: ByLevel
    speed: ByLevel
    treasures: Small
    boons: Small


class HazardFields(StrictModel):
    kind: Literal["pit", "trap", "fight"]
    threat: Phrase | None = None
    fail: Phrase = ""
    guardian: str | None = None


class LocationFields(WithAbilities):
    kind: Literal["entrance", "passage", "room"]
    glory: Small = 0
    peril: Small = 0
    doors: Annotated[list[Phrase], Field(min_length=4, max_length=4)]
    hazard: HazardFields | None = None
    terrain: str | None = None


class QuestFields(WithAbilities):
    kind: Literal["slay", "escort", "search", "threat", "sacrifice"]
    rooms: Annotated[list[str], Field(min_length=1, max_length=2)]
    guardian: str | None = None
    threat: Phrase | None = None
    fail: Phrase = ""
    sacrifice: Phrase | None = None
    life: Life = 1
    reward: Phrase = ""


class GuardianFields(WithAbilities):
    breed: str
    life: Life
    melee: Small | None = None
    magic: Small | None = None
    speed: Small | None = None
    double: bool = False


class MonsterFields(GuardianFields, InPerilDeck):
    boss: bool = False


class TrapFields(Pictured, InPerilDeck):
    threat: Phrase
    fail: Phrase


class CurseFields(WithAbilities, InPerilDeck):
    turns: Small = 0


class UpheavalFields(Pictured, InPerilDeck):
    effect: Phrase


class AttachmentFields(WithAbilities, InPerilDeck):
    to: Literal["monster", "location"]


class RuleFields(WithCharges):
    on: bool = True


class BoonFields(WithCharges, InDeck):
    category: str | None = None
    price: Annotated[int, Field(ge=1, le=30)]


class TreasureFields(BoonFields):
    consumable: bool = False


class PackFields(PackModel):
    locations: Annotated[dict[Id, LocationFields], Field(min_length=2, max_length=200)]
    heroes: Annotated[dict[Id, HeroFields], Field(min_length=1)]
    quests: Annotated[dict[Id, QuestFields], Field(min_length=1)]
    guardians: dict[Id, GuardianFields] = Field(default_factory=dict)
    monsters: dict[Id, MonsterFields] = Field(default_factory=dict)
    traps: dict[Id, TrapFields] = Field(default_factory=dict)
    curses: dict[Id, CurseFields] = Field(default_factory=dict)
    shifts: dict[Id, UpheavalFields] = Field(default_factory=dict)
    warps: dict[Id, UpheavalFields] = Field(default_factory=dict)
    treasures: dict[Id, TreasureFields] = Field(default_factory=dict)
    boons: dict[Id, BoonFields] = Field(default_factory=dict)
    attachments: dict[Id, AttachmentFields] = Field(default_factory=dict)
    rules: Annotated[dict[Id, RuleFields], Field(max_length=MOST_RULES)] = Field(default_factory=dict)
