"""Dungeon's cards as the rows of a spreadsheet."""

from dataclasses import replace

from lonetable.games.dungeon.rules.pieces import HIGHEST_LEVEL
from lonetable.kit.sheets import NAMED, Column, Kind, number, switch

SCORES = {"melee": "бой", "magic": "магия", "speed": "скорость"}
TYPE = Column("type", "тип", path=("kind",))
ABILITIES = Column("abilities", "способности", "phrases", spare="always: melee +1")
COPIES, LIFE, PERIL, PRICE = (
    number("copies", "копии"),
    number("life", "здоровье, жизни"),
    number("peril", "риск"),
    number("price", "цена"),
)
EFFECT = Column("effect", "эффект")


def challenge(*path: str) -> tuple[Column, ...]:
    return (
        Column("threat", "угроза, проверка", path=(*path, "threat"), spare="die 4"),
        Column("fail", "провал", path=(*path, "fail"), spare="wound 1"),
        Column("guardian", "страж", path=(*path, "guardian")),
    )


FOE = (
    *NAMED,
    Column("breed", "порода", spare="beast"),
    LIFE,
    *(number(*score) for score in SCORES.items()),
    switch("double", "двойник"),
    ABILITIES,
)
HERO = (
    *NAMED,
    LIFE,
    *(Column(*score, "numbers", spare=[1] * HIGHEST_LEVEL) for score in SCORES.items()),
    number("treasures", "сокровища"),
    number("boons", "преимущества"),
    ABILITIES,
)
LOCATION = (
    *NAMED,
    replace(TYPE, spare="room"),
    number("glory", "слава"),
    PERIL,
    Column("doors", "двери", "words", spare=["open"] * 4),
    Column("hazard", "опасность", path=("hazard", "kind")),
    *challenge("hazard"),
    ABILITIES,
)
QUEST = (
    *NAMED,
    TYPE,
    Column("rooms", "комнаты", "words"),
    *challenge(),
    Column("sacrifice", "жертва", spare="1 glory"),
    LIFE,
    Column("reward", "награда", spare="loot"),
    ABILITIES,
)
KINDS = (
    Kind("hero", "герой", "heroes", HERO),
    Kind("location", "локация", "locations", LOCATION),
    Kind("quest", "задание", "quests", QUEST),
    Kind("guardian", "страж", "guardians", FOE),
    Kind("monster", "чудовище, монстр", "monsters", (*FOE, COPIES, PERIL, switch("boss", "босс"))),
    Kind("trap", "ловушка", "traps", (*NAMED, COPIES, PERIL, *challenge()[:2])),
    Kind("curse", "проклятие", "curses", (*NAMED, COPIES, PERIL, number("turns", "ходы"), ABILITIES)),
    Kind("shift", "сдвиг", "shifts", (*NAMED, COPIES, PERIL, EFFECT)),
    Kind("warp", "захват", "warps", (*NAMED, COPIES, PERIL, EFFECT)),
    Kind("treasure", "сокровище", "treasures", (*NAMED, COPIES, PRICE, switch("consumable", "расходник"), ABILITIES)),
    Kind("boon", "преимущество", "boons", (*NAMED, COPIES, PRICE, ABILITIES)),
)
