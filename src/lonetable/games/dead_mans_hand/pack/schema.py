"""Checks a pack's data and builds the factions, cards, legends, towns and scenes from it."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import Field

from lonetable.common.errors import BadPack, IllegalAction
from lonetable.games.dead_mans_hand.pack.built_in import over_ours
from lonetable.games.dead_mans_hand.pack.faction_schema import FactionFields, read_faction
from lonetable.games.dead_mans_hand.pack.scene_schema import SceneFields, StoryFields, read_scenes
from lonetable.games.dead_mans_hand.pack.scene_trial import check_additions
from lonetable.games.dead_mans_hand.pack.town_fields import TownFields
from lonetable.games.dead_mans_hand.pack.town_schema import check_town
from lonetable.games.dead_mans_hand.rules.choosing_town import NEW_TOWN
from lonetable.games.dead_mans_hand.rules.gangs import RANKS, Gang
from lonetable.games.dead_mans_hand.rules.roster import Cast, Recruit, checked_roster, fit_roster
from lonetable.games.dead_mans_hand.rules.things import (
    ACE,
    BY_HAND,
    CARD_NAMES,
    JOKER,
    KNACKS,
    LARGEST_AMOUNT,
    MOMENTS,
    Legend,
    Pack,
    Trick,
)
from lonetable.games.dead_mans_hand.rules.weapons import PISTOL, WEAPONS
from lonetable.kit.schemas import Faults, Id, Named, PackModel, check_choice, fault, names_of, placed, validate

FULL_GANG = 21  # the reputation that a ready gang may have
MOST_SCENES = 40


class CardFields(Named):
    gang: str | None = None
    value: str
    effect: str | None = None
    amount: int = Field(default=1, ge=0, le=LARGEST_AMOUNT)


class LegendFields(Named):
    gang: str
    rank: str
    weapon: str
    rep: int = Field(ge=1, le=12)
    knack: str


class PackFields(PackModel):
    ready: dict[str, Annotated[list[str], Field(min_length=1, max_length=9)]]
    cards: dict[Id, CardFields]
    legends: dict[Id, LegendFields]
    towns: Annotated[dict[Id, TownFields], Field(min_length=1, max_length=20)]
    factions: Annotated[dict[Id, FactionFields], Field(max_length=12)]
    scenes: Annotated[dict[Id, SceneFields], Field(max_length=MOST_SCENES)]
    stories: Annotated[dict[Id, StoryFields], Field(max_length=12)]


def read_pack(data: dict[str, Any]) -> Pack:
    fields = validate(PackFields, over_ours(data))
    names, faults, gangs, legends, towns = read_names(fields), Faults(), {}, {}, {}
    for name, faction in fields.factions.items():
        with faults:
            gangs[name] = read_faction(name, faction)
    for name, town in data["towns"].items():
        with faults:
            towns[name] = check_town(("towns", name), town)
    with faults:
        scenes, stories = read_scenes(fields.scenes, fields.stories)
    for name, legend in fields.legends.items() if len(gangs) == len(fields.factions) else ():
        with faults:
            legends[name] = read_legend(name, legend, gangs)
    faults.check()
    pack = Pack(gangs, read_tricks(fields, gangs), legends, dict(fields.ready), towns, scenes, stories, names)
    check_ready(fields, pack)
    pack.ready |= {name: [usual_roster(gang)] for name, gang in gangs.items() if name not in pack.ready}
    check_additions(data, pack)
    return pack


def read_names(fields: PackFields) -> dict[str, dict[str, str]]:
    """Collect the names by id. A faction's own name for a rank is under `FACTION-RANK`."""
    names: dict[str, dict[str, str]] = {}
    for section in ("factions", "cards", "legends", "towns"):
        for name, thing in getattr(fields, section).items():
            if name in names or name in (NEW_TOWN, *RANKS, *WEAPONS):
                raise fault((section, name), "pack-same-id", value=name)
            names[name] = names_of((section, name), thing)
    for name, faction in fields.factions.items():
        for rank in faction.ranks:
            if rank.name.en or rank.name.ru:
                names[f"{name}-{rank.rank}"] = names_of(("factions", name), Named(name=rank.name))
    return names


def read_tricks(fields: PackFields, gangs: dict[str, Gang]) -> dict[str, dict[int, Trick]]:
    """Give each faction one card of each value. One that has none of a value gets that of the faction it is like."""
    own: dict[str, dict[int, Trick]] = {gang: {} for gang in gangs}
    for name, card in fields.cards.items():
        if card.gang is not None:
            check_choice(("cards", name, "gang"), card.gang, gangs)
        check_choice(("cards", name, "value"), card.value, CARD_NAMES[1:])
        if card.effect is not None:
            check_choice(("cards", name, "effect"), card.effect, MOMENTS)
        elif not card.manual.texts():
            raise fault(("cards", name, "effect"), "pack-missing")
        value = CARD_NAMES.index(card.value)
        for tricks in [own[card.gang]] if card.gang else own.values():
            if value in tricks:
                raise fault(("cards", name, "value"), "pack-value-twice", value=card.value, other=tricks[value].id)
            tricks[value] = Trick(name, card.effect, card.amount) if card.effect else Trick(name, BY_HAND, 0)
    whole = {name: own[gang.looks] | own[name] for name, gang in gangs.items()}
    for name, tricks in whole.items():
        for value in range(JOKER, ACE + 1):
            if value not in tricks:
                raise fault(("cards",), "pack-value-missing", value=CARD_NAMES[value], gang=name)
    return whole


def read_legend(name: str, legend: LegendFields, gangs: dict[str, Gang]) -> Legend:
    check_choice(("legends", name, "gang"), legend.gang, gangs)
    check_choice(("legends", name, "rank"), legend.rank, gangs[legend.gang].ranks)
    check_choice(("legends", name, "weapon"), legend.weapon, WEAPONS)
    check_choice(("legends", name, "knack"), legend.knack, KNACKS)
    return Legend(name, legend.gang, legend.rank, WEAPONS[legend.weapon], legend.rep, legend.knack)


def full_cast(gang: Gang) -> Cast:
    cast = Cast(gang)
    cast.points, cast.legends = FULL_GANG, True
    return cast


def usual_roster(gang: Gang) -> str:
    """Make up a ready gang for a faction that has none: its gunhand, and a dude with each of its long guns."""
    wanted = [Recruit(rank, PISTOL) for rank in gang.ranks.values() if rank.id == "gunhand"]
    wanted += [Recruit(gang.ranks["dude"], weapon) for weapon in gang.ranks["dude"].weapons[1:]]
    return " ".join(recruit.word() for recruit in fit_roster(wanted, gang, full_cast(gang)))


def check_ready(fields: PackFields, pack: Pack) -> None:
    """Each ready roster must be legal in the single game, and each faction must have some roster that is."""
    for name in fields.ready:
        check_choice(("ready", name), name, pack.gangs)
    for name, gang in pack.gangs.items():
        cast = full_cast(gang)
        smallest = " ".join(rank for rank, needed in cast.needs.items() for _ in range(needed)) or "dude"
        rosters = {("ready", name, number): text for number, text in enumerate(fields.ready.get(name, []))}
        for where, text in ({("factions", name, "ranks"): smallest} | rosters).items():
            try:
                checked_roster(text, gang, cast, pack)
            except IllegalAction as refusal:
                raise placed(where, BadPack(refusal.cause, **refusal.facts)) from None
