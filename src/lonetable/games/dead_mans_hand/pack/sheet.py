"""Dead Man's Hand's cards, legends, gangs and towns as the rows of a spreadsheet."""

from dataclasses import replace

from lonetable.games.dead_mans_hand.pack import words
from lonetable.kit.sheets import NAMED, Column, Kind, number, switch

WALL = "wall=front|back|left|right"
GANG = Column("gang", "фракция", usual="faction, банда", words=(words.GANGS,))
TYPE = Column("type", "тип", path=("kind",), usual="subtype, подтип")
POINT = (number("x", "x", None), number("y", "y", None))
CARD = (
    *NAMED,
    GANG,
    Column("value", "достоинство", usual="номинал, значение", words=(words.VALUES,)),
    Column("effect", "эффект", spare="recover", usual="ability, способность", words=(words.EFFECTS,)),
    number("amount", "величина"),
)
LEGEND = (
    *NAMED,
    GANG,
    Column("rank", "ранг", words=(words.RANKS,)),
    Column("weapon", "оружие", spare="pistol", usual="gun", words=(words.WEAPONS,)),
    number("rep", "репутация", usual="reputation, cost, price, цена, стоимость"),
    Column(
        "knack", "умение", spare="lucky", usual="ability, special, skill, способность, навык", words=(words.KNACKS,)
    ),
)
BUILDING = (
    replace(TYPE, words=(words.BUILDINGS,)),
    *POINT,
    number("width", "ширина", None),
    number("depth", "глубина", None),
    Column("facing", "фасад", words=(words.FACINGS,)),
    Column("doors", "двери", "records", fields=(WALL, "at", "width"), words=(words.PARTS,)),
    Column("windows", "окна", "records", fields=(WALL, "at", "width"), words=(words.PARTS,)),
    Column("inner", "перегородка", "record", fields=("depth", "door", "bars?"), words=(words.PARTS,)),
    Column("roof", "крыша", words=(words.ROOFS,)),
    Column("stairs", "лестницы", "records", fields=("kind=stairs|ladder", WALL, "at"), words=(words.PARTS,)),
)
OBSTACLE = (
    replace(TYPE, words=(words.OBSTACLES,)),
    *POINT,
    switch("turned", "повёрнуто"),
    number("length", "длина", None, zero="empty"),
    number("width", "ширина", None, zero="empty"),
    switch("low", "низкое"),
)
TOWN = (
    *NAMED,
    number("width", "ширина", None, zero="empty"),
    number("length", "длина", None, zero="empty"),
    Column("street", "улица", "numbers"),
)
KINDS = (
    Kind("card", "карта", "cards", CARD),
    Kind("legend", "легенда", "legends", LEGEND),
    Kind(
        "gangs",
        "составы",
        "ready",
        (Column("rosters", "составы", "phrases", path=(), words=(words.RANKS, words.WEAPONS)),),
    ),
    Kind("town", "город, городок", "towns", TOWN),
    Kind("building", "здание", "towns", BUILDING, part="buildings"),
    Kind("obstacle", "препятствие", "towns", OBSTACLE, part="obstacles"),
    Kind("horse", "лошадь", "towns", POINT, part="horses"),
)
