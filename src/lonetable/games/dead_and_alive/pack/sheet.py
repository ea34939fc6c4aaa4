"""Dead & Alive's tables, things and house rules as the rows of a spreadsheet."""

from dataclasses import replace

from lonetable.games.dead_and_alive.rules.things import TABLE_ROLLS
from lonetable.kit.sheets import MANUAL, ON, OWN_ID, PICTURE, Column, Kind, Words, names, number, switch

GENDERS = Words("genders", {"m": "м, муж, мужской", "f": "ж, жен, женский", "n": "с, ср, средний"})
FINDS = Words("finds", {"zombies": "зомби", "survivor": "выживший"})
TRIGGERS = Words("city-triggers", {
    "always": "всегда", "start": "начало", "enter": "вход", "find": "находка", "fight": "схватка", "kill": "убийство",
    "miss": "промах", "hurt": "ранение", "clear": "победа", "use": "применить",
})  # fmt: skip
CLAUSES = Words("city-clauses", {
    "once": "раз за здание", "if": "если", "and": "и", "not": "не",
    "test": "проверка", "then": "тогда", "else": "иначе",
})  # fmt: skip
CONDITIONS = Words("city-conditions", {
    "lives": "жизни", "companions": "спутники", "enemies": "враги", "die": "кубик", "afar": "издалека",
    "unarmed": "без оружия", "with-gun": "огнестрел", "vs": "против", "in": "здание", "has": "есть",
})  # fmt: skip
EFFECTS = Words("city-effects", {
    "heal": "лечение", "wound": "рана, раны", "recruit": "спутник", "bag": "рюкзак", "attack": "атака", "slay": "убить",
    "lure": "привлечь", "discard": "сброс", "find": "находка, найти", "lose": "потерять",
})  # fmt: skip
NAMES = (
    *names("names", OWN_ID),
    Column("name_ins", "творительный", "text", ("names", OWN_ID, "ins"), "?", is_last=True),
    Column("gender", "род", path=("names", OWN_ID, "gender"), spare="m", is_last=True, words=(GENDERS,)),
    replace(PICTURE, path=("names", OWN_ID, "picture")),
)
COUNTED_NAMES = tuple(
    Column(f"name_{form}", russian, "text", ("names", OWN_ID, form), "?", is_last=True)
    for form, russian in (
        ("plural", "множественное англ"),
        ("ru_plural", "множественное"),
        ("gen", "родительный"),
        ("gen_plural", "родительный мн"),
    )
)
ABILITIES = Column(
    "abilities", "способности", "phrases", spare="start: heal 1", words=(TRIGGERS, CLAUSES, CONDITIONS, EFFECTS)
)
THEME = tuple(
    Column(f"{part}_{lang}", f"{russian} {short}", "text", (part, lang), "?", is_last=True)
    for part, russian in (("title", "заглавие"), ("story", "завязка"))
    for lang, short in (("en", "англ"), ("ru", "рус"))
)
ITEM = (
    *NAMES,
    number("bonus", "бонус", usual="attack, damage, атака, урон", zero="unclear"),
    Column("supply", "заряд", usual="ammo, патроны", refers=("items",)),
    switch("gun", "огнестрел"),
    switch("noisy", "шумит"),
    number("heals", "лечит", usual="heal, healing, лечение", is_occasional=True),
    switch("burns", "горит"),
    number("armour", "броня", spare=5, usual="armor", zero="empty"),
    ABILITIES,
    *MANUAL,
)


def rolls(spare: str | None, sections: tuple[str, ...], *words: Words) -> tuple[Column, ...]:
    return tuple(
        Column(f"roll_{roll}", f"бросок {roll}", path=(row,), spare=spare, refers=sections, words=words)
        for row, roll in enumerate(TABLE_ROLLS)
    )


KINDS = (
    Kind(
        "character",
        "персонаж",
        "characters",
        (
            *NAMES,
            Column("items", "предметы, вещи", "words", usual="equipment, gear, снаряжение", refers=("items",)),
            number("diagonals", "диагонали"),
            number("lives", "жизни", usual="life, health, hp, здоровье", zero="empty"),
            ABILITIES,
        ),
    ),
    Kind("item", "предмет, вещь", "items", ITEM),
    Kind("streets", "улицы", "buildings", rolls(None, ("contents",)), has_id=False),
    Kind("building", "здание", "contents", (*NAMES, *rolls("zombies:1", ("items", "traps"), FINDS))),
    Kind(
        "enemy",
        "враг",
        "enemies",
        (*NAMES, *COUNTED_NAMES, number("toughness", "стойкость"), number("wounds", "раны", zero="empty"), ABILITIES),
    ),
    Kind(
        "trap",
        "ловушка",
        "traps",
        (
            *NAMES,
            number("avoid_on", "обход", spare=4),
            Column("fail", "провал", spare="wound 1", words=(CLAUSES, CONDITIONS, EFFECTS)),
        ),
    ),
    Kind("rule", "правило", "rules", (*NAMES, ON, ABILITIES, *MANUAL)),
    Kind("theme", "тема", "theme", THEME, has_id=False),
)
