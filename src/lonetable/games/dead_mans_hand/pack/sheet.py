"""Dead Man's Hand's cards, legends, gangs and towns as the rows of a spreadsheet."""

from lonetable.kit.sheets import NAMED, Column, Kind, number, switch

WALL = "wall=front|back|left|right"
GANG, TYPE = Column("gang", "фракция"), Column("type", "тип", path=("kind",))
POINT = (number("x", "x", None), number("y", "y", None))
CARD = (
    *NAMED,
    GANG,
    Column("value", "достоинство"),
    Column("effect", "эффект", spare="recover"),
    number("amount", "величина"),
)
LEGEND = (
    *NAMED,
    GANG,
    Column("rank", "ранг"),
    Column("weapon", "оружие", spare="pistol"),
    number("rep", "репутация"),
    Column("knack", "умение", spare="lucky"),
)
BUILDING = (
    TYPE,
    *POINT,
    number("width", "ширина", None),
    number("depth", "глубина", None),
    Column("facing", "фасад"),
    Column("doors", "двери", "records", fields=(WALL, "at", "width")),
    Column("windows", "окна", "records", fields=(WALL, "at", "width")),
    Column("inner", "перегородка", "record", fields=("depth", "door", "bars?")),
    Column("roof", "крыша"),
    Column("stairs", "лестницы", "records", fields=("kind=stairs|ladder", WALL, "at")),
)
OBSTACLE = (TYPE, *POINT, switch("turned", "повёрнуто"), number("length", "длина", None))
KINDS = (
    Kind("card", "карта", "cards", CARD),
    Kind("legend", "легенда", "legends", LEGEND),
    Kind("gangs", "составы", "ready", (Column("rosters", "составы", "phrases", path=()),)),
    Kind("town", "город, городок", "towns", NAMED),
    Kind("building", "здание", "towns", BUILDING, part="buildings"),
    Kind("obstacle", "препятствие", "towns", OBSTACLE, part="obstacles"),
    Kind("horse", "лошадь", "towns", POINT, part="horses"),
)
