"""Checks a pack's data and builds the cards, legends and towns from it."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import Field

from lonetable.common.errors import BadPack, IllegalAction
from lonetable.games.dead_mans_hand.pack.town_fields import TownFields
from lonetable.games.dead_mans_hand.pack.town_schema import check_town
from lonetable.games.dead_mans_hand.rules.choosing_town import NEW_TOWN
from lonetable.games.dead_mans_hand.rules.gangs import GANGS, GOOD, LAWMEN
from lonetable.games.dead_mans_hand.rules.roster import checked_roster
from lonetable.games.dead_mans_hand.rules.scenes.gunfight import GUNFIGHT
from lonetable.games.dead_mans_hand.rules.story import UNTOLD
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
from lonetable.games.dead_mans_hand.rules.weapons import WEAPONS
from lonetable.kit.schemas import Faults, Id, Named, PackModel, check_choice, fault, names_of, placed, validate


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


def read_pack(data: dict[str, Any]) -> Pack:
    fields = validate(PackFields, data)
    names: dict[str, dict[str, str]] = {}
    for section in ("cards", "legends", "towns"):
        for name, thing in getattr(fields, section).items():
            if name in names or name in (NEW_TOWN, *LAWMEN.ranks, *WEAPONS, *GANGS):
                raise fault((section, name), "pack-same-id", value=name)
            names[name] = names_of((section, name), thing)
    faults, legends, towns = Faults(), {}, {}
    for name, legend in fields.legends.items():
        with faults:
            legends[name] = read_legend(name, legend)
    faults.check()
    tricks = {gang: read_tricks(fields, gang) for gang in GANGS}
    for name, town in data["towns"].items():
        with faults:
            towns[name] = check_town(("towns", name), town)
    faults.check()
    pack = Pack(tricks, legends, fields.ready, towns, names)
    check_ready(pack)
    return pack


def read_tricks(fields: PackFields, gang: str) -> dict[int, Trick]:
    tricks: dict[int, Trick] = {}
    for name, card in fields.cards.items():
        check_choice(("cards", name, "gang"), card.gang or gang, GANGS)
        check_choice(("cards", name, "value"), card.value, CARD_NAMES[1:])
        if card.effect is not None:
            check_choice(("cards", name, "effect"), card.effect, MOMENTS)
        elif not card.manual.texts():
            raise fault(("cards", name, "effect"), "pack-missing")
        value = CARD_NAMES.index(card.value)
        if card.gang in (None, gang):
            if value in tricks:
                raise fault(("cards", name, "value"), "pack-value-twice", value=card.value, other=tricks[value].id)
            tricks[value] = Trick(name, card.effect, card.amount) if card.effect else Trick(name, BY_HAND, 0)
    for value in range(JOKER, ACE + 1):
        if value not in tricks:
            raise fault(("cards",), "pack-value-missing", value=CARD_NAMES[value], gang=gang)
    return tricks


def read_legend(name: str, legend: LegendFields) -> Legend:
    check_choice(("legends", name, "gang"), legend.gang, GANGS)
    check_choice(("legends", name, "rank"), legend.rank, GANGS[legend.gang].ranks)
    check_choice(("legends", name, "weapon"), legend.weapon, WEAPONS)
    check_choice(("legends", name, "knack"), legend.knack, KNACKS)
    return Legend(name, legend.gang, legend.rank, WEAPONS[legend.weapon], legend.rep, legend.knack)


def check_ready(pack: Pack) -> None:
    for gang in pack.ready:
        check_choice(("ready", gang), gang, GANGS)
    for gang in GANGS:
        if gang not in pack.ready:
            raise fault(("ready", gang), "pack-missing")
        for number, text in enumerate(pack.ready[gang]):
            try:
                checked_roster(text, GANGS[gang], GUNFIGHT.cast(UNTOLD, GOOD), pack)
            except IllegalAction as refusal:
                raise placed(("ready", gang, number), BadPack(refusal.cause, **refusal.facts)) from None
