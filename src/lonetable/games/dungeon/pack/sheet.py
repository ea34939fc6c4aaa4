"""Dungeon's cards as the rows of a spreadsheet."""

from dataclasses import replace

from lonetable.games.dungeon.pack import words
from lonetable.games.dungeon.rules.pieces import HIGHEST_LEVEL
from lonetable.kit.sheets import COPIES, NAMED, Column, Kind, number, switch

SPECIAL = "ability, special, power, powers, способность, свойство, свойства, особенность"
COST = "cost, стоимость"
SCORES = (
    number("melee", "бой", usual="attack, atk, strength, combat, атака, сила"),
    number("magic", "магия"),
    number("speed", "скорость"),
)
TYPE = Column("type", "тип", path=("kind",), usual="subtype, подтип")
ABILITIES = Column(
    "abilities",
    "способности",
    "phrases",
    spare="always: melee +1",
    usual=f"effect, effects, эффект, эффекты, {SPECIAL}",
    words=(words.TRIGGERS, words.CLAUSES, words.CONDITIONS, words.EFFECTS, words.BREEDS),
)
LIFE = number("life", "здоровье, жизни", usual="health, hp, hit points, lives, жизнь, хп, оз")
OPTIONAL_LIFE = replace(LIFE, zero="empty")
PERIL = number("peril", "риск", usual=COST)
PRICE = number("price", "цена", usual=COST)
EFFECT = Column("effect", "эффект", usual=f"abilities, effects, способности, {SPECIAL}", words=(words.EFFECTS,))


def challenge(*path: str) -> tuple[Column, ...]:
    return (
        Column("threat", "угроза, проверка", path=(*path, "threat"), spare="die 4", words=(words.THREATS,)),
        Column("fail", "провал", path=(*path, "fail"), spare="wound 1", words=(words.EFFECTS,)),
        Column("guardian", "страж", path=(*path, "guardian"), refers=("guardians",)),
    )


FOE = (
    *NAMED,
    Column("breed", "порода", spare="beast", usual="race, species, раса", words=(words.BREEDS,)),
    LIFE,
    *(replace(score, zero="unclear") for score in SCORES),
    switch("double", "двойник"),
    ABILITIES,
)
HERO = (
    *NAMED,
    OPTIONAL_LIFE,
    *(replace(score, cell="numbers", spare=[1] * HIGHEST_LEVEL) for score in SCORES),
    number("treasures", "сокровища"),
    number("boons", "преимущества"),
    ABILITIES,
)
LOCATION = (
    *NAMED,
    replace(TYPE, spare="room", words=(words.LOCATIONS,)),
    number("glory", "слава"),
    replace(PERIL, usual=""),
    Column("doors", "двери", "words", spare=["open"] * 4, usual="exits, выходы", words=(words.DOORS,)),
    Column("hazard", "опасность", path=("hazard", "kind"), words=(words.HAZARDS,)),
    *challenge("hazard"),
    ABILITIES,
)
QUEST = (
    *NAMED,
    replace(TYPE, words=(words.QUESTS,)),
    Column("rooms", "комнаты", "words", refers=("locations",)),
    *challenge(),
    Column("sacrifice", "жертва", spare="1 glory", words=(words.SACRIFICES,)),
    replace(OPTIONAL_LIFE, is_occasional=True),
    Column("reward", "награда", spare="loot", words=(words.EFFECTS,)),
    ABILITIES,
)
KINDS = (
    Kind("hero", "герой", "heroes", HERO),
    Kind("location", "локация", "locations", LOCATION),
    Kind("quest", "задание", "quests", QUEST),
    Kind("guardian", "страж", "guardians", FOE),
    Kind("monster", "чудовище, монстр", "monsters", (*FOE, COPIES, PERIL, switch("boss", "босс"))),
    Kind("trap", "ловушка", "traps", (*NAMED, COPIES, PERIL, *challenge()[:2])),
    Kind(
        "curse",
        "проклятие",
        "curses",
        (*NAMED, COPIES, PERIL, number("turns", "ходы", usual="duration, длительность"), ABILITIES),
    ),
    Kind("shift", "сдвиг", "shifts", (*NAMED, COPIES, PERIL, EFFECT)),
    Kind("warp", "захват", "warps", (*NAMED, COPIES, PERIL, EFFECT)),
    Kind("treasure", "сокровище", "treasures", (*NAMED, COPIES, PRICE, switch("consumable", "расходник"), ABILITIES)),
    Kind("boon", "преимущество", "boons", (*NAMED, COPIES, PRICE, ABILITIES)),
)
