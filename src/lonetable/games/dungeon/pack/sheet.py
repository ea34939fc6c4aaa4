"""Dungeon's cards as the rows of a spreadsheet."""

from dataclasses import replace

from lonetable.games.dungeon.pack import words
from lonetable.games.dungeon.rules.pieces import HIGHEST_LEVEL
from lonetable.kit.sheets import COPIES, ON, PICTURED, Column, Kind, number, switch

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
    words=(
        *(words.TRIGGERS, words.CLAUSES, words.CONDITIONS, words.EFFECTS, words.FORKS),
        *(words.BREEDS, words.TERRAINS, words.CATEGORIES),
    ),
)
OUTCOME = (words.EFFECTS, words.FORKS, words.THREATS)
CHARGES = number("charges", "заряды", usual="uses, применения", is_occasional=True)
CATEGORY = Column("category", "категория", spare="weapon", words=(words.CATEGORIES,))
LIFE = number("life", "здоровье, жизни", usual="health, hp, hit points, lives, жизнь, хп, оз")
OPTIONAL_LIFE = replace(LIFE, zero="empty")
PERIL = number("peril", "риск", usual=COST)
PRICE = number("price", "цена", usual=COST)
EFFECT = Column("effect", "эффект", usual=f"abilities, effects, способности, {SPECIAL}", words=OUTCOME)
HOST = Column("to", "куда", spare="monster", words=(words.HOSTS,))


def challenge(*path: str) -> tuple[Column, ...]:
    return (
        Column("threat", "угроза, проверка", path=(*path, "threat"), spare="die 4", words=(words.THREATS,)),
        Column("fail", "провал", path=(*path, "fail"), spare="wound 1", words=OUTCOME),
        Column("guardian", "страж", path=(*path, "guardian"), refers=("guardians",)),
    )


FOE = (
    *PICTURED,
    Column("breed", "порода", spare="beast", usual="race, species, раса", words=(words.BREEDS,)),
    LIFE,
    *(replace(score, zero="unclear") for score in SCORES),
    switch("double", "двойник"),
    ABILITIES,
)
HERO = (
    *PICTURED,
    OPTIONAL_LIFE,
    *(replace(score, cell="numbers", spare=[1] * HIGHEST_LEVEL) for score in SCORES),
    number("treasures", "сокровища"),
    number("boons", "преимущества"),
    CHARGES,
    ABILITIES,
)
LOCATION = (
    *PICTURED,
    replace(TYPE, spare="room", words=(words.LOCATIONS,)),
    Column("terrain", "местность", spare="forest", words=(words.TERRAINS,)),
    number("glory", "слава"),
    replace(PERIL, usual=""),
    Column("doors", "двери", "words", spare=["open"] * 4, usual="exits, выходы", words=(words.DOORS,)),
    Column("hazard", "опасность", path=("hazard", "kind"), words=(words.HAZARDS,)),
    *challenge("hazard"),
    ABILITIES,
)
QUEST = (
    *PICTURED,
    replace(TYPE, words=(words.QUESTS,)),
    Column("rooms", "комнаты", "words", refers=("locations",)),
    *challenge(),
    Column("sacrifice", "жертва", spare="1 glory", words=(words.SACRIFICES,)),
    replace(OPTIONAL_LIFE, is_occasional=True),
    Column("reward", "награда", spare="loot", words=OUTCOME),
    ABILITIES,
)
KINDS = (
    Kind("hero", "герой", "heroes", HERO),
    Kind("location", "локация", "locations", LOCATION),
    Kind("quest", "задание", "quests", QUEST),
    Kind("guardian", "страж", "guardians", FOE),
    Kind("monster", "чудовище, монстр", "monsters", (*FOE, COPIES, PERIL, switch("boss", "босс"))),
    Kind("trap", "ловушка", "traps", (*PICTURED, COPIES, PERIL, *challenge()[:2])),
    Kind(
        "curse",
        "проклятие",
        "curses",
        (*PICTURED, COPIES, PERIL, number("turns", "ходы", usual="duration, длительность"), ABILITIES),
    ),
    Kind("shift", "сдвиг", "shifts", (*PICTURED, COPIES, PERIL, EFFECT)),
    Kind("warp", "захват", "warps", (*PICTURED, COPIES, PERIL, EFFECT)),
    Kind(
        "treasure",
        "сокровище",
        "treasures",
        (*PICTURED, COPIES, PRICE, switch("consumable", "расходник"), CATEGORY, CHARGES, ABILITIES),
    ),
    Kind("boon", "преимущество", "boons", (*PICTURED, COPIES, PRICE, CATEGORY, CHARGES, ABILITIES)),
    Kind("attachment", "приложение", "attachments", (*PICTURED, COPIES, PERIL, HOST, ABILITIES)),
    Kind("rule", "правило", "rules", (*PICTURED, ON, CHARGES, ABILITIES)),
)
