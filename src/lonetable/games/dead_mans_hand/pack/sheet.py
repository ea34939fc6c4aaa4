"""Dead Man's Hand's cards, legends, factions, towns and scenes as the rows of a spreadsheet."""

from dataclasses import replace

from lonetable.games.dead_mans_hand.pack import words
from lonetable.kit.sheets import MANUAL, NAMED, Column, Kind, names, number, switch

WALL = "wall=front|back|left|right"
GANG = Column("gang", "фракция", usual="faction, банда", words=(words.GANGS,), refers=("factions",))
TYPE = Column("type", "тип", path=("kind",), usual="subtype, подтип")
POINT = (number("x", "x", None), number("y", "y", None))
CARD = (
    *NAMED,
    GANG,
    Column("value", "достоинство", usual="номинал, значение", words=(words.VALUES,)),
    Column("effect", "эффект", spare="recover", usual="ability, способность", words=(words.EFFECTS,)),
    number("amount", "величина", is_occasional=True),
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
FACTION = (
    *NAMED,
    Column("side", "сторона", words=(words.SIDES,)),
    Column("like", "похожа на", words=(words.GANGS,)),
    Column("suit", "масть", words=(words.SUITS,)),
    number("shotguns", "дробовики"),
    Column("specials", "особые правила", "phrases", ("rules",), words=(words.SPECIAL_RULES,)),
)
RANK = (
    Column("rank", "ранг", words=(words.RANKS,)),
    *names("name"),
    number("rep", "репутация"),
    number("hits", "предел маркеров"),
    number("nerve", "дух", 4),
    number("shoot", "меткость"),
    number("brawl", "драка"),
    Column("guns", "стволы", "words", ("weapons",), words=(words.WEAPONS,)),
    number("least", "не меньше"),
    number("most", "не больше", zero="empty"),
    Column("knack", "умение", spare="lucky", words=(words.KNACKS,)),
    switch("spare", "запасной пистолет"),
)
TITLE = (*names("name")[:2], *NAMED[3:5])
PROSE = {"good_wins": "победа хороших", "bad_wins": "победа плохих", "draw": "ничья", "advice": "совет"}
SCENE = (
    *TITLE,
    *MANUAL,
    Column("cast", "состав сцены", "phrases"),
    Column("good", "хорошие", "phrases"),
    Column("bad", "плохие", "phrases"),
    Column("specials", "особые правила", "phrases", ("rules",)),
    Column("endings", "концовки", "phrases"),
    Column("towns", "города", "words", refers=("towns",)),
    *(
        Column(f"{name}_{lang}", f"{russian} {language}", "text", (name, lang), "?", is_last=True)
        for name, russian in PROSE.items()
        for lang, language in (("en", "англ"), ("ru", "рус"))
    ),
)
GROUP = (
    Column("role", "роль"),
    *names("name")[:2],
    Column("side", "сторона", words=(words.SIDES,)),
    Column("who", "кто", "text"),
    Column("where", "где", "phrases"),
    Column("enters", "вступает", "text"),
)
STORY = (*TITLE, Column("scenes", "сцены", "words", refers=("scenes",)), Column("carry", "перенос", "phrases"))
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
    Kind("faction", "фракция", "factions", FACTION),
    Kind("rank", "ранг", "factions", RANK, part="ranks"),
    Kind("scene", "сцена", "scenes", SCENE),
    Kind("group", "группа", "scenes", GROUP, part="groups"),
    Kind("story", "сюжет", "stories", STORY),
)
